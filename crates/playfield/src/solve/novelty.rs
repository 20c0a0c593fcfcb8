//! Which states to go on from first. It bears on how soon a route is found, never on the verdict.

use super::Solvable;
use super::known::{BySum, bytes_of};
use crate::{IVec2, checksum};

/// One rank is worth twice the visits to a place, and a pickup so many ranks.
const PICKUP_RANKS: usize = 9;

#[derive(Default)]
pub(super) struct Novelty {
    visits: BySum<u32>,
    /// How many areas had been found before each.
    found: BySum<u32>,
}

impl Novelty {
    /// The rank of a new state that has the set of pickups `left`, at a coarse `time`. The lowest goes first.
    pub fn rank(&mut self, game: &impl Solvable, left: u32, time: u32) -> usize {
        let mut visit = |place: (IVec2, i64), counts: bool| {
            let visits = self.visits.entry(checksum(&(left, place))).or_default();
            *visits += u32::from(counts);
            *visits
        };
        // A known place is new again at a new time, as a way may have opened, but less so each time.
        let (spot, area) = (game.place() >> 3, game.place() >> 4);
        let (in_space, at_this_time) = (visit((spot, -1), true), visit((area, time.into()), true));
        let in_time = visit((area, -2), at_this_time == 1).saturating_mul(at_this_time);

        // What is hard lies at the edge of what is known, or by a pickup that is still there.
        let count = self.found.len() as u32;
        let age = count - *self.found.entry(checksum(&area)).or_insert(count);
        let distances = game.pickups().iter().map(|(_, at)| at.chebyshev_distance(game.place()));
        let remoteness = distances.fold(age / 2, |least, distance| least.min(distance / 4)) / 8 + 1;
        PICKUP_RANKS * game.pickups().len()
            + (in_space.min(in_time).ilog2() + remoteness.ilog2()) as usize
    }

    pub fn bytes(&self) -> usize {
        bytes_of(&self.visits) + bytes_of(&self.found)
    }
}
