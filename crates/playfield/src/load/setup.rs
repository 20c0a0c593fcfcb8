use super::assets::Reader;
use super::{Assets, Library, Watch};
use crate::art::{Art, Mask};
use crate::files::{FileKind, Files, decode_text, kind_of, load_art, load_world, text_level};
use crate::level::Level;
use crate::render::Pictures;
use crate::{Error, IVec2, Kit, Name, Result, checksum};
use std::ops::{Deref, DerefMut};
use std::path::Path;

/// What a game's constructor gets: the level and seed that the player asked for, and the assets.
///
/// It dereferences to the [`Kit`] that a playfield is made with. The constructor runs again
/// whenever a file that it read through this is saved.
pub struct Setup<'a> {
    pub(super) kit: Kit,
    pub(super) assets: &'a Assets,
    pub(super) watch: &'a Watch,
    pub(super) library: &'a mut Library,
    pub(super) pictures: &'a mut Pictures,
    pub(super) level: Option<&'a str>,
    pub(super) level_taken: bool,
    pub(super) resume: Option<(Name, IVec2)>,
    /// Checksums of what has been read, other than pixels.
    pub(super) levels_read: Vec<u64>,
    pub(super) warnings: Vec<String>,
}

impl Setup<'_> {
    /// The level of `--level`, or else this text level.
    pub fn level_or(&mut self, text: &str) -> Result<Level> {
        let levels = match self.chosen_levels()? {
            Some(levels) => levels,
            None => self.resumed(vec![text_level("the built-in level", text)?]),
        };
        Ok(first(levels))
    }

    /// The level of `--level`, or else that of this asset.
    /// Of a file's several levels it is the first that has a start.
    pub fn level_or_asset(&mut self, path: &str) -> Result<Level> {
        self.levels_or_asset(path).map(first)
    }

    /// All levels of the file of `--level`, or else of this asset, for [`Rooms`](crate::Rooms).
    pub fn levels_or_asset(&mut self, path: &str) -> Result<Vec<Level>> {
        self.chosen_levels()?.map_or_else(|| self.levels(path), Ok)
    }

    /// All levels of an asset, whatever `--level` says.
    pub fn levels(&mut self, path: &str) -> Result<Vec<Level>> {
        self.load(Some(self.assets), path, None)
    }

    /// For a game whose levels are code: which of `names` is `--level`, if that is given.
    pub fn level_among<'n>(&mut self, names: &[&'n str]) -> Result<Option<&'n str>> {
        self.level_taken = true;
        let Some(level) = self.level else { return Ok(None) };
        let found = names.iter().find(|name| name.eq_ignore_ascii_case(level));
        let cause = || format!("no such level; this game has {}", names.join(", "));
        found.map(|&name| Some(name)).ok_or_else(|| Error::new(cause()).in_file(level))
    }

    /// The text of an asset.
    pub fn text(&mut self, path: &str) -> Result<String> {
        let bytes = self.reader().read(path)?;
        let text = decode_text(&bytes).map_err(|error| error.in_file(path))?;
        self.levels_read.push(checksum(text));
        Ok(text.to_owned())
    }

    /// Makes a sheet's pixels its [masks](crate::Form::Mask), so that redrawing it affects play.
    pub fn use_masks(&mut self, sheet: &str) -> Result<()> {
        let path = self.library.path_of(sheet);
        let path =
            path.ok_or_else(|| Error::new("no such sheet among the game's assets").in_file(sheet))?;
        let masks = Mask::of_frames(&load_art(&self.reader(), path)?.art);
        self.kit.sheets.set_masks(sheet, masks);
        Ok(())
    }

    /// Adds art that the game has made, as if it were an asset of this name.
    pub fn add_art(&mut self, name: &str, art: Art) -> Result<()> {
        let handle = self.library.handle(name)?;
        self.kit.sheets.insert(handle, art.sheet.clone());
        self.pictures.insert(handle, art);
        Ok(())
    }

    fn reader(&self) -> Reader<'_> {
        Reader { assets: Some(self.assets), watch: self.watch }
    }

    /// `--level` is a file on disk or else an asset's name, and may end in `#` and a level in it.
    fn chosen_levels(&mut self) -> Result<Option<Vec<Level>>> {
        self.level_taken = true;
        let Some(level) = self.level else { return Ok(None) };
        let (file, inner) = match level.rsplit_once('#') {
            Some((file, inner)) if !Path::new(level).is_file() => (file, Some(inner)),
            _ => (level, None),
        };
        self.watch.note(Path::new(file));
        if Path::new(file).is_file() {
            return self.load(None, file, inner).map(Some);
        }
        let mut paths = self.assets.paths(self.watch)?;
        paths
            .retain(|path| kind_of(&self.reader(), path).is_ok_and(|kind| kind == FileKind::Level));
        let name =
            |path: &String| Path::new(path).file_stem().unwrap_or_default().display().to_string();
        if let Some(path) =
            paths.iter().find(|path| *path == file || name(path).eq_ignore_ascii_case(file))
        {
            return self.load(Some(self.assets), path, inner).map(Some);
        }
        let names = paths.iter().map(name).collect::<Vec<_>>().join(", ");
        let others = if names.is_empty() {
            names
        } else {
            format!(", and the built-in levels are: {names}")
        };
        Err(Error::new(format!("no such file{others}")).in_file(file))
    }

    fn load(
        &mut self,
        assets: Option<&Assets>,
        path: &str,
        inner: Option<&str>,
    ) -> Result<Vec<Level>> {
        let reader =
            Summed { files: Reader { assets, watch: self.watch }, sums: Default::default() };
        let mut world = load_world(&reader, path)?;
        self.levels_read.extend(reader.sums.into_inner());
        self.warnings.append(&mut world.warnings);
        for (name, image) in world.pictures {
            self.levels_read.push(checksum(&image.size));
            self.pictures.insert(self.library.handle(&name)?, Art::still(image));
        }
        if let Some(name) = inner {
            let chosen =
                world.levels.iter().position(|level| level.name.eq_ignore_ascii_case(name));
            let names =
                || world.levels.iter().map(|level| &*level.name).collect::<Vec<_>>().join(", ");
            let missing = || Error::new(format!("no level is named {name:?}; it has {}", names()));
            let chosen = chosen.ok_or_else(|| missing().in_file(path))?;
            start_in(&mut world.levels, chosen);
        }
        Ok(self.resumed(world.levels))
    }

    fn resumed(&self, mut levels: Vec<Level>) -> Vec<Level> {
        if let Some((name, feet)) = self.resume
            && let Some(here) = levels.iter().position(|level| Name::new(&level.name) == name)
        {
            (levels[here].start, levels[here].exact_start) = (Some(feet), false);
            start_in(&mut levels, here);
        }
        levels
    }
}

/// Makes one level the first that has a start.
fn start_in(levels: &mut [Level], chosen: usize) {
    let Level { start, area, .. } = &mut levels[chosen];
    start.get_or_insert(area.pos() + area.size() / 2);
    levels[..=chosen].rotate_right(1);
}

fn first(mut levels: Vec<Level>) -> Level {
    levels.swap_remove(levels.iter().position(|level| level.start.is_some()).unwrap_or(0))
}

/// Keeps a checksum of each file that it reads, other than pictures.
struct Summed<'a> {
    files: Reader<'a>,
    sums: std::cell::RefCell<Vec<u64>>,
}

impl Files for Summed<'_> {
    fn read(&self, path: &str) -> Result<Vec<u8>> {
        let bytes = self.files.read(path)?;
        // Level files are text, and pictures are not.
        self.sums.borrow_mut().extend(str::from_utf8(&bytes).ok().map(checksum));
        Ok(bytes)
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
