use crate::TICKS_PER_SECOND;
use std::time::Duration;

/// Turns frames of any length into ticks of one length.
///
/// ```
/// # use std::time::Duration;
/// let mut clock = playfield::Clock::default();
/// assert_eq!(clock.advance(Duration::from_millis(25)), 1);
/// assert_eq!(clock.blend(), 0.5);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Clock {
    /// The time that no tick has used yet, in billionths of a tick.
    spare: u64,
}

const TICK: u64 = 1_000_000_000;

impl Clock {
    /// The most ticks that one frame runs. Time beyond that is dropped, not owed.
    pub const MOST_TICKS: u32 = 5;

    /// How many ticks to run for a frame that took `elapsed`.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        let elapsed = elapsed.min(Duration::from_secs(1)).as_nanos() as u64;
        let time = self.spare + elapsed * u64::from(TICKS_PER_SECOND);
        self.spare = time % TICK;
        ((time / TICK) as u32).min(Self::MOST_TICKS)
    }

    /// How far the present is from the last tick to the next, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.spare as f32 / TICK as f32
    }
}
