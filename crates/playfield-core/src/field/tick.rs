use super::Playfield;
use crate::motion::Obstacles;
use crate::{Behaviour, Body, Event, Groups, Id, Input, Me, Obstacle, Scene, Tile};

/// The places of the bodies that a step of the tick is about, in order.
#[derive(Default)]
pub(super) struct Lists {
    solids: Vec<u32>,
    attached: Vec<u32>,
    colliders: Vec<u32>,
}

impl<B: Behaviour, T: Tile> Playfield<B, T> {
    /// Runs one tick, in this order:
    ///
    /// 1. The last tick's events and removed sprites are dropped, and tiles that are due wake.
    /// 2. Each solid sprite takes its turn, then each other sprite. In a turn its behaviour
    ///    runs, it carries and pushes if it is solid, tiles react to it, and its animation advances.
    /// 3. Attached sprites follow their parents.
    /// 4. Overlaps are found, bullets move and hit, and patterns fire.
    /// 5. Each sprite [reacts](Behaviour::react) to its events so far, unless it is removed.
    /// 6. The camera follows.
    ///
    /// The game then [takes the events](Self::next_event), spawns, and keeps the score.
    pub fn tick(&mut self, input: &Input) {
        self.world.events.clear();
        self.world.events_taken = 0;
        self.world.effects.tick();
        self.camera.begin_tick();
        if self.world.frozen > 0 {
            return self.stand_still(input);
        }
        let input = &self.world.thaw_from.take().map_or(*input, |last| input.since(&last));

        let mut lists = std::mem::take(&mut *self.lists);
        self.begin(&mut lists);
        self.take_turns(input, &mut lists);
        lists.attached.iter().for_each(|&at| self.world.follow_parent(at as usize));
        self.collide(&lists.colliders);
        if self.deliver_events(input) {
            lists.attached.iter().for_each(|&at| self.world.follow_parent(at as usize));
        }
        match self.camera.target.and_then(|id| self.world.bodies.find_live(id)) {
            Some(at) if self.world.bodies[at].teleported => {
                self.camera.cut_to(&self.world.bodies[at])
            }
            Some(at) => self.camera.follow(&self.world.bodies[at]),
            None => {}
        }
        *self.lists = lists;
    }

    /// Gives a sprite a turn between ticks, in which `act` moves it as a behaviour would.
    ///
    /// ```
    /// # use playfield_core::*;
    /// let mut field = Playfield::<()>::new(&Kit::default(), Rect::new(0, 0, 320, 180));
    /// let block = field.spawn(Body::new(Rect::new(20, 0, 8, 8)).solid(), ());
    /// let ball = field.spawn(Body::new(Rect::new(0, 0, 8, 8)), ());
    /// let stop = field.act(ball, |me| me.move_x(500.0)).flatten().unwrap();
    /// assert_eq!((stop.by, field[ball].pos.x), (Obstacle::Sprite(block), 12));
    /// ```
    pub fn act<R>(&mut self, id: Id, act: impl FnOnce(&mut Me) -> R) -> Option<R> {
        let at = self.world.bodies.find_live(id)?;
        Some(self.run(at, &Input::default(), false, |_, me| act(me)))
    }

    /// Whether nothing but effects moved in the last tick, because of [`freeze`](Self::freeze).
    pub fn is_frozen(&self) -> bool {
        self.world.thaw_from.is_some()
    }

    fn stand_still(&mut self, input: &Input) {
        self.world.frozen -= 1;
        self.world.thaw_from.get_or_insert(input.previous());
        self.world.bodies.list.iter_mut().for_each(Body::set_out);
    }

    fn begin(&mut self, lists: &mut Lists) {
        let bodies = &mut self.world.bodies;
        bodies.compact(&mut self.stacks);
        [&mut lists.solids, &mut lists.attached, &mut lists.colliders]
            .into_iter()
            .for_each(Vec::clear);
        // Without solids no body moves before its turn, which saves this pass over them all.
        if bodies.indexes.any_solid {
            for (at, body) in (0..).zip(&mut bodies.list) {
                body.set_out();
                body.carrier = None;
                lists.solids.extend(body.solid.then_some(at));
            }
        }
        bodies.indexes.reset(!lists.solids.is_empty());
        self.world.ticks += 1;
        self.tiles.wake(&mut self.world);
    }

    fn take_turns(&mut self, input: &Input, lists: &mut Lists) {
        let solids = std::mem::take(&mut lists.solids);
        let (mut next, count) = (0, self.stacks.len());
        let ends = solids.iter().map(|&at| at as usize);
        let between =
            ends.clone().chain([count]).map(|end| std::mem::replace(&mut next, end + 1)..end);
        for places in ends.map(|at| at..at + 1).chain(between) {
            for at in places {
                self.take_turn(at, input, solids.is_empty(), lists);
            }
        }
        if !solids.is_empty() {
            lists.attached.sort_unstable();
            lists.colliders.sort_unstable();
        }
        lists.solids = solids;
    }

    #[inline(always)]
    fn take_turn(&mut self, at: usize, input: &Input, sets_out: bool, lists: &mut Lists) {
        let body = &mut self.world.bodies[at];
        if sets_out {
            body.set_out();
        }
        body.invulnerable = body.invulnerable.saturating_sub(1);
        self.run(at, input, true, B::tick);

        let body = &mut self.world.bodies[at];
        if body.parent.is_some() {
            lists.attached.push(at as u32);
        }
        if body.groups | body.mask != Groups::NONE {
            lists.colliders.push(at as u32);
        }
        if body.look.age() {
            self.world.turn_frames(at);
        }
    }

    fn collide(&mut self, colliders: &[u32]) {
        let (mut events, mut rng) =
            (std::mem::take(&mut self.world.events), self.world.rng.clone());
        self.overlaps.find(&self.world.bodies, colliders, &self.world.sheets, &mut events);
        let obstacles = Obstacles::new(&self.tiles, &self.stacks);
        let scene = Scene { world: &self.world, obstacles, asker: usize::MAX };
        self.bullets.step(scene, colliders, &mut events);
        self.bullets.fire(scene, &mut rng, &self.world.volleys, &mut events);
        self.world.volleys.clear();
        (self.world.events, self.world.rng) = (events, rng);
    }

    /// Says whether any sprite reacted.
    fn deliver_events(&mut self, input: &Input) -> bool {
        let mut any = false;
        for i in 0..self.world.events.len() {
            let event = self.world.events[i];
            if let Event::Ricochet { on: Obstacle::Tile(cell), .. } = event {
                self.tiles.react(cell, &mut self.world, None, T::shot);
            } else if let Some(at) = event.sprite().and_then(|id| self.world.bodies.find_live(id)) {
                self.run(at, input, false, |stack, me| stack.react(me, &event));
                any = true;
            }
        }
        any
    }
}
