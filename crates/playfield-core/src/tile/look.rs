use crate::{Color, Name, Tile};
use serde::{Deserialize, Serialize};

/// How a tile is drawn. The level's own picture of a cell comes first, then a skin, then a colour.
///
/// ```
/// # use playfield_core::*;
/// fn door(open: bool) -> TileLook {
///     if open { TileLook::colored(0x14101f) } else { Skin::new("castle", "door").look() }
/// }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TileLook {
    /// The colour that its shape is filled with; by default grey.
    pub color: Option<Color>,
    /// A picture for it.
    pub skin: Option<Skin>,
    /// Whether nothing is drawn, not even the level's picture.
    pub hidden: bool,
    /// Whether it trembles.
    pub shakes: bool,
}

impl TileLook {
    /// A shape filled with `0xRRGGBB`.
    pub fn colored(rgb: u32) -> Self {
        Self { color: Some(Color::hex(rgb)), ..Self::default() }
    }

    /// The look of a stack in which `later` is the next layer.
    pub fn under(self, later: Self) -> Self {
        Self {
            color: later.color.or(self.color),
            skin: later.skin.or(self.skin),
            hidden: self.hidden || later.hidden,
            shakes: self.shakes || later.shakes,
        }
    }
}

/// A layer that gives a tile a looping picture, stretched to its cell, and changes nothing else.
///
/// ```
/// # use playfield_core::{Skin, stock::*};
/// let wall = (Solid, Skin::new("factory", "wall").by_neighbours());
/// let ledge = (OneWay, Skin::new("factory", "cross").with_phase(1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skin {
    /// The sheet; with [`Name::NONE`], the default, this is no skin at all.
    pub sheet: Name,
    /// The clip.
    pub clip: Name,
    /// How many frames further on each tile is than the one to its left.
    pub phase: i16,
    /// Whether the frame is not animated but chosen by the sides on which a plain wall with
    /// the same sheet, or a tile [set in one](Self::set_in_wall), adjoins it: the sum of left 1,
    /// right 2, up 4 and down 8.
    pub by_neighbours: bool,
    /// Whether its neighbours take it for a wall although it is not plain: a belt in a floor, say.
    pub set_in_wall: bool,
    /// Whether it replaces the level's own picture of the cell.
    pub over_art: bool,
}

impl Skin {
    /// A skin that loops `clip` of `sheet`.
    pub fn new(sheet: impl Into<Name>, clip: impl Into<Name>) -> Self {
        Self { sheet: sheet.into(), clip: clip.into(), ..Self::default() }
    }

    /// The same skin with this [`phase`](Self::phase).
    pub fn with_phase(self, phase: i16) -> Self {
        Self { phase, ..self }
    }

    /// The same skin, [chosen by its neighbours](Self::by_neighbours).
    pub fn by_neighbours(self) -> Self {
        Self { by_neighbours: true, ..self }
    }
}

impl Tile for Skin {
    fn look(&self) -> TileLook {
        TileLook { skin: (self.sheet != Name::NONE).then_some(*self), ..TileLook::default() }
    }

    fn is_plain(&self) -> bool {
        true
    }
}
