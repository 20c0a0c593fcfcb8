use super::Watch;
use crate::files::Files;
use crate::{Error, Result, platform};
use std::cell::RefCell;
use std::collections::BTreeMap;

pub(crate) type FileMap = BTreeMap<String, Vec<u8>>;

/// The files that `--level` leads to: those on disk, or those that a replay brought along.
pub(super) struct Outside<'a> {
    pub replayed: Option<&'a FileMap>,
    pub watch: &'a Watch,
    /// What has been read, for a replay to bring along.
    pub read: RefCell<FileMap>,
}

impl Outside<'_> {
    pub fn has(&self, path: &str) -> bool {
        self.replayed.map_or_else(|| platform::is_file(path), |files| files.contains_key(path))
    }
}

impl Files for Outside<'_> {
    fn read(&self, path: &str) -> Result<Vec<u8>> {
        let bytes = match self.replayed {
            Some(files) => files
                .get(path)
                .cloned()
                .ok_or_else(|| Error::new("it is not in the replay").in_file(path))?,
            None => {
                self.watch.note(path.as_ref());
                platform::Outside.read(path)?
            }
        };
        self.read.borrow_mut().insert(path.into(), bytes.clone());
        Ok(bytes)
    }
}
