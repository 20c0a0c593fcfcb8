//! Little-endian fields, read with an error rather than past the end.

use playfield_core::{Error, IVec2, Result, ivec2};

/// What is left of a part of a file.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    rest: &'a [u8],
    offset: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(file: &'a [u8]) -> Self {
        Self { rest: file, offset: 0 }
    }

    pub fn rest(self) -> &'a [u8] {
        self.rest
    }

    /// Where it stands in the whole file.
    pub fn offset(self) -> usize {
        self.offset
    }

    /// Splits off the next `length` bytes.
    pub fn take(&mut self, length: impl TryInto<usize>) -> Result<Self> {
        let parts = length.try_into().ok().and_then(|length| self.rest.split_at_checked(length));
        let (taken, rest) = parts.ok_or_else(|| Error::new("the data ends too early"))?;
        let part = Self { rest: taken, offset: self.offset };
        *self = Self { rest, offset: self.offset + taken.len() };
        Ok(part)
    }

    pub fn skip(&mut self, length: u64) -> Result<&mut Self> {
        self.take(length)?;
        Ok(self)
    }

    pub fn skip_string(&mut self) -> Result<&mut Self> {
        let length = self.word()?;
        // The parser would mend it, and then lose its place by the change in length.
        str::from_utf8(self.take(length)?.rest).map_err(|_| Error::new("a name is not UTF-8"))?;
        Ok(self)
    }

    pub fn word(&mut self) -> Result<u16> {
        let bytes = self.take(2)?.rest;
        Ok(u16::from_le_bytes([bytes[0], bytes[1]]))
    }

    pub fn dword(&mut self) -> Result<u32> {
        Ok(u32::from(self.word()?) | u32::from(self.word()?) << 16)
    }

    /// A width and a height, a word each.
    pub fn size(&mut self) -> Result<IVec2> {
        Ok(ivec2(self.word()?.into(), self.word()?.into()))
    }
}
