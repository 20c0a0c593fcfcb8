//! Numbers that come out the same on every machine.

mod angle;
mod dir;
mod rect;

pub use angle::Angle;
pub use dir::Dir;
pub use rect::Rect;
