//! Tiles decide: each has a shape, and refuses a move or lets it by.

mod grid;
mod look;
mod map;
mod touch;

pub(crate) use grid::{Class, Grid};
pub use look::{Skin, TileLook};
pub use map::TileMap;
pub(crate) use touch::Carry;
pub use touch::{Place, Touch};

use crate::{Dir, Shape, State, Step, Tags};

/// What a cell of the map is.
///
/// Left at its defaults, a tile is a solid block. Tiles stack like behaviours, in a tuple or with
/// `#[derive(Tile)]`, and each layer narrows the block: the stack is empty if any layer is, or
/// else has the first shape that is not [`Shape::Full`], and refuses only if every layer does.
///
/// ```
/// # extern crate playfield_core as playfield;
/// # use playfield::{stock::*, *};
/// const GHOST: Tags = Tags::custom(0);
///
/// #[state]
/// struct Veil;
///
/// impl Tile for Veil {
///     fn refuses(&self, step: &Step) -> bool {
///         !step.mover.has(GHOST)
///     }
/// }
///
/// #[state]
/// #[derive(Tile)]
/// enum Cell {
///     Air,
///     Wall(Solid),
///     Curtain(Veil),
///     Ramp(Shape, OneWay, Conveyor),
/// }
/// # fn main() {}
/// ```
#[diagnostic::on_unimplemented(
    note = "implement `Tile` for `{Self}`, or derive it if its fields are tiles"
)]
pub trait Tile: State {
    /// The part of the cell that it fills. A tile with no shape is never asked or told anything.
    fn shape(&self) -> Shape {
        Shape::Full
    }

    /// Whether it stops a mover whose leading edge is about to enter its shape.
    fn refuses(&self, _step: &Step) -> bool {
        true
    }

    /// Which obstacle is named when several stop a move at once: the highest.
    /// A stack has that of its first layer whose priority is not 0.
    fn priority(&self) -> i16 {
        0
    }

    /// Facts about it, for queries and for the tiles beside it.
    fn tags(&self) -> Tags {
        Tags::NONE
    }

    /// It stopped a move in `dir`. It is told once the mover's behaviour has run.
    fn touched(&mut self, _dir: Dir, _touch: &mut Touch) {}

    /// A mover is within its shape at the end of the mover's turn, or has gone right through it.
    fn overlapped(&mut self, _touch: &mut Touch) {}

    /// A bullet stopped or bounced at it.
    fn shot(&mut self, _place: &mut Place) {}

    /// After how many ticks on the map it first [wakes](Self::wake), if it does so unprompted.
    fn first_wake(&self) -> Option<u32> {
        None
    }

    /// The time that it [asked for](Place::wake_in) has come. No other tile is ticked.
    fn wake(&mut self, _place: &mut Place) {}

    /// How it is drawn.
    fn look(&self) -> TileLook {
        TileLook::default()
    }

    /// A promise that it refuses every step, has priority 0, and ignores touches and overlaps.
    /// Movers then need not ask it, which makes walls fast.
    fn is_plain(&self) -> bool {
        false
    }
}

/// The methods of a stack of tiles, given the layers that each pattern binds.
#[doc(hidden)]
#[macro_export]
macro_rules! __tile_stack {
    ($($stack:pat => [$($layer:ident)*]),*) => {
        fn shape(&self) -> $crate::Shape {
            match self {
                $($stack => $crate::Shape::of_stack(&[$($crate::Tile::shape($layer)),*]),)*
            }
        }

        fn refuses(&self, _step: &$crate::Step) -> bool {
            match self {
                $($stack => true $(&& $crate::Tile::refuses($layer, _step))*,)*
            }
        }

        fn priority(&self) -> i16 {
            let priorities: &[i16] = match self {
                $($stack => &[$($crate::Tile::priority($layer)),*],)*
            };
            priorities.iter().copied().find(|&priority| priority != 0).unwrap_or(0)
        }

        fn tags(&self) -> $crate::Tags {
            match self {
                $($stack => $crate::Tags::NONE $(| $crate::Tile::tags($layer))*,)*
            }
        }

        fn touched(&mut self, _dir: $crate::Dir, _touch: &mut $crate::Touch) {
            match self {
                $($stack => { $($crate::Tile::touched($layer, _dir, _touch);)* })*
            }
        }

        fn overlapped(&mut self, _touch: &mut $crate::Touch) {
            match self {
                $($stack => { $($crate::Tile::overlapped($layer, _touch);)* })*
            }
        }

        fn shot(&mut self, _place: &mut $crate::Place) {
            match self {
                $($stack => { $($crate::Tile::shot($layer, _place);)* })*
            }
        }

        fn first_wake(&self) -> ::core::option::Option<u32> {
            match self {
                $($stack => ::core::option::Option::None $(.or($crate::Tile::first_wake($layer)))*,)*
            }
        }

        fn wake(&mut self, _place: &mut $crate::Place) {
            match self {
                $($stack => { $($crate::Tile::wake($layer, _place);)* })*
            }
        }

        fn look(&self) -> $crate::TileLook {
            match self {
                $($stack => $crate::TileLook::default() $(.under($crate::Tile::look($layer)))*,)*
            }
        }

        fn is_plain(&self) -> bool {
            match self {
                $($stack => true $(&& $crate::Tile::is_plain($layer))*,)*
            }
        }
    };
}

/// A shape is a solid tile of that shape, and as a layer it gives a stack its shape.
impl Tile for Shape {
    fn shape(&self) -> Shape {
        *self
    }

    fn is_plain(&self) -> bool {
        true
    }
}

impl<A: Tile, B: Tile> Tile for (A, B) {
    __tile_stack!((a, b) => [a b]);
}

impl<A: Tile, B: Tile, C: Tile> Tile for (A, B, C) {
    __tile_stack!((a, b, c) => [a b c]);
}
