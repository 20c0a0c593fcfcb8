//! The simulation, tested through its public API alone.

// The macros name the engine as games do.
extern crate playfield_core as playfield;

mod lifts;
mod moves;
mod properties;
mod random;
mod reference;
mod slopes;
mod stage;
mod tiles;
