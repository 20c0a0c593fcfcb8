//! Bodies and speeds that make no sense still have defined results.

use crate::stage::*;
use playfield::input::*;
use playfield::{level::Terrain, stock::*, *};

const ODD: [f32; 7] = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN, 1e-40, -0.0];

#[test]
fn a_body_spawned_in_a_solid_can_leave_it_on_any_side() {
    for (dir, map) in Dir::ALL.iter().flat_map(|d| ["... .#. ...", "... ... ..."].map(|m| (d, m))) {
        for mut stage in stages(map) {
            if !map.contains('#') {
                stage.spawn(body(16, 16, 16, 16).solid(), Actor::Prop);
            }
            let (id, delta) = (stage.spawn(body(20, 20, 8, 8), Actor::Prop), dir.unit().as_vec2());
            assert!(stage.move_by(id, 12.0 * delta.x, 12.0 * delta.y).is_free());
            assert!(!stage.move_by(id, -delta.x, -delta.y).is_free(), "it can't go back in");
        }
    }
}

#[test]
fn a_body_spawned_in_a_wall_enters_no_more_of_it() {
    for mut stage in stages("### ### ###") {
        let id = stage.spawn(body(20, 20, 8, 8).moving(vec2(3.0, 0.0)), faller());
        stage.wait(60);
        assert_eq!(stage.rect(id), Rect::new(24, 24, 8, 8));
    }
}

#[test]
fn unstick_finds_the_nearest_free_place_within_reach() {
    for mut stage in stages("---# #### ####") {
        let id = stage.spawn(person(10, 25), Actor::Prop);
        assert_eq!((stage.act(id, |me| me.unstick(8)), stage.feet(id)), (false, 25));
        assert_eq!((stage.act(id, |me| me.unstick(i32::MAX)), stage.feet(id)), (true, 16));
    }
}

#[test]
fn a_size_of_zero_or_less_is_one_pixel() {
    for mut stage in floors("#", 2, 2) {
        let id = stage.spawn(body(5, 5, 0, -7), faller());
        stage.wait(30);
        assert_eq!(stage.rect(id), Rect::new(5, 31, 1, 1));
        stage.field[id].resize(IVec2::MIN);
        assert_eq!(stage.rect(id), Rect::new(5, 31, 1, 1));
    }
}

#[test]
fn a_nan_speed_is_no_move_and_spoils_no_later_one() {
    for mut stage in floors("#", 4, 2) {
        let id = stage.spawn(person(5, 20), Actor::Prop);
        stage.move_by(id, 0.5, 0.5);
        assert!(stage.move_by(id, f32::NAN, f32::NAN).is_free());
        stage.act(id, |me| me.glide(Vec2::NAN));
        stage.act(id, |me| me.push(Dir::Down, f32::NAN));
        stage.move_by(id, 0.5, 0.5);
        assert_eq!(stage.rect(id), person(6, 21).hitbox());
    }
}

#[test]
fn an_infinite_or_huge_speed_stops_flush() {
    for speed in [f32::INFINITY, f32::MAX, 1e9] {
        for mut stage in stages(".....# .....# ./`..# ######") {
            let id = stage.spawn(person(0, 48).moving(Vec2::splat(speed)), Actor::Prop);
            stage.act(id, |me| me.bounce(1.0));
            assert_eq!(stage.rect(id), person(68, 48).hitbox());
            assert_eq!(stage.vel(id), Vec2::splat(-Body::MAX_SPEED));
        }
    }
}

#[test]
fn with_nothing_in_the_way_speed_and_position_have_limits() {
    for actor in [faller(), Actor::Drifter(Drift)] {
        let mut field = open_field(&Kit::default());
        let id = field.spawn(person(0, 14).moving(vec2(f32::NEG_INFINITY, 0.0)), actor);
        run(&mut field, 1);
        assert_eq!(field[id].pos.x as f32, -Body::MAX_SPEED);
        run(&mut field, 100);
        assert_eq!(field[id].pos.x, -Terrain::MAX_COORDINATE);
    }
}

#[test]
fn a_body_outside_the_map_can_only_come_closer() {
    for mut stage in floors(".", 4, 3) {
        let id = stage.spawn(person(-40, 20), Actor::Prop);
        assert!(stage.move_by(id, -5.0, 0.0).x.is_some());
        assert!(stage.move_by(id, 50.0, 0.0).is_free());
        assert_eq!(stage.rect(id).x, 10);
    }
}

#[test]
fn odd_settings_and_places_never_hang_or_disturb_a_bystander() {
    let places = [IVec2::splat(20), IVec2::MAX, IVec2::MIN, ivec2(i32::MAX, 20)];
    for (odd, place) in ODD.into_iter().flat_map(|odd| places.map(|place| (odd, place))) {
        let tuning = PlatformerTuning {
            run_speed: odd,
            ticks_to_speed: odd,
            fall_speed: odd,
            push_speed: odd,
            jump_height: place.x,
            ticks_to_top: 0,
            corner: place.x,
            drop_depth: place.x,
            ..Default::default()
        };
        let actors = [
            hero(tuning),
            Actor::Rover(
                Keys::default(),
                TopDown { speed: odd, corner: place.x, ..Default::default() },
            ),
            Actor::Faller(Fall { gravity: odd, top_speed: odd }),
            Actor::Lift(Path::back_and_forth([place, IVec2::ONE], odd)),
            Actor::Drifter(Drift),
        ];
        for (actor, size) in actors.iter().flat_map(|it| [8, i32::MAX].map(|size| (it, size))) {
            let mut stage = stages(".... ..v. ./-. ####").next().expect("there are two");
            let bystander = stage.spawn(body(1, 40, 4, 8), Actor::Prop);
            let odd_one = body(0, 0, size, size).solid().moving(Vec2::splat(odd));
            let id =
                stage.spawn(odd_one.in_groups(Groups::ALL).noticing(Groups::ALL), actor.clone());
            stage.field[id].pos = place;
            for actions in [&[RIGHT, JUMP][..], &[UP], &[DOWN, JUMP], &[LEFT]] {
                stage.hold(actions, 2);
            }
            assert!(stage.field[id].hitbox().pos().abs().max_element() <= Terrain::MAX_COORDINATE);
            assert_eq!(stage.rect(bystander), Rect::new(1, 40, 4, 8));
        }
    }
}
