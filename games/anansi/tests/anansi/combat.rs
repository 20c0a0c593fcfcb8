use crate::support::Run;
use anansi::{Actor, Enemy, LEVELS, Seeker, Ship, Stage};
use playfield::prelude::*;

fn missiles(run: &mut Run) -> Vec<(Body, Seeker)> {
    let missile = |(_, body, stack): (Id, &Body, &Actor)| match stack {
        Actor::Missile(seeker, ..) => Some((*body, seeker.clone())),
        _ => None,
    };
    run.stage().field.sprites().filter_map(missile).collect()
}

#[test]
fn enemies_of_every_kind_enter_from_above() {
    let mut kinds = Vec::new();
    for level in &LEVELS {
        let (mut run, mut newest) = (Run::level(level.name), None);
        for _ in 0..level.ticks {
            run.body(0).invulnerable = 9;
            run.play("1");
            for (id, body, stack) in run.stage().field.sprites() {
                if let Actor::Foe(foe) = stack
                    && Some(id) > newest
                {
                    assert!(body.hitbox().bottom() <= 0 && (0..320).contains(&body.pos.x));
                    newest = Some(id);
                    kinds.push(foe.kind);
                }
            }
        }
        run.body(0).invulnerable = 900;
        run.play("900");
        let stays = run.stage().field.sprites().any(|it| matches!(it.2, Actor::Foe(_)));
        assert!(!stays, "an enemy never leaves {}", level.name);
    }
    assert!(Enemy::ALL.iter().all(|kind| kinds.contains(kind)));
}

#[test]
fn a_mine_moves_and_spins_and_is_removed_when_gone() {
    let mut run = Run::practice();
    let mine = run.enemy(Enemy::Mine, vec2(80.0, 0.0));
    let before = run.stage().field[mine];
    run.play("10");
    let after = run.stage().field[mine];
    assert!(after.pos.y > before.pos.y);
    assert_eq!(after.look.angle, before.spin * 10.0);
    assert_eq!(run.play("120")["score"], 0);
    assert!(run.stage().field.body(mine).is_none());
}

#[test]
fn a_hit_uses_up_the_bullet() {
    let mut run = Run::practice();
    let beetle = run.enemy(Enemy::Beetle, vec2(0.0, -60.0));
    let health = run.stage().field[beetle].health;
    run.play("1 fire\n6");
    assert_eq!(run.stage().field[beetle].health, health - 5);
    assert!(run.stage().field.bullets.is_empty());
}

#[test]
fn a_kill_explodes_and_scores() {
    let mut run = Run::practice();
    let wasp = run.enemy(Enemy::Wasp, vec2(0.0, -60.0));
    let explodes = (0..6).any(|_| {
        run.play("1 fire");
        run.0.sounds().any(|sound| sound.name == "boom".into())
    });
    assert!(explodes && run.stage().field.body(wasp).is_none());
    assert_eq!(run.stage().score, Enemy::Wasp.score());
}

#[test]
fn ramming_hurts_both_ships() {
    let mut run = Run::practice();
    let beetle = run.enemy(Enemy::Beetle, Vec2::ZERO);
    let health = run.stage().field[beetle].health;
    assert_eq!(run.play("5")["health"], Ship::HEALTH - 1);
    assert!(run.stage().field[beetle].health < health);
}

#[test]
fn ships_fly_over_mounds() {
    let mut run = Run::practice();
    run.enemy(Enemy::Mound, Vec2::ZERO);
    assert_eq!(run.play("5")["health"], Ship::HEALTH);
}

#[test]
fn a_near_miss_scores_once() {
    let mut run = Run::practice();
    run.orb(0, vec2(10.0, -30.0));
    run.orb(0, vec2(-40.0, -30.0));
    let trace = run.play("40");
    assert_eq!([&trace["score"], &trace["health"]], [Stage::GRAZE_POINTS, Ship::HEALTH as u32]);
}

#[test]
fn missiles_leave_from_alternate_sides() {
    let mut run = Run::practice();
    let middle = run.body(0).centre().x;
    run.play("50 missile");
    let sides: Vec<_> = missiles(&mut run).iter().map(|it| it.0.centre().x - middle).collect();
    assert_eq!(sides, [-12.0, 12.0, -12.0]);
}

#[test]
fn a_missile_steers_to_the_nearest_enemy_at_a_constant_speed() {
    let mut run = Run::practice();
    run.enemy(Enemy::Beetle, vec2(-120.0, -240.0));
    let near = run.enemy(Enemy::Beetle, vec2(110.0, -130.0));
    let health = run.stage().field[near].health;
    run.play("1 missile\n1");
    while let [(body, seeker)] = &missiles(&mut run)[..] {
        assert_eq!(seeker.target, Some(near));
        assert!((body.vel.length() - 4.5).abs() < 1e-3);
        run.play("1");
    }
    assert!(run.stage().field[near].health < health);
}

#[test]
fn a_missile_runs_out_of_fuel() {
    let mut run = Run::practice();
    run.play("20 down\n1 missile");
    let (id, ..) = run.stage().field.sprites().last().unwrap();
    // Held back, so that it can't go by leaving the field.
    let ticks = (1..200).find(|_| {
        run.stage().field[id].pos.y = 200;
        run.play("1");
        run.stage().field.body(id).is_none()
    });
    assert_eq!(ticks, Some(91));
}

#[test]
fn an_enemy_can_t_be_killed_before_it_is_in_view() {
    let mut run = Run::practice();
    run.play("64 up");
    let wasp = run.enemy(Enemy::Wasp, vec2(0.0, -56.0));
    let health = run.stage().field[wasp].health;
    run.play("1 fire\n8");
    assert_eq!(run.stage().field[wasp].health, health);
}
