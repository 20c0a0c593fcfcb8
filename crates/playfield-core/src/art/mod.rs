//! Pictures and sprite sheets as plain data, and how a sprite shows them.

mod color;
mod image;
mod look;
mod mask;
mod pose;
mod sheet;
mod sheets;

pub use color::Color;
pub use image::{Art, Cut, Image};
pub use look::Look;
pub use mask::Mask;
pub use pose::Pose;
pub use sheet::{BoxRole, Clip, Frame, NamedBox, Sheet};
pub use sheets::Sheets;

/// A millisecond and a tick in one unit of time, so that rounding never adds up.
const MILLISECOND: u32 = crate::TICKS_PER_SECOND;
const TICK: u32 = 1000;
