use super::assets::Reader;
use super::outside::Outside;
use super::{Library, Origin};
use crate::art::{Art, Mask};
use crate::files::{Files, decode_text, load_art};
use crate::render::Pictures;
use crate::store::Saves;
use crate::{Error, IVec2, Kit, Name, Patterns, Result, Save, checksum};
use std::ops::{Deref, DerefMut};

/// What a game's constructor gets: the level and seed that the player asked for, the assets and
/// the saves.
///
/// It dereferences to the [`Kit`] that a playfield is made with. The constructor runs again
/// whenever a file that it read through this is saved.
///
/// ```
/// use playfield::prelude::*;
///
/// fn new_game(setup: &mut Setup) -> playfield::Result<Playfield<Emitter>> {
///     let level = setup.level_or_asset("arena.tmx")?;
///     let mut field = Playfield::from_level(setup, &level)?;
///     field.bullets.load(&setup.patterns("bosses.ron")?, BulletStyle::default())?;
///     Ok(field)
/// }
/// ```
pub struct Setup<'a> {
    pub(super) kit: Kit,
    pub(super) origin: &'a Origin,
    pub(super) assets: Reader<'a>,
    pub(super) outside: &'a Outside<'a>,
    pub(super) library: &'a mut Library,
    pub(super) pictures: &'a mut Pictures,
    pub(super) saves: &'a mut Saves,
    pub(super) level_taken: bool,
    pub(super) resume: Option<(Name, IVec2)>,
    /// Checksums of what has been read, other than pixels.
    pub(super) sums: Vec<u64>,
    pub(super) warnings: Vec<String>,
}

impl Setup<'_> {
    /// How many players are there from the start: two in netplay, and else one.
    pub fn players(&self) -> u8 {
        self.origin.players
    }

    /// What the game saved in an earlier run, or else the default. A save that can't be read is
    /// kept under another name, and the player is told.
    pub fn save<S: Save>(&mut self) -> S {
        self.saves.load()
    }

    /// The text of an asset.
    pub fn text(&mut self, path: &str) -> Result<String> {
        let bytes = self.assets.read(path)?;
        let text = decode_text(&bytes).map_err(|error| error.in_file(path))?;
        self.sums.push(checksum(text));
        Ok(text.to_owned())
    }

    /// The bullets and patterns of a RON asset, for [`Bullets::load`](crate::Bullets::load).
    pub fn patterns(&mut self, path: &str) -> Result<Patterns> {
        let options = ron::Options::default()
            .with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
        match options.from_str(&self.text(path)?) {
            Ok(patterns) => Ok(Patterns { file: path.into(), ..patterns }),
            Err(ron::error::SpannedError { code, span }) => {
                Err(Error::new(code).at_line(span.start.line, span.start.col).in_file(path))
            }
        }
    }

    /// Makes a sheet's pixels its [masks](crate::Form::Mask), so that redrawing it affects play.
    pub fn use_masks(&mut self, sheet: &str) -> Result<()> {
        let masks = Mask::of_frames(&self.art(sheet)?);
        self.kit.sheets.set_masks(sheet, masks);
        Ok(())
    }

    /// Adds a copy of `sheet` as `name`, with each first `0xRRGGBB` of a pair swapped for the second.
    pub fn recolor(&mut self, sheet: &str, name: &str, swaps: &[(u32, u32)]) -> Result<()> {
        let mut art = self.art(sheet)?;
        art.image.recolor(swaps);
        self.add_art(name, art)
    }

    /// Adds art that the game has made, as if it were an asset of this name.
    pub fn add_art(&mut self, name: &str, art: Art) -> Result<()> {
        let handle = self.library.handle(name)?;
        self.kit.sheets.insert(handle, art.sheet.clone());
        self.pictures.insert(handle, art);
        Ok(())
    }

    fn art(&self, sheet: &str) -> Result<Art> {
        let missing = || Error::new("no such sheet among the game's assets").in_file(sheet);
        Ok(load_art(&self.assets, self.library.path_of(sheet).ok_or_else(missing)?)?.art)
    }
}

impl Deref for Setup<'_> {
    type Target = Kit;

    fn deref(&self) -> &Kit {
        &self.kit
    }
}

impl DerefMut for Setup<'_> {
    fn deref_mut(&mut self) -> &mut Kit {
        &mut self.kit
    }
}
