use crate::{Actor, Enemy, FIELD, Foe, Gift, Route};
use playfield::prelude::*;

/// A formation: who comes when, where and how.
#[derive(Clone, Copy)]
pub(crate) struct Wave {
    start: u32,
    enemy: Enemy,
    route: Route,
    x: i32,
    count: u32,
    /// How much later than the last each one comes, and how much further right.
    every: u32,
    step: i32,
    is_mirrored: bool,
    is_fierce: bool,
    gift: Option<Gift>,
}

/// One enemy that enters at `x`, so many seconds into the stage.
pub(crate) const fn at(second: u32, enemy: Enemy, route: Route, x: i32) -> Wave {
    let (is_mirrored, is_fierce) = (false, false);
    Wave {
        start: second * 60,
        enemy,
        route,
        x,
        count: 1,
        every: 0,
        step: 0,
        is_mirrored,
        is_fierce,
        gift: None,
    }
}

impl Wave {
    /// So many, nose to tail.
    pub const fn file(self, count: u32) -> Self {
        self.rank(count, 0, 14)
    }

    /// So many, each `step` further right and `every` ticks later.
    pub const fn rank(self, count: u32, step: i32, every: u32) -> Self {
        Self { count, step, every, ..self }
    }

    /// With its mirror image. A rank becomes a V.
    pub const fn mirrored(self) -> Self {
        Self { is_mirrored: true, ..self }
    }

    /// Firing its kind's harder pattern.
    pub const fn fierce(self) -> Self {
        Self { is_fierce: true, ..self }
    }

    /// Its first member drops this.
    pub const fn with(self, gift: Gift) -> Self {
        Self { gift: Some(gift), ..self }
    }

    /// Spawns the members that are due in this tick of the stage.
    pub fn send(&self, field: &mut Playfield<Actor>, tick: u32) {
        for member in (0..self.count).filter(|member| self.start + member * self.every == tick) {
            let x = self.x + self.step * member as i32;
            self.spawn(field, x, self.gift.filter(|_| member == 0));
            if self.is_mirrored && 2 * x != FIELD.x {
                self.spawn(field, FIELD.x - x, None);
            }
        }
    }

    fn spawn(&self, field: &mut Playfield<Actor>, x: i32, gift: Option<Gift>) {
        let at = vec2(x as f32, -16.0);
        let foe = Foe::new(self.enemy, at, self.route, self.is_fierce, gift);
        field.spawn(self.enemy.body(at), Actor::Foe(foe));
    }
}
