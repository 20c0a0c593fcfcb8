use crate::field::World;
use crate::{Body, Effects, Event, Id, Name, Rect, Rng, Signal};
use glam::IVec2;
use std::ops::{Deref, DerefMut};

/// A tile's view of its cell while it reacts.
pub struct Place<'a> {
    pub(crate) world: &'a mut World,
    pub(crate) cell: IVec2,
    pub(crate) rect: Rect,
    pub(crate) by: Option<Id>,
    pub(crate) wake_in: Option<u32>,
}

impl Place<'_> {
    /// The cell's column and row.
    pub fn cell(&self) -> IVec2 {
        self.cell
    }

    /// The cell's pixels.
    pub fn rect(&self) -> Rect {
        self.rect
    }

    /// The number of this tick, counted from 1.
    pub fn ticks(&self) -> u64 {
        self.world.ticks
    }

    /// The playfield's random numbers.
    pub fn rng(&mut self) -> &mut Rng {
        &mut self.world.rng
    }

    /// Sounds, particles, flashes and shakes.
    pub fn effects(&mut self) -> &mut Effects {
        &mut self.world.effects
    }

    /// Asks for [`Tile::wake`](crate::Tile::wake) after `ticks`, in place of any earlier request.
    pub fn wake_in(&mut self, ticks: u32) {
        self.wake_in = Some(ticks);
    }

    /// Whether a mover is in the cell. A tile that grows back waits until none is.
    pub fn is_occupied(&self) -> bool {
        !self.world.bodies.all_in(self.rect, |_, body| body.mover).is_empty()
    }

    /// Tells the game `name`.
    pub fn signal(&mut self, name: impl Into<Name>) {
        let signal = Signal { name: name.into(), by: self.by, at: self.rect.centre() };
        self.world.events.push(Event::Signal(signal));
    }
}

/// A tile's view of a mover that it stopped or that is within it. It dereferences to a [`Place`].
///
/// ```
/// # use playfield_core::*;
/// fn heal(touch: &mut Touch) {
///     touch.mover().health += 1;
///     touch.effects().sound("sip");
/// }
/// ```
pub struct Touch<'a, 'b> {
    pub(crate) place: &'a mut Place<'b>,
    pub(crate) mover: usize,
    pub(crate) width: i32,
    pub(crate) carry: &'a mut Carry,
}

impl Touch<'_, '_> {
    /// The mover's body, which the tile may change.
    pub fn mover(&mut self) -> &mut Body {
        &mut self.place.world.bodies[self.mover]
    }

    /// How many pixels of the mover's edge the tile stopped, or how many of its columns it holds.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// Offers to move the mover `speed` pixels to the right, as an ordinary move.
    ///
    /// Offers are pooled and the mover moves once: the way with the greater
    /// [`width`](Self::width) wins, at its highest speed, and a tie cancels.
    pub fn carry(&mut self, speed: f32) {
        if speed.abs() > 0.0 {
            let (width, fastest) = &mut self.carry.0[usize::from(speed > 0.0)];
            (*width, *fastest) = (width.saturating_add(self.width), fastest.max(speed.abs()));
        }
    }
}

impl<'b> Deref for Touch<'_, 'b> {
    type Target = Place<'b>;

    fn deref(&self) -> &Place<'b> {
        self.place
    }
}

impl DerefMut for Touch<'_, '_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.place
    }
}

/// The offers to carry one mover: the width and top speed to the left, and to the right.
#[derive(Default)]
pub(crate) struct Carry([(i32, f32); 2]);

impl Carry {
    pub fn speed(&self) -> Option<f32> {
        let [(left, left_speed), (right, right_speed)] = self.0;
        (left != right).then_some(if left > right { -left_speed } else { right_speed })
    }
}
