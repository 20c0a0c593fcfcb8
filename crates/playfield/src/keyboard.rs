use crate::input::Action;
use crate::{Controls, Input, Key};

/// Turns keys that go down and up at any time into one [`Input`] for each tick.
///
/// No press is lost or doubled: a tap between two ticks holds its action for one tick.
#[derive(Debug)]
pub struct Keyboard {
    controls: Controls,
    down: Vec<Key>,
    switches: [[Switch; Action::COUNT]; Input::PLAYERS],
}

#[derive(Clone, Copy, Debug, Default)]
struct Switch {
    /// Whether the action is held as the ticks know it, and how many changes they have yet to see.
    held: bool,
    changes: u8,
}

impl Switch {
    /// More taps than this within a tick or two would only make the game lag behind.
    const BACKLOG: u8 = 6;

    fn set(&mut self, held: bool) {
        if held != (self.held ^ (self.changes % 2 == 1)) {
            self.changes =
                if self.changes < Self::BACKLOG { self.changes + 1 } else { self.changes - 1 };
        }
    }

    fn tick(&mut self) -> bool {
        if self.changes > 0 {
            (self.held, self.changes) = (!self.held, self.changes - 1);
        }
        self.held
    }
}

impl Keyboard {
    /// A keyboard with no key down.
    pub fn new(controls: Controls) -> Self {
        Self { controls, down: Vec::new(), switches: Default::default() }
    }

    /// A key went down or came up. An action is held while any of its keys is.
    pub fn set(&mut self, key: Key, down: bool) {
        self.down.retain(|&other| other != key);
        self.down.extend(down.then_some(key));
        for (player, action, _) in self.controls.bindings().filter(|binding| binding.2 == key) {
            let mut keys = self.controls.bindings().filter(|it| (it.0, it.1) == (player, action));
            if let Some(switches) = self.switches.get_mut(usize::from(player)) {
                switches[action.index()].set(keys.any(|(.., key)| self.down.contains(&key)));
            }
        }
    }

    /// Lets go of all keys. A window that has lost the focus is never told that they came up.
    pub fn release_all(&mut self) {
        while let Some(&key) = self.down.last() {
            self.set(key, false);
        }
    }

    /// The input of the tick after `last`.
    pub fn tick(&mut self, mut last: Input) -> Input {
        for (pad, switches) in last.pads.iter_mut().zip(&mut self.switches) {
            let actions = self.controls.actions().map(|(action, _)| action);
            *pad = pad.then(actions.filter(|action| switches[action.index()].tick()));
        }
        last
    }
}
