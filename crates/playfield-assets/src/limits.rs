//! How much a file may ask for. Each limit is checked before the memory or time is spent.
//!
//! A limit "in all" covers one load: a file together with every file that it refers to.
//! [`Terrain::MAX_CELL`], [`Terrain::MAX_COORDINATE`] and [`Image::MAX_SIDE`] hold as well.
//! Inflating stops as soon as it passes the size declared for the cells or pixels.

use playfield_core::art::Image;
use playfield_core::level::{Properties, Terrain};
use playfield_core::{Error, IVec2, Rect, Result};
use serde_json::Value;

/// Bytes read in all, and so also the size of one file.
pub const BYTES: Limit = Limit { max: 256 << 20, of: "bytes of files" };
/// Files read in all.
pub const FILES: Limit = Limit { max: 20_000, of: "files" };
/// The cells of one layer or terrain: 8192 × 8192.
pub const GRID_CELLS: Limit = Limit { max: 1 << 26, of: "cells in one grid" };
/// Cells in all, where each level's terrain counts as one more layer.
pub const CELLS: Limit = Limit { max: 1 << 27, of: "cells in all layers and levels" };
/// Pixels in all, of images and of Aseprite cels and tilesets.
pub const PIXELS: Limit = Limit { max: 1 << 27, of: "pixels in all images" };
/// Tiled's elements, attributes and corners, other JSON objects, and Aseprite's chunks, in all.
pub const NODES: Limit = Limit { max: 1 << 21, of: "elements, attributes, corners and chunks" };
/// Bytes in all that objects, properties, loose tiles, clips and boxes take once loaded.
pub const MEMORY: Limit = Limit { max: 512 << 20, of: "bytes of objects, tiles and properties" };
/// Steps in all, each about a pixel, to flatten sprites and to lay collision shapes on the grid.
pub const WORK: Limit = Limit { max: 1 << 28, of: "steps to draw frames and collision shapes" };
/// How deep elements, groups and references between files may nest.
pub const DEPTH: Limit = Limit { max: 60, of: "levels of nesting" };
/// The attributes of one of Tiled's elements or JSON objects, and the namespaces of an XML file.
pub const MEMBERS: Limit = Limit { max: 256, of: "attributes in one place" };
/// The length of a path that a file refers to.
pub const PATH: Limit = Limit { max: 4096, of: "bytes in a path" };
/// The layers of one level or sprite.
pub const LAYERS: Limit = Limit { max: 1024, of: "layers" };
/// The kinds of cell in one level.
pub const KINDS: Limit = Limit { max: 1 << 16, of: "kinds of cell" };
/// The frames of one sprite, and of one clip with its repeats unrolled.
pub const FRAMES: Limit = Limit { max: 65_535, of: "frames" };
/// The tiles of one Aseprite tileset.
pub const TILES: Limit = Limit { max: 1 << 18, of: "tiles in a tileset" };
/// The colours of an indexed sprite's palette.
pub const COLORS: Limit = Limit { max: 4096, of: "colours in a palette" };
/// The warnings that a load keeps. One more says that there were others.
pub const WARNINGS: usize = 200;

/// The most that there may be of something.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    /// The greatest amount allowed.
    pub max: u64,
    of: &'static str,
}

impl Limit {
    pub(crate) fn check(self, amount: impl TryInto<u64>) -> Result<()> {
        if amount.try_into().is_ok_and(|amount| amount <= self.max) {
            return Ok(());
        }
        Err(Error::new(format!("over the limit of {} {}", self.max, self.of)))
    }
}

/// A running total that may not pass its limit.
pub(crate) struct Budget {
    limit: Limit,
    spent: u64,
}

impl Budget {
    pub fn new(limit: Limit) -> Self {
        Self { limit, spent: 0 }
    }

    pub fn spend(&mut self, amount: impl TryInto<u64>) -> Result<()> {
        let total = self.spent.saturating_add(amount.try_into().unwrap_or(u64::MAX));
        self.limit.check(total)?;
        self.spent = total;
        Ok(())
    }
}

/// Width times height, which cannot overflow.
pub(crate) fn area(size: IVec2) -> u64 {
    size.x.max(0) as u64 * size.y.max(0) as u64
}

/// Passes a box that lies where the engine can work with it.
pub(crate) fn in_reach(rect: Rect) -> Result<Rect> {
    let max = Terrain::MAX_COORDINATE;
    let corners = [rect.x, rect.y, rect.right(), rect.bottom()];
    if corners.iter().all(|at| (-max..=max).contains(at)) {
        return Ok(rect);
    }
    Err(Error::new(format!("it reaches past the limit of {max} pixels from (0, 0)")))
}

/// The pixels that a box of cells covers, if the engine can work with such a grid.
pub(crate) fn grid_pixels(cells: Rect, cell: IVec2) -> Result<Rect> {
    check_sides("a cell", cell, Terrain::MAX_CELL)?;
    GRID_CELLS.check(area(cells.size()))?;
    in_reach(Rect::between(cells.pos().saturating_mul(cell), cells.end().saturating_mul(cell)))
}

/// Passes the size of an image or frame that a GPU can hold.
pub(crate) fn image_size(width: u32, height: u32) -> Result<IVec2> {
    let size = IVec2::from([width, height].map(|side| side.try_into().unwrap_or(i32::MAX)));
    check_sides("a picture", size, Image::MAX_SIDE)?;
    Ok(size)
}

fn check_sides(what: &str, size: IVec2, max: i32) -> Result<()> {
    if size.min_element() >= 1 && size.max_element() <= max {
        return Ok(());
    }
    let IVec2 { x, y } = size;
    Err(Error::new(format!("{what} of {x}×{y} pixels is outside the limit of 1 to {max} a side")))
}

/// What the first node of a map takes in memory, however few entries it has.
pub(crate) const MAP_BYTES: usize = 640;

/// About how many bytes a copy of `properties` takes.
pub(crate) fn weight(properties: &Properties) -> usize {
    let entries = properties.iter().map(|(name, value)| 64 + name.len() + value_weight(value));
    entries.reduce(|a, b| a + b).map_or(0, |entries| MAP_BYTES + entries)
}

fn value_weight(value: &Value) -> usize {
    size_of::<Value>()
        + match value {
            Value::String(text) => text.len(),
            Value::Array(items) => items.iter().map(value_weight).sum(),
            Value::Object(members) => weight(members),
            _ => 0,
        }
}
