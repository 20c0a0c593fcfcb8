use playfield::prelude::*;
use playfield::solve::{Budget, Solvable, Verdict, solve};
use std::time::Duration;

/// A walk on a square that can't be won.
#[state]
struct Plain {
    at: IVec2,
    side: i32,
}

impl Game for Plain {
    fn tick(&mut self, input: &Input) {
        self.at = (self.at + input.pad(0).xy().as_ivec2())
            .clamp(IVec2::ZERO, IVec2::splat(self.side - 1));
    }

    fn draw(&self, _: &mut Canvas) {}
}

impl Solvable for Plain {
    fn moves(&self) -> &'static [&'static [Action]] {
        &[&[LEFT], &[RIGHT], &[UP], &[DOWN]]
    }

    fn is_won(&self) -> bool {
        false
    }

    fn key(&self) -> impl Serialize {
        self.at
    }
}

#[test]
fn no_route_is_said_only_when_every_state_has_been_seen() {
    let solution = solve(&Plain { at: IVec2::ZERO, side: 70 }, Budget::default(), |_| {});
    assert_eq!(
        (solution.verdict, solution.progress.states, solution.progress.open),
        (Verdict::Impossible, 4900, 0)
    );
}

#[test]
fn a_search_gives_up_at_either_budget() {
    let endless = Plain { at: IVec2::ZERO, side: i32::MAX };
    let solution = solve(&endless, Budget { memory: 1 << 20, ..Budget::default() }, |_| {});
    assert!(solution.verdict == Verdict::OutOfMemory && solution.progress.memory < 2 << 20);
    assert_eq!(
        solve(&endless, Budget { time: Duration::ZERO, ..Budget::default() }, |_| {}).verdict,
        Verdict::OutOfTime
    );
}
