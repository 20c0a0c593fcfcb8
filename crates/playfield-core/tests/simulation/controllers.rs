//! The platformer and top-down controllers.

use crate::stage::*;
use playfield::input::*;
use playfield::{stock::*, *};

fn tuned(change: impl FnOnce(&mut PlatformerTuning)) -> Actor {
    let mut tuning = PlatformerTuning::default();
    change(&mut tuning);
    hero(tuning)
}

fn plain() -> Actor {
    tuned(|_| ())
}

#[test]
fn a_jump_is_as_high_and_as_long_as_tuned() {
    for (height, ticks) in [(54, 21), (16, 8), (100, 30), (33, 40), (200, 12), (5, 1)] {
        for mut stage in floors("#", 2, 15) {
            let id = stage.spawn(
                person(3, 240),
                tuned(|it| (it.jump_height, it.ticks_to_top) = (height, ticks)),
            );
            assert_eq!(stage.clone().peak(id, &[JUMP], 100), 240 - height);
            stage.hold(&[JUMP], ticks.into());
            assert!(stage.feet(id) == 240 - height && stage.vel(id).y < 0.0);
            stage.hold(&[JUMP], 1);
            assert!(stage.vel(id).y.abs() < 0.001, "it has stopped rising");
        }
    }
}

#[test]
fn the_default_jump_clears_three_cells_and_not_four() {
    for (top, clears) in [("......", true), ("...###", false)] {
        for mut stage in stages(&format!("...... ...... {top} ...### ...### ...### ######")) {
            let id = stage.spawn(person(36, 96), plain());
            stage.hold(&[RIGHT, JUMP], 60);
            assert_eq!(stage.feet(id), if clears { 48 } else { 96 });
        }
    }
}

#[test]
fn the_longer_jump_is_held_the_higher_it_goes_and_holding_it_jumps_once() {
    for mut stage in floors("#", 2, 6) {
        let id = stage.spawn(person(3, 96), plain());
        let peaks = [1, 5, 10, 21].map(|ticks| {
            let mut stage = stage.clone();
            stage.hold(&[JUMP], ticks);
            stage.peak(id, &[], 40)
        });
        assert!(peaks.is_sorted_by(|a, b| a > b) && peaks[0] > 96 - 20, "{peaks:?}");
        stage.hold(&[JUMP], 200);
        assert_eq!(stage.signals(Platformer::JUMPED), 1);
    }
}

#[test]
fn it_speeds_up_and_stops_in_the_tuned_ticks() {
    for mut stage in floors("#", 10, 2) {
        let actor =
            tuned(|it| (it.run_speed, it.ticks_to_speed, it.ticks_to_stop) = (2.0, 8.0, 4.0));
        let id = stage.spawn(person(3, 32), actor);
        assert_eq!(stage.until(&[RIGHT], |stage| stage.vel(id).x == 2.0), 8);
        assert_eq!(stage.until(&[], |stage| stage.vel(id).x == 0.0), 4);
        stage.hold(&[LEFT], 1);
        assert_eq!(stage.field[id].has(Tags::FACING_LEFT), stage.dir(Dir::Left) == Dir::Left);
    }
}

#[test]
fn it_can_jump_for_the_coyote_ticks_after_leaving_a_ledge() {
    for late in 1..10 {
        for mut stage in stages("..... ..... #.... ..... ..... ..... #####") {
            let id = stage.spawn(person(3, 32), plain());
            stage.until(&[RIGHT], |stage| !stage.grounded(id));
            stage.wait(late - 1);
            stage.hold(&[JUMP], 1);
            assert_eq!(
                stage.signals(Platformer::JUMPED),
                usize::from(late <= 6),
                "{late} ticks late"
            );
        }
    }
}

#[test]
fn a_press_within_the_buffer_before_landing_jumps() {
    for early in 1..10 {
        for mut stage in floors("#", 2, 6) {
            let id = stage.spawn(person(3, 20), plain());
            let fall = stage.clone().until(&[], |stage| stage.grounded(id));
            stage.wait(fall - early);
            stage.hold(&[JUMP], 20);
            assert_eq!(
                stage.signals(Platformer::JUMPED),
                usize::from(early <= 6),
                "{early} ticks early"
            );
        }
    }
}

#[test]
fn a_head_that_clips_a_corner_is_led_round_it_unless_it_steers_in() {
    for (clip, steers, passes) in
        [(1, false, true), (4, false, true), (5, false, false), (2, true, false)]
    {
        for mut stage in stages("... ... ..# ... ... ###") {
            let id = stage.spawn(person(20 + clip, 80), tuned(|it| it.air_control = 0.0));
            stage.hold(&[JUMP], 1);
            let trace = stage.trace(id, if steers { &[JUMP, RIGHT] } else { &[JUMP] }, 25);
            let peak = trace.into_iter().min_by_key(|rect| rect.y).expect("it ran");
            assert_eq!((peak.bottom(), peak.x), if passes { (26, 20) } else { (62, 20 + clip) });
        }
    }
}

#[test]
fn air_jumps_run_out_and_come_back_on_landing() {
    for air_jumps in 0..3 {
        for mut stage in floors("#", 2, 15) {
            let id = stage.spawn(person(3, 240), tuned(|it| it.air_jumps = air_jumps));
            for flight in 1..=2 {
                for held in [12, 4, 4, 4] {
                    stage.hold(&[JUMP], held);
                    stage.wait(1);
                }
                stage.until(&[], |stage| stage.grounded(id));
                assert_eq!(stage.signals(Platformer::JUMPED), flight * usize::from(1 + air_jumps));
            }
        }
    }
}

#[test]
fn it_slides_only_while_it_presses_against_a_wall() {
    for mut stage in stages(&".....# ".repeat(20)) {
        let id = stage.spawn(person(68, 20), tuned(|it| it.wall_slide = Some(0.5)));
        stage.hold(&[RIGHT], 30);
        assert_eq!((stage.vel(id).y, stage.field[id].has(Tags::SLIDING)), (0.5, true));
        stage.wait(30);
        assert_eq!((stage.vel(id).y, stage.field[id].has(Tags::SLIDING)), (5.0, false));
    }
}

#[test]
fn a_wall_jump_leaves_the_wall_and_can_not_be_steered_at_first() {
    for wall_jump in [Some(2.0), None] {
        for mut stage in stages(&".....# ".repeat(20)) {
            let id = stage.spawn(person(68, 100), tuned(|it| it.wall_jump = wall_jump));
            stage.hold(&[RIGHT], 10);
            let feet = stage.feet(id);
            stage.hold(&[RIGHT, JUMP], 10);
            let expected = if wall_jump.is_some() { (48, true) } else { (68, false) };
            assert_eq!((stage.rect(id).x, stage.feet(id) < feet), expected);
        }
    }
}

#[test]
fn it_can_jump_from_any_place_on_a_hill() {
    for ticks in 1..70 {
        for mut stage in stages(&("......... ".repeat(6) + ".../`.... .ab##`... #########")) {
            let id = stage.spawn(person(0, 128), tuned(|it| it.coyote_ticks = 0));
            stage.hold(&[RIGHT], ticks);
            let feet = stage.feet(id);
            assert!(
                (54..=56).contains(&(feet - stage.peak(id, &[JUMP], 25))),
                "after {ticks} ticks"
            );
        }
    }
}

fn rover() -> Actor {
    Actor::Rover(Keys::default(), TopDown::default())
}

#[test]
fn top_down_is_as_fast_in_all_eight_directions() {
    let ways = [&[RIGHT][..], &[UP], &[DOWN], &[RIGHT, UP], &[RIGHT, DOWN]];
    for actions in ways {
        for mut stage in floors(".", 20, 20) {
            let id = stage.spawn(body(150, 150, 12, 12), rover());
            stage.hold(actions, 10);
            let from = stage.rect(id).pos();
            stage.hold(actions, 60);
            assert!(((stage.rect(id).pos() - from).as_vec2().length() - 90.0).abs() < 1.5);
            assert_eq!(stage.until(&[], |stage| stage.vel(id) == Vec2::ZERO), 3);
        }
    }
}

#[test]
fn top_down_slides_into_a_doorway_that_it_nearly_hits() {
    for (offset, passes) in [(-7, false), (-6, true), (10, true), (11, false)] {
        for mut stage in stages("..#.. ..#.. ..... ..#.. ..#..") {
            let id = stage.spawn(body(0, 32 + offset, 12, 12), rover());
            stage.hold(&[RIGHT], 80);
            assert_eq!(stage.rect(id).right(), if passes { 80 } else { 32 }, "from {offset}");
        }
        for mut stage in stages("..... ..... ##.## ..... .....") {
            let id = stage.spawn(body(32 + offset, 0, 12, 12), rover());
            stage.hold(&[DOWN], 80);
            assert_eq!(stage.feet(id), if passes { 80 } else { 32 }, "from {offset}");
        }
    }
}

#[test]
fn top_down_slides_along_straight_and_slanted_walls() {
    for mut stage in stages("...... ...... ...../ ..../# .../## ######") {
        let id = stage.spawn(body(82, 0, 12, 12), rover());
        stage.hold(&[DOWN], 120);
        assert_eq!(stage.rect(id).end(), ivec2(48, 80));
        stage.hold(&[DOWN, LEFT], 60);
        assert_eq!((stage.rect(id).x, stage.feet(id)), (0, 80));
    }
}

#[test]
fn top_down_stays_put_when_it_presses_straight_into_a_slanted_wall() {
    for (map, y, action) in
        [("...... ...../ ..../# .../##", 28, DOWN), ("...v## ....v# .....v ......", 24, UP)]
    {
        for mut stage in stages(map) {
            let id = stage.spawn(body(56, y, 12, 12), rover());
            stage.hold(&[RIGHT, action], 20);
            let rest = stage.rect(id);
            assert!((rest.pos() - ivec2(56, y)).abs().max_element() <= 4, "{rest:?}");
            assert!(stage.trace(id, &[RIGHT, action], 60).iter().all(|&it| it == rest));
        }
    }
}

#[test]
fn top_down_slides_along_a_wall_that_is_only_a_little_slanted() {
    for mut stage in stages("...... ..ab## ######") {
        let id = stage.spawn(body(8, 20, 12, 12), rover());
        stage.hold(&[RIGHT, DOWN], 100);
        assert_eq!(stage.rect(id).end(), ivec2(96, 16));
    }
}

#[test]
fn top_down_pushes_crates_down_and_does_not_ride_them() {
    for mut stage in floors(".", 8, 8) {
        let id = stage.spawn(body(18, 4, 12, 12), rover());
        let pushed = stage.spawn(crate_at(16, 32), Actor::Prop);
        stage.hold(&[DOWN], 40);
        assert_eq!((stage.feet(id), stage.rect(pushed).y), (36, 36));
        stage.move_by(pushed, 30.0, 0.0);
        assert_eq!(stage.rect(id).x, 18);
    }
}

#[test]
fn a_heading_has_a_nearest_direction_unless_it_is_none() {
    for dir in Dir::ALL {
        assert_eq!(dir.angle().unit(), dir.unit().as_vec2());
        assert_eq!(Dir::of((dir.angle() + Angle::degrees(40.0)).unit()), Some(dir));
    }
    assert_eq!(
        [vec2(-1.0, 1.0), Vec2::ZERO, Vec2::NAN].map(Dir::of),
        [Some(Dir::Left), None, None]
    );
}
