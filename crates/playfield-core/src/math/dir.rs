use super::Angle;
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

/// A direction along one axis. Y grows downward.
///
/// ```
/// # use playfield_core::*;
/// assert_eq!(Dir::of(vec2(0.5, -2.0)), Some(Dir::Up));
/// assert_eq!((Dir::Up.unit(), Dir::Up.angle()), (ivec2(0, -1), Angle::UP));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dir {
    /// Toward smaller x.
    Left,
    /// Toward larger x.
    Right,
    /// Toward smaller y.
    Up,
    /// Toward larger y.
    Down,
}

impl Dir {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The direction along `axis` (0 is x, 1 is y), toward larger values if `positive`.
    #[inline]
    pub const fn along(axis: usize, positive: bool) -> Self {
        match (axis, positive) {
            (0, false) => Self::Left,
            (0, true) => Self::Right,
            (_, false) => Self::Up,
            (_, true) => Self::Down,
        }
    }

    /// The one nearest to `vector`, unless that is zero or NaN. A diagonal is left or right.
    pub fn of(vector: Vec2) -> Option<Self> {
        let axis = usize::from(vector.y.abs() > vector.x.abs());
        (vector != Vec2::ZERO && !vector.is_nan()).then(|| Self::along(axis, vector[axis] > 0.0))
    }

    /// The same direction as an angle, to aim or to turn a picture by.
    pub const fn angle(self) -> Angle {
        match self {
            Self::Left => Angle::degrees(180.0),
            Self::Right => Angle::ZERO,
            Self::Up => Angle::UP,
            Self::Down => Angle::DOWN,
        }
    }

    /// 0 for left and right, 1 for up and down: an index into a vector.
    #[inline]
    pub const fn axis(self) -> usize {
        self as usize >> 1
    }

    /// −1 for left and up, 1 for right and down.
    #[inline]
    pub const fn sign(self) -> i32 {
        (self as i32 & 1) * 2 - 1
    }

    /// One pixel, or one cell, this way.
    #[inline]
    pub const fn unit(self) -> IVec2 {
        if self.axis() == 0 { IVec2::new(self.sign(), 0) } else { IVec2::new(0, self.sign()) }
    }

    /// The other way.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::along(self.axis(), self.sign() < 0)
    }
}
