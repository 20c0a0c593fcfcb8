//! Solids that move.

use crate::stage::*;
use playfield::{stock::*, *};

#[test]
fn a_rising_one_way_lift_keeps_its_rider_on_top() {
    for speed in [0.25, 1.0, 8.0] {
        for mut stage in floors(".", 6, 70) {
            let id = stage.spawn(person(20, 1100), faller());
            let lift = body(16, 1100, 48, 4).solid().moving(vec2(0.0, -speed));
            let lift = stage.spawn(lift, Actor::OneWayDrifter(Drift, OneWay));
            for _ in 0..120 {
                stage.wait(1);
                assert_eq!(stage.feet(id), stage.rect(lift).y);
            }
            assert_eq!(stage.feet(id), 1100 - (120.0 * speed) as i32);
        }
    }
}

#[test]
fn a_rising_one_way_lift_catches_a_falling_body() {
    for mut stage in floors(".", 6, 10) {
        let id = stage.spawn(person(20, 94).moving(vec2(0.0, 5.0)), faller());
        let lift = body(16, 100, 48, 2).solid().moving(vec2(0.0, -5.0));
        let lift = stage.spawn(lift, Actor::OneWayDrifter(Drift, OneWay));
        stage.wait(1);
        assert_eq!(stage.feet(id), 95);
        assert!(stage.log.contains(&Event::Landed { id, on: Obstacle::Sprite(lift) }));
    }
}

#[test]
fn an_idle_rider_never_dips_drifts_or_lands_again() {
    for (x, y, speed) in [(0, 120, 3.0), (120, 0, 3.0), (120, 90, 3.75)] {
        for mut stage in floors(".", 14, 14) {
            let id = stage.spawn(person(20, 40), faller());
            let lift =
                stage.spawn(body(16, 40, 48, 8).solid(), Actor::Lift(stage.path(x, y, speed)));
            for tick in 1..=10_000 {
                stage.wait(1);
                let lift = stage.rect(lift);
                assert_eq!((stage.rect(id).x - lift.x, stage.feet(id)), (4, lift.y));
                assert!(tick % 80 != 40 || lift.pos() == ivec2(16 + x, 40 + y));
            }
            assert_eq!(stage.landings(), 1);
        }
    }
}

#[test]
fn a_push_from_the_side_does_not_slow_a_fall() {
    for mut stage in floors(".", 20, 20) {
        let (pushed, free) =
            (stage.spawn(person(32, 20), faller()), stage.spawn(person(200, 20), faller()));
        stage.spawn(body(0, 0, 32, 300).solid().moving(vec2(2.0, 0.0)), Actor::Drifter(Drift));
        for _ in 0..30 {
            stage.wait(1);
            assert_eq!(stage.feet(pushed), stage.feet(free));
        }
        assert_eq!(stage.rect(pushed).x, 92);
        assert!(stage.feet(pushed) > 100);
    }
}

#[test]
fn a_crush_comes_when_the_room_runs_out_and_names_both_sides() {
    for mut stage in floors("#", 4, 4) {
        let id = stage.spawn(person(18, 64), faller());
        let block = body(16, 28, 16, 16).solid().moving(vec2(0.0, 1.0));
        let by = stage.spawn(block, Actor::Drifter(Drift));
        stage.wait(6);
        assert_eq!(stage.crushes(), []);
        stage.wait(1);
        let against = Obstacle::Tile(stage.cell(1, 4));
        assert_eq!(stage.crushes(), [Event::Crushed { id, by, against }]);
        assert!(stage.trace(id, &[], 40).iter().all(|rect| rect.bottom() == 64));
    }
}
