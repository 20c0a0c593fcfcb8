//! A jet-pack platformer. The robot only tries to move, and each tile decides for itself.

mod campaign;
mod hud;
mod machines;
mod robot;
mod screens;
mod stage;
mod tiles;

pub use campaign::{BestTimes, LEVELS, RobotGame, Screen};
pub use machines::Sting;
pub use robot::{Director, FLYING, Flame, ROBOT, Robot, STANDING, THRUSTING, WALKING};
pub use stage::{Actor, Stage};
pub use tiles::{Cell, Cross};

use playfield::Assets;
use playfield::prelude::*;

const VIEW: IVec2 = ivec2(426, 240);
const PANEL: &str = "robot-panel";

/// The game, ready to run.
pub fn app() -> App<RobotGame> {
    App::new(RobotGame::new).title("Robot").folder("playfield").assets(assets()).panel(PANEL)
}

/// One level with no screens around it, which is what the solver plays.
pub fn stage() -> App<Stage> {
    App::new(Stage::chosen).assets(assets())
}

/// Its art, sounds and levels.
pub fn assets() -> Assets {
    assets!()
}
