use crate::support::{Run, spread};
use anansi::{Enemy, Gift, Shield, Ship};
use playfield::prelude::*;

fn take(run: &mut Run, gift: Gift) {
    let at = run.body(0).centre();
    let id = gift.spawn(&mut run.stage().field, at);
    run.play("1");
    assert!(run.stage().field.body(id).is_none());
}

#[test]
fn score() {
    let mut run = Run::practice();
    take(&mut run, Gift::Score);
    assert_eq!(run.play("9")["score"], Gift::POINTS);
}

#[test]
fn health_mends_up_to_the_full_and_then_scores() {
    let mut run = Run::practice();
    run.body(0).health = 1;
    for (health, score) in [(3, 0), (Ship::HEALTH, 0), (Ship::HEALTH, Gift::POINTS)] {
        take(&mut run, Gift::Health);
        assert_eq!((run.body(0).health, run.stage().score), (health, score));
    }
}

#[test]
fn power_adds_bullets_up_to_a_limit() {
    let mut run = Run::practice();
    for bullets in [7, 9, 9] {
        take(&mut run, Gift::Power);
        assert_eq!(spread(&run.play("6\n1 fire")).len(), bullets);
    }
}

#[test]
fn a_shield_protects_until_it_runs_out() {
    let mut run = Run::practice();
    take(&mut run, Gift::Shield);
    run.play(&(Shield::TICKS - 10).to_string());
    run.orb(0, Vec2::ZERO);
    assert_eq!(run.play("40")["health"], Ship::HEALTH);
    run.orb(0, Vec2::ZERO);
    assert_eq!(run.play("1")["health"], Ship::HEALTH - 1);
}

#[test]
fn a_bomb_clears_the_screen() {
    let mut run = Run::practice();
    let enemies = Enemy::ALL.map(|enemy| run.enemy(enemy, vec2(-100.0, -200.0)));
    run.orb(0, vec2(90.0, -90.0));
    take(&mut run, Gift::Bomb);
    assert!(enemies.iter().all(|&id| run.stage().field.body(id).is_none()));
    assert_eq!(run.threats(), 0);
    assert_eq!(run.stage().score, Enemy::ALL.map(Enemy::score).iter().sum::<u32>());
}

#[test]
fn a_bomb_only_hurts_a_boss() {
    let mut run = Run::level("savanna");
    let boss = run.meet_boss();
    let health = run.stage().field[boss].health;
    take(&mut run, Gift::Bomb);
    assert!((1..health).contains(&run.stage().field[boss].health));
}
