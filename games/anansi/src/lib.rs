//! A vertical shoot-'em-up. Sprites only signal; the game spawns, and keeps the score.

mod boss;
mod campaign;
mod controls;
mod enemies;
mod events;
mod gifts;
mod hud;
mod initials;
mod levels;
mod missile;
mod pilot;
mod routes;
mod scene;
mod scores;
mod screens;
mod ship;
mod sparks;
mod stage;
mod waves;

pub use boss::{Boss, BossPlan, Wreck};
pub use campaign::{Anansi, Mode, Screen};
pub use enemies::{Enemy, Foe, Gunner};
pub use gifts::{Gift, Label};
pub use initials::Initials;
pub use levels::{LEVELS, LevelPlan};
pub use missile::{Launcher, MISSILE, Seeker};
pub use pilot::Pilot;
pub use routes::{Flight, Route};
pub use scores::{Entry, HighScores};
pub use ship::{Bank, CANNON, Shield, Ship};
pub use stage::{Act, Actor, Stage};

use playfield::Assets;
use playfield::prelude::*;

/// The size of the field, all of which is in view.
pub const FIELD: IVec2 = ivec2(320, 360);
const AREA: Rect = Rect::at(IVec2::ZERO, FIELD);
const MIDDLE: i32 = FIELD.x / 2;
const PANEL: &str = "anansi-panel";

/// The ships.
pub const PLAYERS: Groups = Groups::custom(0);
/// Their missiles.
pub const MISSILES: Groups = Groups::custom(1);
/// What they shoot at.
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
    App::new(Anansi::new).title("Anansi").folder("playfield").assets(assets()).panel(PANEL)
}

/// Its art, sounds and bullet patterns.
pub fn assets() -> Assets {
    assets!()
}
