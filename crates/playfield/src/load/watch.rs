use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Files and folders as they were when they were read. Polling needs no thread, and sees a file
/// that an editor has replaced just as one that it has written to.
#[derive(Default)]
pub(super) struct Watch {
    read: RefCell<BTreeMap<PathBuf, Stamp>>,
    polled: Vec<Stamp>,
}

/// When a file was changed and how long it is, if it is there.
type Stamp = Option<(SystemTime, u64)>;

fn stamp(path: &Path) -> Stamp {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

impl Watch {
    /// Call it before reading, so that a change during the read is seen.
    pub fn note(&self, path: &Path) {
        self.read.borrow_mut().entry(path.to_owned()).or_insert_with(|| stamp(path));
    }

    /// Takes all to be as it is now. A load that fails early still watches what the last one read.
    pub fn forget_stamps(&mut self) {
        self.read.get_mut().iter_mut().for_each(|(path, was)| *was = stamp(path));
    }

    pub fn include(&self, other: &Self) {
        self.read.borrow_mut().extend(other.read.borrow().clone());
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        self.read.borrow().keys().cloned().collect()
    }

    pub fn has_changed(&self) -> bool {
        self.read.borrow().iter().any(|(path, was)| stamp(path) != *was)
    }

    /// Whether something has changed, but not since the last call: a save may take several writes.
    pub fn has_settled(&mut self) -> bool {
        let read = self.read.get_mut();
        let now: Vec<_> = read.keys().map(|path| stamp(path)).collect();
        let settled = now == self.polled && now.iter().ne(read.values());
        self.polled = now;
        settled
    }
}
