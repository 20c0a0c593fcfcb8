use super::{Save, Store, encode, file_name};
use crate::input::Action;
use crate::{Button, Controls, Input, Result};
use serde::{Deserialize, Serialize};

/// What a player chooses in the options. No game can read it, so it never changes play.
///
/// ```
/// # use playfield::prelude::*;
/// # let mut runner = App::new(|setup| Ok(Playfield::<()>::new(setup, Rect::default()))).start(None, 0)?;
/// runner.change_settings(|settings| settings.shake = false);
/// assert!(runner.canvas.steady);
/// # Ok::<(), playfield::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// The volume of the music, from 0 to 10.
    pub music: u8,
    /// The volume of other sounds, from 0 to 10.
    pub sounds: u8,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    /// Whether the camera shakes.
    pub shake: bool,
    pub(crate) bindings: Vec<Binding>,
}

/// All the buttons of one action of one player, in place of the game's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Binding {
    pub player: u8,
    pub action: String,
    pub buttons: Vec<Button>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { music: 7, sounds: 8, full_screen: false, shake: true, bindings: Vec::new() }
    }
}

impl Save for Settings {}

impl Settings {
    pub(crate) fn load(mut store: Store, title: &str, notices: &mut Vec<String>) -> (Self, Store) {
        (store.load(&Self::file(title), notices).unwrap_or_default(), store)
    }

    pub(crate) fn store(&self, store: &Store, title: &str) -> Result<()> {
        store.write(&Self::file(title), &encode(self))
    }

    pub(crate) fn path(store: &Store, title: &str) -> Option<String> {
        store.path(&Self::file(title))
    }

    fn file(title: &str) -> String {
        file_name(&format!("{title} settings"))
    }

    /// Makes `button` the only one on its device for an action of `player`. An action that had it
    /// and is left with none there gets the old one in return.
    pub(crate) fn rebind(
        &mut self,
        controls: &Controls,
        player: u8,
        action: Action,
        button: Button,
    ) {
        let alike = |other: &Button| other.is_on_pad() == button.is_on_pad();
        let old = controls.buttons(player, action).find(|old| alike(old) && *old != button);
        for whose in
            (0..Input::PLAYERS as u8).filter(|&whose| whose == player || !button.is_on_pad())
        {
            for (other, name) in controls.own_actions() {
                let mut buttons: Vec<_> = controls.buttons(whose, other).collect();
                if (whose, other) == (player, action) {
                    buttons.retain(|it| !alike(it));
                    buttons.push(button);
                } else if buttons.contains(&button) {
                    buttons.retain(|it| *it != button);
                    buttons.extend(old.filter(|_| !buttons.iter().any(alike)));
                } else {
                    continue;
                }
                self.bindings.retain(|it| (it.player, it.action.as_str()) != (whose, name));
                self.bindings.push(Binding { player: whose, action: name.into(), buttons });
            }
        }
    }
}
