use crate::support::Run;
use anansi::{Act, LEVELS, Stage};
use playfield::prelude::*;

#[test]
fn a_warning_comes_between_the_waves_and_the_boss() {
    let mut run = Run::level("savanna");
    assert_eq!(run.0.music(), "savanna".into());
    run.stage().act_ticks = LEVELS[0].ticks - 1;
    run.play("2");
    assert!(run.0.sounds().any(|sound| sound.name == "warning".into()));
    assert!(run.play("170")["boss"].is_null());
    assert_eq!(run.play("10")["boss"]["phase"], 0);
    assert_eq!(run.0.music(), "boss".into());
}

#[test]
fn each_part_of_a_boss_s_health_is_a_phase_that_fires() {
    for level in &LEVELS {
        let mut run = Run::level(level.name);
        let (boss, phases) = (run.meet_boss(), level.boss.attacks.len() as i32);
        let full = run.stage().field[boss].health;
        run.body(0).invulnerable = u16::MAX;
        for phase in 0..phases {
            assert_eq!(run.play("200")["boss"]["phase"], phase);
            assert!(run.threats() > 0, "{} fires nothing in phase {phase}", level.name);
            let rages = run.stage().field[boss].look.clip() == "rage".into();
            assert_eq!(rages, phase == phases - 1);
            run.stage().field[boss].health = full * (phases - 1 - phase) / phases;
            run.play("1");
            assert_eq!(run.threats(), 0);
        }
        assert_eq!(run.stage().act, Act::Cleared);
    }
}

#[test]
fn a_dead_boss_s_bullets_turn_into_cowries_that_fly_to_the_ship() {
    let mut run = Run::level("savanna");
    let boss = run.meet_boss();
    run.play("90");
    run.stage().field[boss].health = 0;
    let score = run.play("1")["score"].as_u64().unwrap() as u32;
    let stage = run.stage();
    let cowries = stage.field.bullets.of(stage.cowries).len() as u32;
    assert!(cowries > 20 && score >= Stage::BOSS_POINTS);
    assert_eq!(run.play("240")["score"], score + cowries * Stage::COWRIE_POINTS);
}

#[test]
fn reloading_restarts_the_stage_or_its_boss() {
    let (mut old, mut new) = (Run::level("river"), Run::title());
    old.play("300");
    new.0.game.reloaded(&old.0.game);
    assert_eq!(
        (new.stage().level, new.stage().act, new.stage().act_ticks),
        (Some(1), Act::Waves, 0)
    );

    let mut old = Run::level("night");
    old.meet_boss();
    new.0.game.reloaded(&old.0.game);
    assert_eq!((new.stage().level, new.stage().act), (Some(2), Act::Warning));
}
