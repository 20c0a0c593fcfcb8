use super::Step;
use super::format::{Header, Record, Sums};
use crate::files::Files;
use crate::input::{Action, Mouse, Pad};
use crate::load::Origin;
use crate::platform::{Outside, say};
use crate::store::{Saves, Store};
use crate::{App, Error, Game, Input, Result, Runner, Vec2};

/// A replay that is being played.
pub(crate) struct Playback {
    path: String,
    records: Vec<u8>,
    at: usize,
    held: Input,
    /// The next step, and how many times it comes.
    next: (Step, u8),
    seeks: bool,
    is_whole: bool,
    /// Whether the game's state is laid out as it was then, so that all of it can be compared.
    same_build: bool,
    agreed_until: u64,
}

impl Playback {
    pub fn open<G: Game>(path: &str, app: &App<G>, settings: Store) -> Result<(Runner<G>, Self)> {
        Self::start(path, app, settings).map_err(|error| error.in_file(path))
    }

    fn start<G: Game>(path: &str, app: &App<G>, settings: Store) -> Result<(Runner<G>, Self)> {
        let file = Outside.read(path)?;
        let (Header { game, seed, players, level, files, saves, state }, records) =
            Header::decode(&file)?;
        if game != app.title {
            return Err(Error::new(format!(
                "it is a replay of another game, {game:?}, and this is {:?}",
                app.title
            )));
        }
        let (mut rest, mut seeks, mut is_whole) = (records, false, false);
        while !is_whole {
            let (record, after) = match postcard::take_from_bytes(rest) {
                Ok(next) => next,
                Err(postcard::Error::DeserializeUnexpectedEnd) => break,
                Err(_) => {
                    return Err(Error::new("it is damaged")
                        .at(format_args!("byte {}", file.len() - rest.len())));
                }
            };
            (rest, is_whole) = (after, matches!(record, Record::End));
            seeks |= matches!(record, Record::Seek(_));
        }

        let origin = Origin { level, seed, players, files: Some(files) };
        let mut runner = app.begin(origin, Saves::replayed(saves), settings)?;
        if let Some(state) = state {
            if !crate::platform::HAS_DISK {
                return Err(Error::new("it starts from a reload, which only a desktop can play"));
            }
            let other_build =
                |_| Error::new("it starts from a state that another build of the game wrote");
            runner.start_over(postcard::from_bytes(&state).map_err(other_build)?);
        }
        let (records, (held, next)) =
            (records[..records.len() - rest.len()].into(), Default::default());
        let mut playback = Self {
            path: path.into(),
            records,
            at: 0,
            held,
            next,
            seeks,
            is_whole,
            same_build: true,
            agreed_until: 0,
        };
        playback.check(&runner)?;
        Ok((runner, playback))
    }

    pub fn seeks(&self) -> bool {
        self.seeks
    }

    pub fn is_over(&self) -> bool {
        self.next.1 == 0
    }

    pub fn next_step(&mut self) -> Step {
        self.next.1 = self.next.1.saturating_sub(1);
        self.next.0
    }

    /// Reads up to the next step, and compares the game with any checksums on the way.
    pub fn check<G: Game>(&mut self, runner: &Runner<G>) -> Result<()> {
        while self.next.1 == 0
            && let Ok((record, rest)) = postcard::take_from_bytes(&self.records[self.at..])
        {
            self.at = self.records.len() - rest.len();
            match record {
                Record::Play(ticks) => self.next = (Step::Play(self.held), ticks),
                Record::Idle(ticks) => self.next = (Step::Idle, ticks),
                Record::Seek(tick) => self.next = (Step::Seek(tick), 1),
                Record::Buttons(player, bits) => self.change(player, |pad| {
                    Pad::default()
                        .then(Action::all().filter(|action| bits >> action.index() & 1 == 1))
                        .with_sticks(pad.sticks())
                }),
                Record::Sticks(player, sticks) => {
                    self.change(player, |pad| {
                        pad.with_sticks(
                            sticks.map(|stick| Vec2::from(stick.map(f32::from)) / 100.0),
                        )
                    });
                }
                Record::Mouse(screen, world) => {
                    self.held.mouse = Mouse { screen: screen.into(), world: world.into() }
                }
                Record::Check(sums) => {
                    self.compare(sums, runner).map_err(|error| error.in_file(&self.path))?
                }
                Record::End => {}
            }
        }
        Ok(())
    }

    fn change(&mut self, player: u8, change: impl FnOnce(Pad) -> Pad) {
        if let Some(pad) = self.held.pads.get_mut(usize::from(player)) {
            *pad = change(*pad);
        }
    }

    fn compare<G: Game>(&mut self, then: Sums, runner: &Runner<G>) -> Result<()> {
        let (now, tick) = (Sums::of(&runner.game), runner.ticks());
        if tick == 0
            && now.state != then.state
            && now.trace == then.trace
            && !runner.trace().is_null()
        {
            self.same_build = false;
            say(format_args!(
                "warning: {}: it is of another build of the game, so only the trace is compared",
                self.path
            ));
        }
        if if self.same_build { now.state == then.state } else { now.trace == then.trace } {
            self.agreed_until = tick;
            return Ok(());
        }
        let cause = match tick {
            0 => "playback diverges: the game or its assets have changed since it was recorded"
                .into(),
            _ => format!(
                "playback diverges from what was recorded; the two last agreed at tick {}",
                self.agreed_until
            ),
        };
        Err(Error::new(cause).at(format_args!("tick {tick}")))
    }

    pub fn report(&self, ticks: u64) {
        if !self.is_whole {
            let how_far = if self.is_over() {
                format!(", and ends after tick {ticks}")
            } else {
                String::new()
            };
            say(format_args!("warning: {}: it was cut short{how_far}", self.path));
        }
    }
}
