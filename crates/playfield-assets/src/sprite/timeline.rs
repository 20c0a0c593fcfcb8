//! Aseprite's tags and slices, as both its binary and its JSON files describe them.

use crate::limits::{self, in_reach};
use crate::loader::Loader;
use crate::parse::quoted;
use playfield_core::art::{Clip, Frame, NamedBox, Sheet};
use playfield_core::{Error, IVec2, Name, Rect, Result};
use std::collections::BTreeMap;

/// The warning for user data that has no place in a [`Sheet`].
pub const UNUSED_USER_DATA: &str = "of its user data, only the text on cels is used";

/// A run of frames with a name.
pub struct Tag<'a> {
    pub name: &'a str,
    pub first: usize,
    pub last: usize,
    /// Whether the first pass runs from the last frame.
    pub reverse: bool,
    /// Whether each pass turns back from the one before.
    pub ping_pong: bool,
    /// How many passes it makes; 0 is for ever.
    pub repeat: u16,
}

/// A named box that may change from frame to frame.
pub struct Slice<'a> {
    pub name: &'a str,
    pub keys: Vec<Key>,
    pub is_nine_patch: bool,
}

/// What a slice is from one frame until its next key.
pub struct Key {
    pub frame: usize,
    pub rect: Rect,
    /// From the top-left corner of `rect`.
    pub pivot: Option<IVec2>,
}

/// Adds a clip for each tag, and returns their names.
pub fn add_clips<'a>(
    loader: &mut Loader,
    sheet: &mut Sheet,
    tags: impl Iterator<Item = Tag<'a>>,
) -> Result<Vec<String>> {
    let mut names = Vec::new();
    let mut by_hash = BTreeMap::new();
    for tag in tags {
        let at_tag = |error: Error| error.at(format_args!("tag {}", quoted(tag.name)));
        let frames = unroll(&tag, sheet.frames.len()).map_err(at_tag)?;
        loader.memory.spend(128 + 8 * frames.len()).map_err(at_tag)?;
        let name = Name::new(tag.name);
        match by_hash.insert(name, tag.name) {
            Some(other) if other == tag.name => {
                loader.warn(format_args!("two tags are named {}; rename one", quoted(other)));
            }
            Some(other) => {
                let cause = format!("its name has the same hash as {}; rename one", quoted(other));
                return Err(at_tag(Error::new(cause)));
            }
            None => {}
        }
        sheet.clips.push(Clip { name, frames, loops: tag.repeat == 0 });
        names.push(tag.name.to_owned());
    }
    Ok(names)
}

fn unroll(tag: &Tag, frame_count: usize) -> Result<Vec<u16>> {
    let Tag { first, last, .. } = *tag;
    if first > last || last >= frame_count {
        let cause =
            format!("it runs from frame {first} to {last} of {frame_count}, counted from 0");
        return Err(Error::new(cause));
    }
    let mut pass: Vec<_> = (first as u16..=last as u16).collect();
    if tag.reverse {
        pass.reverse();
    }
    let turns = tag.ping_pong && pass.len() > 1;
    let passes = if tag.repeat == 0 { 1 + u16::from(turns) } else { tag.repeat };
    let mut frames = pass.clone();
    for _ in 1..passes {
        if turns {
            pass.reverse();
        }
        // The frame that it turns on shows once.
        frames.extend(&pass[usize::from(turns)..]);
        limits::FRAMES.check(frames.len())?;
    }
    if turns && tag.repeat == 0 {
        frames.pop();
    }
    Ok(frames)
}

/// Puts each slice on the frames that it shows on. The first pivot on a frame is the frame's.
pub fn add_boxes<'a>(
    loader: &mut Loader,
    frames: &mut [Frame],
    slices: impl Iterator<Item = Slice<'a>>,
) -> Result<()> {
    for mut slice in slices {
        let place = format!("slice {}", quoted(slice.name));
        slice.keys.sort_by_key(|key| key.frame);
        let pivots_agree = add_box(loader, frames, &slice).map_err(|error| error.at(&place))?;
        if !pivots_agree {
            loader
                .warn(format_args!("{place}: its pivot is not used, as an earlier slice has one"));
        }
        if slice.is_nine_patch {
            loader.warn(format_args!("{place}: its nine-slice centre is not used"));
        }
    }
    Ok(())
}

fn add_box(loader: &mut Loader, frames: &mut [Frame], slice: &Slice) -> Result<bool> {
    loader.memory.spend(2 * size_of::<NamedBox>() * frames.len())?;
    let named = NamedBox::new(slice.name, Rect::default());
    let mut pivots_agree = true;
    for (index, frame) in frames.iter_mut().enumerate() {
        let begun = &slice.keys[..slice.keys.partition_point(|key| key.frame <= index)];
        let Some(key) = begun.last().filter(|key| !key.rect.is_empty()) else { continue };
        frame.boxes.push(NamedBox { rect: in_reach(key.rect)?, ..named });
        if let Some(pivot) = key.pivot {
            let pivot = in_reach(key.rect.moved(pivot))?.pos();
            pivots_agree &= *frame.pivot.get_or_insert(pivot) == pivot;
        }
    }
    Ok(pivots_agree)
}
