use crate::hud::BAR_HEIGHT;
use crate::scene::GROUND_SPEED;
use crate::{Actor, ENEMIES, FIELD, Flight, Gift, MISSILES, PLAYERS, Route, layer};
use playfield::prelude::*;

/// A kind of enemy.
#[state]
#[derive(Copy, Debug, PartialEq, Eq)]
pub enum Enemy {
    /// Frail, and comes in files.
    Wasp,
    /// Slow and armoured, and fires fans at the ship.
    Beetle,
    /// Drifts, and bursts into a ring if it is left alone.
    Mine,
    /// Sheds spirals.
    Moth,
    /// The quickest.
    Dragonfly,
    /// A gun on the ground, which ships fly over.
    Mound,
}

struct Traits {
    name: &'static str,
    size: i32,
    health: i32,
    speed: f32,
    score: u32,
}

impl Enemy {
    /// Every kind.
    pub const ALL: [Self; 6] =
        [Self::Wasp, Self::Beetle, Self::Mine, Self::Moth, Self::Dragonfly, Self::Mound];

    fn traits(self) -> Traits {
        let (name, size, health, speed, score) = match self {
            Self::Wasp => ("wasp", 18, 5, 1.9, 100),
            Self::Beetle => ("beetle", 26, 80, 0.6, 600),
            Self::Mine => ("mine", 18, 20, 0.9, 200),
            Self::Moth => ("moth", 22, 55, 0.9, 400),
            Self::Dragonfly => ("dragonfly", 18, 5, 2.7, 150),
            Self::Mound => ("mound", 20, 40, GROUND_SPEED, 300),
        };
        Traits { name, size, health, speed, score }
    }

    /// What a kill is worth.
    pub fn score(self) -> u32 {
        self.traits().score
    }

    /// The name of what it fires.
    pub(crate) fn pattern(self, is_fierce: bool) -> String {
        format!("{}{}", if is_fierce { "fierce-" } else { "" }, self.traits().name)
    }

    /// Adds a tame one with its middle at `at`, which carries nothing.
    pub fn spawn(self, field: &mut Playfield<Actor>, at: Vec2, route: Route) -> Id {
        field.spawn(self.body(at), Actor::Foe(Foe::new(self, at, route, false, None)))
    }

    pub(crate) fn body(self, at: Vec2) -> Body {
        let Traits { name, size, health, .. } = self.traits();
        let mut body = Body::centred(at, size, size)
            .showing(Look::new(name))
            .on_layer(layer::SHIPS)
            .in_groups(ENEMIES)
            .noticing(PLAYERS | MISSILES)
            .fighting(health, 1);
        match self {
            Self::Mine => (body.form, body.spin) = (Form::Circle, Angle::degrees(3.0)),
            Self::Mound => (body.layer, body.mask, body.damage) = (layer::GROUND + 1, MISSILES, 0),
            _ => {}
        }
        body
    }
}

/// An enemy in flight, and what its death is worth.
#[state]
pub struct Foe {
    /// Its kind.
    pub kind: Enemy,
    /// What it drops.
    pub gift: Option<Gift>,
    layers: (Flight, Drift, Gunner, RemoveWhenGone, Health),
}

impl Foe {
    pub(crate) fn new(
        kind: Enemy,
        at: Vec2,
        route: Route,
        is_fierce: bool,
        gift: Option<Gift>,
    ) -> Self {
        let flight = Flight::new(route, kind.traits().speed, at);
        let gunner = Gunner(Emitter::new(kind.pattern(is_fierce).as_str()));
        Self { kind, gift, layers: (flight, Drift, gunner, RemoveWhenGone, Health) }
    }
}

impl Behaviour for Foe {
    fn tick(&mut self, me: &mut Me) {
        self.layers.tick(me);
        // Or a ship that never stops firing would kill it unseen.
        me.invulnerable = u16::from(me.pos.y < BAR_HEIGHT);
    }

    fn react(&mut self, me: &mut Me, event: &Event) {
        self.layers.react(me, event);
    }
}

/// Fires only where a player can see it and has time to dodge.
#[state]
pub struct Gunner(Emitter);

impl Behaviour for Gunner {
    fn tick(&mut self, me: &mut Me) {
        let in_view = Rect::new(0, 8, FIELD.x, FIELD.y * 2 / 3).contains(me.centre().as_ivec2());
        if in_view && me.scene().sprites_in(me.hitbox().grown(40), PLAYERS).next().is_none() {
            self.0.tick(me);
        }
    }
}
