//! Gamepads in a browser.

use super::PadButton::*;
use super::{PadButton, PadEvent};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/devices/browser.js")]
extern "C" {
    /// Four axes and then sixteen buttons, or nothing if no gamepad has this `id`.
    fn state(id: usize) -> Vec<f32>;
    fn rumble(id: usize, strength: f32, millis: u32);
}

const AXES: usize = 4;
/// By their numbers in the web's standard layout.
#[rustfmt::skip]
const BUTTONS: [Option<PadButton>; 16] = [
    Some(South), Some(East), Some(West), Some(North),
    Some(LeftBumper), Some(RightBumper), Some(LeftTrigger), Some(RightTrigger),
    Some(Select), Some(Start), None, None,
    Some(Up), Some(Down), Some(Left), Some(Right),
];

/// The last state of each.
pub(crate) struct Gamepads([Vec<f32>; 4]);

impl Gamepads {
    pub fn new() -> Self {
        Self(Default::default())
    }

    pub fn poll(&mut self, mut report: impl FnMut(usize, PadEvent)) {
        for (id, last) in self.0.iter_mut().enumerate() {
            let now = state(id);
            if now.is_empty() != last.is_empty() {
                report(
                    id,
                    if now.is_empty() { PadEvent::Disconnected } else { PadEvent::Connected },
                );
            }
            for (at, &value) in
                now.iter().enumerate().filter(|&(at, now)| last.get(at) != Some(now))
            {
                let event = match at.checked_sub(AXES) {
                    None => Some(PadEvent::Axis(at, value)),
                    Some(number) => BUTTONS[number].map(|it| PadEvent::Button(it, value > 0.0)),
                };
                event.into_iter().for_each(|event| report(id, event));
            }
            *last = now;
        }
    }

    pub fn rumble(&mut self, wanted: impl Fn(usize) -> bool, strength: f32, millis: u32) {
        (0..self.0.len()).filter(|&id| wanted(id)).for_each(|id| rumble(id, strength, millis));
    }
}
