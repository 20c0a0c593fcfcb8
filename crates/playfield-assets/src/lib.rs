//! Reads text, Tiled, LDtk, Aseprite and PNG files into the plain data of `playfield-core`.
//!
//! ```
//! use playfield_assets::{Memory, load_world};
//!
//! let files = Memory::from_iter([("cave.txt", "P.*\n###")]);
//! let world = load_world(&files, "cave.txt")?;
//! assert_eq!(world.levels[0].name, "cave");
//! # Ok::<(), playfield_core::Error>(())
//! ```
//!
//! A broken file is an error that names the file, the place and the cause. What a sound file
//! holds that the engine cannot use is a warning. No file can take a load past the [`limits`].

mod files;
mod format;
mod json;
mod ldtk;
pub mod limits;
mod loader;
mod parse;
mod path;
mod pictures;
mod png_file;
mod report;
mod sprite;
mod terrain;
mod text_level;
mod tiled;
mod world;

pub use files::{Disk, Files, Memory};
pub use format::{FileKind, kind_of};
pub use parse::decode_text;
pub use png_file::{decode_png, encode_png};
pub use report::{LevelReport, Report, inspect};
pub use sprite::{Sprite, art_name, load_art};
pub use text_level::text_level;
pub use world::{World, load_world, split_level};
