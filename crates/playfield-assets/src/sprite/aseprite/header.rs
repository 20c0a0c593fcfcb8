//! The start of a file.

use super::cursor::Cursor;
use crate::limits;
use playfield_core::{Error, Result};

const HEADER_BYTES: usize = 128;
const FILE_MAGIC: u16 = 0xa5e0;

/// What of the header is needed to check the chunks after it.
#[derive(Clone, Copy)]
pub struct Header {
    pub frames: u16,
    pub pixel_bytes: u64,
    /// The duration of frames that give none, as in the oldest files.
    pub millis: u16,
}

impl Header {
    pub fn read(file: &mut Cursor) -> Result<Self> {
        let mut header = file.take(HEADER_BYTES)?;
        if header.skip(4)?.word()? != FILE_MAGIC {
            return Err(Error::new("this is not an Aseprite file"));
        }
        let frames = header.word()?;
        limits::image_size(header.word()?.into(), header.word()?.into())?;
        match header.word()? {
            _ if frames == 0 => Err(Error::new("the sprite has no frames")),
            depth @ (8 | 16 | 32) => Ok(Self {
                frames,
                pixel_bytes: (depth / 8).into(),
                millis: header.skip(4)?.word()?,
            }),
            depth => Err(Error::new(format!("unknown colour depth {depth}"))),
        }
    }
}
