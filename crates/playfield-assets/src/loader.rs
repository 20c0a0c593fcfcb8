//! What the readers share during one load.

use crate::Files;
use crate::limits::{self, Budget};
use crate::pictures::Pictures;
use playfield_core::Result;
use std::fmt::Display;

/// The store, the running totals that the limits hold, and what the load has gathered so far.
pub struct Loader<'f> {
    store: &'f dyn Files,
    /// The file that the load began with.
    pub path: &'f str,
    files: Budget,
    bytes: Budget,
    pub cells: Budget,
    pub pixels: Budget,
    pub nodes: Budget,
    pub memory: Budget,
    pub work: Budget,
    pub pictures: Pictures,
    pub warnings: Vec<String>,
}

impl<'f> Loader<'f> {
    pub fn new(store: &'f dyn Files, path: &'f str) -> Self {
        Self {
            store,
            path,
            files: Budget::new(limits::FILES),
            bytes: Budget::new(limits::BYTES),
            cells: Budget::new(limits::CELLS),
            pixels: Budget::new(limits::PIXELS),
            nodes: Budget::new(limits::NODES),
            memory: Budget::new(limits::MEMORY),
            work: Budget::new(limits::WORK),
            pictures: Pictures::default(),
            warnings: Vec::new(),
        }
    }

    pub fn read(&mut self, path: &str) -> Result<Vec<u8>> {
        let bytes = self.store.read(path)?;
        self.pay(path, bytes.len())?;
        Ok(bytes)
    }

    /// A file that the load can do without. If it cannot be opened, a warning says `what` it is.
    pub fn read_or_warn(&mut self, path: &str, what: impl Display) -> Result<Option<Vec<u8>>> {
        let bytes = self.store.read(path);
        let bytes = bytes.map_err(|error| self.warn(format_args!("missing {what}: {error}"))).ok();
        self.pay(path, bytes.as_ref().map_or(0, Vec::len))?;
        Ok(bytes)
    }

    fn pay(&mut self, path: &str, bytes: usize) -> Result<()> {
        self.files.spend(1).and(self.bytes.spend(bytes)).map_err(|error| error.in_file(path))
    }

    /// Notes something that the engine will not use as its author meant, once.
    pub fn warn(&mut self, warning: impl Display) {
        if self.warnings.len() > limits::WARNINGS {
            return;
        }
        let warning = format!("{}: {warning}", self.path);
        if self.warnings.contains(&warning) {
            return;
        }
        let is_full = self.warnings.len() == limits::WARNINGS;
        let last = || format!("{}: further warnings are left out", self.path);
        self.warnings.push(if is_full { last() } else { warning });
    }
}
