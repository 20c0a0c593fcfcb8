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

    fn heeds_presses(&self, _: Action) -> bool {
        false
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

/// It is won by pressing `jump` twice and then letting go of `fire`.
#[state]
struct Taps(u8);

impl Game for Taps {
    fn tick(&mut self, input: &Input) {
        let pad = input.pad(0);
        self.0 += u8::from(if self.0 < 2 { pad.pressed(JUMP) } else { pad.released(FIRE) });
    }

    fn draw(&self, _: &mut Canvas) {}
}

impl Solvable for Taps {
    fn moves(&self) -> &'static [&'static [Action]] {
        &[&[], &[JUMP], &[FIRE]]
    }

    fn is_won(&self) -> bool {
        self.0 == 3
    }

    fn key(&self) -> impl Serialize {
        self.0
    }
}

#[test]
fn a_route_that_needs_presses_and_releases_is_found() {
    let verdict = solve(&Taps(0), Budget::default(), |_| {}).verdict;
    let Verdict::Route(route) = verdict else { panic!("{verdict:?}") };
    let mut runner = App::new(|_| Ok(Taps(0))).start(None, 0).unwrap();
    runner.play(&route.to_text(&Taps::controls())).unwrap();
    assert!(runner.game.is_won());
}

#[test]
fn surroundings_hold_all_of_another_body_but_its_looks() {
    let mut field = Playfield::<()>::new(&Kit::default(), Rect::new(0, 0, 99, 99));
    let [player, door] = [0, 20].map(|x| field.spawn(Body::new(Rect::new(x, 0, 8, 8)).solid(), ()));
    let matters = |change: fn(&mut Body)| {
        let mut changed = field.clone();
        change(&mut changed[door]);
        changed.surroundings(player) != field.surroundings(player)
    };
    assert!(matters(|door| door.solid = false));
    assert!(matters(|door| door.groups = Groups::custom(0)));
    assert!(matters(|door| door.mask = Groups::custom(0)));
    assert!(matters(|door| door.damage = 1));
    assert!(matters(|door| door.orders = door.orders.then([LEFT])));
    assert!(matters(|door| door.form = Form::Circle));
    assert!(!matters(|door| (door.look.flip_x, door.layer) = (true, 3)));
}
