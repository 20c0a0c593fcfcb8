use crate::{Actor, ENEMIES, FIELD, MISSILES, PLAYERS, layer};
use playfield::prelude::*;

/// A kind of enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Enemy {
    /// Quick and frail, and weaves.
    Wasp,
    /// Slow and armoured, and fires at the ship.
    Beetle,
    /// Drifts and spins.
    Mine,
}

impl Enemy {
    /// The kind that runs this stack.
    pub fn of(stack: &Actor) -> Option<Self> {
        match stack {
            Actor::Wasp(..) => Some(Self::Wasp),
            Actor::Beetle(..) => Some(Self::Beetle),
            Actor::Mine(..) => Some(Self::Mine),
            _ => None,
        }
    }

    /// What a kill is worth.
    pub fn score(self) -> u32 {
        [100, 500, 200][self as usize]
    }

    /// Adds one with its middle at `at`.
    pub fn spawn(self, field: &mut Playfield<Actor>, at: Vec2) -> Id {
        let body = |sheet, size, health, speed| {
            let body =
                Body::centred(at, size, size).showing(Look::new(sheet)).on_layer(layer::SHIPS);
            body.moving(vec2(0.0, speed))
                .in_groups(ENEMIES)
                .noticing(PLAYERS | MISSILES)
                .fighting(health, 1)
        };
        match self {
            Self::Wasp => {
                let stack = Actor::Wasp(Weave, Drift, RemoveWhenGone, Health);
                field.spawn(body("wasp", 18, 6, 1.8), stack)
            }
            Self::Beetle => {
                let stack = Actor::Beetle(Drift, Gunner::default(), RemoveWhenGone, Health);
                field.spawn(body("beetle", 26, 50, 0.6), stack)
            }
            Self::Mine => {
                let mut mine = body("mine", 18, 14, 1.1).formed(Form::Circle);
                mine.spin = Angle::degrees(field.rng().float(-4.0..4.0));
                field.spawn(mine, Actor::Mine(Drift, RemoveWhenGone, Health))
            }
        }
    }
}

/// Swings from side to side as it comes down, so that a file of them snakes.
#[state]
pub struct Weave;

impl Behaviour for Weave {
    fn tick(&mut self, me: &mut Me) {
        me.vel.x = 1.6 * Angle::degrees(me.pos.y as f32 * 2.0).unit().x;
    }
}

/// A weapon that aims at the nearest player, from the upper part of the field.
#[state]
pub struct Gunner(Weapon);

impl Default for Gunner {
    fn default() -> Self {
        let gun = Weapon { trigger: None, charge: 40.0, charge_time: 80.0, ..Weapon::default() };
        Self(Weapon { count: 3, speed: 2.2, muzzle: vec2(0.0, 10.0), ..gun })
    }
}

impl Behaviour for Gunner {
    fn tick(&mut self, me: &mut Me) {
        let target = me.scene().nearest(me.centre(), PLAYERS).and_then(|id| me.other(id));
        if let Some(target) = target.filter(|_| (0..FIELD.y * 2 / 3).contains(&me.pos.y)) {
            self.0.aim = Angle::of(target.centre() - me.centre() - self.0.muzzle);
            self.0.tick(me);
        }
    }
}

/// Sends enemies in from above, ever more often.
#[state]
#[derive(Default)]
pub(crate) struct Waves {
    sent: u32,
    wait: u32,
}

impl Waves {
    pub fn tick(&mut self, field: &mut Playfield<Actor>) {
        if self.wait > 0 {
            self.wait -= 1;
            return;
        }
        let (enemy, count, apart) = match self.sent % 4 {
            0 | 2 => (Enemy::Wasp, 5, vec2(0.0, -28.0)),
            1 => (Enemy::Beetle, 2 + (self.sent / 12).min(1), vec2(76.0, -14.0)),
            _ => (Enemy::Mine, 4, vec2(48.0, -22.0)),
        };
        let width = apart.x * (count - 1) as f32;
        let first = vec2(field.rng().float(60.0..FIELD.x as f32 - 60.0 - width), -20.0);
        for i in 0..count {
            enemy.spawn(field, first + apart * i as f32);
        }
        self.sent += 1;
        self.wait = 100_u32.saturating_sub(2 * self.sent).max(45);
    }
}
