//! The examples that are whole games: each is won by its script, and holds up to random play.

// Their `main` is not called.
#![allow(dead_code)]

#[path = "../examples/bricks.rs"]
mod bricks;
#[path = "../examples/dungeon.rs"]
mod dungeon;

use playfield::prelude::*;
use playfield::testing::RandomPlay;

#[test]
fn the_dungeon_is_won_by_its_script_and_starts_again() {
    let mut runner = dungeon::app().start(None, 0).unwrap();
    let fresh = runner.trace();
    runner.play(include_str!("../examples/dungeon.inputs")).unwrap();
    assert_eq!(runner.trace()["won"], true);
    runner.screenshot();
    assert_eq!(runner.canvas.warnings().next(), None);
    runner.play("1 confirm").unwrap();
    assert_eq!(runner.trace(), fresh);
}

#[test]
fn the_bricks_are_cleared_by_their_script_and_come_back() {
    let mut runner = bricks::app().start(None, 0).unwrap();
    let fresh = runner.trace();
    runner.screenshot();
    assert_eq!(runner.canvas.warnings().next(), None);
    runner.play(include_str!("../examples/bricks.inputs")).unwrap();
    assert_eq!(runner.trace(), json!({ "won": true, "lives": 3, "score": 780 }));
    runner.play("1 confirm").unwrap();
    assert_eq!(runner.trace(), fresh);
}

#[test]
fn random_play_keeps_health_and_lives_in_range() {
    fn check<G: Game>(app: App<G>, counter: &str, most: u64) {
        let in_range = |game: &G| assert!(json!(game.trace())[counter].as_u64() <= Some(most));
        RandomPlay::default().run(app.start(None, 0).unwrap(), in_range).unwrap();
    }
    check(dungeon::app(), "health", 5);
    check(bricks::app(), "lives", 3);
}
