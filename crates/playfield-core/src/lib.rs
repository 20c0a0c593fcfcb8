//! The simulation of the playfield engine. It knows no files, clock, window or GPU.

pub mod art;
mod error;
pub mod level;
mod math;
mod name;
mod shape;

pub use art::Color;
pub use error::{Error, Result};
pub use glam::{IVec2, Vec2, ivec2, vec2};
pub use math::{Angle, Dir, Rect};
pub use name::Name;
pub use shape::Shape;
