//! The images that levels refer to, each read once.

use crate::loader::Loader;
use crate::{path, png_file, sprite};
use playfield_core::art::Image;
use playfield_core::level::Region;
use playfield_core::{Color, Error, IVec2, Name, Rect, Result};
use std::collections::BTreeMap;

/// The pictures of one load.
#[derive(Default)]
pub struct Pictures {
    /// Those that could be read, by the text that their names are made from.
    pub images: Vec<(String, Image)>,
    asked_for: BTreeMap<Name, (String, Picture)>,
}

/// An image that a level refers to.
#[derive(Clone, Copy)]
pub struct Picture {
    pub name: Name,
    /// Its real size, or `None` if it could not be read.
    pub size: Option<IVec2>,
}

impl Picture {
    pub fn region(self, rect: Rect) -> Region {
        Region { picture: self.name, rect }
    }
}

impl Loader<'_> {
    /// The image at `path`, with the colour `key` made clear. One that is missing, or not of
    /// the `declared` size (zero if the file declares none), earns a warning.
    pub fn picture(&mut self, path: &str, key: Option<Color>, declared: IVec2) -> Result<Picture> {
        let picture = self.picture_once(path, key)?;
        if let Some(real) = picture.size {
            self.warn_if_stale(path, real, declared);
        }
        Ok(picture)
    }

    /// Warns if an image has changed size since the file that uses it was saved.
    pub fn warn_if_stale(&mut self, path: &str, real: IVec2, declared: IVec2) {
        if declared != IVec2::ZERO && declared != real {
            self.warn(format_args!(
                "stale size: the image {path} is {}×{}, not {}×{}; its real size is used",
                real.x, real.y, declared.x, declared.y
            ));
        }
    }

    fn picture_once(&mut self, path: &str, key: Option<Color>) -> Result<Picture> {
        let label = match key {
            Some(Color { r, g, b, .. }) => format!("{path}#{r:02x}{g:02x}{b:02x}"),
            None => path.to_owned(),
        };
        let name = Name::new(&label);
        match self.pictures.asked_for.get(&name) {
            Some((known, picture)) if *known == label => return Ok(*picture),
            Some((other, _)) => {
                let cause = format!("the images {other} and {label} have one hash; rename one");
                return Err(Error::new(cause));
            }
            None => {}
        }
        let mut picture = Picture { name, size: None };
        if let Some(mut image) = self.image_or_warning(path)? {
            if let Some(key) = key {
                clear_color(&mut image, key);
            }
            picture.size = Some(image.size);
            self.pictures.images.push((label.clone(), image));
        }
        self.pictures.asked_for.insert(name, (label, picture));
        Ok(picture)
    }

    /// A PNG file, or the first frame of an Aseprite file. One that is missing or of another
    /// format is a warning. A broken one is an error, so that a reload keeps the last good one.
    pub fn image_or_warning(&mut self, path: &str) -> Result<Option<Image>> {
        let Some(bytes) = self.read_or_warn(path, "image")? else { return Ok(None) };
        let extension = path::extension(path);
        let image = match &*extension {
            "ase" | "aseprite" => sprite::aseprite::first_frame(self, &bytes),
            _ if extension == "png" || png_file::is_png(&bytes) => png_file::read(self, &bytes),
            _ => {
                self.warn(format_args!("the image {path} is not drawn; save it as a PNG"));
                return Ok(None);
            }
        };
        image.map(Some).map_err(|error| error.in_file(path))
    }
}

fn clear_color(image: &mut Image, key: Color) {
    let keyed = image.pixels.iter_mut().filter(|pixel| pixel[..3] == [key.r, key.g, key.b]);
    keyed.for_each(|pixel| *pixel = [0; 4]);
}
