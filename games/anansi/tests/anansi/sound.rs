use crate::support::Run;
use anansi::{Enemy, Gift};
use playfield::{prelude::*, sound::Offline};

/// The loudest sample of each tick in which these are held.
fn peaks(run: &mut Run, held: &[&str]) -> Vec<f32> {
    let mut sound = Offline::new(&run.0).unwrap();
    let peak = |held| {
        run.play(&format!("1 {held}"));
        sound.tick(&run.0).as_flattened().iter().fold(0.0, |peak, it| it.abs().max(peak))
    };
    held.iter().map(peak).collect()
}

#[test]
fn the_shot_is_heard_in_the_tick_that_it_is_fired() {
    let mut run = Run::practice();
    run.0.change_settings(|settings| settings.music = 0);
    let peaks = peaks(&mut run, &["", "", "", "fire", ""]);
    assert_eq!(peaks.iter().position(|&peak| peak > 0.001), Some(3), "{peaks:?}");
}

#[test]
fn a_bomb_in_a_crowd_does_not_clip() {
    let mut run = Run::practice();
    run.0.change_settings(|settings| (settings.music, settings.sounds) = (10, 10));
    for x in -10..10 {
        run.enemy(Enemy::Beetle, vec2(14.0 * x as f32, -200.0));
    }
    let at = run.body(0).centre() - vec2(0.0, 50.0);
    Gift::Bomb.spawn(&mut run.stage().field, at);
    let loudest = peaks(&mut run, &["fire missile"; 120]).into_iter().fold(0.0, f32::max);
    assert!((0.3..1.0).contains(&loudest), "{loudest}");
}
