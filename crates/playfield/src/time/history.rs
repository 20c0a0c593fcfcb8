use crate::{Game, Input, TICKS_PER_SECOND, weight};
use std::collections::VecDeque;

/// What it takes to put a game back to any tick of the last hour: copies of it, which thin out
/// with their age, and the input between them.
pub(crate) struct History<G> {
    /// In order. The first is at or before the earliest tick.
    keyframes: Vec<Keyframe<G>>,
    /// A keyframe that was thinned out, whose buffers the next one takes.
    spare: Option<G>,
    spans: VecDeque<Span>,
    now: u64,
    /// The last tick that can be gone to, and the first.
    end: u64,
    earliest: u64,
}

struct Keyframe<G> {
    tick: u64,
    game: G,
    bytes: usize,
}

/// The ticks from `first` on, while the input is the same and so is whether it is being played.
#[derive(Clone, Copy, PartialEq)]
struct Span {
    first: u64,
    held: Input,
    is_playing: bool,
}

const HORIZON: u64 = 3600 * TICKS_PER_SECOND as u64;
const MOST_BYTES: usize = 64 << 20;
const MOST_KEYFRAMES: usize = 96;
/// Keyframes are at least so many ticks apart, and more where a tick would copy over so many bytes.
const SPACING: (u64, usize) = (8, 128 << 10);

impl<G: Game> History<G> {
    pub fn new(game: &G, input: Input) -> Self {
        let keyframes = vec![Keyframe { tick: 0, game: game.clone(), bytes: weight(game) }];
        let spans = [Span { first: 0, held: input, is_playing: game.is_playing() }].into();
        Self { keyframes, spare: None, spans, now: 0, end: 0, earliest: 0 }
    }

    pub fn now(&self) -> u64 {
        self.now
    }

    /// The ticks that can be gone to.
    pub fn range(&self) -> std::ops::RangeInclusive<u64> {
        self.earliest..=self.end
    }

    /// The tick since which the game has been in play.
    pub fn start_of_play(&self) -> u64 {
        let before = self.spans.range(..=self.span_at(self.now)).rev();
        before
            .take_while(|span| span.is_playing)
            .last()
            .map_or(self.now, |span| span.first)
            .max(self.earliest)
    }

    /// The game has ticked on `input`. What lay ahead of it is forgotten.
    pub fn add(&mut self, input: Input, game: &G) {
        if self.now < self.end {
            self.spans.truncate(self.span_at(self.now) + 1);
            self.keyframes.truncate(self.keyframe_at(self.now) + 1);
        }
        self.now += 1;
        (self.end, self.earliest) = (self.now, self.earliest.max(self.now.saturating_sub(HORIZON)));
        let span = Span {
            first: self.now,
            held: input.since(&Input::default()),
            is_playing: game.is_playing(),
        };
        if self.spans.back().is_none_or(|&last| Span { first: last.first, ..span } != last) {
            self.spans.push_back(span);
        }
        if self.keyframes.get(1).is_some_and(|second| second.tick <= self.earliest) {
            self.keyframes.remove(0);
            self.spans.drain(..self.span_at(self.keyframes[0].tick));
        }
        self.keep(game, self.now);
    }

    /// Puts `game` as near to `tick` as it can, and returns the input of that tick.
    pub fn seek(&mut self, tick: u64, game: &mut G) -> Input {
        let goal = tick.clamp(self.earliest, self.end);
        let keyframe = &self.keyframes[self.keyframe_at(goal)];
        if !(keyframe.tick..=goal).contains(&self.now) {
            game.clone_from(&keyframe.game);
            self.now = keyframe.tick;
        }
        let mut input = self.spans[self.span_at(self.now)].held;
        while self.now < goal {
            self.now += 1;
            input = self.spans[self.span_at(self.now)].held.since(&input);
            game.tick(&input);
            self.keep(game, goal);
        }
        input
    }

    /// Copies the game if it is time to, and thins the keyframes out away from `focus`.
    fn keep(&mut self, game: &G, focus: u64) {
        let before = self.keyframe_at(self.now);
        let Keyframe { tick, bytes, .. } = self.keyframes[before];
        if self.now - tick < SPACING.0.max((bytes / SPACING.1) as u64).max((focus - self.now) / 4) {
            return;
        }
        let mut copy = self.spare.take();
        copy.iter_mut().for_each(|copy| copy.clone_from(game));
        let keyframe = Keyframe {
            tick: self.now,
            game: copy.unwrap_or_else(|| game.clone()),
            bytes: weight(game),
        };
        self.keyframes.insert(before + 1, keyframe);

        while self.keyframes.len() > MOST_KEYFRAMES
            || self.keyframes.iter().map(|it| it.bytes).sum::<usize>() > MOST_BYTES
        {
            // The one whose loss leaves the smallest gap for how far away it is.
            let need = |(i, three): (usize, &[Keyframe<G>])| {
                (
                    ((three[2].tick - three[0].tick) << 20) / (three[1].tick.abs_diff(focus) + 1),
                    i + 1,
                )
            };
            let Some((_, least)) = self.keyframes.windows(3).enumerate().map(need).min() else {
                break;
            };
            self.spare = Some(self.keyframes.remove(least).game);
        }
    }

    fn keyframe_at(&self, tick: u64) -> usize {
        self.keyframes.partition_point(|keyframe| keyframe.tick <= tick) - 1
    }

    fn span_at(&self, tick: u64) -> usize {
        self.spans.partition_point(|span| span.first <= tick) - 1
    }
}
