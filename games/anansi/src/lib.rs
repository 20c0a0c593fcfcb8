//! A vertical shoot-'em-up. Sprites only signal; the game spawns, and keeps the score.

mod enemies;
mod missile;
mod scene;
mod ship;

pub use enemies::{Enemy, Gunner, Weave};
pub use missile::{Launcher, MISSILE, Seeker};
pub use ship::{Bank, CANNON};

use enemies::Waves;
use playfield::Assets;
use playfield::prelude::*;

/// The size of the field, all of which is in view.
pub const FIELD: IVec2 = ivec2(320, 360);

/// The ship.
pub const PLAYERS: Groups = Groups::custom(0);
/// Its missiles.
pub const MISSILES: Groups = Groups::custom(1);
/// What it shoots at.
pub const ENEMIES: Groups = Groups::custom(2);

/// The layers, back to front. The score and the debug overlay are over them all.
#[allow(missing_docs, reason = "each is the layer of its name")]
pub mod layer {
    pub const GROUND: i16 = -30;
    pub const LOW_CLOUDS: i16 = -20;
    pub const BULLETS: i16 = -10;
    pub const SHIPS: i16 = 0;
    pub const HIGH_CLOUDS: i16 = 10;
}

/// The game, ready to run.
pub fn app() -> App<Anansi> {
    App::new(Anansi::new).title("Anansi").assets(assets())
}

/// Its art.
pub fn assets() -> Assets {
    assets!()
}

/// What a sprite can be.
#[state]
#[derive(Behaviour)]
#[allow(missing_docs, reason = "each variant is the sum of its layers")]
pub enum Actor {
    Ship(Keys, Glide, KeepInField, Weapon, Launcher, Health, Bank),
    Missile(Seeker, Drift, RemoveWhenGone, Health),
    Wasp(Weave, Drift, RemoveWhenGone, Health),
    Beetle(Drift, Gunner, RemoveWhenGone, Health),
    Mine(Drift, RemoveWhenGone, Health),
    Effect(Drift, RemoveWhenFinished),
}

/// The whole state of the game.
#[state]
pub struct Anansi {
    /// The sky and what is in it.
    pub field: Playfield<Actor>,
    /// The player's ship, which is removed when it is destroyed.
    pub ship: Id,
    /// The score.
    pub score: u32,
    /// The ship's bullets.
    pub shots: BulletKind,
    /// The enemies' bullets.
    pub orbs: BulletKind,
    /// Where the ship's picture is, or last was.
    picture: Rect,
    waves: Option<Waves>,
}

impl Anansi {
    /// Starts the level `savanna`, or `practice`, which has no enemies.
    pub fn new(setup: &mut Setup) -> playfield::Result<Self> {
        let practice = setup.level_among(&["savanna", "practice"])? == Some("practice");
        Ok(Self::start(setup, practice))
    }

    /// Whether the title shows.
    pub fn is_at_title(&self) -> bool {
        self.field.body(self.ship).is_none()
    }

    fn start(kit: &Kit, practice: bool) -> Self {
        let mut field = Playfield::new(kit, Rect::at(IVec2::ZERO, FIELD));
        let bullet = |sheet, radius, hits| BulletStyle {
            look: Look::new(sheet),
            layer: layer::BULLETS,
            radius,
            hits,
            margin: 8.0,
            ..BulletStyle::default()
        };
        let shots = field.bullets.add_kind(bullet("shot", 2.0, ENEMIES));
        let orbs = field.bullets.add_kind(bullet("orb", 2.5, PLAYERS));
        let (body, stack) = ship::new(vec2(FIELD.x as f32 / 2.0, FIELD.y as f32 - 48.0));
        let (ship, picture) = (field.spawn(body, stack), ship::picture(&body));
        Self {
            field,
            ship,
            score: 0,
            shots,
            orbs,
            picture,
            waves: (!practice).then(Waves::default),
        }
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Fired { weapon: CANNON, at, vel, .. } => {
                self.field.bullets.spawn(self.shots, at, vel)
            }
            Event::Fired { weapon: missile::LAUNCHER, at, vel, .. } => {
                let (body, stack) = missile::new(at, vel);
                self.field.spawn(body, stack);
            }
            Event::Fired { at, vel, .. } => self.field.bullets.spawn(self.orbs, at, vel),
            Event::Signal(Signal { name: missile::SMOKE, at, .. }) => {
                self.effect("puff", at, layer::BULLETS)
            }
            Event::Shot { at, .. } => self.effect("spark", at, layer::SHIPS),
            Event::Died { id } => {
                if let Some((body, stack)) = self.field.remains(id) {
                    self.score += Enemy::of(stack).map_or(0, Enemy::score);
                    self.effect("explosion", body.centre(), layer::SHIPS);
                }
            }
            _ => {}
        }
    }

    fn effect(&mut self, sheet: &str, at: Vec2, layer: i16) {
        let body = Body::centred(at, 2, 2).showing(Look::new(sheet).once()).on_layer(layer);
        self.field.spawn(body.moving(vec2(0.0, 0.5)), Actor::Effect(Drift, RemoveWhenFinished));
    }
}

impl Game for Anansi {
    fn tick(&mut self, input: &Input) {
        if self.field.body(self.ship).is_none() && input.pad(0).pressed(CONFIRM) {
            let seed = self.field.rng().int(0..i32::MAX) as u64;
            *self = Self::start(&Kit { seed, sheets: self.field.sheets().clone() }, false);
        }
        self.field.tick(input);
        while let Some(event) = self.field.next_event() {
            self.handle(event);
        }
        if let Some(waves) = &mut self.waves {
            waves.tick(&mut self.field);
        }
        self.picture =
            self.field.remains(self.ship).map_or(self.picture, |(body, _)| ship::picture(body));
    }

    fn draw(&self, canvas: &mut Canvas) {
        scene::draw(self, canvas);
    }

    fn view(&self) -> IVec2 {
        FIELD
    }

    fn controls() -> Controls {
        Controls::of([LEFT, RIGHT, UP, DOWN])
            .with(FIRE, "fire", [Key::Space, Key::KeyZ, Key::KeyJ])
            .with(MISSILE, "missile", [Key::KeyX, Key::KeyK])
    }

    fn trace(&self) -> impl Serialize {
        // The shortest digits of an `f32`: 0.6, where an `f64` of it has 0.6000000238418579.
        let short = |number: f32| number.to_string().parse::<f64>().ok();
        let fired = self.field.events().iter().filter_map(|event| match *event {
            Event::Fired { weapon: CANNON, at, vel, .. } => Some(json!({
                "x": short(at.x), "y": short(at.y), "dx": short(vel.x), "dy": short(vel.y),
            })),
            _ => None,
        });
        json!({
            "field": { "w": FIELD.x, "h": FIELD.y },
            "player": self.picture,
            "fired": fired.collect::<Vec<_>>(),
            "score": self.score,
        })
    }
}
