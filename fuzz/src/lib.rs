//! Loads a fuzzer's input as a file, and checks that what loads keeps the data model's promises.

#[path = "../../crates/playfield-assets/tests/readers/promises.rs"]
mod promises;

use playfield_assets::{Files, encode_png, load_art, load_world};
use playfield_core::art::Image;
use playfield_core::{IVec2, Result};
use std::sync::LazyLock;

/// What follows this in an input is every tileset, template and level file that it refers to.
const DIVIDER: &[u8] = b"\n=====\n";

static PICTURE: LazyLock<Vec<u8>> =
    LazyLock::new(|| encode_png(&Image::from_fn(IVec2::splat(96), |_| [255; 4])));

/// Loads `input` as the level file at `path`.
pub fn level(path: &str, input: &[u8]) {
    if let Ok(world) = load_world(&Store { path, input }, path) {
        assert!(!world.levels.is_empty());
        world.levels.iter().for_each(promises::assert_sound_level);
    }
}

/// Loads `input` as the art file at `path`.
pub fn art(path: &str, input: &[u8]) {
    if let Ok(sprite) = load_art(&Store { path, input }, path) {
        promises::assert_sound_art(&sprite.art);
    }
}

/// A store in which every reference leads somewhere.
struct Store<'a> {
    path: &'a str,
    input: &'a [u8],
}

impl Files for Store<'_> {
    fn read(&self, path: &str) -> Result<Vec<u8>> {
        let (main, other) = match self.input.windows(DIVIDER.len()).position(|at| at == DIVIDER) {
            Some(at) => (&self.input[..at], &self.input[at + DIVIDER.len()..]),
            None => (self.input, &[][..]),
        };
        Ok(match path {
            _ if path == self.path => main.to_vec(),
            _ if path.ends_with(".png") => PICTURE.clone(),
            _ => other.to_vec(),
        })
    }
}
