//! What is only seen, heard or felt. A tick can write it but not read it, so it can't change play.

mod particles;
mod sound;

#[doc(hidden)]
pub use particles::Particle;
pub use particles::Particles;
pub use sound::Sound;

use crate::state::clone_in_place;
use crate::{Color, Id, Rng};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::cell::{Cell, RefCell};

/// A playfield's sounds, particles, flashes, shakes and rumbles. They are never saved, are no
/// part of the checksum, and have random numbers of their own.
///
/// ```
/// # use playfield_core::*;
/// # let mut field = Playfield::<()>::new(&Kit::default(), Rect::new(0, 0, 320, 180));
/// const SPARKS: Particles = Particles { count: 20, color: Color::hex(0xffd24f), ..Particles::PUFF };
/// field.effects().burst(vec2(40.0, 40.0), &SPARKS).shake(3.0).sound("boom");
/// ```
#[derive(Default)]
pub struct Effects {
    shown: Shown,
}

clone_in_place!(Effects { shown });

impl Serialize for Effects {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit()
    }
}

impl<'de> Deserialize<'de> for Effects {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <()>::deserialize(deserializer).map(|()| Self::default())
    }
}

/// The side of [`Effects`] that the renderer and the runner read.
#[doc(hidden)]
#[allow(missing_docs)]
pub struct Shown {
    pub particles: Vec<Particle>,
    /// Sorted by sprite: its colour, and the ticks that are left.
    pub flashes: Vec<(Id, Color, u8)>,
    /// How far the camera is thrown in this tick.
    pub jolt: IVec2,
    /// What has been asked for, and not yet taken.
    pub cues: RefCell<Vec<Cue>>,
    /// The `GAME_TICK` in which that was.
    asked_in: u64,
    /// Whether nobody will ever see it, so that it need make no particles.
    pub unseen: Cell<bool>,
    shake: f32,
    rng: Rng,
}

thread_local! {
    /// Tells one tick of a whole game from the next, which a playfield can't: it may tick twice in
    /// one, or wait through many. It is 0 on a thread that no runner is on. No game can read it.
    static GAME_TICK: Cell<u64> = const { Cell::new(0) };
}

#[allow(missing_docs)]
impl Shown {
    /// From now on, the cues that have not been taken are too late.
    pub fn end_game_tick() {
        GAME_TICK.set(GAME_TICK.get() + 1);
    }

    /// Drops the cues of an earlier tick, which a snapshot or a room that was left may hold.
    #[inline]
    pub fn drop_late_cues(&self) {
        let now = GAME_TICK.get();
        if self.asked_in != now && self.asked_in != 0 && now != 0 {
            self.cues.borrow_mut().clear();
        }
    }
}

/// Something for a device to do.
#[doc(hidden)]
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Sound(Sound),
    Rumble { player: u8, strength: f32, ticks: u32 },
    Options,
    Quit,
}

impl Cue {
    #[allow(missing_docs)]
    pub fn sound(&self) -> Option<Sound> {
        if let Self::Sound(sound) = *self { Some(sound) } else { None }
    }
}

clone_in_place!(Shown { particles, flashes, jolt, cues, asked_in, unseen, shake, rng });

impl Default for Shown {
    fn default() -> Self {
        let (particles, flashes, jolt, cues, unseen) = Default::default();
        Self { particles, flashes, jolt, cues, unseen, asked_in: 0, shake: 0.0, rng: Rng::new(0) }
    }
}

impl Effects {
    /// No more particles are added while there are this many.
    pub const MOST_PARTICLES: usize = 1 << 17;
    /// More sounds than this in a tick would not be heard anyway.
    const MOST_CUES: usize = 256;

    /// Plays a sound: an asset's name, or a [`Sound`].
    pub fn sound(&mut self, sound: impl Into<Sound>) -> &mut Self {
        self.cue(Cue::Sound(sound.into()))
    }

    /// Rumbles the gamepad of `player`, counted from 0, with a strength from 0 to 1.
    pub fn rumble(&mut self, player: u8, strength: f32, ticks: u32) -> &mut Self {
        self.cue(Cue::Rumble { player, strength, ticks })
    }

    /// Throws out particles from `at`.
    pub fn burst(&mut self, at: Vec2, style: &Particles) -> &mut Self {
        let Shown { particles, rng, unseen, .. } = &mut self.shown;
        let room = if unseen.get() { 0 } else { Self::MOST_PARTICLES - particles.len() };
        let count = usize::from(style.count).min(room);
        particles.extend((0..count).map(|_| style.throw(at, rng)));
        self
    }

    /// Shakes the camera by up to so many pixels, dying away. Players can turn it off.
    pub fn shake(&mut self, pixels: f32) -> &mut Self {
        self.shown.shake = self.shown.shake.max(pixels).min(256.0);
        self
    }

    /// Paints a sprite's picture over with `color`, whose alpha is the strength, for some ticks.
    pub fn flash(&mut self, sprite: Id, color: Color, ticks: u8) -> &mut Self {
        let flashes = &mut self.shown.flashes;
        match flashes.binary_search_by_key(&sprite, |flash| flash.0) {
            Ok(at) => flashes[at] = (sprite, color, ticks),
            Err(at) => flashes.insert(at, (sprite, color, ticks)),
        }
        self
    }

    /// Opens the options menu, as from a title screen.
    pub fn show_options(&mut self) -> &mut Self {
        self.cue(Cue::Options)
    }

    /// Ends the program after this tick.
    pub fn quit(&mut self) -> &mut Self {
        self.cue(Cue::Quit)
    }

    fn cue(&mut self, cue: Cue) -> &mut Self {
        self.shown.drop_late_cues();
        self.shown.asked_in = GAME_TICK.get();
        let cues = self.shown.cues.get_mut();
        let has_room = match cue {
            Cue::Sound(_) | Cue::Rumble { .. } => cues.len() < Self::MOST_CUES,
            Cue::Options | Cue::Quit => !cues.contains(&cue),
        };
        cues.extend(has_room.then_some(cue));
        self
    }

    #[doc(hidden)]
    pub fn shown(&self) -> &Shown {
        &self.shown
    }

    #[inline]
    pub(crate) fn tick(&mut self) {
        self.shown.drop_late_cues();
        let Shown { particles, flashes, jolt, shake, rng, .. } = &mut self.shown;
        particles.retain_mut(Particle::tick);
        flashes.retain_mut(|(.., ticks)| {
            *ticks = ticks.saturating_sub(1);
            *ticks > 0
        });
        (*jolt, *shake) = match *shake {
            ..0.5 => (IVec2::ZERO, 0.0),
            reach => ((rng.angle().unit() * reach).round().as_ivec2(), reach * 0.86),
        };
    }
}
