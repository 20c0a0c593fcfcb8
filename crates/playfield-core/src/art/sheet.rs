use super::{MILLISECOND, TICK};
use crate::{Name, Rect};
use glam::IVec2;
use serde::{Deserialize, Serialize};

/// What a sprite sheet means for play: its timing, clips and boxes, but no pixels.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    /// The size of a frame, before any trimming.
    pub size: IVec2,
    /// At most 65,535 frames.
    pub frames: Vec<Frame>,
    /// Named animations: Aseprite's tags.
    pub clips: Vec<Clip>,
}

/// One picture of a [`Sheet`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// How long it shows, in milliseconds.
    pub millis: u32,
    /// The point that the picture is placed by and turns about; by default its middle.
    pub pivot: Option<IVec2>,
    /// Aseprite's slices.
    pub boxes: Vec<NamedBox>,
    /// Animation events, reported when the frame is reached: Aseprite's cel user data.
    pub cues: Vec<Name>,
}

/// A box on a [`Frame`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedBox {
    /// Its name.
    pub name: Name,
    /// What it does.
    pub role: BoxRole,
    /// Where it is, from the frame's top-left corner.
    pub rect: Rect,
}

/// What a [`NamedBox`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BoxRole {
    /// The hitbox that the sprite moves with: a slice named `body` or `hitbox`.
    Body,
    /// It strikes others: any other slice whose name starts with `hit`.
    Hit,
    /// It can be struck: a slice whose name starts with `hurt`.
    Hurt,
    /// Only the game gives it a meaning.
    Marker,
}

/// A named animation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clip {
    /// Its name.
    pub name: Name,
    /// The sheet's frames in the order they show; a ping-pong lists the way back too.
    pub frames: Vec<u16>,
    /// Whether it starts over at its end, or else stays on its last frame.
    pub loops: bool,
}

impl Sheet {
    /// A sheet of `count` plain frames and no clips.
    pub fn new(size: IVec2, count: usize) -> Self {
        Self { size, frames: vec![Frame::lasting(Frame::MILLIS); count], clips: Vec::new() }
    }

    /// The clip of this name.
    #[inline]
    pub fn clip(&self, name: Name) -> Option<&Clip> {
        self.clips.iter().find(|clip| clip.name == name)
    }

    /// How many frames `clip` shows. For a name that is no clip, it is all of the sheet's.
    pub fn clip_len(&self, clip: Name) -> usize {
        self.clip(clip).map_or(self.frames.len(), |clip| clip.frames.len())
    }

    /// The index in [`frames`](Self::frames) of the clip's frame `number`, which wraps around.
    #[inline]
    pub fn index(&self, clip: Name, number: usize) -> usize {
        // Dividing is slow, and seldom needed.
        let wrapped = |len: usize| if number < len { number } else { number % len.max(1) };
        match self.clip(clip) {
            Some(clip) if !clip.frames.is_empty() => clip.frames[wrapped(clip.frames.len())].into(),
            _ => wrapped(self.frames.len()),
        }
    }

    /// Which of the clip's frames shows after it has looped for `ticks`.
    pub fn frame_after(&self, clip: Name, ticks: u64) -> usize {
        let millis = |n| self.frames.get(self.index(clip, n)).map_or(1, |frame| frame.millis);
        Frame::showing((0..self.clip_len(clip)).map(millis), ticks)
    }
}

impl Frame {
    /// How long a frame shows if its file does not say.
    pub const MILLIS: u32 = 100;

    /// A frame with nothing but a duration.
    pub fn lasting(millis: u32) -> Self {
        Self { millis, pivot: None, boxes: Vec::new(), cues: Vec::new() }
    }

    /// Which of the frames that last so many `millis` shows after they have looped for `ticks`.
    pub fn showing(millis: impl Iterator<Item = u32> + Clone, ticks: u64) -> usize {
        let spans = millis.map(|millis| u64::from(span(millis)));
        let mut time = ticks.wrapping_mul(TICK.into()) % spans.clone().sum::<u64>().max(1);
        spans.take_while(|&span| time.checked_sub(span).map(|rest| time = rest).is_some()).count()
    }
}

/// A frame's duration in the unit of [`TICK`]: at least a millisecond and at most an hour.
pub(super) fn span(millis: u32) -> u32 {
    millis.clamp(1, 3_600_000) * MILLISECOND
}

impl NamedBox {
    /// A box whose role follows from its name, in any letter case.
    pub fn new(name: &str, rect: Rect) -> Self {
        let role = match name.to_lowercase().as_str() {
            "body" | "hitbox" => BoxRole::Body,
            name if name.starts_with("hit") => BoxRole::Hit,
            name if name.starts_with("hurt") => BoxRole::Hurt,
            _ => BoxRole::Marker,
        };
        Self { name: Name::new(name), role, rect }
    }
}
