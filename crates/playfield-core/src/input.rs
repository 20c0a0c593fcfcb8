//! What players do, as a game sees it: actions, never keys.

use crate::Dir;
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// Something that a player can hold down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action(u8);

/// Move left.
pub const LEFT: Action = Action(0);
/// Move right.
pub const RIGHT: Action = Action(1);
/// Move up.
pub const UP: Action = Action(2);
/// Move down.
pub const DOWN: Action = Action(3);
/// Jump.
pub const JUMP: Action = Action(4);
/// Fire.
pub const FIRE: Action = Action(5);
/// Choose, in a menu.
pub const CONFIRM: Action = Action(6);
/// Go back, in a menu.
pub const BACK: Action = Action(7);
/// Pause the game.
pub const PAUSE: Action = Action(8);

impl Action {
    /// How many actions there can be, the engine's own among them.
    pub const COUNT: usize = 32;

    /// An action of the game's own. `number` is below 20.
    pub const fn custom(number: u8) -> Self {
        assert!(number < 20, "a game has at most 20 actions of its own");
        Self(12 + number)
    }

    /// A number below [`Action::COUNT`] that no other action has.
    pub const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    #[inline]
    const fn bit(self) -> u32 {
        1 << self.index()
    }
}

impl From<Dir> for Action {
    fn from(dir: Dir) -> Self {
        [LEFT, RIGHT, UP, DOWN][dir as usize]
    }
}

/// The actions that one player holds in this tick and held in the last.
///
/// A body's orders are a pad too, so a sprite obeys a player and a script alike.
///
/// ```
/// # use playfield_core::input::{JUMP, LEFT, Pad, RIGHT};
/// let pad = Pad::default().then([JUMP, LEFT, RIGHT]);
/// assert!(pad.pressed(JUMP) && pad.x() == 0.0);
/// assert!(!pad.then([JUMP]).pressed(JUMP));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pad {
    now: u32,
    before: u32,
}

impl Pad {
    /// The pad one tick later, when just these actions are held.
    pub fn then(self, held: impl IntoIterator<Item = Action>) -> Self {
        Self { now: held.into_iter().fold(0, |bits, action| bits | action.bit()), before: self.now }
    }

    /// Whether `action` is down.
    #[inline]
    pub fn held(self, action: Action) -> bool {
        self.now & action.bit() != 0
    }

    /// Whether `action` went down in this tick.
    #[inline]
    pub fn pressed(self, action: Action) -> bool {
        self.now & !self.before & action.bit() != 0
    }

    /// Whether `action` came up in this tick.
    #[inline]
    pub fn released(self, action: Action) -> bool {
        !self.now & self.before & action.bit() != 0
    }

    /// −1 for left, 1 for right, and 0 for neither or both.
    #[inline]
    pub fn x(self) -> f32 {
        f32::from(self.held(RIGHT)) - f32::from(self.held(LEFT))
    }

    /// −1 for up, 1 for down, and 0 for neither or both.
    #[inline]
    pub fn y(self) -> f32 {
        f32::from(self.held(DOWN)) - f32::from(self.held(UP))
    }

    /// Both of [`x`](Self::x) and [`y`](Self::y). A diagonal is longer than 1.
    #[inline]
    pub fn xy(self) -> Vec2 {
        vec2(self.x(), self.y())
    }
}

/// All that reaches a game from outside in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    /// Each player's pad.
    pub pads: [Pad; Self::PLAYERS],
}

impl Input {
    /// How many players there can be.
    pub const PLAYERS: usize = 4;

    /// The pad of `player`, counted from 0. That of a player who is not there holds nothing.
    #[inline]
    pub fn pad(&self, player: u8) -> Pad {
        self.pads.get(usize::from(player)).copied().unwrap_or_default()
    }

    /// The input one tick later, when the first player holds just these and the others nothing.
    pub fn then(self, held: impl IntoIterator<Item = Action>) -> Self {
        let mut pads = self.pads.map(|pad| pad.then([]));
        pads[0] = self.pads[0].then(held);
        Self { pads }
    }
}
