//! Levels typed as text, one character to a cell.

use crate::{limits, path};
use playfield_core::level::{CellKind, Level, Role, Scenery, Terrain};
use playfield_core::{Error, IVec2, Rect, Result, Shape, ivec2};
use std::borrow::Cow;
use std::sync::Arc;

const CELL: IVec2 = IVec2::splat(16);
const LOWER_HALF: Shape = Shape::Part(Rect::new(0, 8, 16, 8));

/// What a character stands for, other than nothing (`.` and space) and the start (`P`).
fn meaning(symbol: char) -> (Role, Shape) {
    let floor = |left, right| (Role::Solid, Shape::Floor { left, right });
    let ceiling = |left, right| (Role::Solid, Shape::Ceiling { left, right });
    match symbol {
        '#' => (Role::Solid, Shape::Full),
        '_' => (Role::Solid, LOWER_HALF),
        '-' => (Role::OneWay, Shape::Full),
        '>' => (Role::Conveyor(1.0), Shape::Full),
        '<' => (Role::Conveyor(-1.0), Shape::Full),
        '/' => floor(0, 16),
        '\\' => floor(16, 0),
        'r' => floor(0, 8),
        'R' => floor(8, 16),
        'L' => floor(16, 8),
        'l' => floor(8, 0),
        '7' => ceiling(0, 16),
        'F' => ceiling(16, 0),
        '^' => (Role::Spikes, LOWER_HALF),
        '*' => (Role::Pickup, Shape::Full),
        'E' => (Role::Exit, Shape::Full),
        'H' => (Role::Ladder, Shape::Full),
        '~' => (Role::Ice, Shape::Full),
        'S' => (Role::Spring, Shape::Full),
        '%' => (Role::Crumbling, Shape::Full),
        'B' => (Role::Breakable, Shape::Full),
        _ => (Role::Unknown, Shape::Full),
    }
}

/// Reads a level in which each character is a 16×16 cell. `name` is its file, for messages;
/// without folder and extension it is also the level's name.
///
/// A character with no stock meaning becomes [`Role::Unknown`], for the game to accept or refuse.
///
/// ```
/// let level = playfield_assets::text_level("ledge", "\n.P\n###\n")?;
/// assert_eq!(level.start, Some(playfield_core::ivec2(24, 16)));
/// # Ok::<(), playfield_core::Error>(())
/// ```
pub fn text_level(name: &str, text: &str) -> Result<Level> {
    read(name, text.strip_prefix('\u{feff}').unwrap_or(text)).map_err(|error| error.in_file(name))
}

fn read(name: &str, text: &str) -> Result<Level> {
    limits::BYTES.check(text.len())?;
    let mut text = Cow::from(text);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    let map = text.trim_start_matches('\n');
    let first_line = text.len() - map.len() + 1;
    let rows = map.trim_end_matches('\n').split('\n');
    let place = |cell: IVec2| {
        format!("line {}, column {}", first_line + cell.y as usize, cell.x as usize + 1)
    };

    let (mut size, mut area) = (IVec2::ZERO, Rect::default());
    for row in rows.clone() {
        size = ivec2(size.x.max(row.chars().count() as i32), size.y + 1);
        area = limits::grid_pixels(Rect::at(IVec2::ZERO, size), CELL)
            .map_err(|error| error.at(place((size - 1).max(IVec2::ZERO))))?;
    }

    let mut legend = Legend { kinds: vec![CellKind::default()], by_symbol: Vec::new() };
    let mut cells = vec![0; limits::area(size) as usize];
    let mut start = None;
    for ((y, row), row_cells) in (0..).zip(rows).zip(cells.chunks_mut(size.x.max(1) as usize)) {
        for ((x, symbol), cell) in (0..).zip(row.chars()).zip(row_cells) {
            if symbol != 'P' {
                *cell = legend.kind(symbol, || place(ivec2(x, y)))?;
            } else if let Some(first) = start.replace(ivec2(x, y)) {
                let cause = format!("a second start 'P'; the first is at {}", place(first));
                return Err(Error::new(cause).at(place(ivec2(x, y))));
            }
        }
    }
    let start = start.ok_or_else(|| {
        let lines = format!("lines {first_line} to {}", first_line + size.y as usize - 1);
        Error::new("the level has no start; put a 'P' where the player begins").at(lines)
    })?;

    Ok(Level {
        exact_start: true,
        name: path::stem(name).to_owned(),
        file: name.to_owned(),
        area,
        start: Some(start * CELL + ivec2(CELL.x / 2, CELL.y)),
        terrain: Terrain { origin: IVec2::ZERO, cell: CELL, size, cells, kinds: legend.kinds },
        scenery: Arc::new(Scenery { bounds: area, ..Scenery::default() }),
        ..Level::default()
    })
}

/// The kinds of cell met so far.
struct Legend {
    kinds: Vec<CellKind>,
    /// Indexes into `kinds` by code point.
    by_symbol: Vec<Option<u16>>,
}

impl Legend {
    fn kind(&mut self, symbol: char, place: impl Fn() -> String) -> Result<u16> {
        match self.by_symbol.get(symbol as usize) {
            Some(&Some(kind)) => Ok(kind),
            _ => self.learn(symbol, place()).map_err(|error| error.at(place())),
        }
    }

    #[cold]
    fn learn(&mut self, symbol: char, place: String) -> Result<u16> {
        let mut kind = 0;
        if !matches!(symbol, '.' | ' ') {
            check_visible(symbol)?;
            limits::KINDS.check(self.kinds.len() + 1)?;
            kind = self.kinds.len() as u16;
            let ((role, shape), symbol) = (meaning(symbol), Some(symbol));
            self.kinds.push(CellKind { role, shape, symbol, place, ..CellKind::default() });
        }
        self.by_symbol.resize(self.by_symbol.len().max(symbol as usize + 1), None);
        self.by_symbol[symbol as usize] = Some(kind);
        Ok(kind)
    }
}

/// Refuses a character that would make a cell that its author cannot see.
fn check_visible(symbol: char) -> Result<()> {
    let has_no_width = matches!(symbol, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    let what = match symbol {
        '\t' => "a tab",
        _ if symbol.is_control() => "a control character",
        _ if symbol.is_whitespace() || has_no_width => "an invisible character",
        _ => return Ok(()),
    };
    let code = u32::from(symbol);
    Err(Error::new(format!("{what} (U+{code:04X}) cannot be a cell; use '.' or a space")))
}
