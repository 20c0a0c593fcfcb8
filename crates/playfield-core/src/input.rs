//! What players do, as a game sees it: actions, never keys.

use crate::Dir;
use glam::{IVec2, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// Something that a player can hold down.
///
/// ```
/// # use playfield_core::input::*;
/// const DASH: Action = Action::custom(0);
/// assert!(Pad::default().then([DASH]).held(DASH));
/// ```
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
/// The left mouse button, or a touch.
pub const CLICK: Action = Action(9);
/// Turn time back, in a game that has this among its controls.
pub const REWIND: Action = Action(10);
/// Quit was picked in the pause menu. A game that has this among its controls is told so for one
/// tick, to go back to its title. Any other game ends.
pub const QUIT: Action = Action(11);

impl Action {
    /// How many actions there can be, the engine's own among them.
    pub const COUNT: usize = 32;

    /// An action of the game's own. `number` is below 20.
    pub const fn custom(number: u8) -> Self {
        assert!(number < 20, "a game has at most 20 actions of its own");
        Self(12 + number)
    }

    /// Every action that there can be, in the order of their [`index`](Self::index).
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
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
    /// The left stick and the right, in hundredths.
    sticks: [[i8; 2]; 2],
}

impl Pad {
    /// The pad one tick later, when just these actions are held and the sticks are at rest.
    pub fn then(self, held: impl IntoIterator<Item = Action>) -> Self {
        let now = held.into_iter().fold(0, |bits, action| bits | action.bit());
        Self { now, before: self.now, sticks: [[0; 2]; 2] }
    }

    /// The same pad with its left and right sticks here, to the nearest hundredth within ±1.
    pub fn with_sticks(self, sticks: [Vec2; 2]) -> Self {
        let hundredths = |value: f32| (value.clamp(-1.0, 1.0) * 100.0).round() as i8;
        Self { sticks: sticks.map(|stick| stick.to_array().map(hundredths)), ..self }
    }

    /// The left stick and the right, each within ±1 and zero at rest.
    #[inline]
    pub fn sticks(self) -> [Vec2; 2] {
        self.sticks.map(|[x, y]| vec2(x.into(), y.into()) / 100.0)
    }

    /// The left stick or, while that is at rest, the directions held, with a length of at most 1.
    pub fn steer(self) -> Vec2 {
        if self.sticks[0] == [0; 2] { self.xy().normalize_or_zero() } else { self.sticks()[0] }
    }

    /// The actions that are down.
    pub fn actions(self) -> impl Iterator<Item = Action> {
        Action::all().filter(move |&action| self.held(action))
    }

    /// What is held now, as it would be one tick after `last`.
    pub fn since(self, last: Self) -> Self {
        Self { before: last.now, ..self }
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
///
/// ```
/// # use playfield_core::input::*;
/// let input = Input::default().then([RIGHT, JUMP]);
/// assert!(input.pressed(JUMP) && input.pad(0).x() == 1.0);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    /// Each player's pad.
    pub pads: [Pad; Self::PLAYERS],
    /// Where the mouse or a finger is. Its buttons are actions, such as [`CLICK`].
    pub mouse: Mouse,
}

/// Where the pointer is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mouse {
    /// The pixel of the game's view that it is over, which may be outside the view.
    pub screen: IVec2,
    /// The pixel of the playfield that it is over, through the camera as it was last drawn.
    pub world: IVec2,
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
        Self { pads, ..self }
    }

    /// What is held now, as it would be one tick after `last`.
    pub fn since(&self, last: &Self) -> Self {
        Self {
            pads: std::array::from_fn(|player| self.pads[player].since(last.pads[player])),
            ..*self
        }
    }

    /// Whether `action` went down in this tick, for any player.
    pub fn pressed(&self, action: Action) -> bool {
        self.pads.iter().any(|pad| pad.pressed(action))
    }

    /// The actions that were held in the tick before.
    pub(crate) fn previous(&self) -> Self {
        Self { pads: self.pads.map(|pad| Pad { now: pad.before, ..pad }), ..*self }
    }
}
