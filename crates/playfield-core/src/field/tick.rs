use super::Playfield;
use crate::motion::Obstacles;
use crate::{Behaviour, Event, Groups, Id, Input, Me, Obstacle, Scene, Tile};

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
    ///    runs, it carries and pushes if it is solid, and tiles react to it.
    /// 3. Animations advance, and attached sprites follow their parents.
    /// 4. Overlaps are found, then bullets move and hit.
    /// 5. Each sprite [reacts](Behaviour::react) to its events so far, unless it is removed.
    /// 6. The camera follows.
    ///
    /// The game then [takes the events](Self::next_event), spawns, and keeps the score.
    pub fn tick(&mut self, input: &Input) {
        let mut lists = std::mem::take(&mut *self.lists);
        self.begin(&mut lists.solids);
        self.tiles.wake(&mut self.world);

        for &at in &lists.solids {
            self.run(at as usize, input, true, B::tick);
        }
        let mut next = 0;
        for end in lists.solids.iter().map(|&at| at as usize).chain([self.stacks.len()]) {
            for at in next..end {
                self.run(at, input, true, B::tick);
            }
            next = end + 1;
        }

        self.animate(&mut lists);
        lists.attached.iter().for_each(|&at| self.world.follow_parent(at as usize));
        self.collide(&lists.colliders);
        if self.deliver_events(input) {
            lists.attached.iter().for_each(|&at| self.world.follow_parent(at as usize));
        }
        match self.camera.target.and_then(|id| self.body(id)).copied() {
            Some(target) if target.teleported => self.camera.cut_to(&target),
            Some(target) => self.camera.follow(&target),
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

    fn begin(&mut self, solids: &mut Vec<u32>) {
        let world = &mut self.world;
        world.ticks += 1;
        world.events.clear();
        world.events_taken = 0;
        self.camera.begin_tick();
        let mut any_gone = false;
        solids.clear();
        for at in 0..self.stacks.len() {
            let gone = world.bodies.is_gone(&world.bodies[at]);
            let body = &mut world.bodies[at];
            (body.removed, any_gone) = (gone, any_gone | gone);
            (body.previous, body.teleported) = (Some(body.fine_pos()), false);
            (body.carrier, body.invulnerable) = (None, body.invulnerable.saturating_sub(1));
            solids.extend(body.solid.then_some(at as u32));
        }
        if any_gone {
            world.bodies.compact(&mut self.stacks);
            if !solids.is_empty() {
                solids.clear();
                solids.extend(
                    (0..).zip(&world.bodies.list).filter(|(_, b)| b.solid).map(|(at, _)| at),
                );
            }
        }
        world.bodies.indexes.reset(!solids.is_empty());
    }

    /// Advances animations, and on the way lists the bodies that the next steps need.
    fn animate(&mut self, lists: &mut Lists) {
        lists.attached.clear();
        lists.colliders.clear();
        for at in 0..self.stacks.len() {
            let body = &mut self.world.bodies[at];
            lists.attached.extend(body.parent.map(|_| at as u32));
            lists.colliders.extend((body.groups | body.mask != Groups::NONE).then_some(at as u32));
            if body.look.age() {
                self.world.turn_frames(at);
            }
        }
    }

    fn collide(&mut self, colliders: &[u32]) {
        let mut events = std::mem::take(&mut self.world.events);
        self.overlaps.find(&self.world.bodies, colliders, &self.world.sheets, &mut events);
        let obstacles = Obstacles::new(&self.tiles, &self.stacks);
        let scene = Scene { world: &self.world, obstacles, asker: usize::MAX };
        self.bullets.step(scene, colliders, &mut events);
        self.world.events = events;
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
