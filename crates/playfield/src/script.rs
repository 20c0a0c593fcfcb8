use crate::files::{Files, decode_text};
use crate::input::{Action, Mouse, Pad};
use crate::{Controls, Error, IVec2, Input, Result, Vec2};
use std::fmt::Write;
use std::str::FromStr;

/// Input written down. Each line is a number of ticks, then what is held during them.
/// An action's name has `_` for each space, `:`, `=` and `#`.
///
/// ```
/// # use playfield::{Controls, Script};
/// let text = "
///     30                      # stand still
///     20 right UP
///     5 fire 2:fire           # the second player fires too
///     9 stick=0.37,0 aim=0,-1 # the left stick and the right
///     1 click mouse=160,90    # it stays there; add world=X,Y if the view has scrolled
/// ";
/// assert_eq!(Script::parse(text, &Controls::usual())?.ticks(), 65);
/// # Ok::<(), playfield::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    /// What is left to play, the next line last.
    lines: Vec<(u64, Input)>,
    is_for_two: bool,
}

const STICKS: [&str; 2] = ["stick", "aim"];

impl Script {
    /// Reads a script whose actions are those of `controls`.
    pub fn parse(text: &str, controls: &Controls) -> Result<Self> {
        let (mut lines, mut mouse) = (Vec::new(), Mouse::default());
        let actions = spellings(controls);
        for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
            let at = |word: &str, cause: String| {
                let before = &line[..word.as_ptr() as usize - line.as_ptr() as usize];
                Error::new(cause).at_line(number, before.chars().count() + 1)
            };
            let mut words = line.split('#').next().unwrap_or_default().split_whitespace();
            let Some(first) = words.next() else { continue };
            let expected = || format!("a line starts with a whole number of ticks, not {first:?}");
            let ticks = first.parse().map_err(|_| at(first, expected()))?;
            let (mut input, mut world) = (Input { mouse, ..Input::default() }, None);
            for word in words {
                hold(&word.to_lowercase(), &actions, &mut input, &mut world)
                    .map_err(|cause| at(word, cause))?;
            }
            input.mouse.world = world.unwrap_or(input.mouse.world);
            mouse = input.mouse;
            lines.push((ticks, input));
        }
        Ok(lines.into_iter().collect())
    }

    pub(crate) fn read(path: &str, controls: &Controls) -> Result<Self> {
        let parse = |bytes: Vec<u8>| Self::parse(decode_text(&bytes)?, controls);
        crate::platform::Outside.read(path).and_then(parse).map_err(|error| error.in_file(path))
    }

    /// How many ticks are left to play.
    pub fn ticks(&self) -> u64 {
        self.lines.iter().fold(0, |sum, line| line.0.saturating_add(sum))
    }

    /// Whether it had anything for the second player to do.
    #[cfg(feature = "netplay")]
    pub(crate) fn is_for_two(&self) -> bool {
        self.is_for_two
    }

    /// The input of the tick after `last`. Past the script's end, nothing is held.
    pub fn tick(&mut self, last: Input) -> Input {
        let Some((ticks, input)) = self.lines.last_mut() else { return last.then([]) };
        let input = input.since(&last);
        *ticks -= 1;
        self.lines.pop_if(|line| line.0 == 0);
        input
    }

    /// What is left to play, as text that [`parse`](Self::parse) reads.
    pub fn to_text(&self, controls: &Controls) -> String {
        let (mut text, mut mouse) = (String::new(), Mouse::default());
        let actions = spellings(controls);
        for (ticks, input) in self.lines.iter().rev() {
            _ = write!(text, "{ticks}");
            for (player, pad) in ["", "2:", "3:", "4:"].into_iter().zip(input.pads) {
                for (_, name) in actions.iter().filter(|(action, _)| pad.held(*action)) {
                    _ = write!(text, " {player}{name}");
                }
                for (name, stick) in
                    STICKS.into_iter().zip(pad.sticks()).filter(|it| it.1 != Vec2::ZERO)
                {
                    _ = write!(text, " {player}{name}={},{}", stick.x, stick.y);
                }
            }
            if std::mem::replace(&mut mouse, input.mouse) != input.mouse {
                let Mouse { screen, world } = mouse;
                _ = write!(text, " mouse={},{} world={},{}", screen.x, screen.y, world.x, world.y);
            }
            text.push('\n');
        }
        text
    }
}

/// A script of so many ticks of each input.
impl FromIterator<(u64, Input)> for Script {
    fn from_iter<I: IntoIterator<Item = (u64, Input)>>(inputs: I) -> Self {
        let mut lines: Vec<(u64, Input)> = Vec::new();
        for (ticks, input) in inputs.into_iter().filter(|line| line.0 > 0) {
            match (lines.last_mut(), input.since(&Input::default())) {
                (Some(last), input) if last.1 == input => last.0 = last.0.saturating_add(ticks),
                (_, input) => lines.push((ticks, input)),
            }
        }
        lines.reverse();
        Self { is_for_two: lines.iter().any(|line| line.1.pads[1] != Pad::default()), lines }
    }
}

/// A word of its own for each action. Its name is also the player's label, and may be anything.
fn spellings(controls: &Controls) -> Vec<(Action, String)> {
    let mut words: Vec<(Action, String)> = Vec::new();
    for (action, name) in controls.actions() {
        let mut word =
            name.to_lowercase().replace(|c: char| c.is_whitespace() || ":=#".contains(c), "_");
        while word.is_empty() || words.iter().any(|taken| taken.1 == word) {
            word.push('_');
        }
        words.push((action, word));
    }
    words
}

/// Adds to `input` what a word such as `2:fire` or `stick=0.5,0` says.
fn hold(
    word: &str,
    actions: &[(Action, String)],
    input: &mut Input,
    world: &mut Option<IVec2>,
) -> Result<(), String> {
    let (player, name) = word.split_once(':').unwrap_or(("1", word));
    let pad =
        player.parse::<usize>().ok().and_then(|player| input.pads.get_mut(player.checked_sub(1)?));
    let pad =
        pad.ok_or_else(|| format!("the player in {word:?} must be 1 to {}", Input::PLAYERS))?;
    let mut sticks = pad.sticks();
    match name.split_once('=') {
        Some(("mouse", at)) => {
            input.mouse = pair(at).map(IVec2::from).map(|at| Mouse { screen: at, world: at })?
        }
        Some(("world", at)) => *world = Some(pair(at)?.into()),
        Some((name, tilt)) if STICKS.contains(&name) => {
            let tilt: [f32; 2] = pair(tilt)?;
            if !tilt.iter().all(|it| it.abs() <= 1.0) {
                return Err(format!("a stick goes from -1 to 1 each way, and {word:?} does not"));
            }
            sticks[usize::from(name == STICKS[1])] = tilt.into();
            *pad = pad.with_sticks(sticks);
        }
        _ => {
            let &(action, _) = actions.iter().find(|known| known.1 == name).ok_or_else(|| {
                let known: Vec<_> = actions.iter().map(|(_, name)| name.as_str()).collect();
                format!("{name:?} is not an action of this game, which has {}", known.join(", "))
            })?;
            *pad = Pad::default().then(pad.actions().chain([action])).with_sticks(sticks);
        }
    }
    Ok(())
}

fn pair<T: FromStr>(text: &str) -> Result<[T; 2], String> {
    let parse = |(x, y): (&str, &str)| Some([x.parse().ok()?, y.parse().ok()?]);
    text.split_once(',')
        .and_then(parse)
        .ok_or_else(|| format!("{text:?} is not an x and a y, such as 1,0"))
}
