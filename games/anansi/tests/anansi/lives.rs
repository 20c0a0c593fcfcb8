use crate::support::{Run, place};
use anansi::{Act, Pilot, Ship};
use playfield::prelude::*;

#[test]
fn a_hurt_ship_is_spared_for_a_while() {
    let mut run = Run::practice();
    for (wait, hurts) in [("30", 1), ("90", 1), ("1", 2)] {
        run.orb(0, Vec2::ZERO);
        assert_eq!(run.play(wait)["health"], Ship::HEALTH - hurts);
    }
}

#[test]
fn a_lost_ship_costs_a_life_and_some_power_and_the_next_starts_safe() {
    let mut run = Run::practice();
    (run.body(0).health, run.stage().pilots[0].bullets) = (1, 9);
    run.orb(0, Vec2::ZERO);
    assert_eq!(run.play("1")["lives"], Pilot::LIVES - 1);
    assert!(run.stage().ship(0).is_none());
    run.play("80");
    run.orb(0, Vec2::ZERO);
    assert_eq!(run.play("1")["health"], Ship::HEALTH);
    assert_eq!(run.ship().cannon.count, 7);
}

#[test]
fn a_single_level_keeps_its_trace_after_the_game_is_over_and_can_be_flown_again() {
    let mut run = Run::level("night");
    let last = place(&run.play("5 left")["player"]);
    run.knock_out(0);
    let trace = run.play("1\n900 fire right");
    assert_eq!(run.stage().act, Act::Lost);
    assert_eq!((place(&trace["player"]), &trace["fired"]), (last, &json!([])));
    assert!(trace["score"].is_u64() && trace["field"].is_object());
    assert_eq!(run.play("1 confirm")["lives"], Pilot::LIVES);
}

#[test]
fn a_beaten_boss_gives_a_life_and_the_next_stage_keeps_the_score() {
    let mut run = Run::title();
    run.play("1 confirm\n30");
    let boss = run.meet_boss();
    run.stage().field[boss].health = 0;
    let score = run.play("300")["score"].clone();
    let trace = run.play("80");
    assert_eq!((&trace["screen"], &trace["score"]), (&json!("river"), &score));
    assert_eq!(trace["lives"], Pilot::LIVES + 1);
}
