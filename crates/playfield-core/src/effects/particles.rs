use crate::{Angle, Color, Name, Rng};
use glam::Vec2;

/// What a [burst](crate::Effects::burst) of particles is like. Start from [`Particles::PUFF`].
///
/// ```
/// # use playfield_core::*;
/// const CHIPS: Particles = Particles { count: 14, gravity: 0.1, ..Particles::PUFF };
/// Effects::default().burst(vec2(40.0, 40.0), &Particles { color: Color::hex(0xe8444f), ..CHIPS });
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particles {
    /// How many there are.
    pub count: u16,
    /// The longest that one lasts. Each lasts at least half of it.
    pub ticks: u16,
    /// The top speed that one starts at. Each has at least a quarter of it.
    pub speed: f32,
    /// The middle of the arc that they are thrown in.
    pub aim: Angle,
    /// The width of that arc.
    pub arc: Angle,
    /// What is added to the speed downward each tick.
    pub gravity: f32,
    /// The part of its speed that one loses each tick.
    pub drag: f32,
    /// The side of the square that one is, if it has no sheet.
    pub size: u8,
    /// A sheet whose frames one goes through in its life, or [`Name::NONE`].
    pub sheet: Name,
    /// Its colour, or its sheet's tint, at the start.
    pub color: Color,
    /// The same at the end; with `None` it only fades out.
    pub end_color: Option<Color>,
    /// Whether its light is added to what is behind.
    pub additive: bool,
    /// The layer that it is drawn on.
    pub layer: i16,
}

impl Particles {
    /// A few white specks that fly out all round, slow down and fade.
    pub const PUFF: Self = Self {
        count: 8,
        ticks: 24,
        speed: 1.5,
        aim: Angle::UP,
        arc: Angle::degrees(360.0),
        gravity: 0.0,
        drag: 0.06,
        size: 2,
        sheet: Name::NONE,
        color: Color::WHITE,
        end_color: None,
        additive: false,
        layer: 5,
    };

    pub(super) fn throw(&self, pos: Vec2, rng: &mut Rng) -> Particle {
        let Self { gravity, drag, size, sheet, additive, layer, .. } = *self;
        let vel =
            (self.aim + self.arc * rng.float(-0.5..0.5)).unit() * self.speed * rng.float(0.25..1.0);
        let ticks = (f32::from(self.ticks) * rng.float(0.5..1.0)).max(1.0) as u16;
        let colors = [self.color, self.end_color.unwrap_or(self.color.with_alpha(0))];
        Particle { pos, vel, gravity, drag, age: 0, ticks, colors, sheet, size, additive, layer }
    }
}

#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct Particle {
    pub pos: Vec2,
    pub vel: Vec2,
    gravity: f32,
    drag: f32,
    pub age: u16,
    pub ticks: u16,
    pub colors: [Color; 2],
    pub sheet: Name,
    pub size: u8,
    pub additive: bool,
    pub layer: i16,
}

impl Particle {
    /// Says whether it lasts.
    #[inline]
    pub(super) fn tick(&mut self) -> bool {
        self.vel = self.vel * (1.0 - self.drag) + Vec2::Y * self.gravity;
        (self.pos, self.age) = (self.pos + self.vel, self.age + 1);
        self.age < self.ticks
    }
}
