use super::flight::bullet_body;
use super::targets::Targets;
use super::{BulletKind, BulletStyle, Walls};
use crate::motion::Scene;
use crate::{Angle, Body, Event, Id};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// A beam that [shoots](Event::Shot) what is in it, in every tick.
///
/// Its kind's style gives its width, colour, damage and lifetime. It sweeps by the style's
/// `curve`, ends at the first sprite unless it `pierces`, and at obstacles unless `walls` is
/// [`Walls::Pass`].
///
/// ```
/// # use playfield_core::*;
/// # let mut field = Playfield::<()>::new(&Kit::default(), Rect::new(0, 0, 320, 180));
/// let beam = field.bullets.add_kind(BulletStyle { lifetime: Some(60), ..Default::default() });
/// let mut laser = Laser::new(beam, vec2(160.0, 20.0), Angle::DOWN, 200.0);
/// laser.warning = 30;
/// field.bullets.add_laser(laser);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Laser {
    /// Its kind.
    pub kind: BulletKind,
    /// Which way it points.
    pub aim: Angle,
    /// How far it can reach, up to 65,536 pixels.
    pub length: f32,
    /// For how many more ticks it is faint and harmless. Its lifetime starts after them.
    pub warning: u32,
    /// A sprite that it moves and is removed with, and where it starts from that one's middle.
    pub holder: Option<(Id, Vec2)>,
    start: Vec2,
    reach: f32,
    age: u32,
}

impl Laser {
    /// A laser that stays at `start` and gives no warning.
    pub fn new(kind: BulletKind, start: Vec2, aim: Angle, length: f32) -> Self {
        Self { kind, aim, length, warning: 0, holder: None, start, reach: 0.0, age: 0 }
    }

    /// Where it starts.
    pub fn start(&self) -> Vec2 {
        self.start
    }

    /// How far it reached in the last tick.
    pub fn reach(&self) -> f32 {
        self.reach
    }

    /// Whether it could hurt in the last tick.
    pub fn is_lit(&self) -> bool {
        self.age > 0
    }

    /// Runs for a tick, and says whether it lasts.
    pub(super) fn shine(
        &mut self,
        scene: Scene,
        style: &BulletStyle,
        targets: &Targets,
        events: &mut Vec<Event>,
    ) -> bool {
        if let Some((holder, offset)) = self.holder {
            let Some(holder) = scene.body(holder) else { return false };
            self.start = holder.centre() + offset;
        }
        match self.warning.checked_sub(1) {
            Some(left) => self.warning = left,
            None if style.lifetime.is_some_and(|lifetime| self.age >= lifetime) => return false,
            None => {
                (self.age, self.aim) =
                    (self.age.saturating_add(1), (self.aim + style.curve).wrapped())
            }
        }
        let (start, heading) = (self.start, self.aim.unit());
        self.reach = self.length.clamp(0.0, Body::MAX_SPEED);
        if !(start + heading * self.reach).is_finite() {
            return false;
        }
        if style.walls != Walls::Pass {
            let [from, to] =
                [start, start + heading * self.reach].map(|end| end.floor().as_ivec2());
            let wall = scene.ray_for(&bullet_body(), from, to);
            self.reach = wall.map_or(self.reach, |wall| start.distance(wall.at.as_vec2() + 0.5));
        }
        if !self.is_lit() {
            return true;
        }

        let (by, kind, damage) = (heading * self.reach, self.kind, style.damage);
        let mut shoot =
            |time: f32, id| events.push(Event::Shot { id, kind, at: start + by * time, damage });
        if style.pierces {
            // A sprite's hurt boxes are next to each other in the list.
            for boxes in targets.list.chunk_by(|a, b| a.id == b.id) {
                let entries =
                    boxes.iter().filter_map(|it| targets.entry(scene.world, it, start, by, 0.0));
                entries.reduce(f32::min).into_iter().for_each(|time| shoot(time, boxes[0].id));
            }
        } else if let Some((time, id)) = targets.first(scene.world, start, by) {
            shoot(time, id);
            self.reach *= time;
        }
        true
    }
}
