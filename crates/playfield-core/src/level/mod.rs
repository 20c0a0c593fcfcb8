//! A level as plain data, the same whichever editor saved it.

mod object;
mod properties;
mod scenery;
mod terrain;

pub use object::{Object, Outline, Properties};
pub use properties::properties_as;
pub use scenery::{Content, Flip, Layer, Placed, Region, Scenery, TileArt, TileGrid, TileRef};
pub use terrain::{CellKind, Role, Terrain};

use crate::Rect;
use glam::IVec2;
use std::sync::Arc;

/// One room: what blocks, what is seen, and what stands in it.
///
/// ```
/// # use playfield_core::{level::Level, stock::*, *};
/// fn populate(field: &mut Playfield<Drift>, level: &Level) {
///     for object in level.objects.iter().filter(|object| object.class == "crate") {
///         field.spawn(Body::new(object.rect).solid(), Drift);
///     }
/// }
/// ```
#[derive(Clone, Debug, Default)]
pub struct Level {
    /// The LDtk level's identifier, or else the file's name without folder and extension.
    pub name: String,
    /// The file that it came from, for messages.
    pub file: String,
    /// The pixels that play takes place in. An infinite Tiled map may start below zero.
    pub area: Rect,
    /// Where it lies among other levels, if it is part of a world.
    pub site: Option<Site>,
    /// The middle of the player's feet at the start, if the level says.
    pub start: Option<IVec2>,
    /// Whether a player starts just there even if that is within a wall, as in a text level.
    pub exact_start: bool,
    /// What each cell is.
    pub terrain: Terrain,
    /// What is drawn.
    pub scenery: Arc<Scenery>,
    /// Tiled's objects or LDtk's entities, in file order.
    pub objects: Vec<Object>,
    /// The map's properties or the level's fields.
    pub properties: Properties,
}

impl Level {
    /// Each character of a text level that has no stock meaning, with its cell's pixels, row by
    /// row: where to spawn monsters and loot.
    pub fn symbols(&self) -> impl Iterator<Item = (char, Rect)> {
        let cells = self.terrain.find(|kind| kind.role == Role::Unknown);
        cells.filter_map(|(rect, kind)| Some((kind.symbol?, rect)))
    }
}

/// A level's place in a world.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Site {
    /// Levels adjoin only within one world and depth.
    pub world: String,
    /// LDtk's world depth.
    pub depth: i32,
    /// Where the level's pixel (0, 0) lies in the world.
    pub pos: IVec2,
}
