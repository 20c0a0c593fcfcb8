//! A 2D arcade game engine, in which a game is one plain value that moves exactly.
//!
//! ```no_run
#![doc = include_str!("../examples/platformer.rs")]
//! ```
//!
//! - [`Playfield`] holds sprites, tiles and bullets. A [`Behaviour`] runs a sprite through
//!   [`Me`], a [`Tile`] decides what it lets by, and [`stock`] has the usual ones of both.
//! - A [`Game`] wraps a playfield to keep a score, spawn, and draw on a [`Canvas`].
//! - An [`App`] runs a game in a window or headless, and gives it a command line.
//!   A [`Runner`] plays it in a test.

mod app;
mod clock;
mod controls;
mod flags;
mod game;
mod keyboard;
mod load;
mod output;
mod runner;
mod script;
mod window;

pub use app::{App, run};
pub use clock::Clock;
pub use controls::{Controls, Key};
pub use flags::{Flags, Renderer};
pub use game::Game;
pub use keyboard::Keyboard;
pub use load::{Assets, Setup};
pub use playfield_assets as files;
pub use playfield_core::*;
#[doc(hidden)]
pub use playfield_derive::__embed;
pub use playfield_render as render;
pub use playfield_render::{Align, Canvas, Fit, TextStyle};
pub use runner::Runner;
pub use script::Script;
pub use window::has_display;

/// What most games need: `use playfield::prelude::*`.
pub mod prelude {
    pub use crate::input::*;
    pub use crate::level::{CellKind, Level, Object, Role};
    pub use crate::stock::*;
    pub use crate::{Align, Angle, App, Behaviour, Body, BulletKind, BulletStyle, Canvas, Color};
    pub use crate::{
        Controls, Dir, Event, Form, Game, Groups, IVec2, Id, Key, Kit, Look, Me, Name,
    };
    pub use crate::{Obstacle, Phase, Place, Playfield, Rect, Rng, Rooms, Setup, Shape, Signal};
    pub use crate::{Skin, Step, Tags, TextStyle, Tile, TileLook, TileMap, Touch, Vec2, Walls};
    pub use crate::{assets, ivec2, state, vec2};
    pub use serde::{Deserialize, Serialize};
}
