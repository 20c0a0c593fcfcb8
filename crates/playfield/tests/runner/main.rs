//! The runner, through the public API.

mod cues;
mod input;
mod loading;
mod menus;
#[cfg(feature = "netplay")]
mod netplay;
mod replays;
mod rewind;
mod saves;
mod solver;
mod sound;
mod support;
mod testing;
#[cfg(debug_assertions)]
mod warnings;
