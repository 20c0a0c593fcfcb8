//! LDtk projects.

use crate::loader::Loader;
use crate::world::Contents;
use playfield_core::{Error, Result};

pub fn read(_: &mut Loader, _: &str) -> Result<Contents> {
    Err(Error::new("LDtk projects cannot be read yet"))
}
