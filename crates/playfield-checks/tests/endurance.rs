//! Each game played at random from its title. `PLAYFIELD_TICKS` makes the run longer.

use playfield::prelude::*;
use playfield::testing::RandomPlay;
use playfield::weight;
use std::cell::Cell;

fn endure<G: Game>(app: App<G>) {
    let ticks = std::env::var("PLAYFIELD_TICKS").map_or(6000, |ticks| ticks.parse().unwrap());
    let (played, checked) = (Cell::new(0), Cell::new(0_u64));
    let check = |game: &G| {
        played.set(played.get() + u64::from(game.is_playing()));
        if checked.replace(checked.get() + 1).is_multiple_of(100) {
            assert!(weight(game) < 1 << 20, "the state has grown to {} bytes", weight(game));
        }
    };
    RandomPlay { runs: 1, ticks, players: 2, ..Default::default() }
        .run(app.start(None, 0).unwrap(), check)
        .unwrap();
    assert!(played.get() > ticks / 4, "only {} ticks were outside the menus", played.get());
}

#[test]
fn robot() {
    endure(robot::app());
}

#[test]
fn anansi() {
    endure(anansi::app());
}

#[test]
fn platformer() {
    endure(platformer::app());
}
