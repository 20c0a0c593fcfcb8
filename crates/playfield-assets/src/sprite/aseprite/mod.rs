//! Aseprite's own files. The `aseprite-io` crate parses them, and we flatten their layers.

mod blend;
mod cursor;
mod flatten;
mod header;
mod pack;
mod vet;

use super::Sprite;
use super::timeline::{self, Key, Slice, Tag};
use crate::limits;
use crate::loader::Loader;
use ::aseprite::{AsepriteFile, LoopDirection};
use flatten::Stack;
use playfield_core::art::{Art, Cut, Frame, Image, Sheet};
use playfield_core::{Error, IVec2, Name, Rect, Result, ivec2};

pub fn read(loader: &mut Loader, bytes: &[u8]) -> Result<Sprite> {
    let file = open(loader, bytes)?;
    let stack = Stack::new(loader, &file)?;
    let in_frame = |index: usize| move |error: Error| error.at(format_args!("frame {}", index + 1));

    let mut extents = Vec::new();
    for index in 0..file.frames().len() {
        extents.push(stack.measure(loader, index).map_err(in_frame(index))?);
    }
    let (size, cuts) = pack::pack(&extents)?;
    let mut image = blank(loader, size)?;
    for (index, &cut) in cuts.iter().enumerate() {
        stack.draw(index, &mut image, cut).map_err(in_frame(index))?;
    }

    let frames = (0..cuts.len()).map(|index| frame(&file, index)).collect();
    let mut sheet = Sheet { size: stack.canvas.size(), frames, clips: Vec::new() };
    timeline::add_boxes(loader, &mut sheet.frames, file.slices().iter().map(slice))?;
    let tags = timeline::add_clips(loader, &mut sheet, file.tags().iter().map(tag))?;
    Ok(Sprite::new(Art { sheet, image, cuts }, tags))
}

/// The whole canvas of the first frame, which is what a level editor takes as a tileset.
pub fn first_frame(loader: &mut Loader, bytes: &[u8]) -> Result<Image> {
    let file = open(loader, bytes)?;
    let stack = Stack::new(loader, &file)?;
    stack.measure(loader, 0)?;
    let mut image = blank(loader, stack.canvas.size())?;
    stack.draw(0, &mut image, Cut { rect: stack.canvas, offset: IVec2::ZERO })?;
    Ok(image)
}

fn open(loader: &mut Loader, bytes: &[u8]) -> Result<AsepriteFile> {
    let file = AsepriteFile::from_reader(&*vet::vet(loader, bytes)?).map_err(Error::new)?;
    let (width, height) = file.pixel_ratio();
    if width != height {
        loader.warn(format_args!("pixels with a ratio of {width}:{height} are drawn square"));
    }
    Ok(file)
}

fn blank(loader: &mut Loader, size: IVec2) -> Result<Image> {
    loader.pixels.spend(limits::area(size))?;
    Ok(Image { size, pixels: vec![[0; 4]; limits::area(size) as usize] })
}

fn frame(file: &AsepriteFile, index: usize) -> Frame {
    // Hidden layers count too: that is where cues are often kept.
    let layers = (0..file.layers().len()).filter_map(|layer| file.layer_ref(layer));
    let cels = layers.filter_map(|layer| file.resolve_cel(layer, index));
    let texts = cels.filter_map(|cel| cel.user_data.as_ref()?.text.as_deref());
    let cues = texts.filter(|text| !text.is_empty()).map(Name::new).collect();
    Frame { cues, ..Frame::lasting(file.frames()[index].duration_ms.into()) }
}

fn tag(tag: &::aseprite::Tag) -> Tag<'_> {
    use LoopDirection::{PingPong, PingPongReverse, Reverse};
    Tag {
        name: &tag.name,
        first: tag.from_frame,
        last: tag.to_frame,
        reverse: matches!(tag.direction, Reverse | PingPongReverse),
        ping_pong: matches!(tag.direction, PingPong | PingPongReverse),
        repeat: tag.repeat,
    }
}

fn slice(slice: &::aseprite::Slice) -> Slice<'_> {
    let keys = slice.keys.iter().map(|key| Key {
        frame: key.frame as usize,
        rect: Rect::new(key.x, key.y, key.width as i32, key.height as i32),
        pivot: key.pivot.map(|(x, y)| ivec2(x, y)),
    });
    Slice { name: &slice.name, keys: keys.collect(), is_nine_patch: slice.has_nine_patch }
}
