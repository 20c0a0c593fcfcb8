use crate::{Error, Game, Input, Result, Value, checksum};
use std::collections::VecDeque;

/// Finds state that a copy of a game lacks, by running each tick again from copies.
pub(crate) struct SyncCheck<G> {
    /// The last few ticks: the number and input of each, and the game after it with its checksum.
    recent: VecDeque<(u64, Input, G, u64)>,
    /// A copy by way of bytes, which has followed the game since, and how many ticks it has left.
    reloaded: Option<(G, usize)>,
}

/// How many ticks it goes back.
const DEPTH: usize = 4;
/// A large game is reloaded less often, so that a tick costs no more bytes than this.
const BYTES_A_TICK: usize = 16 << 10;

impl<G> Default for SyncCheck<G> {
    fn default() -> Self {
        Self { recent: VecDeque::new(), reloaded: None }
    }
}

impl<G: Game> SyncCheck<G> {
    /// Takes the game as it is after `tick`, which had `input` unless it was not played.
    pub fn check(&mut self, tick: u64, input: Option<Input>, game: &G) -> Result<()> {
        if input.is_none() {
            *self = Self::default();
        }
        self.recent.push_back((tick, input.unwrap_or_default(), game.clone(), checksum(game)));
        self.recent.pop_front_if(|oldest| oldest.0 + (DEPTH as u64) < tick);

        // The last tick alone comes first: a fault that shows there began there.
        let count = self.recent.len();
        for start in [count.saturating_sub(2), 0] {
            let mut copy = self.recent[start].2.clone();
            for (tick, input, game, sum) in self.recent.range(start + 1..) {
                copy.tick(input);
                compare(*tick, game, *sum, &copy, "run again after a rewind")?;
            }
        }

        let sum = self.recent[count - 1].3;
        if let (Some(input), Some((copy, left))) = (input, &mut self.reloaded) {
            copy.tick(&input);
            *left -= 1;
            compare(tick, game, sum, copy, "run from a game that was saved and loaded")?;
        }
        if self.reloaded.as_ref().is_none_or(|reloaded| reloaded.1 == 0) {
            let failed = |error| {
                Error::new(format!("the game can't be saved and loaded: {error}"))
                    .at(format_args!("tick {tick}"))
            };
            let bytes = postcard::to_stdvec(game).map_err(failed)?;
            let (copy, _) = self.reloaded.insert((
                postcard::from_bytes(&bytes).map_err(failed)?,
                1 + bytes.len() / BYTES_A_TICK,
            ));
            compare(tick, game, sum, copy, "saved and loaded")?;
        }
        Ok(())
    }
}

fn compare<G: Game>(tick: u64, game: &G, sum: u64, copy: &G, how: &str) -> Result<()> {
    if checksum(copy) == sum {
        return Ok(());
    }
    let [first, second] = [game, copy].map(|game| serde_json::to_value(game).unwrap_or_default());
    let field = difference("game", &first, &second).unwrap_or("the state differs".into());
    let cause = format!(
        "out of sync when {how}: {field}. Something outside the game's value affects it, or a field is skipped"
    );
    Err(Error::new(cause).at(format_args!("tick {tick}")))
}

/// Names a field in which two values differ.
fn difference(path: &str, first: &Value, second: &Value) -> Option<String> {
    let within = match (first, second) {
        _ if first == second => return None,
        (Value::Object(first), Value::Object(second)) => first.iter().find_map(|(name, value)| {
            difference(&format!("{path}.{name}"), value, second.get(name)?)
        }),
        (Value::Array(first), Value::Array(second)) if first.len() != second.len() => {
            Some(format!("`{path}` had {} items and then {}", first.len(), second.len()))
        }
        // From the end, as shared data comes after its hash.
        (Value::Array(first), Value::Array(second)) => (0..first.len())
            .rev()
            .find_map(|i| difference(&format!("{path}[{i}]"), &first[i], &second[i])),
        _ => None,
    };
    within.or_else(|| {
        Some(format!("`{path}` was {:.60} and then {:.60}", first.to_string(), second.to_string()))
    })
}
