use crate::support::Run;
use anansi::{Act, Anansi, FIELD, HighScores, LEVELS, Ship};
use playfield::{prelude::*, testing::RandomPlay};

fn invariants(game: &Anansi) {
    assert_eq!(game.scores.0.len(), HighScores::ROWS);
    let Some(stage) = game.stage() else { return };
    assert!(stage.field.sprites().count() < 120 && stage.field.bullets.len() < 1000);
    for (player, pilot) in stage.pilots.iter().enumerate() {
        assert!((Ship::BULLETS..=Ship::MOST_BULLETS).contains(&pilot.bullets));
        let Some(ship) = stage.ship(player) else { continue };
        assert!(pilot.lives > 0 && stage.act != Act::Lost);
        assert!((1..=Ship::HEALTH).contains(&ship.health));
        assert_eq!(ship.centre(), ship.centre().clamp(Vec2::ZERO, FIELD.as_vec2()));
    }
}

fn play(players: u8) {
    let random = RandomPlay { players, runs: 2, ticks: 3000, seed: players.into() };
    random.run(Run::title().0, invariants).unwrap();
    for level in &LEVELS {
        let mut at_boss = Run::level(level.name);
        at_boss.meet_boss();
        for run in [Run::level(level.name), at_boss] {
            random.run(run.0, invariants).unwrap();
        }
    }
}

#[test]
fn one_player() {
    play(1);
}

#[test]
fn two_players() {
    play(2);
}
