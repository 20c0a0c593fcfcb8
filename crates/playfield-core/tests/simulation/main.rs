//! The simulation, tested through its public API alone.

// The macros name the engine as games do.
extern crate playfield_core as playfield;

mod animation;
mod bullets;
mod camera;
mod controllers;
mod crates;
mod effects;
mod lasers;
mod lifts;
mod moves;
mod odd_input;
mod overlaps;
mod patterns;
mod properties;
mod queries;
mod random;
mod range;
mod reference;
mod rooms;
mod slopes;
mod snapshots;
mod sprites;
mod stage;
mod swarms;
mod tiles;
mod time;
