//! What the stage does about all that its sprites report.

use crate::sparks::{self, sound_at};
use crate::{AREA, Act, Actor, CANNON, Gift, PLAYERS, Stage, Wreck, boss, missile};
use playfield::prelude::*;

impl Stage {
    /// What a bullet that just misses is worth.
    pub const GRAZE_POINTS: u32 = 20;
    /// What a cowrie is worth.
    pub const COWRIE_POINTS: u32 = 50;
    /// What a boss is worth.
    pub const BOSS_POINTS: u32 = 10_000;

    pub(crate) fn handle(&mut self, event: Event) {
        match event {
            Event::Fired { weapon: CANNON, at, vel, .. } => {
                self.field.bullets.spawn(self.shots, at, vel);
                // One sound for the whole shot: that of its middle bullet.
                if vel.x == 0.0 {
                    self.field.effects().sound(sound_at("shot", at).at_volume(0.35));
                }
            }
            Event::Fired { weapon: missile::LAUNCHER, at, vel, .. } => {
                let (body, stack) = missile::new(at, vel);
                self.field.spawn(body, stack);
                self.field.effects().sound(sound_at("launch", at).at_volume(0.35));
            }
            Event::Signal(Signal { name: missile::SMOKE, at, .. }) => {
                self.field.effects().burst(at, &sparks::SMOKE);
            }
            Event::Signal(Signal { name: boss::ANGERED, at, .. }) => {
                self.turn_bullets_to_cowries();
                sparks::explode(self.field.effects(), at).burst(at, &sparks::SHOCK_WAVE).shake(6.0);
                Gift::Health.spawn(&mut self.field, at);
                self.jolt(5);
            }
            Event::Shot { kind, at, .. } if kind == self.cowries => {
                self.earn(Self::COWRIE_POINTS);
                let pitch = 1.2 + 0.05 * (self.field.ticks() % 12) as f32;
                self.field.effects().sound(sound_at("pickup", at).pitched(pitch).at_volume(0.25));
            }
            Event::Shot { id, kind, at, .. } if kind == self.shots => self.show_hit(id, at),
            Event::Grazed { at, .. } => {
                self.earn(Self::GRAZE_POINTS);
                self.field
                    .effects()
                    .burst(at, &sparks::GRAZE)
                    .sound(sound_at("graze", at).at_volume(0.5));
            }
            Event::Overlap { id, other, phase: Phase::Enter } => {
                if let Some(&Actor::Gift(gift, ..)) = self.field.stack(id)
                    && self.field.body(other).is_some()
                {
                    self.field.remove(id);
                    self.give(gift, other);
                }
            }
            Event::Died { id } => self.bury(id),
            _ => {}
        }
    }

    fn show_hit(&mut self, id: Id, at: Vec2) {
        if self.field.body(id).is_some_and(|body| body.invulnerable == 0) {
            // A boss is hit all the time, and would be nothing but white.
            let glare = if self.act == Act::Boss(id) { 50 } else { 170 };
            let effects = self.field.effects().flash(id, Color::WHITE.with_alpha(glare), 2);
            effects.burst(at, &sparks::HIT).sound(sound_at("hit", at).at_volume(0.15));
        }
    }

    fn bury(&mut self, id: Id) {
        let Some((&body, stack)) = self.field.remains(id) else { return };
        let at = body.centre();
        match stack {
            Actor::Foe(foe) => {
                let (points, gift) = (foe.kind.score(), foe.gift);
                self.earn(points);
                sparks::explode(self.field.effects(), at).shake(points as f32 / 220.0);
                if let Some(gift) = gift {
                    gift.spawn(&mut self.field, at);
                }
            }
            Actor::Boss(..) => {
                let wreck = Body::new(body.hitbox()).showing(body.look).moving(vec2(0.0, 0.3));
                self.field
                    .spawn(wreck.on_layer(sparks::LAYER), Actor::Wreck(Wreck::default(), Drift));
                self.earn(Self::BOSS_POINTS);
                self.turn_bullets_to_cowries();
                self.field.effects().burst(at, &sparks::SHOCK_WAVE).shake(7.0).sound("bomb");
                self.jolt(10);
                if self.act != Act::Lost {
                    self.begin(Act::Cleared);
                }
            }
            Actor::Missile(..) => {
                self.field.effects().burst(at, &Particles { count: 3, speed: 2.0, ..sparks::HIT });
            }
            _ => {}
        }
    }

    pub(crate) fn earn(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    pub(crate) fn turn_bullets_to_cowries(&mut self) {
        self.field.bullets.clear_area(AREA.grown(64), PLAYERS, Some(self.cowries));
    }

    /// Rumbles every gamepad, and stops the action for a moment.
    pub(crate) fn jolt(&mut self, ticks: u32) {
        for player in 0..self.pilots.len() as u8 {
            self.field.effects().rumble(player, 0.6, 3 * ticks);
        }
        self.hit_stop(ticks);
    }

    /// Only a lone player gets any: what one does must not hold up the other's ship.
    pub(crate) fn hit_stop(&mut self, ticks: u32) {
        if self.pilots.len() == 1 && self.level.is_some() {
            self.field.freeze(ticks);
        }
    }
}
