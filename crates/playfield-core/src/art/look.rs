use super::sheet::span;
use super::{BoxRole, Color, Sheet, TICK};
use crate::{Angle, Name};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

/// How a sprite is shown: its sheet, where its animation is, and how the picture is laid down.
///
/// The picture's pivot, by default its middle, lies on the middle of the hitbox plus
/// [`offset`](Self::offset). A look with no sheet fills the hitbox with its tint.
///
/// ```
/// # use playfield_core::Look;
/// let mut look = Look::new("robot").playing("walk");
/// look.set_frame(3);
/// look.paused = true;
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Look {
    sheet: Name,
    clip: Name,
    frame: u16,
    /// How long the frame has shown and how long it lasts; zero until the sheet has been read.
    shown: u32,
    span: u32,
    once: bool,
    finished: bool,
    /// Whether any frame of the sheet has a hit box, and whether this one may have boxes at all.
    armed: bool,
    pub(crate) boxed: bool,
    /// Whether the animation holds its frame.
    pub paused: bool,
    /// Whether it is drawn.
    pub visible: bool,
    /// Mirrors the picture and its offset, left to right.
    pub flip_x: bool,
    /// Mirrors the picture and its offset, top to bottom.
    pub flip_y: bool,
    /// Whether its light is added to what is behind.
    pub additive: bool,
    /// The collision offset: how far the picture is from the hitbox.
    pub offset: IVec2,
    /// The rotation about the pivot. The hitbox does not turn.
    pub angle: Angle,
    /// The scale about the pivot. The hitbox keeps its size.
    pub scale: Vec2,
    /// Multiplies the picture; the alpha is its opacity.
    pub tint: Color,
}

impl Default for Look {
    fn default() -> Self {
        Self::new(Name::NONE)
    }
}

impl Look {
    /// Loops through all frames of `sheet`, which is a file's name without its extension.
    pub fn new(sheet: impl Into<Name>) -> Self {
        let sheet = sheet.into();
        Self {
            sheet,
            clip: Name::NONE,
            frame: 0,
            shown: 0,
            span: 0,
            once: false,
            finished: false,
            armed: false,
            boxed: sheet != Name::NONE,
            paused: false,
            visible: true,
            flip_x: false,
            flip_y: false,
            additive: false,
            offset: IVec2::ZERO,
            angle: Angle::ZERO,
            scale: Vec2::ONE,
            tint: Color::WHITE,
        }
    }

    /// The same look, playing `clip`.
    pub fn playing(mut self, clip: impl Into<Name>) -> Self {
        let once = self.once;
        self.play(clip);
        Self { once, ..self }
    }

    /// The same look on another sheet, at the start of all its frames.
    pub fn on_sheet(self, sheet: impl Into<Name>) -> Self {
        let mut look = Self { sheet: sheet.into(), clip: Name::NONE, armed: false, ..self };
        look.set_frame(0);
        look
    }

    /// The same look, but it stays on the clip's last frame and is then [finished](Self::finished).
    pub fn once(self) -> Self {
        Self { once: true, ..self }
    }

    /// The same look with this [`offset`](Self::offset).
    pub fn offset_by(self, x: i32, y: i32) -> Self {
        Self { offset: IVec2::new(x, y), ..self }
    }

    /// The same look with this [`tint`](Self::tint).
    pub fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// Starts `clip`, unless it is playing already. If the sheet has no such clip, all of its
    /// frames play, and a debug build warns when it is drawn.
    #[inline]
    pub fn play(&mut self, clip: impl Into<Name>) {
        let clip = clip.into();
        if clip != self.clip {
            (self.clip, self.once) = (clip, false);
            self.set_frame(0);
        }
    }

    /// Starts `clip` from its beginning, to end on its last frame.
    pub fn play_once(&mut self, clip: impl Into<Name>) {
        (self.clip, self.once) = (clip.into(), true);
        self.set_frame(0);
    }

    /// Goes to the start of the clip's frame `number`, which wraps around.
    #[inline]
    pub fn set_frame(&mut self, number: u16) {
        (self.frame, self.shown, self.span, self.finished) = (number, 0, 0, false);
        self.boxed = self.sheet != Name::NONE;
    }

    /// The sheet.
    #[inline]
    pub fn sheet(&self) -> Name {
        self.sheet
    }

    /// The clip, or [`Name::NONE`] for all frames of the sheet.
    #[inline]
    pub fn clip(&self) -> Name {
        self.clip
    }

    /// The frame, counted from the start of the clip.
    #[inline]
    pub fn frame(&self) -> u16 {
        self.frame
    }

    /// Whether a clip that does not loop has run out.
    pub fn finished(&self) -> bool {
        self.finished
    }

    /// Whether the sheet has hit boxes, which then do the sprite's damage in place of its body.
    pub fn has_hit_boxes(&self) -> bool {
        self.armed
    }

    /// The index of the frame that shows, among those of `sheet`.
    #[inline]
    pub fn index_in(&self, sheet: &Sheet) -> usize {
        sheet.index(self.clip, self.frame.into())
    }

    /// Lets a tick pass, and says whether [`turn_frames`](Self::turn_frames) has work to do.
    #[inline]
    pub(crate) fn age(&mut self) -> bool {
        if self.sheet == Name::NONE || self.finished {
            return false;
        }
        if !self.paused && self.span != 0 {
            self.shown += TICK;
        }
        self.shown >= self.span
    }

    /// Moves on to the frame that is due, and tells `cue` the cues of each frame it reaches.
    pub(crate) fn turn_frames(&mut self, sheet: &Sheet, mut cue: impl FnMut(Name)) {
        let len = sheet.clip_len(self.clip).clamp(1, u16::MAX.into()) as u16;
        let loops = !self.once && sheet.clip(self.clip).is_none_or(|clip| clip.loops);
        self.frame %= len;
        if self.span == 0 {
            let mut boxes = sheet.frames.iter().flat_map(|frame| &frame.boxes);
            self.armed = boxes.any(|named| named.role == BoxRole::Hit);
        }
        while self.shown >= self.span {
            if self.span != 0 {
                if self.frame + 1 == len && !loops {
                    self.finished = true;
                    return;
                }
                self.frame = (self.frame + 1) % len;
            }
            let Some(frame) = sheet.frames.get(self.index_in(sheet)) else { return };
            (self.shown, self.span) = (self.shown - self.span, span(frame.millis));
            self.boxed = !frame.boxes.is_empty();
            frame.cues.iter().copied().for_each(&mut cue);
        }
    }
}
