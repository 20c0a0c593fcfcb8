//! Moves are checked before they are made, one axis at a time, in whole pixels.
//!
//! `stride` turns a speed into pixels, `sweep` finds what is in the way of a straight move,
//! `travel` adds slopes, `hop` is a short cut for the commonest moves, `moves` is what a sprite
//! calls, and `solids` lets sprites carry and push each other.

mod hop;
mod index;
mod moves;
mod query;
mod ray;
mod solids;
mod stride;
mod sweep;
mod travel;

pub(crate) use index::Indexes;
pub use moves::Stops;
pub use ray::RayHit;
pub(crate) use sweep::Contact;

use crate::field::World;
use crate::tile::Grid;
use crate::{Behaviour, Body, Dir, Id, Rect, Shape, Tags, Tile, TileMap};
use glam::IVec2;
use serde::{Deserialize, Serialize};

/// Something that can stop a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Obstacle {
    /// The tile in this column and row.
    Tile(IVec2),
    /// A solid sprite.
    Sprite(Id),
    /// The edge of the level.
    Edge,
}

/// Why a move was cut short.
///
/// Where several obstacles refuse at the same distance, all are told, and the one named has the
/// highest priority. Among equals, sprites come first in the order of spawning, then tiles from
/// top to bottom or left to right, then the edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stop {
    /// The way that the mover was going.
    pub dir: Dir,
    /// What refused.
    pub by: Obstacle,
}

/// The question put to an obstacle: this mover is about to enter you from one side.
///
/// ```
/// # use playfield_core::*;
/// fn turnstile_refuses(step: &Step) -> bool {
///     step.dir != Dir::Right || !step.mover.has(Tags::PLAYER)
/// }
/// ```
pub struct Step<'a> {
    /// The mover, as it was when the move began.
    pub mover: &'a Body,
    /// The way that it is going. Walking into a slope's face counts as coming down on a floor,
    /// or up against a ceiling.
    pub dir: Dir,
    /// The obstacle's cell or hitbox.
    pub rect: Rect,
    obstacles: Obstacles<'a>,
}

impl Step<'_> {
    /// The tags of the tile next to the obstacle's middle, on this `side`.
    pub fn tags_beside(&self, side: Dir) -> Tags {
        let mut pixel = self.rect.pos() + self.rect.size() / 2;
        pixel[side.axis()] = self.rect.edge(side) + side.sign().min(0);
        let cell = self.obstacles.grid.cells_in(Rect::at(pixel, IVec2::ONE));
        if cell.is_empty() { Tags::NONE } else { self.obstacles.tiles.at(cell.pos()).tags() }
    }
}

/// A playfield's sprites and tiles, to search. Asking changes nothing.
///
/// ```
/// # use playfield_core::*;
/// # let mut field = Playfield::new(&Kit::default(), Rect::new(0, 0, 320, 180));
/// let bat = field.spawn(Body::new(Rect::new(40, 8, 8, 8)), ());
/// assert_eq!(field.scene().nearest(Vec2::ZERO, Groups::ALL), Some(bat));
/// ```
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub(crate) world: &'a World,
    pub(crate) obstacles: Obstacles<'a>,
    /// The place of the sprite that asks, which is never in its own way; or one past them all.
    pub(crate) asker: usize,
}

/// The game's tiles and stacks without their types.
#[derive(Clone, Copy)]
pub(crate) struct Obstacles<'a> {
    pub grid: &'a Grid,
    pub tiles: &'a dyn AnyTiles,
    pub stacks: &'a dyn AnyStacks,
}

impl<'a> Obstacles<'a> {
    #[inline]
    pub fn new<T: Tile>(tiles: &'a TileMap<T>, stacks: &'a impl AnyStacks) -> Self {
        Self { grid: &tiles.grid.0, tiles, stacks }
    }
}

pub(crate) trait AnyTile {
    fn shape(&self) -> Shape;
    fn refuses(&self, step: &Step) -> bool;
    fn priority(&self) -> i16;
    fn tags(&self) -> Tags;
}

impl<T: Tile> AnyTile for T {
    fn shape(&self) -> Shape {
        Tile::shape(self)
    }

    fn refuses(&self, step: &Step) -> bool {
        Tile::refuses(self, step)
    }

    fn priority(&self) -> i16 {
        Tile::priority(self)
    }

    fn tags(&self) -> Tags {
        Tile::tags(self)
    }
}

pub(crate) trait AnyTiles {
    fn at(&self, cell: IVec2) -> &dyn AnyTile;
}

impl<T: Tile> AnyTiles for TileMap<T> {
    fn at(&self, cell: IVec2) -> &dyn AnyTile {
        TileMap::<T>::at(self, cell)
    }
}

pub(crate) trait AnyStacks {
    fn refuses(&self, at: usize, step: &Step) -> bool;
}

impl<B: Behaviour> AnyStacks for Vec<B> {
    fn refuses(&self, at: usize, step: &Step) -> bool {
        self[at].refuses(step)
    }
}

/// The stacks on either side of the one that is running. That one can't be asked, and refuses.
pub(crate) struct OtherStacks<'a, B>(pub &'a [B], pub &'a [B]);

impl<B: Behaviour> AnyStacks for OtherStacks<'_, B> {
    fn refuses(&self, at: usize, step: &Step) -> bool {
        let Self(before, after) = self;
        let stack = before.get(at).or_else(|| after.get(at.checked_sub(before.len() + 1)?));
        stack.is_none_or(|stack| stack.refuses(step))
    }
}
