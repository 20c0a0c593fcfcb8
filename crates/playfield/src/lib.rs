//! A 2D arcade game engine, in which a game is one plain value that moves exactly.
//!
//! ```no_run
#![doc = include_str!("../examples/platformer.rs")]
//! ```
//!
//! - [`Playfield`] holds sprites, tiles and bullets. A [`Behaviour`] runs a sprite through
//!   [`Me`], a [`Tile`] decides what it lets by, and [`stock`] has the usual ones of both.
//! - A [`Game`] wraps a playfield to keep a score, spawn, draw on a [`Canvas`], and send music and
//!   a [`Save`] to an [`Output`]. [`Scenes`] and [`Menu`] make the screens around it.
//! - An [`App`] runs a game in a window or headless, and gives it a command line, a pause menu,
//!   replays and rewind. A [`Runner`] plays it in a test, with the help of [`testing`] and [`solve`].

// The macros name the engine as games do.
extern crate self as playfield;

mod app;
pub mod devices;
mod flags;
mod game;
mod load;
#[cfg(feature = "netplay")]
mod net;
mod outputs;
mod platform;
mod run;
mod runner;
mod script;
pub mod solve;
pub mod sound;
mod store;
pub mod testing;
mod time;
mod ui;
mod window;

pub use app::{App, run};
pub use devices::{Button, Controls, Key, MouseButton, PadButton};
pub use flags::{Flags, Renderer};
pub use game::{Game, Output};
pub use load::{Assets, Setup};
pub use outputs::{FilesInUse, OutputFile};
pub use playfield_assets as files;
pub use playfield_core::*;
#[doc(hidden)]
pub use playfield_derive::__embed;
pub use playfield_render as render;
pub use playfield_render::{Align, Canvas, Fit, TextStyle};
pub use runner::Runner;
pub use script::Script;
pub use serde_json::{Value, json};
pub use store::{Save, Settings};
pub use time::Clock;
pub use ui::{Menu, Pick, Pointer, Scenes, Transition};
pub use window::has_display;

/// What most games need: `use playfield::prelude::*`.
pub mod prelude {
    pub use crate::input::*;
    pub use crate::level::{CellKind, Level, Object, Role};
    pub use crate::stock::*;
    pub use crate::{Align, Angle, App, Behaviour, Body, BulletKind, BulletStyle, Canvas, Color};
    pub use crate::{BulletSpec, Laser, Patterns, Pointer};
    pub use crate::{Controls, Dir, Ease, Effects, Event, Form, Game, Groups, IVec2, Id, Key, Kit};
    pub use crate::{Look, Me, Menu, Name, Obstacle, Output, PadButton, Particles, Pattern, Phase};
    pub use crate::{Pick, Place, Playfield, Rect, Rng, Rooms, Save, Scenes, Setup, Shape, Signal};
    pub use crate::{Skin, Sound, Step, Tags, TextStyle, Tile, TileLook, TileMap, Timer, Touch};
    pub use crate::{Transition, Tween, Vec2, Walls, assets, ivec2, json, state, vec2};
    pub use serde::{Deserialize, Serialize};
}
