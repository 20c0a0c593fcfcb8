use crate::{Angle, Color, Name, Rect};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

/// What a level looks like. Nothing in it affects play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scenery {
    /// The pixels that the editor's own export of the level covers.
    pub bounds: Rect,
    /// The colour behind all layers.
    pub background: Option<Color>,
    /// A layer is at its offset when the middle of the view is on this point.
    pub parallax_origin: Vec2,
    /// The pictures that layers place.
    pub tiles: Vec<TileArt>,
    /// Back to front, with groups flattened into their layers.
    pub layers: Vec<Layer>,
}

/// One layer of [`Scenery`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layer {
    /// Its name in the editor.
    pub name: String,
    /// Whether it is drawn.
    pub visible: bool,
    /// Whether it shows objects or entities, which a game usually turns into sprites.
    pub shows_objects: bool,
    /// Whether it is drawn over the sprites.
    pub in_front: bool,
    /// Added to every position in it.
    pub offset: IVec2,
    /// How far it scrolls for each pixel that the camera moves.
    pub parallax: Vec2,
    /// Multiplies its pixels; the alpha is its opacity.
    pub tint: Color,
    /// Whether its light is added to what is behind.
    pub additive: bool,
    /// What it holds.
    pub content: Content,
}

/// What a [`Layer`] holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Content {
    /// At most one tile in each cell.
    Grid(TileGrid),
    /// Tiles anywhere, back to front.
    Loose(Vec<Placed>),
    /// One picture with its top-left corner at the layer's offset.
    Image {
        /// The picture.
        region: Region,
        /// Whether it repeats without end along x, and along y.
        repeat: [bool; 2],
    },
}

/// Tiles on a grid. A tile's bottom-left corner is on that of its cell, plus its offset.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TileGrid {
    /// The top-left pixel of the first cell.
    pub origin: IVec2,
    /// The size of a cell in pixels.
    pub cell: IVec2,
    /// Columns and rows.
    pub size: IVec2,
    /// Row by row.
    pub cells: Vec<TileRef>,
    /// How many pixels any of its tiles sticks out of its cell, at most.
    pub overhang: i32,
    /// Whether cells are drawn right to left, and bottom to top.
    pub reversed: [bool; 2],
}

/// A tile off the grid, stretched to a box.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placed {
    /// Which tile.
    pub tile: TileRef,
    /// The box that it fills before it is rotated. The tile's own size and offset are not used.
    pub rect: Rect,
    /// Its rotation about the middle of the box.
    pub angle: Angle,
    /// Its opacity.
    pub alpha: u8,
}

/// One of [`Scenery::tiles`] and how it is flipped, or no tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TileRef(u32);

impl TileRef {
    /// No tile.
    pub const NONE: Self = Self(0);

    /// The tile at `index`, which is below 2²⁸.
    pub fn new(index: usize, flip: Flip) -> Self {
        let flip = u32::from(flip.x) | u32::from(flip.y) << 1 | u32::from(flip.diagonal) << 2;
        Self((index as u32 + 1) << 3 | flip)
    }

    /// The index into [`Scenery::tiles`].
    pub fn index(self) -> Option<usize> {
        (self.0 as usize >> 3).checked_sub(1)
    }

    /// How it is flipped.
    pub fn flip(self) -> Flip {
        Flip { x: self.0 & 1 != 0, y: self.0 & 2 != 0, diagonal: self.0 & 4 != 0 }
    }
}

/// One of the eight ways to lay a picture down. The diagonal flip comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Flip {
    /// Left and right change places.
    pub x: bool,
    /// Top and bottom change places.
    pub y: bool,
    /// X and y change places, and so do width and height.
    pub diagonal: bool,
}

/// A tile's picture, or pictures if it is animated.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TileArt {
    /// At least one frame, each with its milliseconds.
    pub frames: Vec<(Region, u32)>,
    /// The size that it is drawn at on a grid, before any diagonal flip.
    pub size: IVec2,
    /// Added to its position on a grid.
    pub offset: IVec2,
}

/// A part of a loaded picture. What lies outside the picture is not drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Region {
    /// The picture.
    pub picture: Name,
    /// The part.
    pub rect: Rect,
}
