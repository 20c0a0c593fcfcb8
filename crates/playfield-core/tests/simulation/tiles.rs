//! The stock tiles, and tiles that change.

use crate::stage::*;
use playfield::input::*;
use playfield::{stock::*, *};

#[test]
fn a_belt_carries_an_idle_body_once_across_its_joints() {
    for mut stage in floors(">", 8, 2) {
        let id = stage.spawn(person(3, 32), faller());
        stage.wait(60);
        assert_eq!(stage.rect(id).x, 63);
    }
}

#[test]
fn walking_against_a_belt_at_its_speed_goes_nowhere() {
    for mut stage in floors(">", 8, 2) {
        let id = stage.spawn(person(42, 32).moving(vec2(-1.0, 0.0)), faller());
        assert!(stage.trace(id, &[], 60).iter().all(|rect| rect.x == 42));
    }
}

#[test]
fn a_jump_from_a_belt_is_like_any_other() {
    let jump = |mut stage: Stage| {
        let id = stage.spawn(person(3, 96), hero(PlatformerTuning::default()));
        stage.wait(5);
        stage.trace(id, &[JUMP], 50).iter().map(|rect| rect.y).collect::<Vec<_>>()
    };
    for (belt, plain) in floors(">", 8, 6).map(jump).zip(floors("#", 8, 6).map(jump)) {
        assert_eq!(belt, plain);
        assert!(belt[20] < belt[0]);
    }
}

#[test]
fn the_side_and_underside_of_a_belt_do_not_push() {
    for mut stage in stages(".... ..<. .... ....") {
        let beside = stage.spawn(person(20, 30), Actor::Prop);
        let under = stage.spawn(person(34, 46), Actor::Prop);
        assert!(stage.move_by(beside, 1.0, 1.0).x.is_some());
        assert!(stage.move_by(under, 0.0, -1.0).y.is_some());
        assert_eq!((stage.rect(beside).x, stage.rect(under).x), (20, 34));
    }
}
