//! What a file holds and what is wrong with it, for people and for scripts.

use crate::format::Format;
use crate::loader::Loader;
use crate::{Files, sprite, world};
use playfield_core::Result;
use playfield_core::level::{Level, Role};
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt;

/// The facts of a level or sprite file. Those that do not apply are left out of its JSON.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Report {
    /// The file's path.
    pub file: String,
    /// Its format: `text`, `tiled`, `ldtk`, `aseprite`, `sheet` or `png`.
    pub kind: &'static str,
    /// The width in pixels of the grid, the first level or a frame. An infinite map has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub width: Option<i32>,
    /// The height, likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub height: Option<i32>,
    /// The tiles placed in all tile layers of all levels, hidden ones too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tiles: Option<u64>,
    /// The objects or entities of all levels.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub objects: Option<u64>,
    /// The number of a sprite's frames.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frames: Option<usize>,
    /// The names of a sprite's tags, in file order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tags: Option<Vec<String>>,
    /// Each frame's milliseconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub durations: Option<Vec<u32>>,
    /// What the engine makes of each level.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub levels: Vec<LevelReport>,
    /// What is missing, and what the engine will not use as the author meant.
    pub warnings: Vec<String>,
}

/// What the engine makes of one level.
#[derive(Clone, Debug, Serialize)]
pub struct LevelReport {
    /// Its name.
    pub name: String,
    /// Its columns and rows.
    pub size: [i32; 2],
    /// The size of a cell in pixels.
    pub cell: [i32; 2],
    /// Where the player's feet start.
    pub start: Option<[i32; 2]>,
    /// The names of its layers, back to front.
    pub layers: Vec<String>,
    /// How many cells there are of each role but air.
    pub roles: BTreeMap<&'static str, u64>,
}

/// Opens any file that [`load_world`](crate::load_world) or [`load_art`](crate::load_art)
/// would, and reports on it. A map that is sound but not orthogonal gets a warning.
pub fn inspect(files: &dyn Files, path: &str) -> Result<Report> {
    let mut loader = Loader::new(files, path);
    let report = facts(&mut loader).map_err(|error| error.in_file(path))?;
    Ok(Report { warnings: loader.warnings, ..report })
}

fn facts(loader: &mut Loader) -> Result<Report> {
    let bytes = loader.read(loader.path)?;
    let format = Format::of(loader.path, &bytes)?;
    let mut report = Report { file: loader.path.into(), kind: format.name(), ..Report::default() };
    let size = match format {
        Format::Other(_) => return Err(format.is_not("a level or art")),
        Format::Aseprite | Format::Sheet | Format::Png => {
            let sprite = sprite::read(loader, format, &bytes)?;
            let sheet = sprite.art.sheet;
            report.frames = Some(sheet.frames.len());
            report.durations = Some(sheet.frames.iter().map(|frame| frame.millis).collect());
            report.tags = Some(sprite.tags);
            Some(sheet.size)
        }
        Format::Text | Format::Tiled | Format::Ldtk => {
            let contents = world::read(loader, format, &bytes)?;
            (report.tiles, report.objects) = (contents.tiles, contents.objects);
            match contents.levels {
                Ok(levels) => report.levels = levels.iter().map(|l| survey(loader, l)).collect(),
                Err(refusal) => loader.warn(refusal),
            }
            contents.size
        }
    };
    (report.width, report.height) = size.map(<(i32, i32)>::from).unzip();
    Ok(report)
}

fn survey(loader: &mut Loader, level: &Level) -> LevelReport {
    let terrain = &level.terrain;
    let mut counts = vec![0; terrain.kinds.len()];
    terrain.cells.iter().for_each(|&kind| counts[usize::from(kind)] += 1);
    let mut roles = BTreeMap::new();
    for (kind, count) in terrain.kinds.iter().zip(counts) {
        if let (Role::Unknown, Some(symbol)) = (kind.role, kind.symbol) {
            loader.warn(format_args!("{}: {symbol:?} is not a stock cell", kind.place));
        }
        if kind.role != Role::Air {
            *roles.entry(role_name(kind.role)).or_default() += count;
        }
    }
    LevelReport {
        name: level.name.clone(),
        size: terrain.size.into(),
        cell: terrain.cell.into(),
        start: level.start.map(Into::into),
        layers: level.scenery.layers.iter().map(|layer| layer.name.clone()).collect(),
        roles,
    }
}

fn role_name(role: Role) -> &'static str {
    match role {
        Role::Air => "air",
        Role::Solid => "solid",
        Role::OneWay => "one-way",
        Role::Conveyor(_) => "conveyor",
        Role::Ladder => "ladder",
        Role::Ice => "ice",
        Role::Spring => "spring",
        Role::Spikes => "spikes",
        Role::Crumbling => "crumbling",
        Role::Breakable => "breakable",
        Role::Pickup => "pickup",
        Role::Exit => "exit",
        Role::Unknown => "unknown",
    }
}

/// A few lines, with no line end after the last.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.file, self.kind)?;
        match self.width.zip(self.height) {
            Some((width, height)) => write!(f, ", {width}×{height} pixels")?,
            None => write!(f, ", infinite")?,
        }
        if let Some((tiles, objects)) = self.tiles.zip(self.objects) {
            write!(f, "\n  tiles: {tiles}\n  objects: {objects}")?;
        }
        if let Some(durations) = &self.durations {
            let millis: u64 = durations.iter().copied().map(u64::from).sum();
            write!(f, "\n  frames: {}, lasting {millis} ms", durations.len())?;
        }
        if let Some(tags) = self.tags.as_ref().filter(|tags| !tags.is_empty()) {
            write!(f, "\n  tags: {}", tags.join(", "))?;
        }
        self.levels.iter().try_for_each(|level| write!(f, "\n{level}"))?;
        self.warnings.iter().try_for_each(|warning| write!(f, "\nwarning: {warning}"))
    }
}

impl fmt::Display for LevelReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ([columns, rows], [width, height]) = (self.size, self.cell);
        write!(f, "level {}: {columns}×{rows} cells of {width}×{height} pixels", self.name)?;
        match self.start {
            Some([x, y]) => write!(f, ", start at ({x}, {y})")?,
            None => write!(f, ", no start")?,
        }
        if !self.layers.is_empty() {
            write!(f, "\n  layers: {}", self.layers.join(", "))?;
        }
        let roles: Vec<_> = self.roles.iter().map(|(role, n)| format!("{n} {role}")).collect();
        let cells = if roles.is_empty() { "only air".to_owned() } else { roles.join(", ") };
        write!(f, "\n  cells: {cells}")
    }
}
