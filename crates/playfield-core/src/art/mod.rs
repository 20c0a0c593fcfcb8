//! Pictures and sprite sheets as plain data.

mod color;
mod image;
mod sheet;

pub use color::Color;
pub use image::{Art, Cut, Image};
pub use sheet::{BoxRole, Clip, Frame, NamedBox, Sheet};
