use super::Canvas;
use super::sprites::Patch;
use crate::pictures::{FONT, packed};
use playfield_core::art::{Image, Pose};
use playfield_core::{Color, IVec2, Rect, Vec2, ivec2};
use std::fmt::{Display, Write};

/// The glyphs of ASCII from the space on, 16 to a block, and last one for all other characters.
const GLYPHS: &str = include_str!("font.txt");
/// A glyph with the space to its right and below.
const CELL: IVec2 = ivec2(6, 10);

pub(crate) fn font_image() -> Image {
    let lines: Vec<_> = GLYPHS.lines().map(str::as_bytes).collect();
    let ink = |at: IVec2| lines.get(at.y as usize)?.get(at.x as usize).filter(|&&c| c == b'#');
    Image::from_fn(CELL * ivec2(16, 6), |at| if ink(at).is_some() { [255; 4] } else { [0; 4] })
}

/// How text is drawn. A [`Color`] converts to a plain style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextStyle {
    /// The letters' colour.
    pub color: Color,
    /// How many times larger it is than 6×10 pixels a letter.
    pub scale: u8,
    /// Which part of each line is at the position given.
    pub align: Align,
    /// The colour of a shadow below and to the right.
    pub shadow: Option<Color>,
}

/// Which part of a line of text is at its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// Its start.
    Left,
    /// Its middle.
    Centre,
    /// Its end.
    Right,
}

impl From<Color> for TextStyle {
    fn from(color: Color) -> Self {
        Self::new(color)
    }
}

impl TextStyle {
    /// Plain text of this colour.
    pub const fn new(color: Color) -> Self {
        Self { color, scale: 1, align: Align::Left, shadow: None }
    }

    /// The same style with this [`scale`](Self::scale).
    pub const fn scaled(self, scale: u8) -> Self {
        Self { scale, ..self }
    }

    /// The same style with this [`align`](Self::align).
    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// The same style with a dark [`shadow`](Self::shadow), to read on any background.
    pub const fn shadowed(self) -> Self {
        Self { shadow: Some(Color::hex(0x14121d)), ..self }
    }

    /// The room that each letter takes.
    pub fn letter(self) -> IVec2 {
        CELL * i32::from(self.scale)
    }
}

impl Canvas {
    /// Writes `text` in the built-in font, which has ASCII, with the top of its first line at `pos`.
    pub fn text(&mut self, pos: IVec2, style: impl Into<TextStyle>, text: impl Display) {
        let (style, mut buffer) = (style.into(), std::mem::take(&mut self.text));
        buffer.clear();
        // What was written before a failure is still worth showing.
        let _ = write!(buffer, "{text}");
        if let Some(color) = style.shadow {
            let pos = pos.saturating_add(IVec2::splat(style.scale.into()));
            self.lines(pos, TextStyle { color, ..style }, &buffer);
        }
        self.lines(pos, style, &buffer);
        self.text = buffer;
    }

    fn lines(&mut self, pos: IVec2, style: TextStyle, text: &str) {
        let (letter, scale) = (style.letter(), Vec2::splat(style.scale.into()));
        let pose = Pose { pivot: Vec2::ZERO, origin: Vec2::ZERO, scale, turn: Vec2::X };
        for (row, line) in (0..).zip(text.lines()) {
            let width =
                letter.x.saturating_mul(line.chars().count() as i32) - i32::from(style.scale);
            let indent = [0, -width / 2, -width][style.align as usize];
            let start = pos.saturating_add(ivec2(indent, letter.y.saturating_mul(row)));
            for (column, c) in (0..).zip(line.chars()).filter(|(_, c)| !c.is_whitespace()) {
                let glyph = if c.is_ascii_graphic() { c as i32 - 32 } else { 95 };
                let source = Rect::at(ivec2(glyph % 16, glyph / 16) * CELL, CELL - 1);
                let patch = Patch { picture: FONT, source, pose, tint: packed(style.color) };
                self.lay(patch, start.saturating_add(ivec2(letter.x.saturating_mul(column), 0)));
            }
        }
    }
}
