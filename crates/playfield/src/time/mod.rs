//! Time as a tool: the clock, replays, rewind, and the check that they all rest on.

mod clock;
mod format;
mod history;
mod playback;
mod recording;
mod sync;

pub use clock::Clock;
pub(crate) use format::Header;
pub(crate) use history::History;
pub(crate) use playback::Playback;
pub(crate) use recording::Recording;
pub(crate) use sync::SyncCheck;

use crate::Input;

/// What a runner does in a tick. A run's steps are all that there is to its replay.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Step {
    Play(Input),
    /// The game stands still, under the pause menu.
    #[default]
    Idle,
    /// The game goes to where it was after so many of its own ticks.
    Seek(u64),
}
