use crate::{Actor, ENEMIES, Launcher, PLAYERS, layer};
use playfield::prelude::*;

/// The name of the ship's cannon.
pub const CANNON: Name = Name::new("cannon");
pub(crate) const HEALTH: i32 = 5;

const PICTURE: IVec2 = ivec2(32, 32);
/// Only the spider's body can be hit, not its legs.
const HITBOX: i32 = 12;

pub(crate) fn new(at: Vec2) -> (Body, Actor) {
    let mut body = Body::centred(at, HITBOX, HITBOX)
        .showing(Look::new("ship").playing("fly"))
        .on_layer(layer::SHIPS)
        .in_groups(PLAYERS)
        .noticing(ENEMIES)
        .fighting(HEALTH, 4);
    (body.grace, body.index) = (90, 1);
    let cannon = Weapon {
        name: CANNON,
        charge_time: 6.0,
        charge_rate: 1.0,
        count: 5,
        spread: 0.6,
        speed: 8.0,
        muzzle: vec2(0.0, -PICTURE.y as f32 / 2.0),
        ..Weapon::default()
    };
    let (keys, glide) = (Keys::default(), Glide { speed: 4.0 });
    (body, Actor::Ship(keys, glide, KeepInField::Middle, cannon, Launcher::default(), Health, Bank))
}

pub(crate) fn picture(ship: &Body) -> Rect {
    ship.hitbox().grown((PICTURE.x - HITBOX) / 2)
}

/// Leans the ship the way that it is ordered, and makes it flicker while it is invulnerable.
#[state]
pub struct Bank;

impl Behaviour for Bank {
    fn tick(&mut self, me: &mut Me) {
        let clip = ["left", "fly", "right"][(me.orders.x() + 1.0) as usize];
        me.look.play(clip);
        me.look.tint.a = if me.invulnerable % 8 < 4 { 255 } else { 96 };
    }
}
