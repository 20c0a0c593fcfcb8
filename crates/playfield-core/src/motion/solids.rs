use super::moves::limited;
use super::{Obstacle, Scene, Stop};
use crate::sprite::bounded;
use crate::{Dir, Event, Me, Rect, Tags};
use glam::{IVec2, Vec2};
use smallvec::SmallVec;

/// How many solids can pass one push or ride on, each to the next.
const LONGEST_CHAIN: usize = 256;

/// # Lifts and crates
impl Me<'_> {
    /// Like [`move_by`](Self::move_by) in `dir`, but first shoves aside the solid sprites in its
    /// way that are tagged [`Tags::PUSHABLE`], and those that they run into.
    pub fn push(&mut self, dir: Dir, distance: f32) -> Option<Stop> {
        // Whole pixels only: a fraction that leans on the crate would be refused and lost.
        let (axis, at) = (dir.axis(), self.at);
        let total = self.rem[axis] * dir.sign() as f32 + limited(distance).max(0.0);
        // Against something it rounds up, so that no fraction is left within that.
        let whole = if self.touching(dir).is_some() { total.ceil() } else { total };
        let whole = (whole as i32).max(0);
        self.mover = true;
        let solid = self.solid;
        self.world.busy.extend(solid.then_some(at));
        let (_, stop) = self.shove(at, dir, whole, Tags::PUSHABLE);
        self.world.busy.clear();
        self.rem[axis] =
            if stop.is_some() { 0.0 } else { (total - whole as f32) * dir.sign() as f32 };
        let by = stop?;
        self.note_contacts(dir);
        Some(Stop { dir, by })
    }

    /// The speed of the solids that have carried it in this tick: the sum of their `vel`s.
    pub fn lift_speed(&self) -> Vec2 {
        let carriers = std::iter::successors(Some(&**self), |body| self.other(body.carrier?));
        carriers.skip(1).take(LONGEST_CHAIN).map(|carrier| carrier.vel).sum()
    }

    /// Replays the move of the solid at `solid` from `from` to where it is, along x and then y,
    /// pushing the movers in its way and carrying those on it.
    pub(crate) fn settle(&mut self, solid: usize, from: IVec2) {
        let delta = bounded(self.world.bodies[solid].pos) - from;
        self.world.busy.push(solid);
        self.place(solid, from);
        for axis in [0, 1].into_iter().filter(|&axis| delta[axis] != 0) {
            self.plough(solid, Dir::along(axis, delta[axis] > 0), delta[axis].abs());
        }
        self.world.busy.pop();
    }

    fn plough(&mut self, solid: usize, dir: Dir, distance: i32) {
        let (id, start) = (self.world.bodies.ids[solid], self.world.bodies[solid].hitbox());
        let end = start.moved(dir.unit() * distance);
        let on_top = Rect { y: start.y - 1, h: 1, ..start };
        let riders = self.stopped_by(solid, on_top, Dir::Down, dir);

        // Pushing one body can bring another into the lane, so go on until it is clear.
        let mut overrun = SmallVec::<[usize; 8]>::new();
        loop {
            let mut in_the_way = self.stopped_by(solid, start.union(end), dir.opposite(), dir);
            in_the_way.retain(|(at, _)| !overrun.contains(at));
            if in_the_way.is_empty() {
                break;
            }
            for (at, rect) in in_the_way {
                let depth = (end.edge(dir) - rect.edge(dir.opposite())) * dir.sign();
                if self.world.bodies[at].hitbox() != rect {
                    continue;
                }
                if let (_, Some(against)) = self.shove(at, dir, depth, Tags::ALL) {
                    overrun.push(at);
                    // A one-way lift passes through what it can't raise.
                    if self.scene().sprite_refuses(solid, &self.world.bodies[at], dir) {
                        self.emit(Event::Crushed {
                            id: self.world.bodies.ids[at],
                            by: id,
                            against,
                        });
                    }
                }
            }
        }
        self.place(solid, end.pos());

        for (at, rect) in riders {
            let rider = &mut self.world.bodies[at];
            let first_carrier = rider.walks && *rider.carrier.get_or_insert(id) == id;
            let follows =
                if dir == Dir::Down { rider.walks } else { first_carrier && dir != Dir::Up };
            if follows && rider.hitbox() == rect {
                self.displace(at, dir, distance, false);
            }
        }
    }

    /// The movers in `area` that `solid` would stop going `going`, those furthest in `order` first.
    fn stopped_by(&self, solid: usize, area: Rect, going: Dir, order: Dir) -> Found {
        let (bodies, scene) = (&self.world.bodies, self.scene());
        let stopped = |&(at, rect): &(usize, Rect)| {
            !rect.overlaps(bodies[solid].hitbox())
                && scene.sprite_refuses(solid, &bodies[at], going)
        };
        let near = bodies.all_in(area, |at, _| self.is_loose(at)).into_iter().map(|at| at as usize);
        let mut found: Found = near.map(|at| (at, bodies[at].hitbox())).filter(stopped).collect();
        found.sort_unstable_by_key(|(at, rect)| (-rect.edge(order) * order.sign(), *at));
        found
    }

    /// Whether the body can be moved by another: not while it is itself moving others.
    fn is_loose(&self, at: usize) -> bool {
        self.world.bodies[at].mover && !self.world.busy.contains(&at)
    }

    /// The place of `obstacle`, if it is a loose solid with any of `tags`; `ALL` needs no tag.
    fn shovable(&self, obstacle: Obstacle, tags: Tags) -> Option<usize> {
        let Obstacle::Sprite(id) = obstacle else { return None };
        let at = self.world.bodies.find(id)?;
        (self.is_loose(at) && (tags == Tags::ALL || self.world.bodies[at].has(tags))).then_some(at)
    }

    /// Moves a body, and ahead of it the solids with any of `tags`.
    /// Returns how far it got, and what stopped it.
    fn shove(&mut self, at: usize, dir: Dir, distance: i32, tags: Tags) -> (i32, Option<Obstacle>) {
        let (mut moved, mut shoved) = (0, None);
        loop {
            let (further, stop) = self.displace(at, dir, distance - moved, true);
            moved += further;
            let Some(other) = stop.and_then(|by| self.shovable(by, tags)) else {
                return (moved, stop);
            };
            // One that is overhead can give way and still refuse the climb.
            if shoved.replace(other) == Some(other) && further == 0 {
                return (moved, stop);
            }
            let depth = self.world.busy.len();
            self.world.busy.extend(self.world.bodies.list[at].solid.then_some(at));
            let gave_way = self.shove(other, dir, distance - moved, tags).0 > 0;
            self.world.busy.truncate(depth);
            if !gave_way {
                return (moved, stop);
            }
        }
    }

    /// An ordinary move of another body, in whole pixels. Returns as `shove` does.
    fn displace(
        &mut self,
        at: usize,
        dir: Dir,
        distance: i32,
        sticks: bool,
    ) -> (i32, Option<Obstacle>) {
        if self.world.busy.len() >= LONGEST_CHAIN {
            return (0, Some(Obstacle::Edge));
        }
        let body = &self.world.bodies[at];
        let (from, solid) = (body.hitbox().pos(), body.solid);
        let leg = Scene { asker: at, ..self.scene() }.travel(body, dir, distance, sticks);
        self.place(at, leg.pos);
        if leg.stop.is_some() {
            self.world.bodies[at].rem[dir.axis()] = 0.0;
        }
        // The solid whose turn it is settles when its turn is over.
        if solid && leg.pos != from && !self.world.busy.contains(&at) {
            self.settle(at, from);
        }
        ((leg.pos - from)[dir.axis()].abs(), leg.stop)
    }

    fn place(&mut self, at: usize, pos: IVec2) {
        let bodies = &mut self.world.bodies;
        bodies[at].pos = pos;
        bodies.indexes.changed(at, bodies.list[at].solid);
    }
}

type Found = SmallVec<[(usize, Rect); 16]>;
