use playfield_core::art::Image;
use playfield_core::{IVec2, Rect, ivec2};
use std::collections::BTreeMap;

/// Letters cut from one picture, which is white where they are to take the text's colour.
pub struct Font {
    /// The distance from one line to the next.
    pub line_height: i32,
    /// Its glyphs. A character with none is drawn as `U+FFFD`, or else `?`.
    pub glyphs: BTreeMap<char, Glyph>,
    /// What is added to the advance between two characters.
    pub kerning: Option<Box<dyn Fn(char, char) -> f32 + Send + Sync>>,
}

/// One letter of a [`Font`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Glyph {
    /// Its part of the picture.
    pub source: Rect,
    /// Where that goes, from the pen at the top of the line.
    pub offset: IVec2,
    /// How far it moves the pen.
    pub advance: f32,
}

/// A font, ready to draw.
pub(crate) struct Typeface {
    pub picture: u32,
    font: Font,
    ascii: Vec<Glyph>,
}

impl Typeface {
    pub fn new(font: Font, picture: u32) -> Self {
        let mut face = Self { picture, font, ascii: Vec::new() };
        face.ascii = ('\0'..='\x7f').map(|c| face.glyph(c)).collect();
        face
    }

    pub fn line_height(&self) -> i32 {
        self.font.line_height
    }

    #[inline]
    fn glyph(&self, c: char) -> Glyph {
        self.ascii.get(c as usize).copied().unwrap_or_else(|| {
            let stand_ins =
                if c.is_whitespace() { [' '; 2] } else { [char::REPLACEMENT_CHARACTER, '?'] };
            [c].iter()
                .chain(&stand_ins)
                .find_map(|c| self.font.glyphs.get(c))
                .copied()
                .unwrap_or_default()
        })
    }

    /// Each character of a line with its byte offset, its glyph and where the pen is before it.
    #[inline]
    pub fn set(&self, line: &str) -> impl Iterator<Item = (usize, char, Glyph, f32)> {
        let (mut pen, mut before) = (0.0, None);
        line.char_indices().map(move |(at, c)| {
            if let (Some(kerning), Some(before)) = (&self.font.kerning, before.replace(c)) {
                pen += kerning(before, c);
            }
            let (glyph, start) = (self.glyph(c), pen);
            pen += glyph.advance;
            (at, c, glyph, start)
        })
    }

    /// Where a line's ink ends.
    pub fn width(&self, line: &str) -> i32 {
        let end = |(_, _, glyph, pen): (_, _, Glyph, f32)| {
            (pen.round() as i32).saturating_add(glyph.offset.x + glyph.source.w)
        };
        self.set(line).last().map_or(0, end)
    }

    /// The lines of `text`, broken at spaces, or within a word that is too long, to fit `width`.
    pub fn wrap<'a>(&'a self, text: &'a str, width: Option<i32>) -> impl Iterator<Item = &'a str> {
        text.lines().flat_map(move |paragraph| {
            let mut rest = Some(paragraph);
            std::iter::from_fn(move || {
                let line = rest.take()?;
                let Some(end) = width.and_then(|width| self.break_in(line, width)) else {
                    return Some(line);
                };
                rest = Some(line[end..].trim_start_matches(' ')).filter(|rest| !rest.is_empty());
                Some(line[..end].trim_end_matches(' '))
            })
        })
    }

    fn break_in(&self, line: &str, width: i32) -> Option<usize> {
        let mut space = None;
        for (at, c, glyph, pen) in self.set(line).skip(1) {
            if c == ' ' {
                space = Some(at);
            } else if pen.round() as i32 + glyph.offset.x + glyph.source.w > width {
                return Some(space.unwrap_or(at));
            }
        }
        None
    }
}

/// The built-in font. Each block of the file is a line of characters over nine of their pixels.
pub(crate) fn built_in() -> (Font, Image) {
    const CELL: IVec2 = ivec2(6, 10);
    let lines: Vec<_> = include_str!("font.txt").lines().collect();
    let characters = (0..).zip(lines.iter().step_by(CELL.y as usize)).flat_map(|(block, line)| {
        (0..).zip(line.chars()).map(move |(column, c)| {
            let source = Rect::at(ivec2(column, block) * CELL + IVec2::Y, CELL - 1);
            (c, Glyph { source, offset: IVec2::ZERO, advance: CELL.x as f32 })
        })
    });
    let ink = |at: IVec2| {
        at.y % CELL.y > 0 && lines[at.y as usize].as_bytes().get(at.x as usize) == Some(&b'#')
    };
    let image =
        Image::from_fn(ivec2(16 * CELL.x, lines.len() as i32), |at| [255 * u8::from(ink(at)); 4]);
    (Font { line_height: CELL.y, glyphs: characters.collect(), kerning: None }, image)
}
