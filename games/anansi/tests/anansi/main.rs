//! Plays Anansi through the public API.

mod bosses;
mod bot;
mod campaign;
mod combat;
mod lives;
mod pickups;
mod random;
mod scores;
mod ship;
mod sound;
mod support;
mod two_players;
