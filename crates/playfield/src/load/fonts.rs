//! Fonts from files: BMFont's bitmaps, and outlines.

use super::Setup;
use crate::art::Image;
use crate::files::{Files, decode_png, decode_text};
use crate::render::{Font, Glyph};
use crate::{Error, IVec2, Rect, Result, ivec2};
use std::collections::BTreeMap;

impl Setup<'_> {
    /// Adds a BMFont asset, saved as text or XML with one page, as the font `name`.
    pub fn bitmap_font(&mut self, name: &str, path: &str) -> Result<()> {
        let (font, page) =
            read_bmfont(&self.assets.read(path)?).map_err(|error| error.in_file(path))?;
        let page = format!(
            "{}{}",
            &path[..path.rfind('/').map_or(0, |slash| slash + 1)],
            page.replace('\\', "/")
        );
        let image = decode_png(&self.assets.read(&page)?).map_err(|error| error.in_file(page))?;
        self.pictures.insert_font(name, font, image);
        Ok(())
    }

    /// Adds a TrueType or OpenType asset as the font `name`, with so many pixels to the em.
    pub fn outline_font(&mut self, name: &str, path: &str, pixels: u8) -> Result<()> {
        let (font, image) = rasterize(&self.assets.read(path)?, pixels.max(1).into())
            .map_err(|error| error.in_file(path))?;
        self.pictures.insert_font(name, font, image);
        Ok(())
    }
}

/// The font, and the file of its page.
fn read_bmfont(bytes: &[u8]) -> Result<(Font, String)> {
    if bytes.starts_with(b"BMF") {
        return Err(Error::new("it is a binary BMFont; save it as text or XML"));
    }
    let (mut line_height, mut page, mut glyphs, mut pairs) =
        (None, None, BTreeMap::new(), BTreeMap::new());
    for (number, line) in (1..).zip(decode_text(bytes)?.lines()) {
        let fault = |cause: String| Error::new(cause).at(format_args!("line {number}"));
        let text = |key: &str| {
            let (_, rest) = line
                .split_once(&format!(" {key}="))
                .ok_or_else(|| fault(format!("`{key}` is missing")))?;
            Ok(rest
                .strip_prefix('"')
                .map_or(rest.split_whitespace().next(), |rest| rest.split('"').next())
                .unwrap_or_default())
        };
        let whole = |key: &str| -> Result<i32> {
            let small = text(key)?
                .parse()
                .ok()
                .filter(|number: &i32| number.unsigned_abs() <= char::MAX.into());
            small.ok_or_else(|| fault(format!("`{key}` is not a whole number of a fitting size")))
        };
        // BMFont gives the glyph for missing characters the id −1.
        let letter = |key: &str| {
            whole(key).map(|id| char::from_u32(id as u32).unwrap_or(char::REPLACEMENT_CHARACTER))
        };
        match line.trim_start().trim_start_matches('<').split_whitespace().next() {
            Some("common") => line_height = Some(whole("lineHeight")?.clamp(1, Image::MAX_SIDE)),
            Some("page") if page.is_some() => {
                return Err(fault("it has a second page; save it with one".into()));
            }
            Some("page") => page = Some(text("file")?.to_owned()),
            Some("char") => {
                let source = Rect::new(whole("x")?, whole("y")?, whole("width")?, whole("height")?);
                let (offset, advance) =
                    (ivec2(whole("xoffset")?, whole("yoffset")?), whole("xadvance")? as f32);
                glyphs.insert(letter("id")?, Glyph { source, offset, advance });
            }
            Some("kerning") => {
                _ = pairs.insert((letter("first")?, letter("second")?), whole("amount")? as f32)
            }
            _ => {}
        }
    }
    let (line_height, page) = line_height
        .zip(page)
        .ok_or_else(|| Error::new("it is not a BMFont: it lacks `common` or `page`"))?;
    let kerning =
        Box::new(move |first, second| pairs.get(&(first, second)).copied().unwrap_or(0.0));
    Ok((Font { line_height, glyphs, kerning: Some(kerning) }, page))
}

/// Draws every glyph, in rows.
fn rasterize(bytes: &[u8], pixels: f32) -> Result<(Font, Image)> {
    let settings =
        fontdue::FontSettings { scale: pixels, load_substitutions: false, ..Default::default() };
    let face = fontdue::Font::from_bytes(bytes, settings)
        .map_err(|cause| Error::new(format!("it is not a font: {cause}")))?;
    let lines = face
        .horizontal_line_metrics(pixels)
        .ok_or_else(|| Error::new("the font can't be set in lines"))?;
    let letters: BTreeMap<_, _> =
        face.chars().keys().map(|&letter| (letter, face.metrics(letter, pixels))).collect();
    let width = (((letters.len() as f32).sqrt() + 4.0) * pixels).min(Image::MAX_SIDE as f32) as i32;
    let (mut glyphs, mut pen, mut extent) = (BTreeMap::new(), IVec2::ZERO, IVec2::ONE);
    for (letter, metrics) in letters {
        let size = ivec2(metrics.width as i32, metrics.height as i32);
        if pen.x + size.x > width {
            pen = ivec2(0, extent.y);
        }
        let offset = ivec2(metrics.xmin, lines.ascent.round() as i32 - metrics.ymin - size.y);
        glyphs.insert(
            letter,
            Glyph { source: Rect::at(pen, size), offset, advance: metrics.advance_width },
        );
        (extent, pen.x) = (extent.max(pen + size), pen.x + size.x);
        if extent.max_element() > Image::MAX_SIDE {
            return Err(Error::new(format!(
                "at {pixels} pixels its letters don't fit in one picture"
            )));
        }
    }
    let mut image = Image::from_fn(extent, |_| [0; 4]);
    for (&letter, glyph) in &glyphs {
        for (at, alpha) in glyph.source.points().zip(face.rasterize(letter, pixels).1) {
            image.pixels[(at.y * extent.x + at.x) as usize] = [255, 255, 255, alpha];
        }
    }
    let kerning =
        Box::new(move |first, second| face.horizontal_kern(first, second, pixels).unwrap_or(0.0));
    Ok((
        Font {
            line_height: (lines.new_line_size.round() as i32).max(1),
            glyphs,
            kerning: Some(kerning),
        },
        image,
    ))
}
