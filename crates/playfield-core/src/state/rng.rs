use crate::Angle;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng as _, SeedableRng};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Random numbers that are part of the state, so that they rewind and replay with it.
///
/// ```
/// # use playfield_core::Rng;
/// let mut rng = Rng::new(7);
/// assert!((1..7).contains(&rng.int(1..7)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rng(Pcg32);

impl Rng {
    /// The same seed gives the same numbers.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A whole number within `range`, or its start if it is empty.
    #[inline]
    pub fn int(&mut self, range: Range<i32>) -> i32 {
        let span = (i64::from(range.end) - i64::from(range.start)).max(0) as u64;
        range.start.wrapping_add(((u64::from(self.0.next_u32()) * span) >> 32) as i32)
    }

    /// A number within `range`.
    #[inline]
    pub fn float(&mut self, range: Range<f32>) -> f32 {
        let unit = (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32;
        let value = range.start + unit * (range.end - range.start);
        // Rounding can reach the end, which the range leaves out.
        if value == range.end { range.start } else { value }
    }

    /// True with this probability, from 0 to 1.
    #[inline]
    pub fn chance(&mut self, probability: f32) -> bool {
        self.float(0.0..1.0) < probability
    }

    /// Any direction.
    pub fn angle(&mut self) -> Angle {
        Angle::degrees(self.float(-180.0..180.0))
    }

    /// One of `items`, if there are any.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.int(0..items.len() as i32) as usize)
    }
}
