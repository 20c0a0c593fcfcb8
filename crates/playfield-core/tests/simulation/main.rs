//! The simulation, tested through its public API alone.

// The macros name the engine as games do.
extern crate playfield_core as playfield;

mod animation;
mod controllers;
mod crates;
mod lifts;
mod moves;
mod odd_input;
mod overlaps;
mod properties;
mod queries;
mod random;
mod reference;
mod rooms;
mod slopes;
mod snapshots;
mod sprites;
mod stage;
mod tiles;
