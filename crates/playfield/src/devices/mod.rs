//! From keys, the mouse and gamepads to a game's [`Input`].

mod button;
mod controls;
#[cfg_attr(target_os = "linux", path = "evdev.rs")]
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(any(target_os = "linux", target_arch = "wasm32")), path = "gilrs.rs")]
mod gamepads;

pub use button::{Button, Key, MouseButton, PadButton};
pub use controls::Controls;
pub(crate) use gamepads::Gamepads;

use crate::input::{Action, CLICK, Mouse};
use crate::{Dir, Input, TICKS_PER_SECOND, Vec2};

/// Turns buttons that go down and up at any time into one [`Input`] for each tick.
///
/// No press is lost or doubled: a tap between two ticks holds its action for one tick.
/// A window has one of these; a test can feed its own.
///
/// ```
/// use playfield::{devices::Devices, prelude::*};
///
/// let mut devices = Devices::new(Controls::usual());
/// devices.set(Key::Space, true);
/// devices.set(Key::Space, false);
/// assert!(devices.tick(Input::default()).pressed(JUMP));
/// ```
#[derive(Debug)]
pub struct Devices {
    /// Where the pointer is. Once it has been left alone for ten seconds, ticks are not told that
    /// the world has scrolled under it, or a replay would have to record that in every one.
    pub mouse: Mouse,
    /// For how many more ticks the pointer counts as in use.
    mouse_awake: u32,
    controls: Controls,
    /// Each button that is down, with its player if it is on a gamepad.
    down: Vec<(Option<u8>, Button)>,
    /// Actions that the first player holds on a touch screen.
    touched: Vec<Action>,
    gamepads: [Option<Gamepad>; Input::PLAYERS],
    switches: [[Switch; Action::COUNT]; Input::PLAYERS],
}

/// What a gamepad reports. One that is new becomes that of the first player who has none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    /// It has been plugged in.
    Connected,
    /// It has gone, and holds nothing any more.
    Disconnected,
    /// A button went down or came up.
    Button(PadButton, bool),
    /// An axis is here, from −1 to 1: 0 and 1 are the left stick's x and y, 2 and 3 the right's.
    Axis(usize, f32),
}

#[derive(Clone, Copy, Debug)]
struct Gamepad {
    id: usize,
    axes: [f32; 4],
}

/// A stick that is tilted less than this is at rest.
const DEAD_ZONE: f32 = 0.2;
/// A stick holds a direction from the first tilt on, until it is back within the second.
const HOLDS: [f32; 2] = [0.5, 0.35];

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

impl Devices {
    /// Devices with nothing held.
    pub fn new(controls: Controls) -> Self {
        let (mouse, down, touched, gamepads, switches) = Default::default();
        Self { mouse, mouse_awake: 0, controls, down, touched, gamepads, switches }
    }

    /// Changes the controls. An action whose button is no longer its own is released.
    pub fn rebind(&mut self, controls: &Controls) {
        if self.controls != *controls {
            self.controls.clone_from(controls);
            self.update();
        }
    }

    /// A key or a mouse button went down or came up. An action is held while any of its buttons is.
    pub fn set(&mut self, button: impl Into<Button>, down: bool) {
        self.set_for(None, button.into(), down);
    }

    /// The first player's fingers hold just these actions.
    pub fn touch(&mut self, actions: impl IntoIterator<Item = Action>) {
        self.touched = actions.into_iter().collect();
        self.update();
    }

    /// Takes an event of the gamepad with this `id`.
    pub fn gamepad(&mut self, id: usize, event: PadEvent) {
        let slot = self.player_of(id).or_else(|| self.gamepads.iter().position(Option::is_none));
        let Some(slot) = slot else { return };
        let (player, pad) =
            (Some(slot as u8), self.gamepads[slot].get_or_insert(Gamepad { id, axes: [0.0; 4] }));
        match event {
            PadEvent::Connected => {}
            PadEvent::Disconnected => {
                self.gamepads[slot] = None;
                self.down.retain(|down| down.0 != player);
                self.update();
            }
            PadEvent::Button(button, down) => self.set_for(player, button.into(), down),
            PadEvent::Axis(axis, tilt) => {
                pad.axes.get_mut(axis).into_iter().for_each(|axis| *axis = tilt);
                let ways = [
                    PadButton::StickLeft,
                    PadButton::StickRight,
                    PadButton::StickUp,
                    PadButton::StickDown,
                ];
                for (dir, way) in
                    Dir::ALL.into_iter().zip(ways).filter(|(dir, _)| dir.axis() == axis)
                {
                    let was = self.down.contains(&(player, way.into()));
                    self.set_for(
                        player,
                        way.into(),
                        tilt * dir.sign() as f32 >= HOLDS[usize::from(was)],
                    );
                }
            }
        }
    }

    /// The player, counted from 0, who has the gamepad with this `id`.
    pub fn player_of(&self, id: usize) -> Option<usize> {
        self.gamepads.iter().position(|pad| pad.is_some_and(|pad| pad.id == id))
    }

    /// Lets go of all keys and mouse buttons. A window that has lost the focus is never told that
    /// they came up.
    pub fn release_all(&mut self) {
        self.down.retain(|down| down.1.is_on_pad());
        self.touch([]);
    }

    /// The input of the tick after `last`.
    pub fn tick(&mut self, mut last: Input) -> Input {
        for ((pad, switches), gamepad) in
            last.pads.iter_mut().zip(&mut self.switches).zip(&self.gamepads)
        {
            let [x, y, aim_x, aim_y] = gamepad.map_or([0.0; 4], |gamepad| gamepad.axes);
            let sticks = [Vec2::new(x, y), Vec2::new(aim_x, aim_y)].map(|stick| {
                stick.normalize_or_zero()
                    * ((stick.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0)
            });
            *pad = pad
                .then(Action::all().filter(|action| switches[action.index()].tick()))
                .with_sticks(sticks);
        }
        let clicks = self.down.iter().any(|down| matches!(down.1, Button::Mouse(_)));
        let is_used = clicks || last.pad(0).held(CLICK) || self.mouse.screen != last.mouse.screen;
        self.mouse_awake =
            if is_used { 10 * TICKS_PER_SECOND } else { self.mouse_awake.saturating_sub(1) };
        Input { mouse: if self.mouse_awake > 0 { self.mouse } else { last.mouse }, ..last }
    }

    fn set_for(&mut self, player: Option<u8>, button: Button, down: bool) {
        if self.down.contains(&(player, button)) != down {
            self.down.retain(|&other| other != (player, button));
            self.down.extend(down.then_some((player, button)));
            self.update();
        }
    }

    fn update(&mut self) {
        for (player, switches) in (0..).zip(&mut self.switches) {
            let is_down = |button: Button| {
                self.down.contains(&(button.is_on_pad().then_some(player), button))
            };
            for action in Action::all() {
                let touched = player == 0 && self.touched.contains(&action);
                switches[action.index()]
                    .set(touched || self.controls.buttons(player, action).any(is_down));
            }
        }
    }
}
