//! A pass over a file before `aseprite-io` sees it, since that trusts every size that it reads.
//!
//! The result is a copy with only the chunks that we use, each as long as its contents say and
//! all within the limits.

use super::cursor::Cursor;
use super::header::Header;
use crate::limits;
use crate::loader::Loader;
use crate::sprite::timeline::UNUSED_USER_DATA;
use flate2::bufread::ZlibDecoder;
use playfield_core::{Error, Result};
use std::io::{self, Read};

const FRAME_MAGIC: u16 = 0xf1fa;

const OLD_PALETTE: u16 = 0x0004;
const OLDEST_PALETTE: u16 = 0x0011;
const LAYER: u16 = 0x2004;
const CEL: u16 = 0x2005;
const CEL_EXTRA: u16 = 0x2006;
const COLOR_PROFILE: u16 = 0x2007;
const EXTERNAL_FILES: u16 = 0x2008;
const MASK: u16 = 0x2016;
const TAGS: u16 = 0x2018;
const PALETTE: u16 = 0x2019;
const USER_DATA: u16 = 0x2020;
const SLICE: u16 = 0x2022;
const TILESET: u16 = 0x2023;

/// The file, safe to parse.
pub fn vet(loader: &mut Loader, bytes: &[u8]) -> Result<Vec<u8>> {
    let mut file = Cursor::new(bytes);
    let header = Header::read(&mut file).map_err(|error| error.at("header"))?;
    let mut vetter = Vetter {
        loader,
        header,
        copy: bytes[..file.offset()].to_vec(),
        frame: 0,
        layers: 0,
        has_palette: false,
        follows_cel: false,
        streams: Vec::new(),
    };
    let place = |frame: u16, offset| format!("frame {}, byte {offset}", u32::from(frame) + 1);
    for frame in 0..header.frames {
        vetter.frame = frame;
        vetter.copy_frame(&mut file).map_err(|error| error.at(place(frame, file.offset())))?;
    }
    // Inflating comes last, so that a file that is over a limit is refused at once.
    for Stream { frame, data, size } in vetter.streams {
        check_stream(data.rest(), size).map_err(|error| error.at(place(frame, data.offset())))?;
    }
    Ok(vetter.copy)
}

/// Compressed data, and the bytes that it must inflate to.
struct Stream<'a> {
    frame: u16,
    data: Cursor<'a>,
    size: u64,
}

fn check_stream(data: &[u8], size: u64) -> Result<()> {
    match io::copy(&mut ZlibDecoder::new(data).take(size + 1), &mut io::sink()) {
        Ok(found) if found == size => Ok(()),
        Ok(_) => Err(Error::new(format!("the pixels do not inflate to the {size} bytes declared"))),
        Err(error) => Err(Error::new(format!("the pixels cannot be inflated: {error}"))),
    }
}

struct Vetter<'a, 'l, 'f> {
    loader: &'l mut Loader<'f>,
    header: Header,
    copy: Vec<u8>,
    frame: u16,
    layers: usize,
    has_palette: bool,
    follows_cel: bool,
    streams: Vec<Stream<'a>>,
}

impl<'a> Vetter<'a, '_, '_> {
    fn copy_frame(&mut self, file: &mut Cursor<'a>) -> Result<()> {
        if file.skip(4)?.word()? != FRAME_MAGIC {
            return Err(Error::new("no frame starts here"));
        }
        let (old_count, millis, count) = (file.word()?, file.word()?, file.skip(2)?.dword()?);
        let mut kept = Vec::new();
        for _ in 0..if count == 0 { old_count.into() } else { count } {
            self.loader.nodes.spend(1)?;
            let (size, kind) = (file.dword()?, file.word()?);
            let size = size.checked_sub(6).ok_or_else(|| Error::new("a chunk is too short"))?;
            let chunk = file.take(size)?;
            if kind == USER_DATA {
                kept.extend(self.cue(chunk)?.map(|text| (kind, &[1, 0, 0, 0][..], text)));
            } else if self.keeps(kind, chunk)? {
                kept.push((kind, &[], chunk.rest()));
            }
            self.follows_cel = kind == CEL || (kind == CEL_EXTRA && self.follows_cel);
        }

        let millis = if millis == 0 { self.header.millis } else { millis };
        self.copy.extend([0, 0, FRAME_MAGIC, 0, millis, 0].map(u16::to_le_bytes).as_flattened());
        self.copy.extend((kept.len() as u32).to_le_bytes());
        for (kind, flags, body) in kept {
            self.copy.extend(((6 + flags.len() + body.len()) as u32).to_le_bytes());
            [&kind.to_le_bytes(), flags, body].iter().for_each(|part| self.copy.extend(*part));
        }
        Ok(())
    }

    /// The text of a cel's user data, with its length. The properties after it nest without limit.
    fn cue(&mut self, mut chunk: Cursor<'a>) -> Result<Option<&'a [u8]>> {
        let flags = chunk.dword()?;
        let (has_text, has_properties) = (flags & 1 != 0, flags & 4 != 0);
        if has_properties || (has_text && !self.follows_cel) {
            self.loader.warn(UNUSED_USER_DATA);
        }
        if !(has_text && self.follows_cel) {
            return Ok(None);
        }
        let text = chunk.rest();
        let length = text.len() - chunk.skip_string()?.rest().len();
        // Any frame may link to the cel, and hash its text again.
        self.loader.work.spend(length as u64 * u64::from(self.header.frames) / 16)?;
        Ok(Some(&text[..length]))
    }

    /// Checks a chunk, and tells whether the parser is to see it.
    fn keeps(&mut self, kind: u16, chunk: Cursor<'a>) -> Result<bool> {
        match kind {
            LAYER => self.layer(chunk)?,
            CEL => self.cel(chunk)?,
            TILESET => self.tileset(chunk)?,
            TAGS => self.tags(chunk)?,
            SLICE => slice(chunk)?,
            PALETTE | OLD_PALETTE | OLDEST_PALETTE => return self.keeps_palette(kind, chunk),
            CEL_EXTRA | COLOR_PROFILE | EXTERNAL_FILES | MASK => return Ok(false),
            _ => {
                self.loader
                    .warn(format_args!("chunks of the unknown type {kind:#06x} are skipped"));
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn layer(&mut self, mut chunk: Cursor) -> Result<()> {
        self.layers += 1;
        limits::LAYERS.check(self.layers)?;
        let is_tilemap = chunk.skip(2)?.word()? == 2;
        limits::DEPTH.check(chunk.word()?)?;
        chunk.skip(10)?.skip_string()?.skip(if is_tilemap { 4 } else { 0 }).map(drop)
    }

    fn cel(&mut self, mut chunk: Cursor<'a>) -> Result<()> {
        let (layer, kind) = (chunk.word()?, chunk.skip(5)?.word()?);
        if usize::from(layer) >= self.layers {
            return Err(Error::new(format!("a cel is on layer {layer}, which does not exist")));
        }
        chunk.skip(7)?;
        if kind == 1 {
            let linked = chunk.word()?;
            let cause = || Error::new("a cel links to a frame that does not come before it");
            return (linked < self.frame).then_some(()).ok_or_else(cause);
        }
        let area = limits::area(chunk.size()?);
        self.loader.pixels.spend(area)?;
        match kind {
            0 => drop(chunk.skip(area * self.header.pixel_bytes)?),
            2 => self.expect(chunk, area * self.header.pixel_bytes),
            3 if chunk.word()? == 32 => self.expect(*chunk.skip(26)?, area * 4),
            _ => return Err(Error::new(format!("unknown form of cel, of type {kind}"))),
        }
        Ok(())
    }

    fn tileset(&mut self, mut chunk: Cursor<'a>) -> Result<()> {
        let (flags, count, size) = (chunk.skip(4)?.dword()?, chunk.dword()?, chunk.size()?);
        let area =
            limits::area(limits::image_size(size.x as u32, size.y as u32)?) * u64::from(count);
        // The parser makes room for user data on each tile, even if the file has none of them.
        limits::TILES.check(count)?;
        self.loader.memory.spend(u64::from(count) * 128)?;
        chunk.skip(16)?.skip_string()?.skip(if flags & 1 != 0 { 8 } else { 0 })?;
        if flags & 2 != 0 {
            self.loader.pixels.spend(area)?;
            let length = chunk.dword()?;
            self.expect(chunk.take(length)?, area * self.header.pixel_bytes);
        }
        Ok(())
    }

    fn tags(&mut self, mut chunk: Cursor) -> Result<()> {
        let count = chunk.word()?;
        self.loader.nodes.spend(count)?;
        chunk.skip(8)?;
        (0..count).try_for_each(|_| chunk.skip(17)?.skip_string().map(drop))
    }

    fn keeps_palette(&mut self, kind: u16, mut chunk: Cursor) -> Result<bool> {
        // An old palette that follows a new one repeats it without its opacities.
        if self.header.pixel_bytes != 1 || (kind != PALETTE && self.has_palette) {
            return Ok(false);
        }
        if self.frame > 0 {
            self.loader.warn("the first frame's palette is used for all frames");
            return Ok(false);
        }
        self.loader.work.spend(limits::COLORS.max)?;
        if kind == PALETTE {
            self.has_palette = true;
            let (size, first, last) = (chunk.dword()?, chunk.dword()?, chunk.dword()?);
            limits::COLORS.check(size.max(last.saturating_add(1)))?;
            chunk.skip(8)?;
            for _ in first..=last {
                if chunk.take(6)?.word()? & 1 != 0 {
                    chunk.skip_string()?;
                }
            }
        } else {
            // Each of its packets can reach 511 entries further.
            limits::COLORS.check(chunk.word()?)?;
        }
        Ok(true)
    }

    fn expect(&mut self, data: Cursor<'a>, size: u64) {
        self.streams.push(Stream { frame: self.frame, data, size });
    }
}

fn slice(mut chunk: Cursor) -> Result<()> {
    let (keys, flags) = (chunk.dword()?, chunk.dword()?);
    let (centre, pivot) = (if flags & 1 != 0 { 16 } else { 0 }, if flags & 2 != 0 { 8 } else { 0 });
    chunk.skip(4)?.skip_string()?.skip(u64::from(keys) * (20 + centre + pivot)).map(drop)
}
