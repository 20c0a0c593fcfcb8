//! Opening a level file of any format.

use crate::format::{Format, NO_EDITORS, left_out};
use crate::loader::Loader;
use crate::parse::file_text;
use crate::{Files, ldtk, text_level, tiled};
use playfield_core::art::Image;
use playfield_core::level::Level;
use playfield_core::{Error, IVec2, Result};

/// The levels of one file, and the pictures that they show.
#[derive(Clone, Debug)]
pub struct World {
    /// At least one. Only an LDtk project has more.
    pub levels: Vec<Level>,
    /// The images that could be read. A [`Region`](playfield_core::level::Region) names one by
    /// the `Name` of its text: the path, followed by `#rrggbb` if that colour was made clear.
    pub pictures: Vec<(String, Image)>,
    /// What is missing, and what the engine will not use as the author meant.
    pub warnings: Vec<String>,
}

impl World {
    /// Where among the [`levels`](Self::levels) the one of this name is, in any letter case.
    pub fn position(&self, name: &str) -> Result<usize> {
        let names = || self.levels.iter().map(|level| level.name.as_str());
        let exact = names().position(|known| known == name);
        exact.or_else(|| names().position(|known| known.eq_ignore_ascii_case(name))).ok_or_else(
            || {
                let names = names().collect::<Vec<_>>().join(", ");
                Error::new(format!("no level is named {name:?}; it has {names}"))
            },
        )
    }
}

/// Splits `FILE#NAME` into a file and a level within it, unless the whole of it is a file.
pub fn split_level(path: &str, is_file: impl FnOnce(&str) -> bool) -> (&str, Option<&str>) {
    match path.rsplit_once('#') {
        Some((file, name)) if !is_file(path) => (file, Some(name)),
        _ => (path, None),
    }
}

/// Opens a Tiled map (`.tmx`, `.tmj`, `.xml`, `.json`), an LDtk project (`.ldtk`, `.json`) or
/// a text level (`.txt`, or an extension that means nothing else), with all that it refers to.
///
/// An image that is missing is only a warning; its tiles keep their regions.
pub fn load_world(files: &dyn Files, path: &str) -> Result<World> {
    let mut loader = Loader::new(files, path);
    let bytes = loader.read(path)?;
    let levels = Format::of(path, &bytes)
        .and_then(|format| read(&mut loader, format, &bytes)?.levels)
        .map_err(|error| error.in_file(path))?;
    Ok(World { levels, pictures: loader.pictures.images, warnings: loader.warnings })
}

/// What a sound level file holds.
pub struct Contents {
    /// Its levels, or why the engine cannot play them.
    pub levels: Result<Vec<Level>, Error>,
    /// The pixels of its grid or first level, unless it is infinite.
    pub size: Option<IVec2>,
    pub tiles: Option<u64>,
    pub objects: Option<u64>,
}

pub fn read(loader: &mut Loader, format: Format, bytes: &[u8]) -> Result<Contents> {
    match format {
        Format::Tiled | Format::Ldtk if NO_EDITORS => Err(left_out()),
        Format::Tiled => tiled::read(loader, &file_text(bytes)?),
        Format::Ldtk => ldtk::read(loader, &file_text(bytes)?),
        Format::Text => {
            let level = text_level(loader.path, &file_text(bytes)?)?;
            let size = Some(level.area.size());
            Ok(Contents { levels: Ok(vec![level]), size, tiles: None, objects: None })
        }
        _ => Err(format.is_not("a level")),
    }
}
