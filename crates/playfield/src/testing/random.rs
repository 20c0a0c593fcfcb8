use crate::input::{PAUSE, Pad, QUIT};
use crate::{Game, Input, Rng, Runner, Script, ivec2};
use std::cell::Cell;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

/// Plays and draws a game on random input, and shrinks any panic to a short script.
///
/// ```
/// use playfield::{prelude::*, testing::RandomPlay};
///
/// let app = App::new(|setup| {
///     let level = setup.level_or("P...\n####")?;
///     let mut field = Playfield::from_level(setup, &level)?;
///     field.spawn(field.start(12, 14), (Keys::default(), Platformer::default()));
///     Ok(field)
/// });
/// let failure = RandomPlay::default().run(app.start(None, 0)?, |field| {
///     assert!(field.sprites().all(|(_, body, _)| body.pos.x < 50), "it got to the far wall");
/// });
/// assert_eq!(failure.unwrap_err().script, "26 right\n");
/// # Ok::<(), playfield::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct RandomPlay {
    /// The seed of the input.
    pub seed: u64,
    /// How many times it plays from the start.
    pub runs: u32,
    /// How long it plays each time.
    pub ticks: u64,
    /// How many players there are.
    pub players: u8,
}

impl Default for RandomPlay {
    fn default() -> Self {
        Self { seed: 0, runs: 8, ticks: 2000, players: 1 }
    }
}

/// A panic, and the input that leads to it.
#[derive(Clone, PartialEq, Eq)]
pub struct Failure {
    /// What the panic said, and where.
    pub message: String,
    /// An input script in whose last tick it happens.
    pub script: String,
}

type Lines = Vec<(u64, Input)>;

/// Shrinking stops once it has played this many ticks.
const SHRINK_TICKS: u64 = 2_000_000;

impl RandomPlay {
    /// Plays from where `runner` is. After each tick it calls `check`, which asserts what must hold.
    pub fn run<G: Game>(&self, runner: Runner<G>, check: impl Fn(&G)) -> Result<(), Failure> {
        let mut trial = Trial { start: runner.game.clone(), runner, check, ticks: 0 };
        let mut rng = Rng::new(self.seed);
        for _ in 0..self.runs {
            if let Some((lines, panic)) = trial.fails(&self.input::<G>(&mut rng)) {
                let (lines, Panic { place, message }) = trial.shrink(lines, panic);
                let script = Script::from_iter(lines).to_text(&G::controls());
                return Err(Failure { message: format!("{message} ({place})"), script });
            }
        }
        Ok(())
    }

    fn input<G: Game>(&self, rng: &mut Rng) -> Lines {
        let actions: Vec<_> = G::controls()
            .actions()
            .map(|it| it.0)
            .filter(|it| ![PAUSE, QUIT].contains(it))
            .collect();
        let (mut lines, mut left, mut input) = (Lines::new(), self.ticks, Input::default());
        while left > 0 {
            for pad in input.pads.iter_mut().take(self.players.into()) {
                // Going back in time as often as forward would get nowhere.
                let chance = |action| if action == crate::input::REWIND { 0.05 } else { 0.3 };
                *pad = Pad::default()
                    .then(actions.iter().copied().filter(|&action| rng.chance(chance(action))));
                if rng.chance(0.1) {
                    *pad = pad.with_sticks([rng.angle().unit(), rng.angle().unit()]);
                }
            }
            if rng.chance(0.1) {
                input.mouse.screen = ivec2(rng.int(-8..648), rng.int(-8..368));
                input.mouse.world = input.mouse.screen;
            }
            let longest = 2 << rng.int(0..6);
            let ticks = left.min(rng.int(1..longest) as u64);
            lines.push((ticks, input));
            left -= ticks;
        }
        lines
    }
}

struct Trial<G, F> {
    runner: Runner<G>,
    start: G,
    check: F,
    ticks: u64,
}

impl<G: Game, F: Fn(&G)> Trial<G, F> {
    /// The lines up to a panic, if there is one.
    fn fails(&mut self, lines: &[(u64, Input)]) -> Option<(Lines, Panic)> {
        self.runner.restart(self.start.clone());
        let mut played = Lines::new();
        let panic = catch(|| {
            (self.check)(&self.runner.game);
            for &(ticks, input) in lines {
                played.push((0, input));
                for _ in 0..ticks {
                    played.last_mut().into_iter().for_each(|line| line.0 += 1);
                    self.ticks += 1;
                    self.runner.tick(input);
                    self.runner.draw(1.0, |_| {});
                    (self.check)(&self.runner.game);
                }
            }
        })?;
        Some((played, panic))
    }

    /// Takes each simpler script that panics in the same place, until there is none.
    fn shrink(&mut self, mut lines: Lines, mut panic: Panic) -> (Lines, Panic) {
        let (limit, mut before) = (self.ticks + SHRINK_TICKS, Lines::new());
        while lines != before {
            before.clone_from(&lines);
            for span in (0..=lines.len().max(1).ilog2()).rev().map(|power| 1 << power) {
                let mut at = 0;
                while at < lines.len() && self.ticks < limit {
                    let part = at..lines.len().min(at + span);
                    let mut fails = |simpler: Lines| {
                        let candidate =
                            [&lines[..part.start], &simpler, &lines[part.end..]].concat();
                        self.fails(&candidate).filter(|found| found.1.place == panic.place)
                    };
                    match simplifications(
                        &lines[part.clone()],
                        at.checked_sub(1).map(|at| lines[at].1),
                    )
                    .into_iter()
                    .find_map(&mut fails)
                    {
                        Some(found) => (lines, panic) = (merged(found.0), found.1),
                        None => at += span,
                    }
                }
            }
        }
        (lines, panic)
    }
}

/// What could stand for `part`, and is shorter or holds less.
fn simplifications(part: &[(u64, Input)], before: Option<Input>) -> Vec<Lines> {
    let ticks = part.iter().map(|line| line.0).sum();
    let mut all = vec![Lines::new()];
    all.extend(before.map(|input| vec![(ticks, input)]));
    let &[(_, input)] = part else {
        all.extend(
            [Input::default(), part[0].1, part[part.len() - 1].1].map(|input| vec![(ticks, input)]),
        );
        return all;
    };
    all.extend(
        [1, ticks / 2, ticks - 1]
            .into_iter()
            .filter(|less| (1..ticks).contains(less))
            .map(|less| vec![(less, input)]),
    );
    let mut plainer = vec![Input { mouse: Default::default(), ..input }];
    for (player, pad) in input.pads.into_iter().enumerate() {
        let without = |gone| {
            Pad::default()
                .then(pad.actions().filter(|&action| action != gone))
                .with_sticks(pad.sticks())
        };
        for pad in pad.actions().map(without).chain([Pad::default().then(pad.actions())]) {
            plainer.push(input);
            plainer.last_mut().into_iter().for_each(|input| input.pads[player] = pad);
        }
    }
    all.extend(
        plainer.into_iter().filter(|&plain| plain != input).map(|input| vec![(ticks, input)]),
    );
    all
}

fn merged(lines: Lines) -> Lines {
    lines
        .chunk_by(|a, b| a.1 == b.1)
        .map(|same| (same.iter().map(|line| line.0).sum(), same[0].1))
        .collect()
}

#[derive(Default)]
struct Panic {
    place: String,
    message: String,
}

/// Runs `play`, and returns its panic without printing it. Those of other threads print as before.
fn catch(play: impl FnOnce()) -> Option<Panic> {
    thread_local!(static CAUGHT: Cell<Option<Panic>> = const { Cell::new(None) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| match CAUGHT.take() {
            None => usual(info),
            Some(_) => CAUGHT.set(Some(Panic {
                place: info.location().map(ToString::to_string).unwrap_or_default(),
                message: info.payload_as_str().unwrap_or("a panic").into(),
            })),
        }));
    });
    CAUGHT.set(Some(Panic::default()));
    let panicked = panic::catch_unwind(AssertUnwindSafe(play)).is_err();
    CAUGHT.take().filter(|_| panicked)
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\nThis input script leads to it:\n{}", self.message, self.script)
    }
}

// `unwrap` prints with `Debug`, and the script must come out as it can be pasted.
impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Failure {}
