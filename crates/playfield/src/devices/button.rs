use serde::{Deserialize, Serialize};
use std::fmt;

/// A key, named for where it is on a US keyboard, whatever the player's layout prints on it.
pub use winit::keyboard::KeyCode as Key;

/// A button of the mouse.
pub use winit::event::MouseButton;

/// A button of a gamepad, named for where it is. The left stick counts as four more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is the button of its name")]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    Left,
    Right,
    Up,
    Down,
    StickLeft,
    StickRight,
    StickUp,
    StickDown,
}

/// Anything that an action can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Button {
    /// A key.
    Key(Key),
    /// A button of the mouse.
    Mouse(MouseButton),
    /// A button of the player's own gamepad.
    Pad(PadButton),
}

impl Button {
    pub(crate) fn is_on_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }
}

impl From<Key> for Button {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<MouseButton> for Button {
    fn from(button: MouseButton) -> Self {
        Self::Mouse(button)
    }
}

impl From<PadButton> for Button {
    fn from(button: PadButton) -> Self {
        Self::Pad(button)
    }
}

/// A short label, for the screen. A gamepad's buttons have the letters of an Xbox one.
impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Key(Key::ArrowLeft) => "←",
            Self::Key(Key::ArrowRight) => "→",
            Self::Key(Key::ArrowUp) => "↑",
            Self::Key(Key::ArrowDown) => "↓",
            Self::Key(Key::Escape) => "Esc",
            Self::Key(Key::ShiftLeft) => "L Shift",
            Self::Key(Key::ShiftRight) => "R Shift",
            Self::Key(Key::ControlLeft) => "L Ctrl",
            Self::Key(Key::ControlRight) => "R Ctrl",
            Self::Key(Key::AltLeft) => "L Alt",
            Self::Key(Key::AltRight) => "R Alt",
            Self::Key(key) => {
                let name = format!("{key:?}");
                return f.write_str(name.trim_start_matches("Key").trim_start_matches("Digit"));
            }
            Self::Mouse(button) => return write!(f, "{button:?} click"),
            Self::Pad(PadButton::South) => "Pad A",
            Self::Pad(PadButton::East) => "Pad B",
            Self::Pad(PadButton::West) => "Pad X",
            Self::Pad(PadButton::North) => "Pad Y",
            Self::Pad(PadButton::LeftBumper) => "Pad LB",
            Self::Pad(PadButton::RightBumper) => "Pad RB",
            Self::Pad(PadButton::LeftTrigger) => "Pad LT",
            Self::Pad(PadButton::RightTrigger) => "Pad RT",
            Self::Pad(PadButton::Select) => "Pad Select",
            Self::Pad(PadButton::Start) => "Pad Start",
            Self::Pad(PadButton::Left) => "Pad ←",
            Self::Pad(PadButton::Right) => "Pad →",
            Self::Pad(PadButton::Up) => "Pad ↑",
            Self::Pad(PadButton::Down) => "Pad ↓",
            Self::Pad(PadButton::StickLeft) => "Stick ←",
            Self::Pad(PadButton::StickRight) => "Stick →",
            Self::Pad(PadButton::StickUp) => "Stick ↑",
            Self::Pad(PadButton::StickDown) => "Stick ↓",
        })
    }
}
