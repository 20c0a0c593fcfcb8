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
}

impl Frame {
    /// How long a frame shows if its file does not say.
    pub const MILLIS: u32 = 100;

    /// A frame with nothing but a duration.
    pub fn lasting(millis: u32) -> Self {
        Self { millis, pivot: None, boxes: Vec::new(), cues: Vec::new() }
    }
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
