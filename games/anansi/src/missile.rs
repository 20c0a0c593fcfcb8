use crate::{Actor, ENEMIES, MISSILES, layer};
use playfield::prelude::*;

/// The action that launches a missile.
pub const MISSILE: Action = Action::custom(0);
pub(crate) const LAUNCHER: Name = Name::new("launcher");
pub(crate) const SMOKE: Name = Name::new("smoke");

const SPEED: f32 = 4.5;
const TURN: Angle = Angle::degrees(6.0);
const FUEL: u16 = 90;

/// A weapon that fires from the left and the right in turn.
#[state]
pub struct Launcher(pub Weapon);

impl Default for Launcher {
    fn default() -> Self {
        Self(Weapon {
            name: LAUNCHER,
            trigger: Some(MISSILE),
            charge_time: 24.0,
            speed: SPEED,
            muzzle: vec2(-12.0, 0.0),
            ..Weapon::default()
        })
    }
}

impl Behaviour for Launcher {
    fn tick(&mut self, me: &mut Me) {
        self.0.tick(me);
        if self.0.charge == 0.0 {
            self.0.muzzle.x = -self.0.muzzle.x;
        }
    }
}

pub(crate) fn new(at: Vec2, vel: Vec2) -> (Body, Actor) {
    let body = Body::centred(at, 6, 6).showing(Look::new("missile")).on_layer(layer::BULLETS);
    let body = body.moving(vel).in_groups(MISSILES).noticing(ENEMIES).fighting(1, 6);
    (body, Actor::Missile(Seeker { target: None, fuel: FUEL }, Drift, RemoveWhenGone, Health))
}

/// Locks on to the nearest enemy and steers toward it at a constant speed, while its fuel lasts.
#[state]
pub struct Seeker {
    /// What it is locked on to.
    pub target: Option<Id>,
    /// The ticks that it has left to fly.
    pub fuel: u16,
}

impl Behaviour for Seeker {
    fn tick(&mut self, me: &mut Me) {
        if self.fuel.is_multiple_of(3) {
            me.signal(SMOKE);
        }
        let Some(fuel) = self.fuel.checked_sub(1) else { return me.remove() };
        self.fuel = fuel;
        if self.target.is_none_or(|target| me.other(target).is_none()) {
            self.target = me.scene().nearest(me.centre(), ENEMIES);
        }
        if let Some(target) = self.target.and_then(|target| me.other(target)) {
            let heading = Angle::of(me.vel).toward(Angle::of(target.centre() - me.centre()), TURN);
            (me.vel, me.look.angle) = (heading.unit() * SPEED, heading - Angle::UP);
        }
    }
}
