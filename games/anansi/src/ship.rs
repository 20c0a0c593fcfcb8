use crate::{ENEMIES, Launcher, PLAYERS, layer};
use playfield::prelude::*;

/// The name of the ship's cannon.
pub const CANNON: Name = Name::new("cannon");

const PICTURE: i32 = 32;
/// Only the mark on the spider's back can be hit.
const HITBOX: i32 = 6;

/// The sheets of each player's ship, and of its spare lives.
pub(crate) const SHEETS: [[&str; 2]; 2] = [["ship", "life"], ["second-ship", "second-life"]];
pub(crate) const SECOND_COLORS: [(u32, u32); 13] = [
    (0x1b3a5c, 0x5c1f3b),
    (0x23608a, 0xa02c48),
    (0x2f9bc0, 0xe8444f),
    (0x5fdde0, 0xf58a3c),
    (0xc0fbf0, 0xfff0a0),
    (0x3c4166, 0x5e3a38),
    (0x565f87, 0x8a5740),
    (0x7f8bb0, 0xb9814f),
    (0xb4c0d8, 0xffc14f),
    (0xf4f6f0, 0xfff0a0),
    (0xe8444f, 0x2f7045),
    (0xa02c48, 0x1f4a3c),
    (0xffb3c7, 0x9bd355),
];

/// A player's ship: its layers, in the order that they run.
#[state]
#[derive(Behaviour)]
pub struct Ship {
    keys: Keys,
    /// How fast it flies.
    pub glide: Glide,
    bounds: KeepInField,
    /// What `fire` fires.
    pub cannon: Weapon,
    launcher: Launcher,
    health: Health,
    bank: Bank,
    /// What a pickup has left of its shield.
    pub shield: Shield,
}

impl Ship {
    /// How many hits destroy it.
    pub const HEALTH: i32 = 4;
    /// How many bullets make a shot at first.
    pub const BULLETS: u16 = 5;
    /// The same, with all the pickups that help.
    pub const MOST_BULLETS: u16 = 9;

    pub(crate) fn new(player: u8, bullets: u16) -> Self {
        let cannon = Weapon {
            name: CANNON,
            charge_time: 6.0,
            charge_rate: 1.0,
            count: bullets,
            spread: 0.6,
            speed: 8.0,
            muzzle: vec2(0.0, -PICTURE as f32 / 2.0),
            ..Weapon::default()
        };
        Self {
            keys: Keys { player },
            glide: Glide { speed: 4.0 },
            bounds: KeepInField::Middle,
            cannon,
            launcher: Launcher::default(),
            health: Health,
            bank: Bank,
            shield: Shield { ticks: 0 },
        }
    }

    pub(crate) fn player(&self) -> u8 {
        self.keys.player
    }

    pub(crate) fn body(player: u8, at: Vec2) -> Body {
        let mut body = Body::centred(at, HITBOX, HITBOX)
            .showing(Look::new(SHEETS[usize::from(player)][0]).playing("fly"))
            .on_layer(layer::SHIPS)
            .in_groups(PLAYERS)
            .noticing(ENEMIES)
            .fighting(Self::HEALTH, 1);
        (body.grace, body.index) = (100, 1);
        body
    }

    pub(crate) fn picture(body: &Body) -> Rect {
        body.hitbox().grown((PICTURE - HITBOX) / 2)
    }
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

/// Keeps the ship from harm while it lasts, and for a moment after.
#[state]
pub struct Shield {
    /// How long it has left.
    pub ticks: u32,
}

impl Shield {
    /// How long a new one lasts.
    pub const TICKS: u32 = 480;
}

impl Behaviour for Shield {
    fn tick(&mut self, me: &mut Me) {
        if self.ticks > 0 {
            self.ticks -= 1;
            (me.invulnerable, me.look.tint.a) = (20, 255);
        }
    }
}
