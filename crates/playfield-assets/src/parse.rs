//! The small pieces of text that several formats share.

use playfield_core::{Color, Error, IVec2, Result, Vec2};
use std::borrow::Cow;

/// The text of a UTF-8 file, without its byte-order mark.
///
/// ```
/// assert_eq!(playfield_assets::decode_text(b"\xEF\xBB\xBFP#").unwrap(), "P#");
/// ```
pub fn decode_text(bytes: &[u8]) -> Result<&str> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    str::from_utf8(bytes).map_err(|error| {
        let cause = Error::new("this is not UTF-8 text; save the file as UTF-8");
        at_offset(cause, bytes, error.valid_up_to())
    })
}

/// The text of a level or sheet: UTF-8, or the UTF-16 that Windows' tools write with a mark.
pub fn file_text(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return decode_text(bytes).map(Cow::from),
    };
    let (pairs, rest) = bytes[2..].as_chunks();
    let mut text = String::new();
    let decoded = char::decode_utf16(pairs.iter().copied().map(unit))
        .try_for_each(|letter| letter.map(|letter| text.push(letter)));
    if decoded.is_err() || !rest.is_empty() {
        return Err(at_offset(Error::new("broken UTF-16 text"), text.as_bytes(), text.len()));
    }
    Ok(text.into())
}

/// Places an error at the line and column of a byte of UTF-8 text.
pub fn at_offset(error: Error, text: &[u8], offset: usize) -> Error {
    let before = &text[..offset.min(text.len())];
    let line = before.iter().filter(|&&byte| byte == b'\n').count();
    let starts_character = |byte: &&u8| **byte & 0xc0 != 0x80;
    let column = before.iter().rev().take_while(|&&byte| byte != b'\n').filter(starts_character);
    error.at_line(line + 1, column.count() + 1)
}

/// How often an ASCII character occurs.
pub fn count_byte(text: &str, wanted: u8) -> usize {
    // Counts that fit in a byte are added many at a time.
    let count =
        |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(byte == wanted)).fold(0, u8::wrapping_add);
    text.as_bytes().chunks(128).map(|chunk| usize::from(count(chunk))).sum()
}

/// Text from a file, in quotes and short enough for a message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// A colour written `#rrggbb` or `#aarrggbb`, with or without the `#`.
pub fn color(text: &str) -> Option<Color> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    let number = u32::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))?;
    match digits.len() {
        6 => Some(Color::hex(number)),
        8 => Some(Color::hex(number).with_alpha((number >> 24) as u8)),
        _ => None,
    }
}

/// An opacity from 0 to 1 as a byte.
pub fn alpha(opacity: f32) -> u8 {
    (opacity * 255.0).round() as u8
}

/// The nearest pixel. Halves round up on both sides of zero, so a box keeps its size.
pub fn nearest(point: Vec2) -> IVec2 {
    (point + 0.5).floor().as_ivec2()
}

/// Exactly `count` cells from whole numbers between commas, or from a JSON array of them.
pub fn cell_numbers(text: &str, count: usize) -> Result<Vec<u32>> {
    let text = text.trim_ascii();
    let text = text.strip_prefix('[').and_then(|text| text.strip_suffix(']')).unwrap_or(text);
    let mut cells = Vec::with_capacity(count.min(text.len()));
    let mut rest = text.as_bytes().trim_ascii_start();
    while !rest.is_empty() {
        if cells.len() == count {
            return Err(too_many_cells(count));
        }
        let Some((number, after)) = leading_number(rest) else {
            let word = text[text.len() - rest.len()..].split(',').next().unwrap_or_default();
            let (word, nth) = (quoted(word.trim()), cells.len() + 1);
            return Err(Error::new(format!("cell {nth} is {word}, not a whole number of 32 bits")));
        };
        cells.push(number);
        rest = after;
    }
    exactly(cells, count)
}

/// The number that `text` starts with, and what follows its comma.
fn leading_number(text: &[u8]) -> Option<(u32, &[u8])> {
    let (mut number, mut rest) = (0u32, text);
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        number = number.checked_mul(10)?.checked_add(u32::from(digit - b'0'))?;
        rest = after;
    }
    match rest.trim_ascii_start() {
        _ if rest.len() == text.len() => None,
        [] => Some((number, &[])),
        [b',', after @ ..] => Some((number, after.trim_ascii_start())),
        _ => None,
    }
}

/// Passes a layer's cells if there are as many as its size says.
pub fn exactly(cells: Vec<u32>, count: usize) -> Result<Vec<u32>> {
    match cells.len() {
        found if found == count => Ok(cells),
        found if found > count => Err(too_many_cells(count)),
        found => Err(Error::new(format!("the data ends after {found} of {count} cells"))),
    }
}

/// The error for a layer whose data runs on.
pub fn too_many_cells(count: usize) -> Error {
    Error::new(format!("the data holds more than the {count} cells that its size says"))
}
