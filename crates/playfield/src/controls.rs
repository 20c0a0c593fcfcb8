use crate::input::{Action, BACK, CONFIRM, DOWN, FIRE, JUMP, LEFT, PAUSE, RIGHT, UP};

/// A key, named for where it is on a US keyboard, whatever the player's layout prints on it.
pub use winit::keyboard::KeyCode as Key;

/// A game's actions, with their names in input scripts and their keys.
///
/// ```
/// use playfield::prelude::*;
///
/// const DASH: Action = Action::custom(0);
/// let controls = Controls::of([LEFT, RIGHT, JUMP]).with(DASH, "dash", [Key::ShiftLeft]);
/// assert_eq!(controls.action("Dash"), Some(DASH));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Controls {
    names: Vec<(Action, &'static str)>,
    bindings: Vec<(u8, Action, Key)>,
}

const STOCK: [(Action, &str, &[Key]); 9] = [
    (LEFT, "left", &[Key::ArrowLeft, Key::KeyA]),
    (RIGHT, "right", &[Key::ArrowRight, Key::KeyD]),
    (UP, "up", &[Key::ArrowUp, Key::KeyW]),
    (DOWN, "down", &[Key::ArrowDown, Key::KeyS]),
    (JUMP, "jump", &[Key::Space, Key::KeyZ]),
    (FIRE, "fire", &[Key::KeyX, Key::KeyJ]),
    (CONFIRM, "confirm", &[Key::Enter, Key::NumpadEnter, Key::Space]),
    (BACK, "back", &[Key::Escape]),
    (PAUSE, "pause", &[Key::KeyP, Key::Pause]),
];

impl Default for Controls {
    /// The four directions on the arrows and WASD, `jump` on Space and Z, and `fire` on X and J.
    fn default() -> Self {
        Self::of([LEFT, RIGHT, UP, DOWN, JUMP, FIRE])
    }
}

impl Controls {
    /// These stock actions on their usual keys, and those that every game has: `confirm` on
    /// Enter and Space, `back` on Escape, and `pause` on P.
    pub fn of(actions: impl IntoIterator<Item = Action>) -> Self {
        let wanted: Vec<_> = actions.into_iter().chain([CONFIRM, BACK, PAUSE]).collect();
        let none = Self { names: Vec::new(), bindings: Vec::new() };
        let stock = STOCK.into_iter().filter(|(action, ..)| wanted.contains(action));
        stock.fold(none, |controls, (action, name, keys)| {
            controls.with(action, name, keys.iter().copied())
        })
    }

    /// Adds an action, or redefines it, with these keys for the first player.
    pub fn with(
        mut self,
        action: Action,
        name: &'static str,
        keys: impl IntoIterator<Item = Key>,
    ) -> Self {
        self.names.retain(|&(other, _)| other != action);
        self.names.push((action, name));
        self.bind(0, action, keys)
    }

    /// Gives `player`, counted from 0, just these keys for an action.
    pub fn bind(mut self, player: u8, action: Action, keys: impl IntoIterator<Item = Key>) -> Self {
        self.bindings.retain(|&(whose, what, _)| (whose, what) != (player, action));
        self.bindings.extend(keys.into_iter().map(|key| (player, action, key)));
        self
    }

    /// The action of this name, in any letter case.
    pub fn action(&self, name: &str) -> Option<Action> {
        let name = name.to_lowercase();
        self.names.iter().find(|(_, known)| known.to_lowercase() == name).map(|&(action, _)| action)
    }

    /// Each action and its name.
    pub fn actions(&self) -> impl Iterator<Item = (Action, &'static str)> {
        self.names.iter().copied()
    }

    /// Each player, action and key that are bound together.
    pub fn bindings(&self) -> impl Iterator<Item = (u8, Action, Key)> {
        self.bindings.iter().copied()
    }
}
