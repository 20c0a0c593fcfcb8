//! Each step of the tutorials compiles, and plays to the picture that the page shows.

use playfield::{Game, Result, Runner};

fn play<G: Game>(mut runner: Runner<G>, step: &str) -> Result<()> {
    runner.play(match step {
        "robot-4" => "40 right\n34 up\n30\n9 right up",
        "ship-3" => "100\n110 fire",
        "ship-4" => "130\n70 missile",
        _ if step.starts_with("robot") => "20 right\n14 up left",
        _ => "10 left\n20 fire",
    })?;
    playfield::testing::compare_picture(
        &runner.screenshot(),
        format!("../../docs/pictures/{step}.png"),
    )
}

include!(concat!(env!("OUT_DIR"), "/tutorials.rs"));
