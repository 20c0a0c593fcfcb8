use crate::{ENEMIES, LEVELS, MIDDLE, MISSILES, PLAYERS, layer, sparks};
use playfield::prelude::*;

/// A boss has gone on to its next attack.
pub(crate) const ANGERED: Name = Name::new("angered");

const HOME: Vec2 = vec2(MIDDLE as f32, 80.0);
const MOUTH: Vec2 = vec2(0.0, 26.0);
/// For how long it neither fires nor is hurt: as it enters, and between attacks.
const RESTS: [u16; 2] = [130, 70];

/// What makes one boss differ from another.
pub struct BossPlan {
    pub(crate) sheet: &'static str,
    pub(crate) title: &'static str,
    pub(crate) health: i32,
    /// The pattern of each phase, and how far the boss sways during it.
    pub attacks: &'static [(&'static str, f32)],
}

/// Sways and fires. Each equal part of its health is a phase, with an attack of its own.
#[state]
pub struct Boss {
    /// The attack that it has got to, counted from 0.
    pub phase: u8,
    /// The health that it came with.
    pub full_health: i32,
    level: u8,
    gun: Emitter,
}

impl Boss {
    /// The boss of a level, which is tougher against two.
    pub(crate) fn enter(level: u8, players: usize) -> (Body, Self) {
        let plan = &LEVELS[usize::from(level)].boss;
        let full_health = plan.health * (1 + players as i32) / 2;
        let mut body = Body::centred(HOME.with_y(-40.0), 72, 48)
            .showing(Look::new(plan.sheet).playing("fly"))
            .on_layer(layer::SHIPS)
            .in_groups(ENEMIES)
            .noticing(PLAYERS | MISSILES)
            .fighting(full_health, 1);
        body.invulnerable = RESTS[0];
        (body, Self { phase: 0, full_health, level, gun: gun(plan.attacks[0].0) })
    }

    pub(crate) fn plan(&self) -> &'static BossPlan {
        &LEVELS[usize::from(self.level)].boss
    }
}

fn gun(pattern: &str) -> Emitter {
    Emitter { muzzle: MOUTH, ..Emitter::new(pattern) }
}

impl Behaviour for Boss {
    fn tick(&mut self, me: &mut Me) {
        let attacks = self.plan().attacks;
        let phases = attacks.len() as i32;
        let left = phases - 1 - i32::from(self.phase);
        if left > 0 && me.health * phases <= self.full_health * left {
            self.phase += 1;
            (self.gun, me.invulnerable) = (gun(attacks[usize::from(self.phase)].0), RESTS[1]);
            me.look.play(if left == 1 { "rage" } else { "fly" });
            me.signal(ANGERED);
        }
        let (sway, turn) = (attacks[usize::from(self.phase)].1, self.gun.ticks as f32 * 0.9);
        let [across, down] = [turn, 2.0 * turn].map(|turn| Angle::degrees(turn).unit().y);
        let goal = HOME + vec2(across, down / 8.0) * sway;
        me.vel = ((goal - me.centre() - me.fraction()) / 12.0).clamp_length_max(1.5);
        if me.invulnerable == 0 {
            self.gun.tick(me);
        }
    }
}

/// A dead boss, which burns for a while and then blows up.
#[state]
#[derive(Default)]
pub struct Wreck {
    ticks: u32,
}

impl Behaviour for Wreck {
    fn tick(&mut self, me: &mut Me) {
        self.ticks += 1;
        let (id, centre) = (me.id(), me.centre());
        me.look.offset.x = if self.ticks % 4 < 2 { 1 } else { -1 };
        if self.ticks == 90 {
            sparks::blast(me.effects(), centre);
            me.remove();
        } else if self.ticks.is_multiple_of(7) {
            let at = centre + me.rng().angle().unit() * vec2(36.0, 22.0);
            sparks::explode(me.effects(), at).shake(3.0).flash(id, Color::WHITE.with_alpha(150), 3);
        }
    }
}
