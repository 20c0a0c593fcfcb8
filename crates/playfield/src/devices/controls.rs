use super::{Button, Key, MouseButton, PadButton};
use crate::input::*;
use crate::{Input, Settings};

/// A game's actions, with their names in input scripts and their buttons.
///
/// ```
/// use playfield::prelude::*;
///
/// const DASH: Action = Action::custom(0);
/// let controls = Controls::of([LEFT, RIGHT, JUMP])
///     .with(DASH, "dash", [Key::ShiftLeft])
///     .bind_pads(DASH, [PadButton::West])
///     .bind(1, JUMP, [Key::KeyM]);
/// assert_eq!(controls.action("Dash"), Some(DASH));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    names: Vec<(Action, &'static str)>,
    /// The actions that players see and can rebind, as opposed to those that only menus use.
    own: Vec<Action>,
    bindings: Vec<(u8, Action, Button)>,
}

type Stock = (Action, &'static str, &'static [Key], &'static [PadButton]);

const STOCK: [Stock; 12] = [
    (LEFT, "left", &[Key::ArrowLeft, Key::KeyA], &[PadButton::Left, PadButton::StickLeft]),
    (RIGHT, "right", &[Key::ArrowRight, Key::KeyD], &[PadButton::Right, PadButton::StickRight]),
    (UP, "up", &[Key::ArrowUp, Key::KeyW], &[PadButton::Up, PadButton::StickUp]),
    (DOWN, "down", &[Key::ArrowDown, Key::KeyS], &[PadButton::Down, PadButton::StickDown]),
    (JUMP, "jump", &[Key::Space, Key::KeyZ], &[PadButton::South]),
    (FIRE, "fire", &[Key::KeyX, Key::KeyJ], &[PadButton::West, PadButton::RightTrigger]),
    (REWIND, "rewind", &[Key::KeyR, Key::Backspace], &[PadButton::LeftBumper]),
    (CONFIRM, "confirm", &[Key::Enter, Key::NumpadEnter, Key::Space], &[PadButton::South]),
    (BACK, "back", &[Key::Escape], &[PadButton::East]),
    (PAUSE, "pause", &[Key::Escape, Key::KeyP, Key::Pause], &[PadButton::Start]),
    (CLICK, "click", &[], &[]),
    (QUIT, "quit", &[], &[]),
];

const DIRECTIONS: [Action; 4] = [LEFT, RIGHT, UP, DOWN];
const FOR_MENUS: [Action; 4] = [CONFIRM, BACK, PAUSE, CLICK];

impl Controls {
    /// The four directions on the arrows and WASD, `jump` on Space and Z, and `fire` on X and J.
    pub fn usual() -> Self {
        Self::of([LEFT, RIGHT, UP, DOWN, JUMP, FIRE])
    }

    /// These stock actions on their usual keys and gamepad buttons, and those that menus need: the
    /// directions, `confirm` on Enter and Space, `back` on Escape, `pause` on that and P, and `click`.
    pub fn of(actions: impl IntoIterator<Item = Action>) -> Self {
        let mut own: Vec<_> = actions.into_iter().collect();
        let wanted =
            |stock: &Stock| [&own[..], &DIRECTIONS, &FOR_MENUS].concat().contains(&stock.0);
        let controls = STOCK.into_iter().filter(wanted).fold(
            Self::default(),
            |controls, (action, name, keys, pads)| {
                controls
                    .with(action, name, keys.iter().copied())
                    .bind_pads(action, pads.iter().copied())
            },
        );
        own.retain(|action| {
            *action != QUIT && !FOR_MENUS.contains(action) && controls.has(*action)
        });
        Self { own, ..controls }.bind(0, CLICK, [MouseButton::Left])
    }

    /// Adds an action, or renames it, with these keys or mouse buttons for the first player.
    /// Players see the name as it is, and a [`Script`](crate::Script) has it as one word.
    pub fn with(
        mut self,
        action: Action,
        name: &'static str,
        buttons: impl IntoIterator<Item = impl Into<Button>>,
    ) -> Self {
        self.names.retain(|&(other, _)| other != action);
        self.names.push((action, name));
        if !self.own.contains(&action) {
            self.own.push(action);
        }
        self.bind(0, action, buttons)
    }

    /// Gives `player`, counted from 0, just these keys or mouse buttons for an action.
    pub fn bind(
        mut self,
        player: u8,
        action: Action,
        buttons: impl IntoIterator<Item = impl Into<Button>>,
    ) -> Self {
        self.bindings.retain(|it| (it.0, it.1) != (player, action) || it.2.is_on_pad());
        self.bindings.extend(buttons.into_iter().map(|button| (player, action, button.into())));
        self
    }

    /// Gives every player just these gamepad buttons for an action.
    pub fn bind_pads(
        mut self,
        action: Action,
        buttons: impl IntoIterator<Item = PadButton>,
    ) -> Self {
        self.bindings.retain(|it| it.1 != action || !it.2.is_on_pad());
        for button in buttons {
            self.bindings
                .extend((0..Input::PLAYERS as u8).map(|player| (player, action, button.into())));
        }
        self
    }

    /// The same controls with the buttons that the player has chosen.
    pub fn rebound(mut self, settings: &Settings) -> Self {
        for chosen in &settings.bindings {
            if let Some(action) = self.action(&chosen.action) {
                self.bindings.retain(|it| (it.0, it.1) != (chosen.player, action));
                self.bindings
                    .extend(chosen.buttons.iter().map(|&button| (chosen.player, action, button)));
            }
        }
        self
    }

    /// The action of this name, in any letter case.
    pub fn action(&self, name: &str) -> Option<Action> {
        let name = name.to_lowercase();
        self.names.iter().find(|(_, known)| known.to_lowercase() == name).map(|&(action, _)| action)
    }

    /// Whether the game has this action.
    pub fn has(&self, action: Action) -> bool {
        self.names.iter().any(|named| named.0 == action)
    }

    /// Each action and its name.
    pub fn actions(&self) -> impl Iterator<Item = (Action, &'static str)> {
        self.names.iter().copied()
    }

    /// The same, without those that only menus use.
    pub fn own_actions(&self) -> impl Iterator<Item = (Action, &'static str)> {
        self.own.iter().filter_map(|&own| self.actions().find(|named| named.0 == own))
    }

    /// The buttons that `player` has for an action.
    pub fn buttons(&self, player: u8, action: Action) -> impl Iterator<Item = Button> {
        self.bindings.iter().filter(move |it| (it.0, it.1) == (player, action)).map(|it| it.2)
    }

    /// A line of keys for the first player, and for each other who has keys.
    pub(crate) fn legend(&self) -> String {
        let lines = (0..Input::PLAYERS as u8).map(|player| (player + 1, self.keys_of(player)));
        match &lines.filter(|line| !line.1.is_empty()).collect::<Vec<_>>()[..] {
            [(1, keys)] => keys.clone(),
            lines => {
                let numbered = lines.iter().map(|(number, keys)| format!("{number}P  {keys}"));
                numbered.collect::<Vec<_>>().join("\n")
            }
        }
    }

    fn keys_of(&self, player: u8) -> String {
        let key = |action| {
            self.buttons(player, action).find(|button| !button.is_on_pad()).map(|it| it.to_string())
        };
        let moves: String =
            DIRECTIONS.into_iter().filter(|it| self.own.contains(it)).filter_map(key).collect();
        let others = self
            .own_actions()
            .filter(|(action, _)| !DIRECTIONS.contains(action))
            .chain([(PAUSE, "menu")]);
        let others = others.filter_map(|(action, name)| Some(format!("{} {name}", key(action)?)));
        (!moves.is_empty())
            .then(|| format!("{} move", moves.replace("ADWS", "WASD")))
            .into_iter()
            .chain(others)
            .collect::<Vec<_>>()
            .join("  ")
    }
}
