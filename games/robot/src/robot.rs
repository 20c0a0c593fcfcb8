//! The robot's layers. None of them names a kind of tile.

use playfield::prelude::*;

/// It is a robot.
pub const ROBOT: Tags = Tags::custom(0);
/// It is flying up.
pub const FLYING: Tags = Tags::custom(1);
/// Its fall was cut short.
pub const STANDING: Tags = Tags::custom(2);
/// It is ordered sideways while it stands.
pub const WALKING: Tags = Tags::custom(3);
/// It is ordered sideways while it does not stand.
pub const THRUSTING: Tags = Tags::custom(4);

const RISE: f32 = 2.0;
const FALL: f32 = 2.0;
const STRIDE: f32 = 3.0;

/// Turns the look to face the way that the sprite is ordered, and changes nothing else.
#[state]
pub struct Director;

impl Behaviour for Director {
    fn tick(&mut self, me: &mut Me) {
        if me.orders.x() != 0.0 {
            me.look.flip_x = me.orders.x() < 0.0;
        }
    }
}

/// Walks, falls and flies as ordered.
#[state]
pub struct Robot;

impl Robot {
    /// Gives a body the robot's tag and picture, which is wider than its hitbox.
    pub fn dress(body: Body) -> Body {
        let mut look = Look::new("robot").playing("walk").offset_by(0, -1);
        look.paused = true;
        body.showing(look).tagged(ROBOT)
    }
}

impl Behaviour for Robot {
    fn tick(&mut self, me: &mut Me) {
        let (flying, sideways) = (me.orders.held(UP), me.orders.x());
        me.tags.set(FLYING, flying);
        let stopped = me.move_y(if flying { -RISE } else { FALL }).is_some();
        me.move_x(STRIDE * sideways);

        let standing = stopped && !flying;
        me.tags.set(STANDING, standing);
        me.tags.set(WALKING, sideways != 0.0 && standing);
        me.tags.set(THRUSTING, sideways != 0.0 && !standing);
        me.look.paused = !me.has(WALKING);
    }
}

/// Shows while the sprite that it is attached to has a tag, and faces the same way.
#[state]
pub struct Flame {
    lit_by: Tags,
}

impl Flame {
    /// The upward flame and the side flame of `robot`.
    pub fn both(robot: Id) -> [(Body, Self); 2] {
        [("up", ivec2(-8, 14), FLYING), ("side", ivec2(-18, 2), THRUSTING)].map(
            |(clip, offset, lit_by)| {
                let body =
                    Body::new(Rect::new(0, 0, 16, 16)).showing(Look::new("flame").playing(clip));
                (body.hidden().on_layer(-1).attached(robot, offset), Self { lit_by })
            },
        )
    }
}

impl Behaviour for Flame {
    fn tick(&mut self, me: &mut Me) {
        if let Some(&robot) = me.parent().and_then(|parent| me.other(parent)) {
            (me.look.visible, me.look.flip_x) = (robot.has(self.lit_by), robot.look.flip_x);
        }
    }
}
