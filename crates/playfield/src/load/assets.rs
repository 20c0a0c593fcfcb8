use super::Watch;
use crate::files::{Disk, Files, Memory};
use crate::{Error, Result};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The `assets` folder of the calling crate, or another of its folders, as [`Assets`].
///
/// A debug build for a desktop reads the files from disk, and reloads them as they are saved. Any
/// other build embeds them. Cargo rebuilds when an embedded file changes, but only
/// `playfield bundle` notices a new one.
#[macro_export]
macro_rules! assets {
    () => {
        $crate::assets!("assets")
    };
    ($folder:tt) => {{
        // Each bundle gives this a new value, which makes Cargo rebuild.
        let _ = option_env!("PLAYFIELD_BUNDLE");
        #[cfg(all(debug_assertions, not(target_arch = "wasm32")))]
        let embedded: Option<&[(&str, &[u8])]> = $crate::__embed!($folder if bundled);
        #[cfg(not(all(debug_assertions, not(target_arch = "wasm32"))))]
        let embedded: Option<&[(&str, &[u8])]> = $crate::__embed!($folder);
        match embedded {
            Some(files) => files.iter().copied().collect(),
            None => $crate::Assets::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder)),
        }
    }};
}

/// A game's files, by their paths within its folder. [`assets!`] makes the usual ones, and
/// any pairs of path and bytes collect into some.
///
/// Each picture and sprite sheet among them is loaded at the start, and is known by its path
/// without the extension. Files and folders whose names start with a dot are left out.
///
/// ```
/// use playfield::{Assets, assets};
///
/// let for_a_test = assets!("examples/assets").and(Assets::from_iter([("level.txt", "P.\n##")]));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Assets {
    sources: Vec<Source>,
}

#[derive(Clone, Debug)]
enum Source {
    Memory(Memory, BTreeSet<String>),
    Folder(PathBuf),
}

impl<P: AsRef<str>, B: Into<Vec<u8>>> FromIterator<(P, B)> for Assets {
    fn from_iter<I: IntoIterator<Item = (P, B)>>(files: I) -> Self {
        let mut paths = BTreeSet::new();
        let files = files.into_iter().inspect(|(path, _)| paths.extend([path.as_ref().to_owned()]));
        Self { sources: vec![Source::Memory(files.collect(), paths)] }
    }
}

impl Assets {
    /// The files below a folder on disk, which are reloaded as they are saved.
    pub fn folder(path: impl Into<PathBuf>) -> Self {
        Self { sources: vec![Source::Folder(path.into())] }
    }

    /// These files and those of `more`, which win where both have a path.
    pub fn and(mut self, more: Self) -> Self {
        self.sources.splice(..0, more.sources);
        self
    }

    /// Where on disk a file of this path may be.
    pub(super) fn places_of(&self, path: String) -> impl Iterator<Item = PathBuf> {
        self.sources.iter().filter_map(move |source| match source {
            Source::Memory(..) => None,
            Source::Folder(root) => Some(root.join(&path)),
        })
    }
}

impl Files for Assets {
    fn read(&self, path: &str) -> Result<Vec<u8>> {
        Reader { assets: self, watch: &Watch::default() }.read(path)
    }
}

fn walk(folder: &Path, prefix: &str, watch: &Watch, paths: &mut BTreeSet<String>) -> Result<()> {
    watch.note(folder);
    let failed = |error| Error::new(error).in_file(folder.display());
    for entry in folder.read_dir().map_err(failed)? {
        let entry = entry.map_err(failed)?;
        match entry.file_name().to_string_lossy() {
            name if name.starts_with('.') => {}
            name if entry.path().is_dir() => {
                walk(&entry.path(), &format!("{prefix}{name}/"), watch, paths)?
            }
            name => paths.extend([format!("{prefix}{name}")]),
        }
    }
    Ok(())
}

/// Reads a game's assets, and watches those that are on disk.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub assets: &'a Assets,
    pub watch: &'a Watch,
}

impl Reader<'_> {
    pub fn paths(&self) -> Result<BTreeSet<String>> {
        let mut paths = BTreeSet::new();
        for source in &self.assets.sources {
            match source {
                Source::Memory(_, held) => paths.extend(held.iter().cloned()),
                Source::Folder(root) => walk(root, "", self.watch, &mut paths)?,
            }
        }
        Ok(paths)
    }
}

impl Files for Reader<'_> {
    fn read(&self, path: &str) -> Result<Vec<u8>> {
        let missing = || Error::new("no such file among the game's assets").in_file(path);
        // A release build has only what is within the folder, so a debug build takes no more.
        if !Path::new(path).is_relative() || path.starts_with("../") {
            return Err(missing());
        }
        let found = self.assets.sources.iter().find_map(|source| match source {
            Source::Memory(files, _) => files.read(path).ok().map(Ok),
            Source::Folder(root) => {
                let path = root.join(path);
                self.watch.note(&path);
                path.exists().then(|| Disk.read(&path.to_string_lossy()))
            }
        });
        found.ok_or_else(missing)?
    }
}
