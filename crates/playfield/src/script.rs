use crate::input::Action;
use crate::{Controls, Error, Input, Result};

/// Input written down. Each line is a number of ticks, then the actions held during them.
///
/// ```
/// # use playfield::{Controls, Script};
/// let text = "
///     30            # stand still
///     20 right UP
///     5 fire 2:fire # the second player fires too
/// ";
/// assert_eq!(Script::parse(text, &Controls::default())?.ticks(), 55);
/// # Ok::<(), playfield::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Script {
    /// What is left to play, the next line last.
    lines: Vec<Line>,
}

#[derive(Clone, Debug)]
struct Line {
    ticks: u64,
    held: Vec<(usize, Action)>,
}

impl Script {
    /// Reads a script whose actions are those of `controls`.
    pub fn parse(text: &str, controls: &Controls) -> Result<Self> {
        let mut lines = Vec::new();
        for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
            let at = |word: &str, cause: String| {
                let before = &line[..word.as_ptr() as usize - line.as_ptr() as usize];
                Error::new(cause).at_line(number, before.chars().count() + 1)
            };
            let mut words = line.split('#').next().unwrap_or_default().split_whitespace();
            let Some(first) = words.next() else { continue };
            let expected = || format!("a line starts with a whole number of ticks, not {first:?}");
            let ticks = first.parse().map_err(|_| at(first, expected()))?;
            let held = words.map(|word| held(word, controls).map_err(|cause| at(word, cause)));
            lines.push(Line { ticks, held: held.collect::<Result<_>>()? });
        }
        lines.retain(|line| line.ticks > 0);
        lines.reverse();
        Ok(Self { lines })
    }

    /// How many ticks are left to play.
    pub fn ticks(&self) -> u64 {
        self.lines.iter().fold(0, |sum, line| line.ticks.saturating_add(sum))
    }

    /// The input of the tick after `last`. Past the script's end, nothing is held.
    pub fn tick(&mut self, mut last: Input) -> Input {
        let held = self.lines.last().map_or(&[][..], |line| &line.held);
        for (player, pad) in last.pads.iter_mut().enumerate() {
            *pad = pad.then(held.iter().filter(|it| it.0 == player).map(|it| it.1));
        }
        self.lines.pop_if(|line| {
            line.ticks -= 1;
            line.ticks == 0
        });
        last
    }
}

/// The player, counted from 0, and the action that a word such as `2:fire` names.
fn held(word: &str, controls: &Controls) -> Result<(usize, Action), String> {
    let (player, name) = word.split_once(':').unwrap_or(("1", word));
    let player = player.parse().ok().filter(|player| (1..=Input::PLAYERS).contains(player));
    let player =
        player.ok_or_else(|| format!("the player in {word:?} must be 1 to {}", Input::PLAYERS))?;
    let action = controls.action(name).ok_or_else(|| {
        let known: Vec<_> = controls.actions().map(|(_, name)| name).collect();
        format!("{name:?} is not an action of this game, which has {}", known.join(", "))
    })?;
    Ok((player - 1, action))
}
