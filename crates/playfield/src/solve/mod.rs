//! Searches for input that wins a level, with the game's own `tick`.
//!
//! ```
//! use playfield::{prelude::*, solve::*};
//!
//! #[state]
//! struct Climb(i32);
//!
//! impl Game for Climb {
//!     fn tick(&mut self, input: &Input) {
//!         self.0 = (self.0 + input.pad(0).x() as i32).clamp(0, 9);
//!     }
//!
//!     fn draw(&self, _: &mut Canvas) {}
//! }
//!
//! impl Solvable for Climb {
//!     fn moves(&self) -> &'static [&'static [Action]] {
//!         &[&[LEFT], &[RIGHT]]
//!     }
//!
//!     fn is_won(&self) -> bool {
//!         self.0 == 9
//!     }
//!
//!     fn key(&self) -> impl Serialize {
//!         self.0
//!     }
//! }
//!
//! let Verdict::Route(route) = solve(&Climb(0), Budget::default(), |_| {}).verdict else { panic!() };
//! assert_eq!(route.to_text(&Climb::controls()), "9 right\n");
//! ```

mod known;
mod novelty;
mod search;

use crate::input::Action;
use crate::{Game, IVec2, Name, Script};
use serde::Serialize;
use std::time::Duration;

/// What the solver needs to know of a game.
pub trait Solvable: Game {
    /// What the first player can usefully hold in the next tick: at most 256 choices.
    fn moves(&self) -> &'static [&'static [Action]];

    /// Whether the goal has been reached.
    fn is_won(&self) -> bool;

    /// The part of its state that matters, apart from its pickups. Two games with equal keys must
    /// play on alike, or "no route" may be wrong. [`Playfield::surroundings`](crate::Playfield::surroundings)
    /// is most of it.
    fn key(&self) -> impl Serialize;

    /// Whether the game asks if `action` was pressed or released, and not only if it is held. Then
    /// it matters whether the last tick held it, so there are more states. By default all may be.
    fn heeds_presses(&self, _action: Action) -> bool {
        true
    }

    /// Where the player is, in pixels. The search tries new places first, which only makes it faster.
    fn place(&self) -> IVec2 {
        IVec2::ZERO
    }

    /// The pickups that are left, each with its level, always in one order, as in
    /// [`Course::left`](crate::stock::Course::left). Having fewer left must never be worse.
    fn pickups(&self) -> &[(Name, IVec2)] {
        &[]
    }
}

/// When to give up.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// A minute, by default.
    pub time: Duration,
    /// The bytes that the search may hold, by its own estimate. 1 GiB, by default.
    pub memory: usize,
}

impl Default for Budget {
    fn default() -> Self {
        Self { time: Duration::from_secs(60), memory: 1 << 30 }
    }
}

/// How far a search has got.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    /// How many different states it has seen.
    pub states: usize,
    /// How many of them it has yet to go on from.
    pub open: usize,
    /// The fewest pickups that any of them has left.
    pub pickups_left: usize,
    /// The bytes that it holds.
    pub memory: usize,
    /// How long it has run.
    pub time: Duration,
}

/// What a search found out.
#[derive(Clone, Debug)]
pub struct Solution {
    /// Whether the level can be won.
    pub verdict: Verdict,
    /// The pickups that no state it saw had taken.
    pub unreached: Vec<(Name, IVec2)>,
    /// How far it got.
    pub progress: Progress,
}

/// Whether a level can be won.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// This input wins it, in its last tick. It need not be the shortest.
    Route(Script),
    /// Every state that can be reached has been seen, and none wins.
    Impossible,
    /// It gave up, out of time.
    OutOfTime,
    /// It gave up, out of memory.
    OutOfMemory,
}

/// Searches from `game` as it is, and tells `report` of its progress once a second.
pub fn solve<G: Solvable>(game: &G, budget: Budget, report: impl FnMut(&Progress)) -> Solution {
    search::Search::new(game).run(budget, report)
}
