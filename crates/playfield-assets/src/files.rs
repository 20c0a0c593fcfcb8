//! Where files come from.

use crate::{limits, path};
use playfield_core::{Error, Result};
use std::collections::BTreeMap;
use std::fs;
use std::path::MAIN_SEPARATOR_STR;

/// A store of files. Every reader in this crate reads through one, and in no other way.
pub trait Files {
    /// The bytes of the file at a `/`-separated path. An error names the path.
    fn read(&self, path: &str) -> Result<Vec<u8>>;
}

/// The file system. Paths are absolute, or relative to the working directory.
#[derive(Clone, Copy, Debug, Default)]
pub struct Disk;

impl Files for Disk {
    fn read(&self, path: &str) -> Result<Vec<u8>> {
        read_regular_file(path).map_err(|error| error.in_file(path))
    }
}

fn read_regular_file(path: &str) -> Result<Vec<u8>> {
    let path = path.replace('\\', MAIN_SEPARATOR_STR);
    let metadata = fs::metadata(&path).map_err(Error::new)?;
    // A pipe or a device might never open, or never end.
    if !metadata.is_file() {
        return Err(Error::new("not a regular file"));
    }
    limits::BYTES.check(metadata.len())?;
    fs::read(path).map_err(Error::new)
}

/// Files held in memory, by path.
#[derive(Clone, Debug, Default)]
pub struct Memory(BTreeMap<String, Vec<u8>>);

impl Memory {
    /// Adds a file, or replaces the one at that path.
    pub fn insert(&mut self, path: impl AsRef<str>, bytes: impl Into<Vec<u8>>) {
        self.0.insert(path::normalize(path.as_ref()), bytes.into());
    }
}

impl Files for Memory {
    fn read(&self, path: &str) -> Result<Vec<u8>> {
        let bytes = self.0.get(&path::normalize(path));
        bytes.cloned().ok_or_else(|| Error::new("no such file").in_file(path))
    }
}

impl<P: AsRef<str>, B: Into<Vec<u8>>> FromIterator<(P, B)> for Memory {
    fn from_iter<I: IntoIterator<Item = (P, B)>>(files: I) -> Self {
        let mut memory = Self::default();
        files.into_iter().for_each(|(path, bytes)| memory.insert(path, bytes));
        memory
    }
}
