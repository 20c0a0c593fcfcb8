//! Telling which reader a file is for.

use crate::parse::file_text;
use crate::{Files, json, path};
use playfield_core::{Error, Result};
use serde::Deserialize;
use serde::de::IgnoredAny;

/// What a file is to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// A file for [`load_world`](crate::load_world).
    Level,
    /// A file for [`load_art`](crate::load_art).
    Art,
    /// A tileset, a template, one level of an LDtk project, or something else altogether.
    Other,
}

/// What a file is, by its extension. Only `.json` and `.xml` files are read to tell.
///
/// A `.txt` file is a level. A file with an unknown extension is [`FileKind::Other`], though
/// [`load_world`](crate::load_world) will read it as a text level.
pub fn kind_of(files: &dyn Files, path: &str) -> Result<FileKind> {
    let is_ambiguous = matches!(&*path::extension(path), "json" | "xml");
    let bytes = if is_ambiguous { files.read(path)? } else { Vec::new() };
    Ok(match Format::of(path, &bytes).map_err(|error| error.in_file(path))? {
        Format::Text if path::extension(path) != "txt" => FileKind::Other,
        Format::Text | Format::Tiled | Format::Ldtk => FileKind::Level,
        Format::Aseprite | Format::Sheet | Format::Png => FileKind::Art,
        Format::Other(_) => FileKind::Other,
    })
}

/// Set by `playfield bundle --web --no-editors`, for a smaller download.
pub const NO_EDITORS: bool = option_env!("PLAYFIELD_NO_EDITORS").is_some();

pub fn left_out() -> Error {
    Error::new("the game was bundled with --no-editors, and reads no Tiled, LDtk or .aseprite file")
}

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Tiled,
    Ldtk,
    Aseprite,
    Sheet,
    Png,
    /// Nothing that can be opened on its own, and what it is instead.
    Other(&'static str),
}

/// The members that tell JSON files apart.
#[derive(Deserialize)]
struct Members {
    frames: Option<IgnoredAny>,
    meta: Option<IgnoredAny>,
    layers: Option<IgnoredAny>,
    tilewidth: Option<IgnoredAny>,
    defs: Option<IgnoredAny>,
    levels: Option<IgnoredAny>,
}

impl Format {
    pub fn of(path: &str, bytes: &[u8]) -> Result<Self> {
        Ok(match &*path::extension(path) {
            "tmx" | "tmj" => Self::Tiled,
            "ldtk" => Self::Ldtk,
            "ase" | "aseprite" => Self::Aseprite,
            "png" => Self::Png,
            "bmp" | "gif" | "jpeg" | "jpg" | "tga" | "webp" => Self::Other("an image, but no PNG"),
            "json" => Self::of_json(&file_text(bytes)?)?,
            "xml" if file_text(bytes)?.contains("<map") => Self::Tiled,
            "xml" => Self::Other("XML with no <map> element"),
            "tsx" | "tsj" => Self::Other("a tileset, which a Tiled map must refer to"),
            "tx" | "tj" => Self::Other("a template, which a Tiled map must refer to"),
            "ldtkl" => Self::Other("a level file, which is opened through its .ldtk project"),
            _ => Self::Text,
        })
    }

    fn of_json(text: &str) -> Result<Self> {
        let other = Self::Other("JSON, but not a Tiled map, an LDtk project or an Aseprite sheet");
        if !text.trim_start().starts_with('{') {
            return json::parse(text).map(|IgnoredAny| other);
        }
        Ok(match json::parse(text)? {
            Members { frames: Some(_), meta: Some(_), .. } => Self::Sheet,
            Members { layers: Some(_), tilewidth: Some(_), .. } => Self::Tiled,
            Members { defs: Some(_), levels: Some(_), .. } => Self::Ldtk,
            _ => other,
        })
    }

    /// The word for it in a report.
    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Tiled => "tiled",
            Self::Ldtk => "ldtk",
            Self::Aseprite => "aseprite",
            Self::Sheet => "sheet",
            Self::Png => "png",
            Self::Other(_) => "other",
        }
    }

    /// The error for a file of this format where something else was `wanted`.
    pub fn is_not(self, wanted: &str) -> Error {
        let found = match self {
            Self::Text => "not a .png, .aseprite, .ase or .json file",
            Self::Tiled | Self::Ldtk => "a level",
            Self::Aseprite | Self::Sheet | Self::Png => "art",
            Self::Other(what) => what,
        };
        Error::new(format!("expected {wanted}, but this is {found}"))
    }
}
