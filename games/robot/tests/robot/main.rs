//! The robot's rules, its campaign, and its levels under the solver.

mod campaign;
mod extending;
mod machines;
mod rules;
mod solver;

use playfield::Runner;
use playfield::prelude::*;
use robot::Stage;

/// A text level in play.
fn start(text: &str) -> Runner<Stage> {
    let text = text.to_owned();
    let app =
        App::new(move |setup| setup.level_or(&text).and_then(|level| Stage::new(setup, &level)));
    app.assets(robot::assets()).start(None, 0).unwrap()
}

/// Plays a script, and returns where the robot ends up.
fn after(runner: &mut Runner<Stage>, script: &str) -> (i32, i32) {
    runner.play(script).unwrap();
    runner.game.robot().pos.into()
}
