use super::Canvas;
use super::sprites::Patch;
use crate::font::Typeface;
use crate::pictures::packed;
use playfield_core::art::Pose;
use playfield_core::{Color, IVec2, Name, Vec2, ivec2};
use std::fmt::{Display, Write};

/// How text is drawn. A [`Color`] converts to a plain style.
///
/// ```
/// # use {playfield_core::*, playfield_render::*};
/// let caption = TextStyle::new(Color::WHITE).aligned(Align::Centre).wrapped(40).shadowed();
/// assert_eq!(Canvas::default().measure(caption, "Ça va, мир?"), ivec2(35, 20));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextStyle {
    /// The letters' colour.
    pub color: Color,
    /// A font that the game has added. Without one it is the built-in font, which takes 6×10
    /// pixels a letter and has Latin, Greek and Cyrillic.
    pub font: Name,
    /// How many times larger it is than the font.
    pub scale: u8,
    /// Which part of each line is at the position given.
    pub align: Align,
    /// The width at which lines are broken.
    pub wrap: Option<i32>,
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
        Self { color, font: Name::NONE, scale: 1, align: Align::Left, wrap: None, shadow: None }
    }

    /// The same style with this [`color`](Self::color).
    pub const fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// The same style with this [`font`](Self::font).
    pub const fn in_font(self, font: &str) -> Self {
        Self { font: Name::new(font), ..self }
    }

    /// The same style with this [`scale`](Self::scale).
    pub const fn scaled(self, scale: u8) -> Self {
        Self { scale, ..self }
    }

    /// The same style with this [`align`](Self::align).
    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// The same style, [wrapped](Self::wrap) at `width`.
    pub const fn wrapped(self, width: i32) -> Self {
        Self { wrap: Some(width), ..self }
    }

    /// The same style with a dark [`shadow`](Self::shadow), to read on any background.
    pub const fn shadowed(self) -> Self {
        Self { shadow: Some(Color::hex(0x14121d)), ..self }
    }

    fn lines<'a>(self, face: &'a Typeface, text: &'a str) -> impl Iterator<Item = &'a str> {
        face.wrap(text, self.wrap.map(|width| width / i32::from(self.scale.max(1))))
    }
}

impl Canvas {
    /// Writes `text`, left to right, with the top of its first line at `pos`.
    pub fn text(&mut self, pos: IVec2, style: impl Into<TextStyle>, text: impl Display) {
        let style = style.into();
        self.format(text);
        self.check_font(style.font);
        if let Some(color) = style.shadow {
            self.write(pos.saturating_add(IVec2::splat(style.scale.into())), style.colored(color));
        }
        self.write(pos, style);
    }

    /// Writes the keys as they are bound now, on a line for each player who has any.
    pub fn controls(&mut self, mut pos: IVec2, style: impl Into<TextStyle>) {
        let (legend, mut style) = (std::mem::take(&mut self.legend), style.into());
        // Several players' lines are centred as one block, so that their keys line up.
        if style.align == Align::Centre && legend.contains('\n') {
            pos.x = pos.x.saturating_sub(self.measure(style, &legend).x / 2);
            style.align = Align::Left;
        }
        self.text(pos, style, &legend);
        self.legend = legend;
    }

    /// The width and height that [`text`](Self::text) would take.
    pub fn measure(&mut self, style: impl Into<TextStyle>, text: impl Display) -> IVec2 {
        let style = style.into();
        self.format(text);
        let face = self.pictures.typeface(style.font);
        let grown = |size: IVec2, line| {
            ivec2(size.x.max(face.width(line)), size.y.saturating_add(face.line_height()))
        };
        style
            .lines(face, &self.text)
            .fold(IVec2::ZERO, grown)
            .saturating_mul(IVec2::splat(style.scale.into()))
    }

    fn format(&mut self, text: impl Display) {
        self.text.clear();
        // What was written before a failure is still worth showing.
        let _ = write!(self.text, "{text}");
    }

    fn write(&mut self, pos: IVec2, style: TextStyle) {
        let (face, visible, scale) =
            (self.pictures.typeface(style.font), self.visible(), i32::from(style.scale));
        let pose = Pose {
            pivot: Vec2::ZERO,
            origin: Vec2::ZERO,
            scale: Vec2::splat(scale as f32),
            turn: Vec2::X,
        };
        let (height, tint) = (face.line_height() * scale, packed(style.color));
        let tops = (0..).map(|row: i32| pos.y.saturating_add(height.saturating_mul(row)));
        // A glyph may stick out of its line, so one more is drawn at each end.
        let lines = tops
            .zip(style.lines(face, &self.text))
            .skip_while(|(top, _)| *top < visible.y - 2 * height);
        for (top, line) in lines.take_while(|(top, _)| *top < visible.bottom() + height) {
            let left = pos.x.saturating_sub(match style.align {
                Align::Left => 0,
                Align::Centre => face.width(line).saturating_mul(scale) / 2,
                Align::Right => face.width(line).saturating_mul(scale),
            });
            for (.., glyph, pen) in face.set(line).filter(|(_, c, ..)| !c.is_whitespace()) {
                let offset = glyph.offset.saturating_add(ivec2((pen + 0.5) as i32, 0));
                let corner =
                    ivec2(left, top).saturating_add(offset.saturating_mul(IVec2::splat(scale)));
                Patch { picture: face.picture, source: glyph.source, pose, tint }.lay(
                    &mut self.list,
                    visible,
                    corner,
                );
            }
        }
    }
}
