use crate::{Actor, FIELD, Ship};
use playfield::prelude::*;

/// A player, who outlasts ships and stages.
#[state]
pub struct Pilot {
    /// The ship, unless it has been destroyed.
    pub ship: Option<Id>,
    /// How many ships are left, with the one that flies.
    pub lives: u8,
    /// How many bullets make a shot.
    pub bullets: u16,
    /// Where the ship's picture is, or last was.
    pub(crate) picture: Rect,
    /// Until the next ship comes.
    pub(crate) wait: Timer,
    /// The ship's health before this tick.
    pub(crate) health: i32,
}

impl Default for Pilot {
    fn default() -> Self {
        let (ship, picture, wait, health) = Default::default();
        Self { ship, lives: Self::LIVES, bullets: Ship::BULLETS, picture, wait, health }
    }
}

impl Pilot {
    /// How many ships a player starts with.
    pub const LIVES: u8 = 3;
    const WAIT_TICKS: u32 = 70;

    /// Gives `player`, who is one of so many, a new ship.
    pub(crate) fn launch(&mut self, field: &mut Playfield<Actor>, player: u8, of: usize) -> Id {
        let side = 2.0 * f32::from(player) + 1.0 - of as f32;
        let at = vec2(FIELD.x as f32 / 2.0 + 40.0 * side, FIELD.y as f32 - 64.0);
        let body = Ship::body(player, at);
        (self.picture, self.health) = (Ship::picture(&body), body.health);
        *self.ship.insert(field.spawn(body, Actor::Ship(Ship::new(player, self.bullets))))
    }

    /// A lost ship costs a life and one pickup's bullets.
    pub(crate) fn lose_ship(&mut self) {
        (self.ship, self.wait) = (None, Timer::after(Self::WAIT_TICKS));
        self.lives = self.lives.saturating_sub(1);
        self.bullets = self.bullets.saturating_sub(2).max(Ship::BULLETS);
    }

    /// Whether the last ship is gone, and so is its smoke.
    pub(crate) fn is_out(&self) -> bool {
        self.lives == 0 && self.wait.left() == 0
    }
}
