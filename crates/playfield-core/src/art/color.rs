use serde::{Deserialize, Serialize};

/// An sRGB colour with straight (not premultiplied) alpha.
///
/// ```
/// # use playfield_core::*;
/// assert_eq!(Color::hex(0xff8000).with_alpha(64), Color::rgba(255, 128, 0, 64));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity: 255 hides what is behind.
    pub a: u8,
}

impl Color {
    /// Opaque white, which as a tint changes nothing.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// No colour at all.
    pub const CLEAR: Self = Self::BLACK.with_alpha(0);

    /// A colour from its four channels.
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self { r, g, b, a: 255 }
    }

    /// The same colour with another opacity.
    pub const fn with_alpha(self, a: u8) -> Self {
        Self { a, ..self }
    }

    /// Multiplies each channel by that of `tint`.
    pub const fn tinted(self, tint: Self) -> Self {
        let (r, g) = (multiply(self.r, tint.r), multiply(self.g, tint.g));
        Self { r, g, b: multiply(self.b, tint.b), a: multiply(self.a, tint.a) }
    }

    /// Red, green and blue multiplied by alpha, then alpha.
    pub const fn premultiplied(self) -> [u8; 4] {
        [multiply(self.r, self.a), multiply(self.g, self.a), multiply(self.b, self.a), self.a]
    }
}

const fn multiply(a: u8, b: u8) -> u8 {
    ((a as u32 * b as u32 + 127) / 255) as u8
}
