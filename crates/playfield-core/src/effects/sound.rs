use crate::Name;

/// A sound to play. A name converts to a plain one.
///
/// ```
/// # use playfield_core::Sound;
/// let step = Sound::new("step").pitched(1.2).panned(-0.5).at_volume(0.4);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    /// A WAV or Ogg file among the assets, without its extension.
    pub name: Name,
    /// Multiplies its amplitude.
    pub volume: f32,
    /// Multiplies its speed, and so its pitch.
    pub pitch: f32,
    /// From −1, on the left, to 1.
    pub pan: f32,
}

impl Sound {
    /// What a menu plays as the choice moves. It is built in, unless the game has its own.
    pub const MENU_MOVE: Name = Name::new("menu-move");
    /// The same, as an item is picked.
    pub const MENU_PICK: Name = Name::new("menu-pick");

    /// The sound of this name, as it is.
    pub fn new(name: impl Into<Name>) -> Self {
        Self { name: name.into(), volume: 1.0, pitch: 1.0, pan: 0.0 }
    }

    /// The same sound with this [`volume`](Self::volume).
    pub fn at_volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    /// The same sound with this [`pitch`](Self::pitch).
    pub fn pitched(self, pitch: f32) -> Self {
        Self { pitch, ..self }
    }

    /// The same sound with this [`pan`](Self::pan).
    pub fn panned(self, pan: f32) -> Self {
        Self { pan, ..self }
    }
}

impl<N: Into<Name>> From<N> for Sound {
    fn from(name: N) -> Self {
        Self::new(name)
    }
}
