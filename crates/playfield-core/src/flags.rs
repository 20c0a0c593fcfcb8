use serde::{Deserialize, Serialize};
use std::ops::{BitOr, BitOrAssign};

macro_rules! flags {
    ($(#[$doc:meta])* $name:ident, $custom:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub struct $name(pub(crate) u32);

        impl $name {
            /// The empty set.
            pub const NONE: Self = Self(0);
            /// The set of all.
            pub const ALL: Self = Self(u32::MAX);

            #[doc = concat!("One of the game's own. `number` is below ", $custom, ".")]
            pub const fn custom(number: u32) -> Self {
                assert!(number < $custom, concat!("the number must be below ", $custom));
                Self(1 << number)
            }

            /// Whether any of `others` is in the set.
            #[inline]
            pub const fn has(self, others: Self) -> bool {
                self.0 & others.0 != 0
            }

            /// Both sets together: `|`, for constants.
            #[inline]
            pub const fn and(self, others: Self) -> Self {
                Self(self.0 | others.0)
            }

            /// Puts `others` in the set, or takes them out.
            #[inline]
            pub fn set(&mut self, others: Self, on: bool) {
                self.0 = if on { self.0 | others.0 } else { self.0 & !others.0 };
            }
        }

        impl BitOr for $name {
            type Output = Self;

            #[inline]
            fn bitor(self, others: Self) -> Self {
                self.and(others)
            }
        }

        impl BitOrAssign for $name {
            #[inline]
            fn bitor_assign(&mut self, others: Self) {
                self.0 |= others.0;
            }
        }
    };
}

flags! {
    /// A set of facts about a body or a tile, for other layers and tiles to read.
    Tags, 20
}

flags! {
    /// A set of collision groups: what a sprite is, or what it notices.
    Groups, 32
}

impl Tags {
    /// A player: it takes pickups, and the camera follows the first one.
    pub const PLAYER: Self = Self(1 << 20);
    /// It faces left.
    pub const FACING_LEFT: Self = Self(1 << 21);
    /// One-way obstacles let it down.
    pub const DROPPING: Self = Self(1 << 22);
    /// It is on a ladder.
    pub const CLIMBING: Self = Self(1 << 23);
    /// A tile that can be climbed, and what a body within one feels.
    pub const CLIMBABLE: Self = Self(1 << 24);
    /// A solid sprite that [`Me::push`](crate::Me::push) moves.
    pub const PUSHABLE: Self = Self(1 << 25);
    /// It is pushing a solid sprite.
    pub const PUSHING: Self = Self(1 << 26);
    /// It is sliding down a wall.
    pub const SLIDING: Self = Self(1 << 27);
    /// The mover that obstacles are asked about for a bullet.
    pub const BULLET: Self = Self(1 << 28);
    /// A tile that is still to be taken.
    pub const PICKUP: Self = Self(1 << 29);
}
