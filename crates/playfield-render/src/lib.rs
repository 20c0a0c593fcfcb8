//! Draws a playfield game. A [`Canvas`] fills a list, and the [`CpuRenderer`] or the
//! `GpuRenderer` turns the list into the same pixels.
//!
//! Sorting, culling, text and the camera all end in one primitive, a rectangle that samples a
//! picture in fixed-point arithmetic. That is all that a renderer knows how to draw.

mod canvas;
mod cpu;
#[cfg(feature = "gpu")]
mod gpu;
mod list;
mod pictures;
mod viewport;

pub use canvas::{Align, Canvas, Census, TextStyle};
pub use cpu::CpuRenderer;
#[cfg(feature = "gpu")]
pub use gpu::{GpuRenderer, GpuWindow};
pub use pictures::Pictures;
pub use viewport::Fit;
