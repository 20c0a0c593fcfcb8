use super::{approach, faces_crate, facing};
use crate::{Behaviour, Dir, Me, Tags, state};
use glam::Vec2;

/// Walks as ordered in eight directions, seen from above. It slides round corners that it only
/// clips, and along slanted walls, and pushes [pushable](Tags::PUSHABLE) solids.
///
/// ```
/// # use playfield_core::{stock::*, *};
/// # let mut field = Playfield::new(&Kit::default(), Rect::new(0, 0, 320, 180));
/// let hero = field.spawn(field.start(10, 10), (Keys::default(), TopDown::default()));
/// field.tick(&Input::default().then([input::UP]));
/// assert!(field[hero].vel.y < 0.0);
/// ```
#[state]
#[derive(Copy, Debug)]
pub struct TopDown {
    /// Pixels a tick, in any direction.
    pub speed: f32,
    /// Ticks from standing to full speed.
    pub ticks_to_speed: f32,
    /// Ticks from full speed to standing.
    pub ticks_to_stop: f32,
    /// By how many pixels it can clip a corner and still be led round it.
    pub corner: i32,
    /// Pixels a tick while it pushes.
    pub push_speed: f32,
}

impl Default for TopDown {
    fn default() -> Self {
        Self { speed: 1.5, ticks_to_speed: 4.0, ticks_to_stop: 3.0, corner: 6, push_speed: 0.5 }
    }
}

impl Behaviour for TopDown {
    fn tick(&mut self, me: &mut Me) {
        me.walks = false;
        let wish = me.orders.xy().normalize_or_zero();
        if wish.x != 0.0 {
            me.tags.set(Tags::FACING_LEFT, wish.x < 0.0);
        }
        me.tags.set(Tags::PUSHING, false);
        for axis in [0, 1] {
            let ticks = if wish[axis] == 0.0 { self.ticks_to_stop } else { self.ticks_to_speed };
            let step = self.speed / ticks.max(1.0) * me.grip;
            me.vel[axis] = approach(me.vel[axis], wish[axis] * self.speed, step);
            let (dir, speed) = (Dir::along(axis, me.vel[axis] > 0.0), me.vel[axis]);
            if wish[axis] * speed > 0.0 && faces_crate(me, dir) {
                me.tags |= Tags::PUSHING;
                me.push(dir, self.push_speed);
                continue;
            }
            if axis == 0 && presses_into_slant(me, wish) {
                me.vel.x = 0.0;
                continue;
            }
            let stop = if axis == 0 { me.move_x(speed) } else { me.move_y(speed) };
            let head_on = wish[axis] * speed > 0.0 && wish[1 - axis] == 0.0;
            if stop.is_some() && !(head_on && self.round_corner(me, dir)) {
                me.vel[axis] = 0.0;
            }
        }
    }
}

impl TopDown {
    fn round_corner(&self, me: &mut Me, dir: Dir) -> bool {
        let prefer = if dir.axis() == 0 { Dir::Up } else { facing(me) };
        let Some(way) = me.way_round(dir, 1.0, self.corner, prefer) else { return false };
        let step = self.speed.max(1.0) as i32;
        me.pos += way.map(|pixels| pixels.clamp(-step, step));
        true
    }
}

/// Whether its sideways move would slide it along a slanted wall that leads nowhere it wishes to go.
fn presses_into_slant(me: &Me, wish: Vec2) -> bool {
    const FORESIGHT: f32 = 4.0;
    let shift = |pixels| me.destination(Vec2::X * pixels).saturating_sub(me.pos).as_vec2();
    wish.y != 0.0
        && shift(me.vel.x).y * wish.y < 0.0
        && shift(FORESIGHT.copysign(me.vel.x)).dot(wish) <= 0.0
}
