use crate::{Actor, ENEMIES, FIELD, PLAYERS, Shield, Ship, Stage, layer, sparks};
use playfield::prelude::*;

/// A kind of pickup.
#[state]
#[derive(Copy, Debug, PartialEq, Eq)]
pub enum Gift {
    /// Points.
    Score,
    /// Mends two hits.
    Health,
    /// Two more bullets in each shot.
    Power,
    /// A timed [`Shield`].
    Shield,
    /// Clears the screen at once.
    Bomb,
}

/// What a bomb takes from a boss.
const BOMB_DAMAGE: i32 = 150;

impl Gift {
    /// Every kind.
    pub const ALL: [Self; 5] = [Self::Score, Self::Health, Self::Power, Self::Shield, Self::Bomb];
    /// What [`Gift::Score`] is worth, and so is one that the ship has no use for.
    pub const POINTS: u32 = 1000;

    /// Adds one with its middle at `at`.
    pub fn spawn(self, field: &mut Playfield<Actor>, at: Vec2) -> Id {
        let at = at.with_x(at.x.clamp(16.0, FIELD.x as f32 - 16.0));
        // Larger than its picture, so that any part of a ship takes it.
        let body = Body::centred(at, 40, 40).showing(self.look()).on_layer(layer::SHIPS);
        let body = body.moving(vec2(0.0, 0.9)).noticing(PLAYERS);
        field.spawn(body, Actor::Gift(self, Drift, RemoveWhenGone))
    }

    pub(crate) fn name(self) -> &'static str {
        ["score", "health", "power", "shield", "bomb"][self as usize]
    }

    pub(crate) fn look(self) -> Look {
        Look::new("pickups").playing(self.name())
    }
}

impl Behaviour for Gift {}

impl Stage {
    /// Gives a pickup to the ship that has flown into it.
    pub(crate) fn give(&mut self, gift: Gift, ship: Id) {
        let Some(pilot) = self.pilots.iter_mut().find(|it| it.ship == Some(ship)) else { return };
        let (at, health) = (self.field[ship].centre(), self.field[ship].health);
        let Some(Actor::Ship(stack)) = self.field.stack_mut(ship) else { return };
        let mut taken = gift;
        match gift {
            Gift::Health if health < Ship::HEALTH => {
                pilot.health = (health + 2).min(Ship::HEALTH);
                self.field[ship].health = pilot.health;
            }
            Gift::Power if stack.cannon.count < Ship::MOST_BULLETS => {
                stack.cannon.count += 2;
                pilot.bullets = stack.cannon.count;
            }
            Gift::Shield => stack.shield.ticks = Shield::TICKS,
            Gift::Bomb => self.bomb(at),
            Gift::Score | Gift::Health | Gift::Power => {
                taken = Gift::Score;
                self.earn(Gift::POINTS);
            }
        }
        let sound = ["pickup", "power", "power", "power", "bomb"][taken as usize];
        self.field.effects().burst(at, &sparks::GLITTER).sound(sound);
        let label = Body::centred(at - vec2(0.0, 24.0), 2, 2).hidden().moving(vec2(0.0, -0.5));
        self.field.spawn(label, Actor::Label(Label { gift: taken, left: Timer::after(45) }, Drift));
    }

    fn bomb(&mut self, at: Vec2) {
        for id in self.field.scene().sprites_in(crate::AREA.grown(16), ENEMIES) {
            match self.field.stack(id) {
                Some(Actor::Boss(..)) => _ = self.field[id].hurt(BOMB_DAMAGE),
                _ => _ = self.field.act(id, |me| me.die()),
            }
        }
        self.turn_bullets_to_cowries();
        self.field.effects().burst(at, &sparks::SHOCK_WAVE).shake(8.0);
        self.jolt(4);
    }
}

/// Words that rise from a ship to say what it has taken.
#[state]
pub struct Label {
    gift: Gift,
    left: Timer,
}

impl Label {
    pub(crate) fn text(&self) -> String {
        match self.gift {
            Gift::Score => format!("+{}", Gift::POINTS),
            gift => gift.name().to_uppercase(),
        }
    }
}

impl Behaviour for Label {
    fn tick(&mut self, me: &mut Me) {
        if self.left.tick() {
            me.remove();
        }
    }
}
