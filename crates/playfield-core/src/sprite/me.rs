use crate::bullets::Volley;
use crate::field::World;
use crate::input::{Input, Mouse, Pad};
use crate::motion::{Obstacles, Scene};
use crate::{Angle, Body, Effects, Event, Id, Name, Rect, Rng, Signal};
use glam::Vec2;
use std::ops::{Deref, DerefMut};

/// A sprite's view of itself and of the playfield while its behaviour runs.
///
/// It dereferences to the sprite's own [`Body`]. It has no type parameters, so a behaviour
/// works in any game.
///
/// ```
/// # use playfield_core::*;
/// fn pace(me: &mut Me) {
///     if me.move_x(me.vel.x).is_some() {
///         me.vel.x = -me.vel.x;
///         me.effects().sound("bump");
///     }
/// }
/// ```
pub struct Me<'a> {
    pub(crate) world: &'a mut World,
    pub(crate) obstacles: Obstacles<'a>,
    pub(crate) input: &'a Input,
    pub(crate) at: usize,
}

impl Me<'_> {
    /// This sprite.
    #[inline]
    pub fn id(&self) -> Id {
        self.world.bodies.ids[self.at]
    }

    /// The pad of `player`, counted from 0.
    #[inline]
    pub fn pad(&self, player: u8) -> Pad {
        self.input.pad(player)
    }

    /// Where the mouse is.
    pub fn mouse(&self) -> Mouse {
        self.input.mouse
    }

    /// The number of this tick, counted from 1.
    #[inline]
    pub fn ticks(&self) -> u64 {
        self.world.ticks
    }

    /// The playfield's area.
    #[inline]
    pub fn area(&self) -> Rect {
        self.world.area
    }

    /// The playfield's random numbers.
    #[inline]
    pub fn rng(&mut self) -> &mut Rng {
        &mut self.world.rng
    }

    /// Another sprite's body, unless it has been removed.
    pub fn other(&self, id: Id) -> Option<&Body> {
        self.scene().body(id)
    }

    /// Another sprite's body, even if it was removed in this tick: one that an event names, say.
    pub fn remains(&self, id: Id) -> Option<&Body> {
        self.world.bodies.find(id).map(|i| &self.world.bodies[i])
    }

    /// Queries about sprites and tiles. Those that search for sprites leave this one out.
    #[inline]
    pub fn scene(&self) -> Scene<'_> {
        Scene { world: self.world, obstacles: self.obstacles, asker: self.at }
    }

    #[inline(always)]
    pub(crate) fn reborrow(&mut self) -> Me<'_> {
        Me { world: self.world, ..*self }
    }

    /// Tells the game `name`.
    pub fn signal(&mut self, name: impl Into<Name>) {
        let signal = Signal { name: name.into(), by: Some(self.id()), at: self.centre() };
        self.emit(Event::Signal(signal));
    }

    /// Fires what a [loaded](crate::Bullets::load) pattern has due `tick` ticks after its start.
    /// [`Emitter`](crate::stock::Emitter) counts the ticks for you.
    pub fn fire(&mut self, pattern: Name, tick: u32, at: Vec2, aim: Angle) {
        let by = self.id();
        self.world.volleys.push(Volley { by, pattern, tick, at, aim });
    }

    /// Sounds, particles, flashes and shakes.
    pub fn effects(&mut self) -> &mut Effects {
        &mut self.world.effects
    }

    /// Reports any event.
    pub fn emit(&mut self, event: Event) {
        self.world.events.push(event);
    }

    /// Removes this sprite and what is attached to it. Its later layers still run this once.
    pub fn remove(&mut self) {
        self.world.bodies.remove(self.at);
    }

    /// Removes this sprite and tells the game with [`Event::Died`].
    pub fn die(&mut self) {
        if !self.removed {
            self.remove();
            self.emit(Event::Died { id: self.id() });
        }
    }
}

impl Deref for Me<'_> {
    type Target = Body;

    #[inline]
    fn deref(&self) -> &Body {
        &self.world.bodies[self.at]
    }
}

impl DerefMut for Me<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Body {
        &mut self.world.bodies[self.at]
    }
}
