use super::grid::ANY;
use super::targets::Targets;
use super::{Batch, BulletKind, BulletStyle, Walls, kernel};
use crate::motion::Scene;
use crate::{Body, Event, Id, Rect, Tags};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// What the bullets of one kind meet in one tick.
pub(super) struct Flight<'a> {
    pub scene: Scene<'a>,
    pub kind: BulletKind,
    pub style: BulletStyle,
    pub targets: &'a Targets,
    pub contacts: &'a mut Vec<Contact>,
    pub met: &'a mut Vec<Meeting>,
    pub events: &'a mut Vec<Event>,
}

/// Whether a bullet only grazes a sprite, how far along its way, and which sprite.
pub(super) type Meeting = (bool, f32, Id);

/// A bullet that is within a sprite, or only near it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Contact {
    serial: u32,
    sprite: Id,
    within: bool,
}

impl Flight<'_> {
    pub fn fly(mut self, batch: &mut Batch, suspects: &mut kernel::Suspects) {
        self.contacts.clear();
        match self.style.walls {
            Walls::Pass => kernel::step(batch, &mut self, suspects),
            Walls::Stop | Walls::Bounce => self.fly_among_walls(batch),
        }
        self.contacts.sort_unstable();
        batch.contacts.clone_from(self.contacts);
    }

    /// The corners of the box that a bullet's middle stays in.
    #[inline]
    pub fn bounds(&self) -> [Vec2; 2] {
        // The corners stay finite, so that an infinite place is always outside.
        let (area, margin) = (self.scene.world.area, self.style.margin.min(1e30));
        [area.pos().as_vec2() - margin, area.end().as_vec2() + margin]
    }

    /// Reports what bullet `i` met on its way to `at` by `by`, and says whether that used it up.
    /// `lead` is the only target that it can have met, or [`ANY`].
    #[inline]
    pub fn is_spent(&mut self, batch: &Batch, i: usize, at: Vec2, by: Vec2, lead: u32) -> bool {
        let from = at - by;
        if self.style.remembers() {
            return self.meet_all(batch, batch.lives[i].serial, from, by);
        }
        let (world, targets) = (self.scene.world, self.targets);
        let first = match targets.list.get(lead as usize) {
            Some(only) => targets.entry(world, only, from, by, 0.0).map(|time| (time, only.id)),
            None => targets.first(world, from, by),
        };
        first.map(|(time, id)| self.shoot(id, from + by * time)).is_some()
    }

    #[inline]
    fn shoot(&mut self, id: Id, at: Vec2) {
        self.events.push(Event::Shot { id, kind: self.kind, at, damage: self.style.damage });
    }

    #[inline(never)]
    fn meet_all(&mut self, batch: &Batch, serial: u32, from: Vec2, by: Vec2) -> bool {
        let (world, targets) = (self.scene.world, self.targets);
        let met = &mut *self.met;
        met.clear();
        targets.near(from, by, |target| {
            let entry = |slack| targets.entry(world, target, from, by, slack);
            if let Some(graze) = entry(targets.graze) {
                let hit = if targets.graze > 0.0 { entry(0.0) } else { Some(graze) };
                met.push((hit.is_none(), hit.unwrap_or(graze), target.id));
            }
            false
        });
        // Hits in the order that they happen, then grazes. A sprite counts once.
        met.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)).then(a.2.cmp(&b.2)));
        for i in 0..met.len() {
            let (missed, time, sprite) = self.met[i];
            if self.met[..i].iter().any(|earlier| earlier.2 == sprite) {
                continue;
            }
            let was =
                |within| batch.contacts.binary_search(&Contact { serial, sprite, within }).is_ok();
            let at = from + by * time;
            if !missed && !was(true) {
                self.shoot(sprite, at);
                if !self.style.pierces {
                    return true;
                }
            } else if missed && !was(true) && !was(false) {
                self.events.push(Event::Grazed { id: sprite, kind: self.kind, at });
            }
            self.contacts.push(Contact { serial, sprite, within: !missed });
        }
        false
    }

    /// Steps bullets that meet obstacles, one at a time.
    fn fly_among_walls(&mut self, batch: &mut Batch) {
        let (mut mover, bounds) = (bullet_body(), self.bounds());
        batch.pace = 0.0;
        for i in (0..batch.len()).rev() {
            let (from, mut vel) = batch.get(i);
            batch.pace = batch.pace.max(vel.abs().max_element());
            let mut to = from + vel;
            (mover.pos, mover.vel) = (from.floor().as_ivec2(), vel);
            let ray = || self.scene.ray_for(&mover, mover.pos, to.floor().as_ivec2());
            let wall = to.is_finite().then(ray).flatten();
            if let Some(wall) = wall {
                to = wall.at.as_vec2() + 0.5;
            }
            let mut ends = self.is_spent(batch, i, to, to - from, ANY) || !is_within(bounds, to);
            if let Some(wall) = wall.filter(|_| !ends) {
                self.events.push(Event::Ricochet { kind: self.kind, at: to, on: wall.by });
                vel = vel.reflect(wall.normal);
                ends = self.style.walls == Walls::Stop;
            }
            (batch.x[i], batch.y[i], batch.dx[i], batch.dy[i]) = (to.x, to.y, vel.x, vel.y);
            if ends {
                batch.remove(i);
            }
        }
    }
}

/// The mover that obstacles are asked about.
pub(super) fn bullet_body() -> Body {
    Body::new(Rect::default()).tagged(Tags::BULLET)
}

#[inline]
pub(super) fn is_within([min, max]: [Vec2; 2], at: Vec2) -> bool {
    (at.x >= min.x) & (at.y >= min.y) & (at.x < max.x) & (at.y < max.y)
}
