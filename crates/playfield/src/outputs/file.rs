//! Writing a file without losing what was read, or what an earlier run wrote.

use super::failed;
use crate::Result;
use crate::files::{Disk, Files};
use std::cell::RefCell;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

/// The files that a command reads or writes, which no other output of it may replace.
///
/// A [`Runner`](crate::Runner::files_in_use) knows its own. As [`Files`] it is the disk, and
/// notes what is read.
#[derive(Debug, Default)]
pub struct FilesInUse(RefCell<Vec<PathBuf>>);

/// A file that can be written. It stays as it was, or absent, until the first write.
#[derive(Debug)]
pub struct OutputFile {
    pub(super) path: PathBuf,
    file: Option<File>,
}

impl FilesInUse {
    pub(crate) fn note(&self, path: &str) {
        // This is how `Disk` finds it. One that was looked for in vain has nothing to lose.
        let path = PathBuf::from(path.replace('\\', MAIN_SEPARATOR_STR));
        self.0.borrow_mut().extend(path.is_file().then_some(path));
    }

    /// Takes `path` for an output, unless it is in use under any name or can't be written.
    pub fn claim(&mut self, path: &Path) -> Result<OutputFile> {
        let failed = |error| failed(path, error);
        let is_new = !path.exists();
        let file = File::options().write(true).create(true).truncate(false).open(path);
        // Only a pipe or a device is kept open: closing one would end it for its reader.
        let file = Some(file.map_err(failed)?).filter(|_| !path.is_file());
        if file.is_some() {
            return Ok(OutputFile { path: path.into(), file });
        }
        let this = identity(path).map_err(failed)?;
        let is_in_use = self.0.get_mut().iter().flat_map(|it| identity(it)).any(|it| it == this);
        if is_new {
            path.canonicalize().and_then(fs::remove_file).map_err(failed)?;
        }
        if is_in_use {
            return Err(super::failed(path, "this run uses the file, and would overwrite it"));
        }
        self.0.get_mut().push(path.into());
        Ok(OutputFile { path: path.into(), file: None })
    }
}

impl Files for FilesInUse {
    fn read(&self, path: &str) -> Result<Vec<u8>> {
        self.note(path);
        Disk.read(path)
    }
}

#[cfg(unix)]
fn identity(path: &Path) -> io::Result<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().map(|file| (file.dev(), file.ino()))
}

#[cfg(not(unix))]
fn identity(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize()
}

impl OutputFile {
    /// Writes all that it is to hold.
    pub fn save(mut self, bytes: &[u8]) -> Result<()> {
        self.opened().and_then(|file| file.write_all(bytes)).map_err(|it| failed(&self.path, it))
    }

    pub(super) fn create_new(path: PathBuf) -> Result<Self> {
        let file = File::create_new(&path).map_err(|error| failed(&path, error))?;
        Ok(Self { path, file: Some(file) })
    }

    pub(super) fn clear(&mut self) -> io::Result<()> {
        let file = self.opened()?;
        file.rewind().and_then(|()| file.set_len(0))
    }

    fn opened(&mut self) -> io::Result<&mut File> {
        let file = self.file.take().map_or_else(|| File::create(&self.path), Ok)?;
        Ok(self.file.insert(file))
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.opened()?.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.as_mut().map_or(Ok(()), File::flush)
    }
}
