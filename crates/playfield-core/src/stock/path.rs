use crate::{Behaviour, Body, Me, state};
use glam::{IVec2, Vec2};
use std::sync::Arc;

/// Follows a line of points at a constant speed, through everything. On a solid body: a lift.
///
/// ```
/// # use playfield_core::{stock::*, *};
/// let mut field = Playfield::new(&Kit::default(), Rect::new(0, 0, 320, 180));
/// let path = Path::back_and_forth([ivec2(0, -64)], 0.5).waiting(30);
/// field.spawn(Body::new(Rect::new(32, 160, 48, 8)).solid(), (path, OneWay));
/// ```
#[state]
#[derive(Debug)]
pub struct Path {
    /// The moves from each point to the next, which add up to nothing.
    legs: Arc<[IVec2]>,
    /// Pixels a tick.
    pub speed: f32,
    /// For how many ticks it waits at each point.
    pub wait: u32,
    leg: u32,
    along: f32,
    waiting: u32,
}

impl Path {
    /// From where the body starts through `points`, which are measured from there, and back.
    pub fn back_and_forth(points: impl IntoIterator<Item = IVec2>, speed: f32) -> Self {
        let there: Vec<_> = points.into_iter().collect();
        Self::round(there.iter().chain(there.iter().rev().skip(1)).copied(), speed)
    }

    /// From where the body starts through `points`, then straight to the start, and on again.
    pub fn round(points: impl IntoIterator<Item = IVec2>, speed: f32) -> Self {
        let mut from = IVec2::ZERO;
        let leg = |to: IVec2| to.saturating_sub(std::mem::replace(&mut from, to));
        let legs = points.into_iter().chain([IVec2::ZERO]).map(leg);
        let legs = legs.filter(|&leg| leg != IVec2::ZERO).collect();
        Self { legs, speed, wait: 0, leg: 0, along: 0.0, waiting: 0 }
    }

    /// The same path with this [`wait`](Self::wait).
    pub fn waiting(self, wait: u32) -> Self {
        Self { wait, ..self }
    }
}

impl Behaviour for Path {
    fn tick(&mut self, me: &mut Me) {
        me.vel = Vec2::ZERO;
        if self.waiting > 0 {
            self.waiting -= 1;
            return;
        }
        let mut left = self.speed.clamp(0.0, Body::MAX_SPEED);
        while let Some(&leg) = self.legs.get(self.leg as usize).filter(|_| left > 0.0) {
            let length = leg.as_vec2().length();
            let heading = leg.as_vec2() / length;
            // Each place is worked out from the leg's start, so that no error adds up.
            let place =
                |along: f32| if along < length { (heading * along).as_ivec2() } else { leg };
            me.pos = me.pos.saturating_add(place(self.along + left) - place(self.along));
            me.vel = heading * self.speed;
            self.along += left;
            if self.along < length {
                break;
            }
            left = if self.wait == 0 { self.along - length } else { 0.0 };
            (self.leg, self.along, self.waiting) =
                ((self.leg + 1) % self.legs.len() as u32, 0.0, self.wait);
        }
    }
}
