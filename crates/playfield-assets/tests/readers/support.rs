//! Loading files from memory, and looking at what comes of them.

use crate::promises::{assert_sound_art, assert_sound_level};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use playfield_assets::{Memory, Sprite, World, encode_png, inspect, load_art, load_world};
use playfield_core::art::Image;
use playfield_core::level::{CellKind, Content, Level, Placed, Role, TileGrid, TileRef};
use playfield_core::{IVec2, Rect, ivec2};
use std::io::Write;

pub const RED: [u8; 4] = [255, 0, 0, 255];
pub const GREEN: [u8; 4] = [0, 255, 0, 255];
pub const BLUE: [u8; 4] = [0, 0, 255, 255];
pub const CLEAR: [u8; 4] = [0; 4];

/// A file to open, and those beside it. `tiles.png` is always there: 64×80, or 20 tiles.
pub struct Folder {
    pub path: String,
    pub files: Memory,
}

pub fn file(path: &str, bytes: impl Into<Vec<u8>>) -> Folder {
    let files = Memory::from_iter([("tiles.png", png(64, 80))]);
    Folder { path: path.into(), files }.with(path, bytes)
}

impl Folder {
    pub fn with(mut self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.files.insert(path, bytes);
        self
    }

    #[track_caller]
    pub fn world(&self) -> World {
        let world = load_world(&self.files, &self.path).unwrap();
        world.levels.iter().for_each(assert_sound_level);
        world
    }

    #[track_caller]
    pub fn level(&self) -> Level {
        self.world().levels.remove(0)
    }

    #[track_caller]
    pub fn sprite(&self) -> Sprite {
        let sprite = load_art(&self.files, &self.path).unwrap();
        assert_sound_art(&sprite.art);
        sprite
    }

    #[track_caller]
    pub fn warnings(&self) -> Vec<String> {
        inspect(&self.files, &self.path).unwrap().warnings
    }

    /// Asserts that one warning holds all of `parts`.
    #[track_caller]
    pub fn warns(&self, parts: &[&str]) {
        let warnings = self.warnings();
        let found = warnings.iter().any(|warning| parts.iter().all(|part| warning.contains(part)));
        assert!(found, "{parts:?} is not among {warnings:#?}");
    }

    /// Asserts that it is refused with a message that starts with the first of `parts` and holds
    /// the others.
    #[track_caller]
    pub fn fails(&self, parts: &[&str]) {
        let error = inspect(&self.files, &self.path).unwrap_err().to_string();
        let found = error.starts_with(parts[0]) && parts.iter().all(|part| error.contains(part));
        assert!(found, "{parts:?} is not in: {error}");
    }
}

/// An opaque picture whose red and green are each pixel's x and y.
pub fn png(width: i32, height: i32) -> Vec<u8> {
    encode_png(&Image::from_fn(ivec2(width, height), |at| [at.x as u8, at.y as u8, 0, 255]))
}

pub fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// The kind of each cell, row by row.
pub fn kinds(level: &Level) -> Vec<&CellKind> {
    level.terrain.cells.iter().map(|&kind| &level.terrain.kinds[usize::from(kind)]).collect()
}

pub fn roles(level: &Level) -> Vec<Role> {
    kinds(level).iter().map(|kind| kind.role).collect()
}

#[track_caller]
pub fn grid(level: &Level, layer: usize) -> &TileGrid {
    match &level.scenery.layers[layer].content {
        Content::Grid(grid) => grid,
        other => panic!("not a grid: {other:?}"),
    }
}

#[track_caller]
pub fn loose(level: &Level, layer: usize) -> &[Placed] {
    match &level.scenery.layers[layer].content {
        Content::Loose(placed) => placed,
        other => panic!("not loose tiles: {other:?}"),
    }
}

/// The part of its picture that a tile shows first.
pub fn source(level: &Level, tile: TileRef) -> Rect {
    level.scenery.tiles[tile.index().unwrap()].frames[0].0.rect
}

/// A frame's pixels, row by row, with its trimmed margins put back.
pub fn pixels(sprite: &Sprite, frame: usize) -> Vec<[u8; 4]> {
    let (art, cut) = (&sprite.art, sprite.art.cuts[frame]);
    let pixel = |point: IVec2| match point - cut.offset + cut.rect.pos() {
        at if cut.rect.contains(at) => art.image.pixel(at),
        _ => CLEAR,
    };
    Image::from_fn(art.sheet.size, pixel).pixels
}
