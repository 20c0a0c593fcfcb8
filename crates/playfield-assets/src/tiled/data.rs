//! The cells of a tile layer, in each of Tiled's encodings.

use super::element::Element;
use crate::limits;
use crate::parse::{self, quoted};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use playfield_core::{Error, Rect, Result};
use ruzstd::decoding::StreamingDecoder;
use std::io::Read;

/// How many bytes are inflated at a time. A multiple of the 4 that a cell takes.
const BATCH: usize = 1 << 16;
/// The largest window that zstd's ordinary levels choose, whatever the size of the data.
const ZSTD_WINDOW: u64 = 8 << 20;

/// A box of cells that is not decoded yet, so that all sizes can be checked first.
pub struct Chunk<'e> {
    pub cells: Rect,
    /// What holds its text: a `chunk`, or for a finite map the `data` itself.
    pub element: &'e Element<'e>,
    pub encoding: &'e str,
    pub compression: &'e str,
}

impl Chunk<'_> {
    /// Whether it stands for a layer that has a size but no data.
    pub fn is_blank(&self) -> bool {
        let Element { tag, text, children, cells, .. } = self.element;
        tag == "data" && text.trim().is_empty() && children.is_empty() && cells.is_none()
    }

    /// Each cell's global tile id with its flip flags, row by row.
    pub fn decode(&self) -> Result<Vec<u32>> {
        let (text, count) = (&*self.element.text, limits::area(self.cells.size()) as usize);
        if let Some(cells) = &self.element.cells {
            return parse::exactly(cells.take(), count);
        }
        match self.encoding {
            "csv" => parse::cell_numbers(text, count),
            "base64" => from_base64(text, self.compression, count),
            "" => {
                let gids = self.element.all("tile").map(|tile| Ok(tile.count("gid")?.unwrap_or(0)));
                parse::exactly(gids.collect::<Result<_>>()?, count)
            }
            other => Err(Error::new(format!("unknown encoding {}", quoted(other)))),
        }
    }
}

fn from_base64(text: &str, compression: &str, count: usize) -> Result<Vec<u32>> {
    let bytes = STANDARD
        .decode(text.trim_ascii())
        .or_else(|_| STANDARD.decode(text.replace([' ', '\t', '\r', '\n'], "")))
        .map_err(|error| Error::new(format!("broken base64: {error}")))?;
    match compression {
        "" => read_cells(&*bytes, count),
        "zlib" => read_cells(ZlibDecoder::new(&*bytes), count),
        "gzip" => read_cells(GzDecoder::new(&*bytes), count),
        "zstd" => {
            // The decoder fills its window before it yields a byte.
            let window = (8 * count as u64).max(ZSTD_WINDOW);
            read_cells(
                StreamingDecoder::new_with_max_window_size(&*bytes, window).map_err(corrupt)?,
                count,
            )
        }
        other => Err(Error::new(format!("unknown compression {}", quoted(other)))),
    }
}

/// Reads `count` cells, and one byte more to see that the data ends there.
fn read_cells(data: impl Read, count: usize) -> Result<Vec<u32>> {
    let mut data = data.take(4 * count as u64 + 1);
    let mut cells = Vec::new();
    let mut batch = Vec::new();
    loop {
        batch.clear();
        data.by_ref().take(BATCH as u64).read_to_end(&mut batch).map_err(corrupt)?;
        cells.extend(batch.as_chunks().0.iter().map(|&cell| u32::from_le_bytes(cell)));
        if data.limit() == 0 {
            return Err(parse::too_many_cells(count));
        }
        if batch.len() < BATCH {
            cells.shrink_to_fit();
            return parse::exactly(cells, count);
        }
    }
}

fn corrupt(error: impl std::fmt::Display) -> Error {
    Error::new(format!("the data cannot be inflated: {error}"))
}
