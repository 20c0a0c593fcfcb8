use super::{PlatformerTuning, approach, faces_crate, facing};
use crate::input::JUMP;
use crate::{Behaviour, Dir, Me, Name, Tags, state};
use glam::Vec2;

/// Runs, jumps, climbs and pushes as ordered: left, right, up, down and [`JUMP`].
///
/// Down with jump drops through a one-way floor. It knows no kind of tile: it goes by what
/// refuses it, and by the body's `grip` and `felt`. For the layers after it, it sets the tags
/// `FACING_LEFT`, `CLIMBING`, `PUSHING` and `SLIDING`.
///
/// ```
/// # use playfield_core::stock::*;
/// let tuning = PlatformerTuning { air_jumps: 1, wall_jump: Some(2.0), ..Default::default() };
/// let hero = (Keys::default(), Platformer::new(tuning));
/// ```
#[state]
#[derive(Copy, Debug, Default)]
pub struct Platformer {
    /// How it feels.
    pub tuning: PlatformerTuning,
    /// The ticks left in which it may jump, in which it wants to, and in which it can't steer.
    coyote: u16,
    buffer: u16,
    locked: u16,
    air_jumps_used: u8,
    /// Whether it is rising in a jump that letting go would cut short.
    rising: bool,
    /// The speed of what it last stood on, and the part of it that it took into the air.
    lift: Vec2,
    momentum: f32,
    /// The y at which a drop through a floor began.
    drop_from: i32,
}

impl Behaviour for Platformer {
    fn tick(&mut self, me: &mut Me) {
        let in_drop =
            (0..self.tuning.drop_depth).contains(&me.pos.y.saturating_sub(self.drop_from));
        if me.has(Tags::DROPPING) && (!in_drop || me.vel.y < 0.0 || me.grounded()) {
            me.tags.set(Tags::DROPPING, false);
        }
        let grounded = me.vel.y >= 0.0 && me.grounded();
        self.count_down(me, grounded);
        me.tags.set(Tags::PUSHING | Tags::SLIDING, false);
        if me.orders.x() != 0.0 && self.locked == 0 {
            let left = me.orders.x() < 0.0;
            me.tags.set(Tags::FACING_LEFT, left);
        }

        if self.holds_ladder(me, grounded) {
            me.vel = me.orders.xy() * self.tuning.climb_speed;
        } else {
            self.run(me, grounded);
            self.fall(me);
        }
        if self.buffer > 0 {
            self.jump(me, grounded);
        }
        self.move_sideways(me, grounded);
        self.move_vertically(me);
    }
}

impl Platformer {
    /// The signal that it sends when it jumps.
    pub const JUMPED: Name = Name::new("jumped");

    /// A controller that feels as `tuning` says.
    pub fn new(tuning: PlatformerTuning) -> Self {
        Self { tuning, ..Self::default() }
    }

    /// Whether holding [`JUMP`] in the next tick could do anything, on or off the ground.
    pub fn heeds_jump(&self, grounded: bool) -> bool {
        let PlatformerTuning { air_jumps, wall_jump, .. } = self.tuning;
        let in_air = self.air_jumps_used < air_jumps || wall_jump.is_some();
        grounded || self.rising || self.coyote > 1 || in_air
    }

    fn count_down(&mut self, me: &Me, grounded: bool) {
        for ticks in [&mut self.coyote, &mut self.buffer, &mut self.locked] {
            *ticks = ticks.saturating_sub(1);
        }
        if me.orders.pressed(JUMP) {
            self.buffer = self.tuning.buffer_ticks.saturating_add(1);
        }
        if grounded || me.has(Tags::CLIMBING) {
            self.coyote = self.tuning.coyote_ticks.saturating_add(1);
            (self.lift, self.momentum, self.air_jumps_used, self.locked) =
                (me.lift_speed(), 0.0, 0, 0);
        } else if me.vel.y < 0.0 {
            // Something else threw it up, and a late jump must not slow it.
            self.coyote = 0;
        }
    }

    fn holds_ladder(&mut self, me: &mut Me, grounded: bool) -> bool {
        let (within, wish) = (me.felt.has(Tags::CLIMBABLE), me.orders.y());
        let grabs = within && wish != 0.0 && me.vel.y >= 0.0 && !me.has(Tags::DROPPING);
        let was_climbing = me.has(Tags::CLIMBING);
        let mut climbing = grabs || within && was_climbing;
        // A slow climber takes several ticks to leave the top, which only a walker can feel.
        me.tags.set(Tags::CLIMBING, false);
        if wish > 0.0 && me.vel.y >= 0.0 && me.grounded() {
            // Only the top of a ladder lets a climber down.
            me.tags |= Tags::CLIMBING;
            climbing = !me.grounded();
        } else if grounded && wish == 0.0 {
            climbing = false;
        }
        if was_climbing && !climbing {
            me.vel.y = me.vel.y.max(0.0);
        }
        me.tags.set(Tags::CLIMBING, climbing);
        self.rising &= !climbing;
        climbing
    }

    fn run(&self, me: &mut Me, grounded: bool) {
        let (tuning, wish) = (&self.tuning, me.orders.x());
        let ticks = if wish == 0.0 { tuning.ticks_to_stop } else { tuning.ticks_to_speed };
        let control = if grounded { me.grip } else { tuning.air_control };
        if self.locked == 0 {
            let step = tuning.run_speed / ticks.max(1.0) * control;
            me.vel.x = approach(me.vel.x, wish * tuning.run_speed + self.momentum, step);
        }
    }

    fn fall(&mut self, me: &mut Me) {
        let tuning = &self.tuning;
        self.rising &= me.vel.y < 0.0;
        let (was_going_up, cut_speed) = (me.vel.y < 0.0, -tuning.jump_speed() * tuning.jump_cut);
        if self.rising && !me.orders.held(JUMP) && me.vel.y < cut_speed {
            me.vel.y = cut_speed;
            me.align(1);
        }
        let gravity = tuning.gravity() * if me.vel.y > 0.0 { tuning.fall_gravity } else { 1.0 };
        me.vel.y = (me.vel.y + gravity).min(tuning.fall_speed);
        self.rising &= me.vel.y < cut_speed;
        // Every fall starts alike, from a whole pixel, which leaves a solver far fewer states.
        if was_going_up && me.vel.y > -gravity / 2.0 {
            me.vel.y = 0.0;
            me.align(1);
        }
        if let Some(speed) = tuning.wall_slide
            && me.vel.y > 0.0
            && me.orders.x() != 0.0
            && me.touching(facing(me)).is_some()
            && !me.grounded()
        {
            me.vel.y = me.vel.y.min(speed);
            me.tags |= Tags::SLIDING;
        }
    }

    fn jump(&mut self, me: &mut Me, grounded: bool) {
        if grounded && me.orders.y() > 0.0 && self.drop_through(me) {
            return;
        }
        let walls = [facing(me), facing(me).opposite()];
        let mut boost = 0.0;
        if self.coyote > 0 {
            (self.momentum, boost) = (self.lift.x, self.lift.y.min(0.0));
            me.vel.x += self.lift.x;
        } else if let Some(speed) = self.tuning.wall_jump
            && let Some(wall) = walls.into_iter().find(|&dir| me.touching(dir).is_some())
        {
            (me.vel.x, self.momentum) = (-speed * wall.sign() as f32, 0.0);
            me.tags.set(Tags::FACING_LEFT, wall == Dir::Right);
            self.locked = self.tuning.wall_jump_ticks;
        } else if self.air_jumps_used < self.tuning.air_jumps && me.orders.pressed(JUMP) {
            self.air_jumps_used += 1;
        } else {
            return;
        }
        me.vel.y = me.vel.y.min(boost - self.tuning.jump_speed());
        me.align(1);
        me.tags.set(Tags::CLIMBING | Tags::SLIDING, false);
        (self.buffer, self.coyote, self.rising) = (0, 0, true);
        me.signal(Self::JUMPED);
    }

    fn drop_through(&mut self, me: &mut Me) -> bool {
        me.tags |= Tags::DROPPING;
        let drops = !me.grounded();
        me.tags.set(Tags::DROPPING, drops);
        if drops {
            me.tags.set(Tags::CLIMBING, false);
            // Or a lift on its way down would stay ahead, and catch it again.
            me.vel.y += self.lift.y.max(0.0);
            (self.drop_from, self.buffer, self.coyote) = (me.pos.y, 0, 0);
        }
        drops
    }

    fn move_sideways(&mut self, me: &mut Me, grounded: bool) {
        let pushes = grounded && me.vel.y >= 0.0 && me.orders.x() != 0.0;
        if pushes && faces_crate(me, facing(me)) {
            me.tags |= Tags::PUSHING;
            me.vel.x = me.orders.x() * self.tuning.push_speed;
            me.push(facing(me), self.tuning.push_speed);
        } else if me.move_x(me.vel.x).is_some() {
            (me.vel.x, self.momentum) = (0.0, 0.0);
        }
    }

    fn move_vertically(&mut self, me: &mut Me) {
        let (speed, dir) = (me.vel.y, Dir::along(1, me.vel.y > 0.0));
        if (dir == Dir::Up || me.has(Tags::CLIMBING))
            && let Some(way) = me.way_round(dir, speed.abs(), self.tuning.corner, facing(me))
            && way.x as f32 * me.orders.x() >= 0.0
        {
            me.pos += way;
        }
        if me.move_y(speed).is_some() {
            me.vel.y = 0.0;
        }
        self.rising &= me.vel.y < 0.0;
    }
}
