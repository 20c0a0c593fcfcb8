use crate::files::{Disk, Files};
use crate::{Error, Result};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// A folder within the platform's usual one for the data of apps.
#[derive(Clone)]
pub(super) struct Place(PathBuf);

impl Place {
    /// With no home to be found, it is within the working directory.
    pub fn new(folder: &Path) -> Self {
        let usual = directories::BaseDirs::new();
        Self(usual.map_or_else(|| folder.into(), |usual| usual.data_dir().join(folder)))
    }

    pub fn describe(&self, name: &str) -> String {
        self.0.join(name).display().to_string()
    }

    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let exists = self.0.join(name).try_exists().map_err(Error::new)?;
        exists.then(|| Disk.read(&self.describe(name))).transpose()
    }

    /// Wherever it is interrupted, the file is the old one or the new one, whole.
    pub fn write(&self, name: &str, text: &str) -> Result<()> {
        let draft = self.0.join(format!(".{name}.{}", std::process::id()));
        let write = || -> io::Result<()> {
            fs::create_dir_all(&self.0)?;
            let mut file = File::create(&draft)?;
            file.write_all(text.as_bytes())?;
            file.sync_all()?;
            fs::rename(&draft, self.0.join(name))
        };
        write().inspect_err(|_| _ = fs::remove_file(&draft)).map_err(Error::new)
    }

    pub fn rename(&self, name: &str, new_name: &str) -> Result<()> {
        fs::rename(self.0.join(name), self.0.join(new_name)).map_err(Error::new)
    }
}
