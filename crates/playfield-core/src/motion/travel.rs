use super::stride::Stride;
use super::sweep::Sweep;
use super::{Obstacle, Scene};
use crate::tile::Class;
use crate::{Body, Dir, Rect};
use glam::IVec2;

/// Where a move along one axis ends, and what cut it short.
pub(super) struct Leg {
    pub pos: IVec2,
    pub stop: Option<Obstacle>,
}

/// How far a sideways move goes in one piece where no slope is near.
const PIECE: i32 = 32;

impl Scene<'_> {
    /// Moves `mover`'s box `distance` pixels, up and down slopes, and down them only if it `sticks`.
    #[inline(always)]
    pub(super) fn travel(&self, mover: &Body, dir: Dir, distance: i32, sticks: bool) -> Leg {
        let pixels = distance * dir.sign();
        let stride = Stride { axis: dir.axis(), forward: dir.sign() > 0, pixels, reach: pixels };
        self.hop(mover, stride).unwrap_or_else(|| self.trek(mover, stride, sticks))
    }

    /// Any move, the long way.
    #[inline(never)]
    pub(super) fn trek(&self, mover: &Body, stride: Stride, sticks: bool) -> Leg {
        let (dir, distance) = (stride.dir(), stride.pixels.abs());
        let sweep = Sweep { mover, rect: mover.hitbox(), dir, reach: stride.reach.abs() };
        if dir.axis() == 0 && self.obstacles.grid.classes.has(Class::SLOPED) {
            return self.walk(sweep, distance, sticks && mover.walks && mover.vel.y >= 0.0);
        }
        self.straight(sweep, distance)
    }

    #[inline(always)]
    fn straight(&self, sweep: Sweep, distance: i32) -> Leg {
        let contact = self.first_contact(sweep);
        let moved = contact.map_or(distance, |contact| contact.gap);
        Leg { pos: sweep.rect.pos() + sweep.dir.unit() * moved, stop: contact.map(|c| c.by) }
    }

    /// Goes in pieces, and a pixel at a time where a slope is ahead or underfoot.
    #[inline(never)]
    fn walk(&self, mut sweep: Sweep, mut distance: i32, sticks: bool) -> Leg {
        let mut left = sweep.reach;
        while left > 0 {
            sweep.reach = left.min(PIECE);
            let near = sweep.rect.union(sweep.lane());
            let sloped = self.obstacles.grid.any(Rect { h: near.h + 1, ..near }, Class::SLOPED);
            let leg = if sloped {
                sweep.reach = 1;
                let step = self.step(sweep, sticks);
                if distance == 0 { Leg { pos: sweep.rect.pos(), ..step } } else { step }
            } else {
                self.straight(sweep, distance.min(sweep.reach))
            };
            if leg.stop.is_some() {
                return leg;
            }
            sweep.rect = Rect::at(leg.pos, sweep.rect.size());
            (left, distance) = (left - sweep.reach, distance - sweep.reach);
        }
        Leg { pos: sweep.rect.pos(), stop: None }
    }

    /// One pixel sideways. A climb is a move of its own, which a ceiling can refuse.
    fn step(&self, sweep: Sweep, sticks: bool) -> Leg {
        let (rect, dir) = (sweep.rect, sweep.dir);
        let stopped = |by| Leg { pos: rect.pos(), stop: Some(by) };
        let Some(contact) = self.first_contact(sweep) else {
            let next = rect.moved(dir.unit());
            let drop = if sticks { self.drop_after(sweep, next) } else { 0 };
            return Leg { pos: next.pos() + IVec2::Y * drop, stop: None };
        };
        let climb =
            Sweep { dir: Dir::along(1, contact.climb > 0), reach: contact.climb.abs(), ..sweep };
        if contact.climb == 0 {
            return stopped(contact.by);
        }
        match self.first_contact(climb).map(|overhead| overhead.by) {
            // A crate further up a steep slope is over its pusher's head, and is pushed from there.
            Some(sprite @ Obstacle::Sprite(_)) => return stopped(sprite),
            Some(_) => return stopped(contact.by),
            None => {}
        }
        let climbed = rect.moved(IVec2::Y * contact.climb);
        match self.first_contact(Sweep { rect: climbed, ..sweep }) {
            Some(contact) => stopped(contact.by),
            None => Leg { pos: climbed.pos() + dir.unit(), stop: None },
        }
    }

    /// How far the ground falls away when the box steps to `next`, if it stood on a slope down.
    fn drop_after(&self, sweep: Sweep, next: Rect) -> i32 {
        let (down, mut most) = (Sweep { dir: Dir::Down, ..sweep }, 0);
        self.contacts(down, |ground| most = most.max(-ground.steepness * sweep.dir.sign()));
        if most == 0 {
            return 0;
        }
        self.first_contact(Sweep { rect: next, reach: most + 1, ..down }).map_or(0, |c| c.gap)
    }

    /// Where a move of `body` by `delta` along `axis` would end.
    pub(super) fn advance(&self, body: &Body, axis: usize, delta: f32) -> Option<(Dir, Leg)> {
        let (stride, _) = Stride::of(body, axis, delta)?;
        Some((stride.dir(), self.trek(body, stride, true)))
    }
}
