//! The simulation of the playfield engine. It knows no files, clock, window or GPU.
//!
//! Games depend on the `playfield` crate, which has all of this. Start at [`Playfield`],
//! [`Behaviour`] and [`Tile`].

// The macros name the engine as games do.
extern crate self as playfield;

pub mod art;
mod bullets;
mod error;
mod field;
mod flags;
pub mod input;
pub mod level;
mod math;
mod motion;
mod name;
mod overlap;
mod shape;
pub mod simd;
mod sprite;
mod state;
pub mod stock;
mod tile;

pub use art::{Color, Look};
pub use bullets::{Batch, BulletKind, BulletStyle, Bullets, Walls};
pub use error::{Error, Result};
pub use field::{Camera, Kit, Playfield, Rooms};
pub use flags::{Groups, Tags};
pub use glam::{IVec2, Vec2, ivec2, vec2};
pub use input::Input;
pub use math::{Angle, Dir, Rect};
pub use motion::{Obstacle, RayHit, Scene, Step, Stop, Stops};
pub use name::Name;
pub use overlap::BroadPhase;
pub use playfield_derive::{Behaviour, Tile, state};
pub use serde;
pub use shape::Shape;
pub use sprite::{Behaviour, Body, Event, Form, Id, Me, Phase, Signal};
pub use state::{Rng, Shared, State, Unhashed, checksum};
pub use tile::{Place, Skin, Tile, TileLook, TileMap, Touch};

/// How many ticks make a second.
pub const TICKS_PER_SECOND: u32 = 60;
