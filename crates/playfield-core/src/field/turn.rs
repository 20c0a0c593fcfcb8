//! One sprite's turn: its behaviour runs, and then the obstacles that it met react.

use super::Playfield;
use crate::motion::{Obstacles, OtherStacks};
use crate::sprite::bounded;
use crate::tile::{Carry, Class};
use crate::{Behaviour, Event, Input, Me, Obstacle, Rect, Tags, Tile, Touch};
use glam::IVec2;
use std::collections::BTreeSet;

impl<B: Behaviour, T: Tile> Playfield<B, T> {
    /// Runs `act` as the sprite at `at`, and then all that follows from its moves.
    #[inline(always)]
    pub(super) fn run<R>(
        &mut self,
        at: usize,
        input: &Input,
        own_turn: bool,
        act: impl FnOnce(&mut B, &mut Me) -> R,
    ) -> R {
        let body = &mut self.world.bodies[at];
        let (from, teleported) = (body.pos, !own_turn && std::mem::take(&mut body.teleported));
        let (before, rest) = self.stacks.split_at_mut(at);
        let (stack, after) = rest.split_first_mut().expect("each body has a stack");
        let others = OtherStacks(before, after);
        let obstacles = Obstacles::new(&self.tiles, &others);
        let result = act(stack, &mut Me { world: &mut self.world, obstacles, input, at });

        let bodies = &mut self.world.bodies;
        let body = &mut bodies.list[at];
        if own_turn {
            (body.felt, body.grip) = (Tags::NONE, 1.0);
        }
        let asks = self.tiles.grid.0.classes.has(Class::ASKED);
        if body.solid | asks | !bodies.indexes.is_idle() {
            self.follow_up(at, from, input, own_turn && asks);
        }
        if teleported {
            self.world.bodies[at].teleported = true;
        }
        result
    }

    /// A field with only plain tiles and no solids needs none of this.
    #[inline(never)]
    fn follow_up(&mut self, at: usize, from: IVec2, input: &Input, senses: bool) {
        self.moved(at, from, input);
        let senses = senses && self.world.bodies[at].mover;
        if senses || !self.world.contacts.is_empty() || !self.world.passage.is_empty() {
            self.tell_obstacles(at, input, senses);
        }
    }

    /// Keeps the indexes current and, for a solid, moves what it carries and pushes.
    fn moved(&mut self, at: usize, from: IVec2, input: &Input) {
        let body = &self.world.bodies[at];
        let solid = body.solid;
        let ploughs = solid && body.pos != from && !body.teleported && !body.removed;
        self.world.bodies.indexes.changed(at, solid);
        if ploughs {
            self.me(at, input, |me| me.settle(at, bounded(from)));
        }
    }

    /// The sprite at `at` while its stack is not running, so that all stacks can be asked.
    fn me<R>(&mut self, at: usize, input: &Input, act: impl FnOnce(&mut Me) -> R) -> R {
        let obstacles = Obstacles::new(&self.tiles, &self.stacks);
        act(&mut Me { world: &mut self.world, obstacles, input, at })
    }

    /// Tells what stopped a mover, lets that carry it, and tells the tiles that it went through
    /// and, if it `senses`, those that it ends up in.
    fn tell_obstacles(&mut self, at: usize, input: &Input, senses: bool) {
        let mut carry = Carry::default();
        self.tell_contacts(at, &mut carry);
        self.carry(at, input, &carry);
        let (hitbox, mut carry) = (self.world.bodies[at].hitbox(), Carry::default());
        self.tell_passed(at, hitbox);
        if senses && !self.world.bodies[at].removed {
            for cell in self.tiles.cells_in(hitbox).points() {
                if let Some(width) = self.width_within(cell, hitbox) {
                    self.touch(cell, at, width, &mut carry, T::overlapped);
                }
            }
            self.carry(at, input, &carry);
            self.tell_passed(at, hitbox);
        }
    }

    /// Tells each tile along the mover's way once, but for those that it is within at the `end`.
    fn tell_passed(&mut self, at: usize, end: Rect) {
        if self.world.passage.is_empty() {
            return;
        }
        let mut passage = std::mem::take(&mut *self.world.passage);
        let mut told = BTreeSet::new();
        for hitbox in passage.drain(..) {
            for cell in self.tiles.cells_in(hitbox).points() {
                if let Some(width) = self.width_within(cell, hitbox)
                    && self.width_within(cell, end).is_none()
                    && !self.world.bodies[at].removed
                    && told.insert(cell.to_array())
                {
                    self.touch(cell, at, width, &mut Carry::default(), T::overlapped);
                }
            }
        }
        *self.world.passage = passage;
    }

    /// How many columns of `hitbox` the tile in `cell` holds, if any and it cares to know.
    fn width_within(&self, cell: IVec2, hitbox: Rect) -> Option<i32> {
        let is_asked = self.tiles.grid.0.class(cell).has(Class::ASKED);
        let within = is_asked.then(|| self.scene().tile_within(cell, hitbox))?;
        (!within.is_empty()).then_some(within.w)
    }

    fn carry(&mut self, at: usize, input: &Input, carry: &Carry) {
        if let Some(speed) = carry.speed() {
            let from = self.world.bodies[at].pos;
            self.me(at, input, |me| me.move_x(speed));
            self.moved(at, from, input);
            self.tell_contacts(at, &mut Carry::default());
        }
    }

    fn tell_contacts(&mut self, at: usize, carry: &mut Carry) {
        let mut contacts = std::mem::take(&mut *self.world.contacts);
        for (dir, contact) in contacts.drain(..) {
            let by = self.world.bodies.ids[at];
            match contact.by {
                Obstacle::Tile(cell) if self.tiles.grid.0.class(cell).has(Class::ASKED) => {
                    let touched = |tile: &mut T, touch: &mut Touch| tile.touched(dir, touch);
                    self.touch(cell, at, contact.width, carry, touched);
                }
                Obstacle::Sprite(id) => self.world.events.push(Event::Bumped { id, by, dir }),
                _ => {}
            }
        }
        *self.world.contacts = contacts;
    }

    fn touch(
        &mut self,
        cell: IVec2,
        mover: usize,
        width: i32,
        carry: &mut Carry,
        tell: impl FnOnce(&mut T, &mut Touch),
    ) {
        let by = Some(self.world.bodies.ids[mover]);
        self.tiles.react(cell, &mut self.world, by, |tile, place| {
            tell(tile, &mut Touch { place, mover, width, carry });
        });
        let solid = self.world.bodies[mover].solid;
        self.world.bodies.indexes.changed(mover, solid);
    }
}
