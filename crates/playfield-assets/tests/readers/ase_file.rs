//! The pieces of a small Aseprite file, written from the format's specification.

use crate::support::{Folder, file, zlib};

pub type Chunk = Vec<u8>;

pub const VISIBLE: u16 = 1;

/// A file of frames, each with its milliseconds. `depth` is 32, 16 (grey) or 8 (indexed).
pub fn bytes([width, height]: [u16; 2], depth: u16, frames: &[(u16, Vec<Chunk>)]) -> Vec<u8> {
    let mut bytes = words(&[0, 0, 0xa5e0, frames.len() as u16, width, height, depth, 1]);
    bytes.resize(128, 0);
    for (millis, chunks) in frames {
        let body = chunks.concat();
        bytes.extend(dwords(&[16 + body.len() as u32]));
        bytes.extend(words(&[0xf1fa, chunks.len() as u16, *millis, 0, 0, 0]));
        bytes.extend(body);
    }
    let length = bytes.len() as u32;
    bytes[..4].copy_from_slice(&length.to_le_bytes());
    bytes
}

pub fn sprite(size: [u16; 2], frames: &[(u16, Vec<Chunk>)]) -> Folder {
    file("a.aseprite", bytes(size, 32, frames))
}

/// A sprite of one frame.
pub fn still(size: [u16; 2], chunks: &[Chunk]) -> Folder {
    sprite(size, &[(100, chunks.to_vec())])
}

pub fn chunk(kind: u16, parts: &[&[u8]]) -> Chunk {
    let body = parts.concat();
    [dwords(&[6 + body.len() as u32]), words(&[kind]), body].concat()
}

pub fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

pub fn dwords(dwords: &[u32]) -> Vec<u8> {
    dwords.iter().flat_map(|dword| dword.to_le_bytes()).collect()
}

pub fn string(text: impl AsRef<[u8]>) -> Vec<u8> {
    [&words(&[text.as_ref().len() as u16]), text.as_ref()].concat()
}

pub fn layer() -> Chunk {
    layer_with(VISIBLE, 0, 0, 0, 255)
}

/// `kind` is 1 for a group, and 2 for a tilemap on tileset 0.
pub fn layer_with(flags: u16, kind: u16, depth: u16, blend: u16, opacity: u16) -> Chunk {
    let fields = words(&[flags, kind, depth, 0, 0, blend, opacity, 0]);
    chunk(0x2004, &[&fields, &string("layer"), &[0; 4]])
}

/// A cel of any `kind` at (x, 0), with a z-index.
pub fn cel_with(layer: u16, x: u16, z: i16, kind: u16, parts: &[&[u8]]) -> Chunk {
    let (place, form) = (words(&[layer, x, 0]), words(&[kind, z as u16]));
    chunk(0x2005, &[&place, &[255], &form, &[0; 5], &parts.concat()])
}

/// One row of compressed pixels.
pub fn cel<const N: usize>(layer: u16, x: u16, row: &[[u8; N]]) -> Chunk {
    cel_with(layer, x, 0, 2, &[&words(&[row.len() as u16, 1]), &zlib(row.as_flattened())])
}

/// Each tag's name, first and last frame, direction and repeat count.
pub fn tags(tags: &[(&str, u16, u16, u8, u16)]) -> Chunk {
    let tag = |&(name, from, to, direction, repeat): &(&str, _, _, _, _)| {
        [words(&[from, to]), vec![direction], words(&[repeat]), vec![0; 10], string(name)].concat()
    };
    let list: Vec<_> = tags.iter().flat_map(tag).collect();
    chunk(0x2018, &[&words(&[tags.len() as u16]), &[0; 8], &list])
}

/// Each key is a frame, a box, and then a pivot if it has 7 numbers.
pub fn slice<const N: usize>(name: &str, keys: &[[u32; N]]) -> Chunk {
    let head = dwords(&[keys.len() as u32, if N == 7 { 2 } else { 0 }, 0]);
    chunk(0x2022, &[&head, &string(name), &dwords(keys.as_flattened())])
}

pub fn user_text(text: &str) -> Chunk {
    chunk(0x2020, &[&dwords(&[1]), &string(text)])
}
