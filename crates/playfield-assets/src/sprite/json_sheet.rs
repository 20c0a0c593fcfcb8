//! The JSON that Aseprite exports beside a sheet's image, as a hash or an array.

use super::Sprite;
use super::timeline::{self, Key, Slice, Tag};
use crate::loader::Loader;
use crate::parse::quoted;
use crate::{json, limits, path};
use playfield_core::art::{Art, Cut, Frame, Image, Sheet};
use playfield_core::{Error, IVec2, Name, Rect, Result, ivec2};
use serde::de::{self, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use std::fmt;

#[derive(Deserialize)]
struct File {
    #[serde(deserialize_with = "frames_in_file_order")]
    frames: Vec<FrameData>,
    meta: Meta,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct FrameData {
    frame: Rect,
    #[serde(default)]
    rotated: bool,
    sprite_source_size: Option<Rect>,
    source_size: Option<Size>,
    duration: Option<u32>,
}

#[derive(Clone, Copy, Deserialize)]
struct Size {
    w: u32,
    h: u32,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Meta {
    image: Option<String>,
    size: Option<Size>,
    frame_tags: Vec<TagData>,
    layers: Vec<LayerData>,
    slices: Vec<SliceData>,
}

#[derive(Deserialize)]
struct TagData {
    name: String,
    from: usize,
    to: usize,
    #[serde(default)]
    direction: Direction,
    /// Aseprite writes this number as a string.
    repeat: Option<Box<serde_json::value::RawValue>>,
    data: Option<IgnoredAny>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Direction {
    #[default]
    Forward,
    Reverse,
    Pingpong,
    PingpongReverse,
}

#[derive(Deserialize)]
struct LayerData {
    #[serde(rename = "name")]
    _name: IgnoredAny,
    #[serde(default)]
    cels: Vec<CelData>,
    data: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct CelData {
    frame: usize,
    data: Option<String>,
}

#[derive(Deserialize)]
struct SliceData {
    name: String,
    keys: Vec<KeyData>,
    data: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct KeyData {
    frame: usize,
    bounds: Rect,
    center: Option<IgnoredAny>,
    pivot: Option<Point>,
}

#[derive(Clone, Copy, Deserialize)]
struct Point {
    x: i32,
    y: i32,
}

pub fn read(loader: &mut Loader, text: &str) -> Result<Sprite> {
    let File { frames, meta } = json::parse_within(text, &mut loader.nodes)?;
    if frames.is_empty() {
        return Err(Error::new("the sheet has no frames").at("\"frames\""));
    }
    let beside = format!("{}.png", path::stem(loader.path));
    let image_path = path::resolve(loader.path, meta.image.as_ref().unwrap_or(&beside))?;
    let image = image(loader, &image_path, meta.size)?;

    let mut sheet = Sheet::default();
    let mut cuts = Vec::new();
    for (index, frame) in frames.iter().enumerate() {
        let (size, mut cut) = frame.cut().map_err(|e| e.at(format_args!("frame {index}")))?;
        let within = image.as_ref().map_or(IVec2::ONE, |image| image.size);
        if cut.rect.end().cmpgt(within).any() {
            if image.is_some() {
                loader.warn(format_args!("frame {index} reaches outside the image {image_path}"));
            }
            cut.rect = Rect::between(cut.rect.pos().min(within), cut.rect.end().min(within));
        }
        sheet.size = sheet.size.max(size);
        sheet.frames.push(Frame::lasting(frame.duration.unwrap_or(Frame::MILLIS)));
        cuts.push(cut);
    }
    let tags = meta.annotate(loader, &mut sheet)?;
    let image = image.unwrap_or_else(|| Image::from_fn(IVec2::ONE, |_| [0; 4]));
    Ok(Sprite { image_path: Some(image_path), ..Sprite::new(Art { sheet, image, cuts }, tags) })
}

fn image(loader: &mut Loader, path: &str, declared: Option<Size>) -> Result<Option<Image>> {
    let declared = declared.map_or(IVec2::ZERO, |size| ivec2(size.w as i32, size.h as i32));
    let image = loader.image_or_warning(path)?;
    Ok(image.inspect(|image| loader.warn_if_stale(path, image.size, declared)))
}

impl FrameData {
    /// The frame's size before trimming, and where its pixels are.
    fn cut(&self) -> Result<(IVec2, Cut)> {
        let rect = limits::in_reach(self.frame)?;
        if self.rotated {
            return Err(Error::new("it is rotated; export the sheet without rotation"));
        }
        if rect.pos().min(rect.size()).min_element() < 0 {
            return Err(Error::new("its position or size is negative"));
        }
        let Size { w, h } = self.source_size.unwrap_or(Size { w: rect.w as u32, h: rect.h as u32 });
        let offset = limits::in_reach(self.sprite_source_size.unwrap_or_default())?.pos();
        Ok((limits::image_size(w, h)?, Cut { rect, offset }))
    }
}

impl Meta {
    /// Adds the cues, boxes and clips to `sheet`, and returns the clips' names.
    fn annotate(&self, loader: &mut Loader, sheet: &mut Sheet) -> Result<Vec<String>> {
        for cel in self.layers.iter().flat_map(|layer| &layer.cels) {
            let cue = cel.data.as_deref().filter(|text| !text.is_empty()).map(Name::new);
            match sheet.frames.get_mut(cel.frame) {
                Some(frame) => frame.cues.extend(cue),
                None => loader.warn(format_args!("a cel is on the missing frame {}", cel.frame)),
            }
        }
        if self.frame_tags.iter().any(|tag| tag.data.is_some())
            || self.layers.iter().any(|layer| layer.data.is_some())
            || self.slices.iter().any(|slice| slice.data.is_some())
        {
            loader.warn(timeline::UNUSED_USER_DATA);
        }
        timeline::add_boxes(loader, &mut sheet.frames, self.slices.iter().map(SliceData::slice))?;
        let tags: Vec<_> = self.frame_tags.iter().map(TagData::tag).collect::<Result<_>>()?;
        timeline::add_clips(loader, sheet, tags.into_iter())
    }
}

impl TagData {
    fn tag(&self) -> Result<Tag<'_>> {
        let repeat = self.repeat.as_ref().map_or("0", |raw| raw.get().trim_matches('"'));
        let repeat = repeat.parse().map_err(|_| {
            let cause = format!("its repeat count is {}, not a number to 65535", quoted(repeat));
            Error::new(cause).at(format_args!("tag {}", quoted(&self.name)))
        })?;
        Ok(Tag {
            name: &self.name,
            first: self.from,
            last: self.to,
            reverse: matches!(self.direction, Direction::Reverse | Direction::PingpongReverse),
            ping_pong: matches!(self.direction, Direction::Pingpong | Direction::PingpongReverse),
            repeat,
        })
    }
}

impl SliceData {
    fn slice(&self) -> Slice<'_> {
        let key = |key: &KeyData| Key {
            frame: key.frame,
            rect: key.bounds,
            pivot: key.pivot.map(|Point { x, y }| ivec2(x, y)),
        };
        let is_nine_patch = self.keys.iter().any(|key| key.center.is_some());
        Slice { name: &self.name, keys: self.keys.iter().map(key).collect(), is_nine_patch }
    }
}

/// A hash is read as a list, since sorting its keys would put frame 10 before frame 2.
fn frames_in_file_order<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<FrameData>, D::Error> {
    struct Frames;

    impl<'de> Visitor<'de> for Frames {
        type Value = Vec<FrameData>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a hash or an array of frames")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Self::Value, A::Error> {
            gather(|| array.next_element())
        }

        fn visit_map<A: MapAccess<'de>>(self, mut hash: A) -> Result<Self::Value, A::Error> {
            gather(|| Ok(hash.next_entry()?.map(|(IgnoredAny, frame)| frame)))
        }
    }

    json.deserialize_any(Frames)
}

fn gather<T, E: de::Error>(mut next: impl FnMut() -> Result<Option<T>, E>) -> Result<Vec<T>, E> {
    let mut frames = Vec::new();
    while let Some(frame) = next()? {
        frames.push(frame);
        limits::FRAMES.check(frames.len()).map_err(E::custom)?;
    }
    Ok(frames)
}
