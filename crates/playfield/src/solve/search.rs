//! Best first. Nothing is pruned but states that are known, so an empty queue is a proof.

use super::known::{Known, NONE};
use super::novelty::Novelty;
use super::{Budget, Progress, Solution, Solvable, Verdict};
use crate::effects::Shown;
use crate::input::{Action, Pad};
use crate::{Input, Output, checksum, weight};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::time::Duration;
use web_time::Instant;

/// A state that is kept whole. Those up to `ANCHOR_EVERY` ticks on are run again from it.
struct Anchor<G> {
    node: u32,
    depth: u32,
    game: G,
    input: Input,
    /// Counts the anchors that are alive.
    _tally: Rc<()>,
}

/// A state to go on from, and the anchor that it is run from.
type Open<G> = (u32, Rc<Anchor<G>>);

const ANCHOR_EVERY: usize = 8;
/// A move that is held on keeps its rank for this many ticks, so that it gets somewhere.
const STRIDE: u32 = 12;

pub(super) struct Search<G> {
    known: Known,
    /// By rank.
    open: BTreeMap<usize, VecDeque<Open<G>>>,
    novelty: Novelty,
    start: Rc<Anchor<G>>,
    tally: Rc<()>,
    choices: Vec<u8>,
}

impl<G: Solvable> Search<G> {
    pub fn new(game: &G) -> Self {
        let (game, mut known, tally) = (game.clone(), Known::default(), Rc::new(()));
        Output { blind: true, ..Output::default() }.listen(&game);
        let left = known.set_id(game.pickups());
        known.add(key_of(&game, &[]), NONE, 0, left);
        let start = Rc::new(Anchor {
            node: 0,
            depth: 0,
            game,
            input: Input::default(),
            _tally: Rc::clone(&tally),
        });
        let open = [(0, [(0, Rc::clone(&start))].into())].into();
        Self { known, open, novelty: Novelty::default(), start, tally, choices: Vec::new() }
    }

    pub fn run(mut self, budget: Budget, mut report: impl FnMut(&Progress)) -> Solution {
        let (began, mut reported) = (Instant::now(), Duration::ZERO);
        let (mut game, mut child) = (self.start.game.clone(), self.start.game.clone());
        let (mut winner, mut rounds) = (game.is_won().then_some(0), 0_u32);
        let verdict = loop {
            if let Some(winner) = winner {
                break self.route_to(winner);
            }
            let Some(mut queue) = self.open.first_entry() else { break Verdict::Impossible };
            let rank = *queue.key();
            match queue.get_mut().pop_front() {
                None => drop(queue.remove()),
                Some((node, _)) if self.known.nodes[node as usize].outdone => {}
                Some((node, anchor)) => {
                    winner = self.expand(node, anchor, rank, &mut game, &mut child)
                }
            }
            rounds = rounds.wrapping_add(1);
            if winner.is_none() && (rounds.is_multiple_of(512) || rounds.is_power_of_two()) {
                let progress = self.progress(&game, began);
                if progress.time > budget.time {
                    break Verdict::OutOfTime;
                } else if progress.memory > budget.memory || progress.states > NONE as usize / 2 {
                    break Verdict::OutOfMemory;
                } else if progress.time > reported + Duration::from_secs(1) {
                    reported = progress.time;
                    report(&progress);
                }
            }
        };
        let mut unreached = self.known.sets[0].clone();
        self.known.sets.iter().for_each(|left| unreached.retain(|pickup| left.contains(pickup)));
        Solution { verdict, unreached, progress: self.progress(&game, began) }
    }

    /// Tries each move from a state, and returns the state that wins if one does.
    fn expand(
        &mut self,
        node: u32,
        mut anchor: Rc<Anchor<G>>,
        rank: usize,
        game: &mut G,
        child: &mut G,
    ) -> Option<u32> {
        self.known.way(anchor.node, node, &mut self.choices);
        game.clone_from(&anchor.game);
        let input = self
            .choices
            .iter()
            .rev()
            .fold(anchor.input, |input, &choice| play(game, input, choice));
        let depth = anchor.depth + self.choices.len() as u32;
        let mut wants_anchor = self.choices.len() >= ANCHOR_EVERY;
        let here = self.known.nodes[node as usize];
        for (choice, actions) in (0..=u8::MAX).zip(game.moves()) {
            child.clone_from(game);
            play(child, input, choice);
            let same_pickups = child.pickups().len() == game.pickups().len();
            let left = if same_pickups { here.left } else { self.known.set_id(child.pickups()) };
            let key = key_of(child, actions);
            let Some(new) = self.known.add(key, node, choice, left) else { continue };
            if child.is_won() {
                return Some(new);
            }
            if std::mem::take(&mut wants_anchor) {
                anchor = Rc::new(Anchor {
                    node,
                    depth,
                    game: game.clone(),
                    input,
                    _tally: Rc::clone(&self.tally),
                });
            }
            let holds_on =
                input.pad(0).actions().eq(input.then(actions.iter().copied()).pad(0).actions());
            let own = self.novelty.rank(child, left, depth / STRIDE);
            let rank = if holds_on && !depth.is_multiple_of(STRIDE) { own.min(rank) } else { own };
            self.open.entry(rank).or_default().push_back((new, Rc::clone(&anchor)));
        }
        None
    }

    fn route_to(&mut self, winner: u32) -> Verdict {
        self.known.way(0, winner, &mut self.choices);
        let (mut game, mut input) = (self.start.game.clone(), Input::default());
        let ticks = self.choices.iter().rev().map(|&choice| {
            input = play(&mut game, input, choice);
            (1, input)
        });
        Verdict::Route(ticks.collect())
    }

    fn progress(&self, sample: &G, began: Instant) -> Progress {
        let open = self.open.values().map(VecDeque::len).sum();
        let queues =
            self.open.values().map(VecDeque::capacity).sum::<usize>() * size_of::<Open<G>>();
        let memory = self.known.bytes()
            + self.novelty.bytes()
            + queues
            + Rc::strong_count(&self.tally) * weight(sample);
        let pickups_left = self.known.sets.iter().map(Vec::len).min().unwrap_or(0);
        Progress {
            states: self.known.nodes.len(),
            open,
            pickups_left,
            memory,
            time: began.elapsed(),
        }
    }
}

/// A state is the game and what it `held` last, since that decides what the next tick presses.
fn key_of(game: &impl Solvable, held: &[Action]) -> u64 {
    let heeded = held.iter().copied().filter(|&action| game.heeds_presses(action));
    checksum(&(game.key(), game.is_won(), Pad::default().then(heeded)))
}

fn play(game: &mut impl Solvable, last: Input, choice: u8) -> Input {
    let input = last.then(game.moves()[usize::from(choice)].iter().copied());
    game.tick(&input);
    // Or sounds would pile up in every copy.
    Shown::end_game_tick();
    input
}
