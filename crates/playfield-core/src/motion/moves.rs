use super::stride::Stride;
use super::sweep::Sweep;
use super::travel::Leg;
use super::{Obstacle, Stop};
use crate::field::World;
use crate::sprite::bounded;
use crate::tile::Class;
use crate::{Body, Dir, Event, Me, Rect};
use glam::{IVec2, Vec2};

/// What cut a move short on each axis. A move goes along x first, then along y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stops {
    /// What stopped it sideways.
    pub x: Option<Stop>,
    /// What stopped it going up or down.
    pub y: Option<Stop>,
}

impl Stops {
    /// Whether nothing stopped it.
    #[inline]
    pub fn is_free(&self) -> bool {
        self.x.is_none() && self.y.is_none()
    }
}

/// # Moving
///
/// Every move but [`glide`](Self::glide) asks what is in its way, at any speed. A body that is
/// already within an obstacle is not stopped by that one, and can leave it on any side.
impl Me<'_> {
    /// Moves by its speed and stops flush. Its speed on a stopped axis becomes zero.
    #[inline]
    pub fn slide(&mut self) -> Stops {
        self.bounce(0.0)
    }

    /// Moves by its speed and stops flush. Its speed on a stopped axis is reversed and
    /// multiplied by `bounciness`.
    #[inline]
    pub fn bounce(&mut self, bounciness: f32) -> Stops {
        let stops = self.move_by(self.vel);
        for (axis, stop) in [stops.x, stops.y].into_iter().enumerate() {
            if stop.is_some() {
                self.vel[axis] = 0.0 - limited(self.vel[axis]) * bounciness;
            }
        }
        stops
    }

    /// Moves by `delta` and stops flush, on each axis, against what refuses it.
    #[inline]
    pub fn move_by(&mut self, delta: Vec2) -> Stops {
        Stops { x: self.move_x(delta.x), y: self.move_y(delta.y) }
    }

    /// Moves sideways, along any slopes, and stops flush against what refuses it.
    #[inline(always)]
    pub fn move_x(&mut self, delta: f32) -> Option<Stop> {
        self.move_along::<0>(delta)
    }

    /// Moves down, or up if `delta` is negative, and stops flush against what refuses it.
    #[inline(always)]
    pub fn move_y(&mut self, delta: f32) -> Option<Stop> {
        self.move_along::<1>(delta)
    }

    /// Makes the whole move, or none of it if any part is refused. Says whether it moved.
    pub fn try_move(&mut self, delta: Vec2) -> bool {
        self.mover = true;
        self.probe(delta).is_free() && self.move_by(delta).is_free()
    }

    /// What would stop [`move_by`](Self::move_by). It changes nothing, and tells no obstacle.
    pub fn probe(&self, delta: Vec2) -> Stops {
        self.rehearse(delta).0
    }

    /// Where [`move_by`](Self::move_by) would leave it. It changes nothing, and tells no obstacle.
    pub fn destination(&self, delta: Vec2) -> IVec2 {
        self.rehearse(delta).1
    }

    fn rehearse(&self, delta: Vec2) -> (Stops, IVec2) {
        let (scene, mut ghost) = (self.scene(), **self);
        let [x, y] = [0, 1].map(|axis| {
            let (dir, leg) = scene.advance(&ghost, axis, delta[axis])?;
            ghost.pos = leg.pos;
            leg.stop.map(|by| Stop { dir, by })
        });
        (Stops { x, y }, ghost.pos)
    }

    /// What would refuse a move of one pixel in `dir`. A slope that it can walk up does not.
    #[inline]
    pub fn touching(&self, dir: Dir) -> Option<Obstacle> {
        self.scene().travel(self, dir, 1, false).stop
    }

    /// Whether something would refuse a move of one pixel down.
    #[inline]
    pub fn grounded(&self) -> bool {
        self.touching(Dir::Down).is_some()
    }

    /// If a move of `distance` in `dir` would clip a corner: the shortest move across `dir`, of at
    /// most `reach` pixels, that nothing refuses and after which it gets past that corner.
    /// Where both sides are as near, it is toward `prefer`.
    pub fn way_round(&self, dir: Dir, distance: f32, reach: i32, prefer: Dir) -> Option<IVec2> {
        let (scene, hitbox) = (self.scene(), self.hitbox());
        let (_, leg) = scene.advance(self, dir.axis(), distance.max(0.0) * dir.sign() as f32)?;
        let past_corner = leg.stop.map(|_| (leg.pos - hitbox.pos())[dir.axis()].abs() + 1)?;
        let is_free = |rect, dir, reach| {
            scene.first_contact(Sweep { mover: self, rect, dir, reach }).is_none()
        };
        let clears = |&(side, shift): &(Dir, i32)| {
            is_free(hitbox, side, shift)
                && is_free(hitbox.moved(side.unit() * shift), dir, past_corner)
        };
        let side = Dir::along(1 - dir.axis(), prefer.sign() > 0);
        let mut ways = (1..=reach.min(MAX_NUDGE)).flat_map(|d| [(side, d), (side.opposite(), d)]);
        ways.find(clears).map(|(side, shift)| side.unit() * shift)
    }

    /// Moves to the nearest place, at most `reach` pixels up, down or to one side, where it is in
    /// nothing that would stop it from every side. Says whether it is now in such a place.
    pub fn unstick(&mut self, reach: i32) -> bool {
        let shift = self.scene().way_out(self, reach);
        if let Some(shift) = shift.filter(|&shift| shift != IVec2::ZERO) {
            let pos = self.hitbox().pos() + shift;
            self.teleport(pos);
        }
        shift.is_some()
    }

    /// Moves by `delta` through everything.
    #[inline]
    pub fn glide(&mut self, delta: Vec2) {
        let total = self.rem + delta.map(limited);
        let whole = total.as_ivec2();
        (self.pos, self.rem) = (bounded(bounded(self.pos) + whole), total - whole.as_vec2());
    }

    /// Puts its hitbox back within `area` by the shortest way, and asks no obstacle.
    pub fn keep_within(&mut self, area: Rect) {
        let (least, most) = (area.pos(), area.end().saturating_sub(self.size()));
        let pos = self.hitbox().pos();
        self.pos = pos.min(most).max(least);
        for axis in [0, 1] {
            // A fraction beyond the edge would be drawn, and shake.
            let leaning =
                pos[axis] + i32::from(self.rem[axis] > 0.0) - i32::from(self.rem[axis] < 0.0);
            if self.pos[axis] != pos[axis] || !(least[axis]..=most[axis]).contains(&leaning) {
                self.rem[axis] = 0.0;
            }
        }
    }

    /// Only the hop on a bare map is inlined. The rest gets a copy of `self`, whose own address
    /// then never escapes, so that its fields stay in registers.
    #[inline(always)]
    fn move_along<const AXIS: usize>(&mut self, delta: f32) -> Option<Stop> {
        let (grid, World { bodies, walls, .. }) = (self.obstacles.grid, &mut *self.world);
        let body = &mut bodies.list[self.at];
        body.mover = true;
        let (stride, rem) = Stride::of(body, AXIS, delta)?;
        let is_bare = !bodies.indexes.any_solid && !grid.classes.has(Class::SHAPED);
        let Some(leg) = is_bare.then(|| grid.hop(*walls, body, stride)).flatten() else {
            return self.reborrow().move_with_care::<AXIS>(stride, rem);
        };
        let arrival = arrive(body, stride, leg, rem);
        self.report(arrival)
    }

    #[inline(never)]
    fn move_with_care<const AXIS: usize>(mut self, stride: Stride, rem: f32) -> Option<Stop> {
        let stride = Stride { axis: AXIS, ..stride };
        if let Some(leg) = self.scene().hop(&self, stride) {
            let arrival = arrive(&mut self, stride, leg, rem);
            return self.report(arrival);
        }
        let leg = self.scene().trek(&self, stride, true);
        self.note_passage(AXIS, leg.pos);
        let arrival = arrive(&mut self, stride, leg, rem);
        self.report(arrival).inspect(|stop| self.note_contacts(stop.dir))
    }

    #[inline(always)]
    fn report(&mut self, (stop, lands): (Option<Stop>, bool)) -> Option<Stop> {
        if lands {
            self.reborrow().land(stop?.by);
        }
        stop
    }

    #[cold]
    fn land(mut self, on: Obstacle) {
        self.emit(Event::Landed { id: self.id(), on });
    }

    /// Lists where it will have been on its way to `end`, if a tile could fit between its two boxes.
    fn note_passage(&mut self, axis: usize, end: IVec2) {
        let (length, way) = (self.size()[axis], end[axis] - self.hitbox().pos()[axis]);
        if way.abs() <= length || !self.obstacles.grid.classes.has(Class::ASKED) {
            return;
        }
        let mut ghost = **self;
        for _ in 0..(way.abs() - 1) / length {
            ghost.pos = self.scene().travel(&ghost, Dir::along(axis, way > 0), length, true).pos;
            self.world.passage.push(ghost.hitbox());
        }
    }

    /// Lists all that stopped it, to be told when its turn is over.
    #[inline(never)]
    pub(super) fn note_contacts(&mut self, dir: Dir) {
        if !self.obstacles.grid.classes.has(Class::ASKED) && !self.world.bodies.indexes.any_solid {
            return;
        }
        let mut contacts = std::mem::take(&mut *self.world.contacts);
        let sweep = Sweep { mover: self, rect: self.hitbox(), dir, reach: 1 };
        self.scene().contacts(sweep, |contact| contacts.push((dir, contact)));
        *self.world.contacts = contacts;
    }
}

/// Puts `body` at the end of `leg`. Returns what stopped it, and whether that is a landing.
#[inline(always)]
fn arrive(body: &mut Body, stride: Stride, leg: Leg, rem: f32) -> (Option<Stop>, bool) {
    let stood = body.standing;
    (body.pos, body.rem[stride.axis]) = (leg.pos, if leg.stop.is_some() { 0.0 } else { rem });
    if stride.axis == 1 {
        body.standing = stride.forward && leg.stop.is_some();
    }
    (leg.stop.map(|by| Stop { dir: stride.dir(), by }), body.standing && !stood)
}

/// The furthest that a search for a free place goes.
pub(super) const MAX_NUDGE: i32 = 4096;

#[inline]
pub(super) fn limited(speed: f32) -> f32 {
    if speed.is_nan() { 0.0 } else { speed.clamp(-Body::MAX_SPEED, Body::MAX_SPEED) }
}
