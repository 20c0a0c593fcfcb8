//! Drawing, tested through its public API alone.

// The macros name the engine as games do.
extern crate playfield_core as playfield;

mod agreement;
mod camera;
mod easel;
mod fields;
mod odd_input;
mod scene;
mod shapes;
mod sprites;
mod text;
mod window;
