//! These fail when the game plays or looks differently. README.md says how to accept a change.

use crate::app;
use playfield::testing::{RandomPlay, compare_picture};
use playfield::{Flags, Result};

#[test]
fn the_replay_plays_as_it_was_recorded() -> Result<()> {
    let replay = Some("tests/route.replay".into());
    app().run_with(&Flags { replay, headless: true, check_sync: true, ..Flags::default() })
}

#[test]
fn the_route_ends_in_the_same_picture() -> Result<()> {
    let mut runner = app().start(None, 0)?;
    runner.play(include_str!("../tests/route.inputs"))?;
    compare_picture(&runner.screenshot(), "tests/route.png")
}

#[test]
fn random_input_causes_no_panic() -> Result<()> {
    assert_eq!(RandomPlay::default().run(app().start(None, 0)?, |_| {}), Ok(()));
    Ok(())
}
