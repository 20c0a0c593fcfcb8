use crate::{Angle, Behaviour, Event, Me, state};
use glam::IVec2;

/// Makes a player's pad the sprite's orders, for the layers after it to obey.
#[state]
#[derive(Copy, Debug, Default)]
pub struct Keys {
    /// Whose pad, counted from 0.
    pub player: u8,
}

impl Behaviour for Keys {
    #[inline]
    fn tick(&mut self, me: &mut Me) {
        me.orders = me.pad(self.player);
    }
}

/// Moves by the body's speed and turns by its spin, through everything.
#[state]
#[derive(Copy, Debug, Default)]
pub struct Drift;

impl Behaviour for Drift {
    #[inline]
    fn tick(&mut self, me: &mut Me) {
        me.glide(me.vel);
        if me.spin != Angle::ZERO {
            me.look.angle = (me.look.angle + me.spin).wrapped();
        }
    }
}

/// Moves as ordered at a constant speed on each axis, through everything.
#[state]
#[derive(Copy, Debug)]
pub struct Glide {
    /// Pixels a tick. Diagonals are not slowed.
    pub speed: f32,
}

impl Behaviour for Glide {
    fn tick(&mut self, me: &mut Me) {
        me.vel = me.orders.xy() * self.speed;
        me.glide(me.vel);
    }
}

/// Falls and [slides](Me::slide). With a solid, [pushable](crate::Tags::PUSHABLE) body: a crate.
#[state]
#[derive(Copy, Debug)]
pub struct Fall {
    /// What is added to its speed each tick.
    pub gravity: f32,
    /// The fastest that it falls.
    pub top_speed: f32,
}

impl Default for Fall {
    fn default() -> Self {
        Self { gravity: 0.25, top_speed: 6.0 }
    }
}

impl Behaviour for Fall {
    #[inline]
    fn tick(&mut self, me: &mut Me) {
        me.vel.y = (me.vel.y + self.gravity).min(self.top_speed);
        me.slide();
    }
}

/// Puts the sprite back in the playfield's area. It goes after the layers that move it.
#[state]
#[derive(Copy, Debug, Default)]
pub enum KeepInField {
    /// All of its hitbox stays in.
    #[default]
    Whole,
    /// Its middle stays in, so half of it may leave.
    Middle,
}

impl Behaviour for KeepInField {
    fn tick(&mut self, me: &mut Me) {
        let (area, size, pos) = (me.area(), me.size(), me.hitbox().pos());
        let slack = if matches!(self, Self::Middle) { size / 2 } else { IVec2::ZERO };
        me.pos = pos.min(area.end() - size + slack).max(area.pos() - slack);
    }
}

/// Removes the sprite once it is out of the playfield's area and not heading for it.
#[state]
#[derive(Copy, Debug, Default)]
pub struct RemoveWhenGone;

impl Behaviour for RemoveWhenGone {
    fn tick(&mut self, me: &mut Me) {
        // The picture may be larger than the hitbox, and turned.
        let sheet = me.scene().sheets().get(me.look.sheet());
        let picture = sheet.map_or(0.0, |sheet| (sheet.size.as_vec2() * me.look.scale).length());
        let overhang = (picture - me.size().min_element() as f32).max(0.0) / 2.0;
        let reach = (overhang + me.look.offset.as_vec2().length()).ceil() as i32;
        let (shown, area) = (me.hitbox().grown(reach), me.area());
        let gone = |axis: usize| {
            shown.end()[axis] <= area.pos()[axis] && me.vel[axis] <= 0.0
                || shown.pos()[axis] >= area.end()[axis] && me.vel[axis] >= 0.0
        };
        if gone(0) || gone(1) {
            me.remove();
        }
    }
}

/// Removes the sprite when its clip, played [once](crate::Look::once), runs out: an explosion.
#[state]
#[derive(Copy, Debug, Default)]
pub struct RemoveWhenFinished;

impl Behaviour for RemoveWhenFinished {
    fn react(&mut self, me: &mut Me, event: &Event) {
        if matches!(event, Event::Finished { .. }) {
            me.remove();
        }
    }
}
