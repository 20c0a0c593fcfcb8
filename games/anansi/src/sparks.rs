//! Explosions and the like, which are only seen and heard.

use crate::{MIDDLE, layer};
use playfield::prelude::*;

/// Flames and smoke must not hide a bullet.
pub(crate) const LAYER: i16 = layer::BULLETS - 1;

const FLAME: Particles = Particles {
    count: 1,
    ticks: 36,
    speed: 0.4,
    sheet: Name::new("explosion"),
    end_color: Some(Color::WHITE),
    layer: LAYER,
    ..Particles::PUFF
};
const EMBERS: Particles = Particles {
    count: 14,
    speed: 3.5,
    color: Color::hex(0xffc14f),
    additive: true,
    ..Particles::PUFF
};
pub(crate) const HIT: Particles =
    Particles { ticks: 12, sheet: Name::new("spark"), layer: layer::SHIPS, ..FLAME };
pub(crate) const SMOKE: Particles = Particles {
    ticks: 20,
    sheet: Name::new("puff"),
    color: Color::WHITE.with_alpha(110),
    end_color: None,
    ..FLAME
};
pub(crate) const GRAZE: Particles =
    Particles { count: 4, ticks: 14, speed: 2.5, color: Color::hex(0xc0fbf0), ..EMBERS };
pub(crate) const GLITTER: Particles = Particles { color: Color::hex(0xfff0a0), ..EMBERS };
pub(crate) const SHOCK_WAVE: Particles =
    Particles { count: 220, ticks: 50, speed: 11.0, drag: 0.03, size: 3, ..GRAZE };

/// A sound that comes from the side of the field that `at` is on.
pub(crate) fn sound_at(name: &str, at: Vec2) -> Sound {
    Sound::new(name).panned(0.6 * (at.x / MIDDLE as f32 - 1.0))
}

pub(crate) fn explode(effects: &mut Effects, at: Vec2) -> &mut Effects {
    effects.burst(at, &FLAME).burst(at, &EMBERS).sound(sound_at("boom", at).at_volume(0.6))
}

pub(crate) fn blast(effects: &mut Effects, at: Vec2) -> &mut Effects {
    effects
        .burst(at, &Particles { count: 12, ticks: 56, speed: 4.0, ..FLAME })
        .burst(at, &Particles { count: 90, ticks: 60, speed: 7.0, ..EMBERS })
        .shake(9.0)
        .sound("big-boom")
}
