use super::Step;
use super::format::{Record, Sums};
use crate::{Game, Input};

/// A run's steps so far, as the records of a replay. Every runner keeps one, in case of a panic.
#[derive(Default)]
pub(crate) struct Recording {
    /// The game that it starts from, unless that is the one that the constructor made.
    pub state: Option<Vec<u8>>,
    pub steps: u64,
    records: Vec<u8>,
    /// The last step, and how many like it have yet to be written.
    last: Step,
    unwritten: u8,
    held: Input,
}

impl Recording {
    pub fn from_state(game: &impl Game) -> Self {
        Self { state: postcard::to_stdvec(game).ok(), ..Self::default() }
    }

    pub fn last(&self) -> Step {
        self.last
    }

    pub fn add(&mut self, mut step: Step) {
        if let Step::Play(input) = &mut step {
            *input = input.since(&Input::default());
        }
        if step != self.last || self.unwritten == u8::MAX {
            self.close_run();
        }
        match step {
            Step::Seek(tick) => self.write(Record::Seek(tick)),
            Step::Play(input) if input != self.held => self.write_changes(input),
            _ => {}
        }
        (self.last, self.steps) = (step, self.steps + 1);
        self.unwritten += u8::from(!matches!(step, Step::Seek(_)));
    }

    /// Notes what the game is like now, for playback to compare.
    pub fn check(&mut self, game: &impl Game) {
        self.close_run();
        self.write(Record::Check(Sums::of(game)));
    }

    pub fn end(&mut self) {
        self.close_run();
        self.write(Record::End);
    }

    /// Takes the records that are complete.
    pub fn take(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.records)
    }

    fn write_changes(&mut self, input: Input) {
        let old = std::mem::replace(&mut self.held, input);
        for (player, (pad, old)) in (0..).zip(input.pads.into_iter().zip(old.pads)) {
            if pad.actions().ne(old.actions()) {
                self.write(Record::Buttons(
                    player,
                    pad.actions().map(|action| 1 << action.index()).sum(),
                ));
            }
            if pad.sticks() != old.sticks() {
                let hundredths = pad
                    .sticks()
                    .map(|stick| stick.to_array().map(|tilt| (tilt * 100.0).round() as i8));
                self.write(Record::Sticks(player, hundredths));
            }
        }
        if input.mouse != old.mouse {
            self.write(Record::Mouse(input.mouse.screen.into(), input.mouse.world.into()));
        }
    }

    fn close_run(&mut self) {
        match (std::mem::take(&mut self.unwritten), self.last) {
            (0, _) => {}
            (ticks, Step::Idle) => self.write(Record::Idle(ticks)),
            (ticks, _) => self.write(Record::Play(ticks)),
        }
    }

    fn write(&mut self, record: Record) {
        postcard::to_io(&record, &mut self.records).expect("a record serialises");
    }
}
