use crate::Actor;
use playfield::prelude::*;

pub(crate) const HEROES: Groups = Groups::custom(0);

pub(crate) fn new(body: Body) -> (Body, Actor) {
    let look = Look::new("hero").playing("idle").offset_by(0, -1);
    let body = body.showing(look).in_groups(HEROES).on_layer(1);
    (body, Actor::Hero(Keys::default(), Platformer::default(), Animate))
}

/// Throws the hero away from a pellet, unless one did in the last second. Says whether it did.
pub(crate) fn knock_back(hero: &mut Body, from: Vec2) -> bool {
    let hurts = hero.invulnerable == 0;
    if hurts {
        hero.vel = vec2(3.0_f32.copysign(hero.centre().x - from.x), -2.5);
        hero.invulnerable = 60;
    }
    hurts
}

/// Picks the clip from what the controller did.
#[state]
pub struct Animate;

impl Behaviour for Animate {
    fn tick(&mut self, me: &mut Me) {
        let clip = match () {
            () if me.has(Tags::CLIMBING) => "climb",
            () if me.has(Tags::PUSHING) => "push",
            () if me.vel.y < 0.0 => "jump",
            () if !me.grounded() => "fall",
            () if me.orders.x() != 0.0 => "run",
            () => "idle",
        };
        me.look.play(clip);
        me.look.paused = me.has(Tags::CLIMBING) && me.vel == Vec2::ZERO;
        me.look.flip_x = me.has(Tags::FACING_LEFT);
        me.look.visible = me.invulnerable % 8 < 5;
    }
}
