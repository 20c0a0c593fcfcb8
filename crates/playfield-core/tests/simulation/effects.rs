//! What is only seen or heard, and hit-stop.

use crate::range::*;
use crate::snapshots::saved;
use crate::stage::*;
use playfield::effects::Cue;
use playfield::input::JUMP;
use playfield::{stock::*, *};

#[test]
fn effects_are_neither_summed_nor_saved_and_use_no_random_numbers_of_play() {
    let mut quiet = range();
    let id = foe(&mut quiet, 0, 0, 8, 8);
    let mut loud = quiet.clone();
    for _ in 0..5 {
        let effects = loud.effects().burst(Vec2::ZERO, &Particles::PUFF).shake(9.0);
        effects.sound("boom").rumble(0, 1.0, 9).flash(id, Color::WHITE, 9);
        assert_eq!(checksum(&loud), checksum(&quiet));
        [&mut quiet, &mut loud].into_iter().for_each(|field| run(field, 1));
    }
    assert_eq!((loud.shown().particles.len(), saved(&loud).shown().particles.len()), (40, 0));
}

#[test]
fn particles_fly_within_their_arc_and_last_half_to_all_of_their_time() {
    let mut field: Field = range();
    let style = Particles { count: 200, ticks: 20, arc: Angle::degrees(90.0), ..Particles::PUFF };
    field.effects().burst(Vec2::ZERO, &style);
    run(&mut field, 9);
    assert_eq!(field.shown().particles.len(), 200);
    assert!(field.shown().particles.iter().all(|it| it.pos.x.abs() <= -it.pos.y && it.pos.y < 0.0));
    run(&mut field, 11);
    assert!(field.shown().particles.is_empty());
    (0..3).for_each(|_| _ = field.effects().burst(Vec2::ZERO, &Particles { count: !0, ..style }));
    assert_eq!(field.shown().particles.len(), Effects::MOST_PARTICLES);
}

#[test]
fn a_shake_and_a_flash_die_away() {
    let mut field = range();
    let id = foe(&mut field, 0, 0, 8, 8);
    field.effects().shake(6.0).shake(f32::NAN).flash(id, Color::WHITE, 2);
    run(&mut field, 1);
    assert!((5.0..7.0).contains(&field.shown().jolt.as_vec2().length()));
    assert_eq!(field.shown().flashes.len(), 1);
    run(&mut field, 20);
    assert_eq!((field.shown().jolt, field.shown().flashes.len()), (IVec2::ZERO, 0));
}

#[test]
fn a_din_of_sounds_is_cut_short_but_does_not_crowd_out_quitting() {
    let mut field: Field = range();
    (0..1000).for_each(|_| _ = field.effects().sound("pop"));
    field.effects().quit().quit();
    assert_eq!(field.shown().cues.borrow()[255..], [Cue::Sound("pop".into()), Cue::Quit]);
}

#[test]
fn a_freeze_stops_sprites_and_bullets_but_not_particles() {
    let mut field = range();
    let id = field.spawn(body(0, 0, 8, 8).moving(Vec2::X), Actor::Drifter(Drift));
    let kind = shoot(&mut field, plain(), Vec2::ZERO, Vec2::X);
    field.effects().burst(Vec2::ZERO, &Particles::PUFF);
    field.freeze(3);
    field.freeze(1);
    for (tick, moved) in (1..).zip([0, 0, 0, 1, 2]) {
        run(&mut field, 1);
        assert_eq!((field[id].pos.x, only(&field, kind).0.x), (moved, moved as f32));
        assert_eq!((field.is_frozen(), field.shown().particles[0].age), (moved == 0, tick));
    }
}

#[test]
fn a_press_in_a_freeze_counts_after_it() {
    for mut stage in floors("#", 2, 6) {
        stage.spawn(person(3, 96), hero(PlatformerTuning::default()));
        stage.field.freeze(20);
        stage.wait(2);
        assert_eq!(stage.until(&[JUMP], |stage| stage.signals(Platformer::JUMPED) == 1), 19);
    }
}
