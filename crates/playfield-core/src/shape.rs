use crate::Rect;
use serde::{Deserialize, Serialize};

/// The part of its cell that a tile fills, in pixels from the cell's top-left corner.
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
