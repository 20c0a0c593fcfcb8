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

/// A short label, for the screen.
impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key(Key::ArrowLeft) => f.write_str("←"),
            Self::Key(Key::ArrowRight) => f.write_str("→"),
            Self::Key(Key::ArrowUp) => f.write_str("↑"),
            Self::Key(Key::ArrowDown) => f.write_str("↓"),
            Self::Key(Key::Escape) => f.write_str("Esc"),
            Self::Key(key) => f.write_str(
                format!("{key:?}").trim_start_matches("Key").trim_start_matches("Digit"),
            ),
            Self::Mouse(button) => write!(f, "{button:?} click"),
            Self::Pad(button) => write!(f, "Pad {button:?}"),
        }
    }
}
