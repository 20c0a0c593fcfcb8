use crate::{MIDDLE, PLAYERS};
use playfield::prelude::*;

/// How an enemy crosses the field. Each starts downward, and turns toward the middle.
#[state]
#[derive(Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// Straight down.
    Dive,
    /// From side to side, so that a file of them snakes.
    Weave,
    /// Down, round a wide bend, and out at the far side.
    Swoop,
    /// Down, once round a circle, and on.
    Circle,
    /// In, to stay a while and leave the way it came.
    Hover,
    /// In, to take aim and rush at a ship.
    Dart,
}

/// Sets a sprite's speed along a [`Route`].
#[state]
pub struct Flight {
    route: Route,
    speed: f32,
    /// 1 if the middle of the field is to the right of where it started, else −1.
    inward: f32,
    ticks: u32,
}

impl Flight {
    pub(crate) fn new(route: Route, speed: f32, start: Vec2) -> Self {
        Self { route, speed, inward: (MIDDLE as f32 - start.x).signum(), ticks: 0 }
    }

    fn turned(&self, degrees: f32) -> Vec2 {
        (Angle::DOWN - Angle::degrees(degrees * self.inward)).unit() * self.speed
    }
}

impl Behaviour for Flight {
    fn tick(&mut self, me: &mut Me) {
        self.ticks += 1;
        let (time, way) = (self.ticks as f32, self.ticks as f32 * self.speed);
        let braking = |ticks: f32, depth: f32| 2.0 * depth / ticks * (1.0 - time / ticks).max(0.0);
        me.vel = match (self.route, self.ticks) {
            (Route::Dive, _) => self.turned(0.0),
            (Route::Weave, _) => self.turned(42.0 * Angle::degrees(way * 1.6).unit().x),
            (Route::Swoop, _) => self.turned(((way - 70.0) * 0.5).clamp(0.0, 100.0)),
            (Route::Circle, _) => self.turned(((way - 140.0) * 1.2).clamp(0.0, 360.0)),
            (Route::Hover, ..360) => Vec2::Y * braking(90.0, 100.0),
            (Route::Hover, _) => Vec2::NEG_Y * (time - 360.0) * 0.02,
            (Route::Dart, ..75) => Vec2::Y * braking(45.0, 80.0),
            (Route::Dart, 75) => {
                let ship = me.scene().nearest(me.centre(), PLAYERS).and_then(|id| me.other(id));
                let way = ship.map_or(Vec2::Y, |ship| ship.centre() - me.centre());
                way.normalize_or(Vec2::Y) * self.speed * 1.4
            }
            (Route::Dart, _) => me.vel,
        };
        if matches!(self.route, Route::Swoop | Route::Circle | Route::Dart) && me.vel != Vec2::ZERO
        {
            me.look.angle = Angle::of(me.vel) - Angle::DOWN;
        }
    }
}
