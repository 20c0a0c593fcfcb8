use crate::Controls;
use crate::input::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/window/browser/page.js")]
extern "C" {
    #[wasm_bindgen(js_name = clearControls)]
    fn clear_controls();
    /// Adds a button that holds the actions of these bits to `cross`, `buttons` or `corner`.
    #[wasm_bindgen(js_name = addControl)]
    fn add_control(group: &str, name: &str, actions: u32);
}

/// The on-screen controls: a cross, and the buttons of the game or else of a menu.
pub(super) struct TouchControls(Option<(Controls, bool)>);

impl TouchControls {
    pub fn new() -> Self {
        Self(None)
    }

    pub fn show(&mut self, controls: &Controls, is_playing: bool) {
        if self.0.as_ref().is_some_and(|shown| (&shown.0, shown.1) == (controls, is_playing)) {
            return;
        }
        self.0 = Some((controls.clone(), is_playing));
        clear_controls();
        let add = |group, action, name| add_control(group, name, like_its_key(controls, action));
        let cross = [(LEFT, "left"), (RIGHT, "right"), (UP, "up"), (DOWN, "down")];
        cross.into_iter().for_each(|(action, name)| add("cross", action, name));
        if !is_playing {
            add("buttons", CONFIRM, "OK");
            return add("buttons", BACK, "back");
        }
        add("corner", PAUSE, "pause");
        // A game that has no `down` flies or jumps with `up`, which is a job for the other thumb.
        let has_down = controls.own_actions().any(|own| own.0 == DOWN);
        for (action, name) in controls.own_actions() {
            if cross.iter().all(|way| way.0 != action) || action == UP && !has_down {
                add("buttons", action, name);
            }
        }
    }
}

/// A bit for `action`, and for each other that its first key holds: Space jumps and confirms.
fn like_its_key(controls: &Controls, action: Action) -> u32 {
    let key = controls.buttons(0, action).find(|button| !button.is_on_pad());
    let shares_it = |other| controls.buttons(0, other).any(|button| Some(button) == key);
    Action::all()
        .filter(|&other| other == action || shares_it(other))
        .map(|it| 1 << it.index())
        .sum()
}
