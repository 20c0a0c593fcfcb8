//! Opening a sprite file of any format.

pub mod aseprite;
mod json_sheet;
mod timeline;

use crate::format::{Format, NO_EDITORS, left_out};
use crate::loader::Loader;
use crate::parse::file_text;
use crate::{Files, limits, path, png_file};
use playfield_core::art::Art;
use playfield_core::{Error, IVec2, Result};

/// A sprite file, loaded.
#[derive(Clone, Debug)]
pub struct Sprite {
    /// Its frames, clips, boxes and pixels.
    pub art: Art,
    /// The names of its clips, in the same order.
    pub tags: Vec<String>,
    /// What is missing, and what the engine will not use as the author meant.
    pub warnings: Vec<String>,
    /// The image file that a JSON sheet uses.
    pub image_path: Option<String>,
}

impl Sprite {
    fn new(art: Art, tags: Vec<String>) -> Self {
        Self { art, tags, warnings: Vec::new(), image_path: None }
    }
}

/// Opens an Aseprite file (`.aseprite`, `.ase`), a JSON sheet that Aseprite exported, or a PNG.
///
/// A PNG is one frame, unless a name like `coin.16x16.png` gives the size of its frames.
/// A sheet whose image is missing has blank frames, and a warning.
pub fn load_art(files: &dyn Files, path: &str) -> Result<Sprite> {
    let mut loader = Loader::new(files, path);
    let bytes = loader.read(path)?;
    let sprite = Format::of(path, &bytes)
        .and_then(|format| read(&mut loader, format, &bytes))
        .map_err(|error| error.in_file(path))?;
    Ok(Sprite { warnings: loader.warnings, ..sprite })
}

/// The name that a game knows an art file by, or `None` if the extension is not one of art.
///
/// ```
/// # use playfield_assets::art_name;
/// assert_eq!(art_name("items/coin.16x16.png"), Some("items/coin"));
/// assert_eq!(art_name("jump.wav"), None);
/// ```
pub fn art_name(path: &str) -> Option<&str> {
    let (name, _) = path::split_extension(path);
    match &*path::extension(path) {
        "png" if frame_size_in_name(path).is_some() => Some(path::split_extension(name).0),
        "png" | "ase" | "aseprite" | "json" => Some(name),
        _ => None,
    }
}

pub fn read(loader: &mut Loader, format: Format, bytes: &[u8]) -> Result<Sprite> {
    match format {
        Format::Aseprite if NO_EDITORS => Err(left_out()),
        Format::Aseprite => aseprite::read(loader, bytes),
        Format::Sheet => json_sheet::read(loader, &file_text(bytes)?),
        Format::Png => Ok(Sprite::new(png_art(loader, bytes)?, Vec::new())),
        _ => Err(format.is_not("art")),
    }
}

fn png_art(loader: &mut Loader, bytes: &[u8]) -> Result<Art> {
    let image = png_file::read(loader, bytes)?;
    let Some((width, height)) = frame_size_in_name(loader.path) else {
        return Ok(Art::still(image));
    };
    let in_name = |error: Error| error.at("file name");
    let (frame, IVec2 { x, y }) = (limits::image_size(width, height).map_err(in_name)?, image.size);
    let count = limits::area(image.size / frame);
    limits::FRAMES.check(count).map_err(in_name)?;
    if count == 0 {
        let cause = format!("a {width}×{height} frame does not fit in {x}×{y} pixels");
        return Err(in_name(Error::new(cause)));
    }
    if image.size % frame != IVec2::ZERO {
        loader.warn(format_args!("{width}×{height} frames leave part of {x}×{y} pixels unused"));
    }
    Ok(Art::grid(image, frame))
}

fn frame_size_in_name(path: &str) -> Option<(u32, u32)> {
    let (_, suffix) = path::split_extension(path::split_extension(path).0);
    let (width, height) = suffix.split_once(['x', 'X'])?;
    width.parse().ok().zip(height.parse().ok())
}
