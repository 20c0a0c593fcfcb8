//! Solids that move.

use crate::stage::*;
use playfield::input::*;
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

#[test]
fn a_wall_scrapes_a_rider_off_without_crushing_it() {
    for mut stage in stages("........ ...#.... ........ ........ ########") {
        let id = stage.spawn(person(20, 32), faller());
        stage.spawn(body(16, 32, 32, 8).solid().moving(vec2(1.0, 0.0)), Actor::Drifter(Drift));
        stage.wait(60);
        assert_eq!((stage.rect(id), stage.crushes()), (person(36, 64).hitbox(), vec![]));
    }
}

#[test]
fn a_rider_on_two_lifts_is_carried_once() {
    for mut stage in floors(".", 10, 4) {
        let id = stage.spawn(person(26, 32), faller());
        for x in [16, 32] {
            stage.spawn(body(x, 32, 16, 8).solid().moving(vec2(2.0, 0.0)), Actor::Drifter(Drift));
        }
        stage.wait(20);
        assert_eq!(stage.rect(id).x, 66);
    }
}

#[test]
fn a_descending_lift_leaves_its_rider_on_a_ledge_or_a_ladders_top() {
    for map in [".. .. .. -- .. ..", ".. .. .. HH HH HH"] {
        for mut stage in stages(map) {
            let id = stage.spawn(person(10, 20), faller());
            stage.spawn(body(0, 20, 32, 4).solid().moving(vec2(0.0, 3.0)), Actor::Drifter(Drift));
            stage.wait(20);
            assert_eq!((stage.feet(id), stage.crushes()), (48, vec![]));
        }
    }
}

#[test]
fn under_a_ceiling_a_solid_lift_crushes_and_a_one_way_lift_passes() {
    for (actor, dies) in
        [(Actor::Drifter(Drift), true), (Actor::OneWayDrifter(Drift, OneWay), false)]
    {
        for mut stage in stages("## .. .. .. ##") {
            let id = stage.spawn(person(2, 50), Actor::MortalFaller(Fall::default(), Health));
            stage.spawn(body(0, 50, 32, 4).solid().moving(vec2(0.0, -1.0)), actor.clone());
            stage.wait(60);
            assert_eq!(
                (stage.crushes().len(), stage.field.body(id).is_none()),
                (usize::from(dies), dies)
            );
        }
    }
}

#[test]
fn a_crush_between_two_solids_names_both() {
    for mut stage in floors("#", 8, 2) {
        let wall = stage.spawn(body(80, 0, 16, 32).solid(), Actor::Prop);
        let id = stage.spawn(person(40, 32), faller());
        let by =
            stage.spawn(body(0, 0, 4, 32).solid().moving(vec2(100.0, 0.0)), Actor::Drifter(Drift));
        stage.wait(1);
        assert_eq!(stage.crushes(), [Event::Crushed { id, by, against: Obstacle::Sprite(wall) }]);
        assert_eq!(stage.rect(id).right(), 80);
    }
}

#[test]
fn a_solid_pushes_a_body_up_a_slope() {
    for mut stage in stages("...... ...... .../## ######") {
        let id = stage.spawn(person(20, 48), faller());
        stage.spawn(body(0, 0, 16, 48).solid().moving(vec2(2.0, 0.0)), Actor::Drifter(Drift));
        stage.wait(25);
        assert_eq!((stage.rect(id), stage.crushes()), (person(66, 32).hitbox(), vec![]));
    }
}

#[test]
fn a_teleported_solid_takes_no_rider_along() {
    for mut stage in floors(".", 10, 4) {
        let id = stage.spawn(person(20, 32), Actor::Prop);
        let lift = stage.spawn(body(16, 32, 32, 8).solid(), Actor::Prop);
        stage.act(lift, |me| me.teleport(ivec2(64, 40)));
        assert_eq!(stage.rect(id), person(20, 32).hitbox());
    }
}

#[test]
fn a_jump_takes_the_speed_of_a_lift_along() {
    for mut stage in floors(".", 30, 30) {
        let id = stage.spawn(person(26, 400), hero(PlatformerTuning::default()));
        let lift =
            stage.spawn(body(16, 400, 32, 8).solid().moving(vec2(2.0, 0.0)), Actor::Drifter(Drift));
        stage.wait(5);
        let mut rising = stage.clone();
        stage.hold(&[JUMP], 2);
        stage.until(&[JUMP], |stage| stage.grounded(id));
        assert_eq!(stage.feet(id), 400);
        assert!((stage.rect(id).x - stage.rect(lift).x - 10).abs() <= 2, "it lands where it left");

        rising.set_vel(lift, 0.0, -2.0);
        rising.hold(&[JUMP], 1);
        rising.set_vel(lift, 0.0, 0.0);
        assert!(rising.peak(id, &[JUMP], 40) < 400 - 54 - 40);
    }
}

#[test]
fn a_rider_drops_through_a_one_way_lift_whichever_way_it_goes() {
    for speed in [-3.0, 0.0, 1.0, 2.0, 4.0] {
        for mut stage in floors(".", 4, 40) {
            let id = stage.spawn(person(26, 200), hero(PlatformerTuning::default()));
            let lift = body(16, 200, 32, 4).solid().moving(vec2(0.0, speed));
            let lift = stage.spawn(lift, Actor::OneWayDrifter(Drift, OneWay));
            stage.wait(5);
            stage.hold(&[DOWN, JUMP], 40);
            assert!(stage.rect(id).y > stage.rect(lift).y, "at {speed}");
        }
    }
}

#[test]
fn a_lift_raises_a_climber_off_its_ladder() {
    for mut stage in stages("... ... ... ... .H. .H. .H. ###") {
        let id = stage.spawn(person(18, 112), hero(PlatformerTuning::default()));
        stage.hold(&[UP], 20);
        let lift = body(0, 110, 48, 4).solid().moving(vec2(0.0, -1.0));
        let lift = stage.spawn(lift, Actor::OneWayDrifter(Drift, OneWay));
        stage.wait(70);
        assert_eq!((stage.feet(id), stage.rect(lift).y), (40, 40));
        assert!(!stage.field[id].has(Tags::CLIMBING));
    }
}

#[test]
fn a_solid_lift_presses_a_climber_down_its_ladder() {
    for mut stage in stages("... .H. .H. .H. .H. .H. ###") {
        let id = stage.spawn(person(18, 50), hero(PlatformerTuning::default()));
        let lift =
            stage.spawn(body(0, 10, 48, 8).solid().moving(vec2(0.0, 1.0)), Actor::Drifter(Drift));
        stage.hold(&[UP], 50);
        assert_eq!((stage.rect(id).y, stage.crushes()), (stage.rect(lift).bottom(), vec![]));
        assert!(stage.field[id].has(Tags::CLIMBING));
    }
}

#[test]
fn a_path_waits_at_its_points_and_never_drifts() {
    let mut field = open_field(&Kit::default());
    let path = Path::round([ivec2(30, 40), ivec2(30, 0)], 2.0).waiting(5);
    let id = field.spawn(body(7, 9, 8, 8).solid(), Actor::Lift(path));
    for (ticks, point) in [(25, ivec2(37, 49)), (20, ivec2(37, 9)), (15, ivec2(7, 9))].repeat(50) {
        run(&mut field, ticks);
        assert_eq!(field[id].pos, point);
        run(&mut field, 5);
        assert_eq!((field[id].pos, field[id].vel), (point, Vec2::ZERO));
    }
}

#[test]
fn a_rider_held_against_a_wall_is_not_drawn_within_it() {
    for mut stage in stages("........ ...#.... ........") {
        let id = stage.spawn(person(20, 32), faller());
        stage.spawn(body(0, 32, 48, 8).solid().moving(vec2(1.0, 0.0)), Actor::Drifter(Drift));
        stage.move_by(id, 0.75, 0.0);
        stage.wait(20);
        assert_eq!(
            (stage.rect(id).right(), stage.field[id].drawn_at(1.0)),
            (48, stage.field[id].pos)
        );
    }
}
