//! Which level a game gets.

use super::Setup;
use crate::art::Art;
use crate::files::{FileKind, Files, kind_of, load_world, split_level, text_level};
use crate::level::Level;
use crate::{Error, Name, Result, checksum};
use std::cell::RefCell;
use std::path::Path;

impl Setup<'_> {
    /// Whether `--level` is given. A game then leaves out its menus.
    pub fn has_level(&self) -> bool {
        self.origin.level.is_some()
    }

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
        self.load(&{ self.assets }, path, None)
    }

    /// For a game whose levels are code: which of `names` is `--level`, if that is given.
    pub fn level_among<'n>(&mut self, names: &[&'n str]) -> Result<Option<&'n str>> {
        self.level_taken = true;
        let Some(level) = &self.origin.level else { return Ok(None) };
        let found = names.iter().find(|name| name.eq_ignore_ascii_case(level));
        let cause = || format!("no such level; this game has {}", names.join(", "));
        found.map(|&name| Some(name)).ok_or_else(|| Error::new(cause()).in_file(level))
    }

    /// `--level` is a file on disk or else an asset's name, and may end in `#` and a level in it.
    fn chosen_levels(&mut self) -> Result<Option<Vec<Level>>> {
        self.level_taken = true;
        let (assets, outside) = (self.assets, self.outside);
        let Some(level) = self.origin.level.as_deref() else { return Ok(None) };
        let (file, inner) = split_level(level, |path| outside.has(path));
        outside.watch.note(file.as_ref());
        if outside.has(file) {
            return self.load(outside, file, inner).map(Some);
        }
        let name =
            |path: &String| Path::new(path).file_stem().unwrap_or_default().display().to_string();
        let is_level =
            |path: &&String| kind_of(&assets, path).is_ok_and(|kind| kind == FileKind::Level);
        let paths = assets.paths()?;
        if let Some(path) = paths
            .iter()
            .filter(|path| *path == file || name(path).eq_ignore_ascii_case(file))
            .find(is_level)
        {
            return self.load(&assets, path, inner).map(Some);
        }
        let names = paths.iter().filter(is_level).map(name).collect::<Vec<_>>().join(", ");
        let others = if names.is_empty() {
            names
        } else {
            format!(", and the built-in levels are: {names}")
        };
        Err(Error::new(format!("no such file{others}")).in_file(file))
    }

    fn load(&mut self, files: &dyn Files, path: &str, inner: Option<&str>) -> Result<Vec<Level>> {
        let reader = Summed { files, sums: Default::default() };
        let mut world = load_world(&reader, path)?;
        self.sums.extend(reader.sums.into_inner());
        self.warnings.append(&mut world.warnings);
        let chosen = inner.map(|name| world.position(name));
        for (name, image) in world.pictures {
            self.sums.push(checksum(&image.size));
            self.pictures.insert(self.library.handle(&name)?, Art::still(image));
        }
        if let Some(chosen) = chosen {
            start_in(&mut world.levels, chosen.map_err(|error| error.in_file(path))?);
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
    files: &'a dyn Files,
    sums: RefCell<Vec<u64>>,
}

impl Files for Summed<'_> {
    fn read(&self, path: &str) -> Result<Vec<u8>> {
        let bytes = self.files.read(path)?;
        let is_picture =
            [".png", ".ase", ".aseprite"].iter().any(|end| path.to_lowercase().ends_with(end));
        self.sums
            .borrow_mut()
            .extend((!is_picture).then(|| checksum(&String::from_utf8_lossy(&bytes))));
        Ok(bytes)
    }
}
