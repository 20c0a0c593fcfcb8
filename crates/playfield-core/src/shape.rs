use crate::Rect;
use glam::IVec2;
use serde::{Deserialize, Serialize};

/// The part of its cell that a tile fills, in pixels from the cell's top-left corner.
///
/// ```
/// # use playfield_core::*;
/// let ramp = Shape::Floor { left: 0, right: 16 };
/// let step = Shape::Part(Rect::new(0, 8, 16, 8));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Shape {
    /// Nothing.
    Empty,
    /// The whole cell.
    #[default]
    Full,
    /// A box within the cell.
    Part(Rect),
    /// Ground whose height runs straight from one side of the cell to the other.
    Floor {
        /// The height at the left side, up from the cell's bottom.
        left: i32,
        /// The height at the right side.
        right: i32,
    },
    /// A floor upside down.
    Ceiling {
        /// The depth at the left side, down from the cell's top.
        left: i32,
        /// The depth at the right side.
        right: i32,
    },
}

impl Shape {
    /// The smallest box around the shape's pixels within `area`; empty if it has none there.
    /// Both boxes are measured from the corner of a cell of size `cell`.
    ///
    /// Each column of a slope is as high as the slope is at the column's higher side.
    ///
    /// ```
    /// # use playfield_core::{Rect, Shape, ivec2};
    /// let hill = Shape::Floor { left: 0, right: 16 };
    /// assert_eq!(hill.within(ivec2(16, 16), Rect::new(0, 0, 4, 16)), Rect::new(0, 12, 4, 4));
    /// ```
    pub fn within(self, cell: IVec2, area: Rect) -> Rect {
        self.within_cell(Rect::at(IVec2::ZERO, cell), area)
    }

    /// The same for a `cell` that lies anywhere on a map.
    #[inline(always)]
    pub(crate) fn within_cell(self, cell: Rect, area: Rect) -> Rect {
        let (min, max) = (area.pos().max(cell.pos()), area.end().min(cell.pos() + cell.size()));
        if min.cmpge(max).any() {
            return Rect::default();
        }
        let area = Rect::at(min - cell.pos(), max - min);
        let upside_down = |rect: Rect| Rect { y: cell.h - rect.y - rect.h, ..rect };
        let filled = match self {
            Self::Empty => Rect::default(),
            Self::Full => area,
            Self::Part(part) => area.intersection(part),
            Self::Floor { left, right } => floor_within(left, right, cell.size(), area),
            Self::Ceiling { left, right } => {
                upside_down(floor_within(left, right, cell.size(), upside_down(area)))
            }
        };
        Rect::at(filled.pos().wrapping_add(cell.pos()), filled.size())
    }

    /// The shape of a stack of tiles with these shapes.
    #[doc(hidden)]
    #[inline]
    pub fn of_stack(layers: &[Self]) -> Self {
        if layers.is_empty() || layers.contains(&Self::Empty) {
            return Self::Empty;
        }
        layers.iter().copied().find(|&shape| shape != Self::Full).unwrap_or(Self::Full)
    }

    /// How many pixels a slope can thicken in one pixel to the right; negative if it thins.
    pub(crate) fn steepness(self, cell: IVec2) -> i32 {
        let (Self::Floor { left, right } | Self::Ceiling { left, right }) = self else { return 0 };
        let rise = right.clamp(0, cell.y) - left.clamp(0, cell.y);
        rise.signum() * ((rise.abs() + cell.x - 1) / cell.x)
    }
}

/// `area` is within the cell and not empty, so no sum can overflow.
#[inline(always)]
fn floor_within(left: i32, right: i32, cell: IVec2, area: Rect) -> Rect {
    // Columns are counted from the slope's lower side.
    let from_low_side = |x: i32, w: i32| if left > right { cell.x - x - w } else { x };
    let (low, high) = (left.min(right).clamp(0, cell.y), left.max(right).clamp(0, cell.y));
    let start = from_low_side(area.x, area.w);
    let end = start + area.w;
    let tallest = low + ((high - low) * end + cell.x - 1) / cell.x;
    let below = cell.y - area.y - area.h;
    if tallest <= below {
        return Rect::default();
    }
    let first = if low > below { start } else { start.max((below - low) * cell.x / (high - low)) };
    let (w, h) = (end - first, area.h.min(tallest - below));
    Rect::new(from_low_side(first, w), area.y + area.h - h, w, h)
}
