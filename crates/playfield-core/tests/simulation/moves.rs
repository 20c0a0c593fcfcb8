//! Moves against flat things.

use crate::stage::*;
use playfield::{stock::*, *};

#[test]
fn a_flat_floor_has_no_walls_at_its_joints() {
    // A slope anywhere on the map changes how sideways moves are made.
    let with_slope = format!("/{}\n{}\n{}", ".".repeat(202), ".".repeat(203), "#".repeat(203));
    for stage in floors("#", 203, 2).chain(stages(&with_slope)) {
        for (speed, offset) in
            [0.1, 0.7, 1.0, 3.3].iter().flat_map(|&v| (0..16).map(move |o| (v, o)))
        {
            let mut stage = stage.clone();
            let id = stage.spawn(person(0, 32), Actor::Prop);
            stage.move_by(id, offset as f32 / 16.0, 0.0);
            while stage.rect(id).x < 200 * 16 {
                let stops = stage.move_by(id, speed, 0.25);
                assert!(stops.x.is_none() && stops.y.is_some(), "{speed} from {offset}: {stops:?}");
            }
            assert_eq!((stage.feet(id), stage.grounded(id)), (32, true));
        }
    }
}

#[test]
fn a_bounce_on_a_joint_keeps_its_sideways_speed() {
    for x in 24..36 {
        for mut stage in floors("#", 4, 2) {
            let id = stage.spawn(body(x, 27, 4, 4).moving(vec2(3.0, 2.0)), Actor::Prop);
            stage.act(id, |me| me.bounce(1.0));
            assert_eq!(stage.vel(id), vec2(3.0, -2.0));
        }
    }
}

#[test]
fn a_wall_of_separate_blocks_does_not_snag() {
    for (speed, reversed) in [(4, false), (4, true), (-4, false), (-4, true)] {
        for mut stage in floors(".", 10, 50) {
            for i in 0..15 {
                let row = if reversed { 14 - i } else { i };
                stage.spawn(body(100, row * 50, 50, 50).solid(), Actor::Prop);
            }
            let start = 365 - speed * 50;
            let id = stage.spawn(body(80, start, 20, 20), Actor::Prop);
            for _ in 0..100 {
                let stops = stage.move_by(id, 2.0, speed as f32);
                assert!(stops.x.is_some() && stops.y.is_none());
            }
            assert_eq!(stage.rect(id).pos(), ivec2(80, start + speed * 100));
        }
    }
}

#[test]
fn a_diagonal_move_into_a_corner_stops_outside_it() {
    for map in [".... .... ..#. ....", ".... .... .... ...."] {
        for mut stage in stages(map) {
            if !map.contains('#') {
                stage.spawn(body(32, 32, 16, 16).solid(), Actor::Prop);
            }
            let id = stage.spawn(body(22, 22, 8, 8), Actor::Prop);
            assert!(stage.move_by(id, 6.0, 6.0).y.is_some());
            assert_eq!(stage.rect(id), Rect::new(28, 24, 8, 8));
        }
    }
}

#[test]
fn no_speed_falls_through_a_thin_floor() {
    for (floor, speed) in ["#", "-"].iter().flat_map(|f| [17.0, 50.0, 500.0].map(|v| (f, v))) {
        for mut stage in stages(&format!("{} .{floor}. {}", "... ".repeat(10), "... ".repeat(40))) {
            let fall = Fall { gravity: speed, top_speed: speed };
            let id = stage.spawn(person(17, 15), Actor::Faller(fall));
            stage.wait(20);
            assert_eq!(stage.feet(id), 160, "{floor} at {speed}");
        }
    }
}

#[test]
fn a_full_bounce_leaves_as_fast_as_it_came() {
    for mut stage in floors("#", 3, 10) {
        let id = stage.spawn(person(17, 130).moving(vec2(0.0, 50.0)), Actor::Prop);
        stage.act(id, |me| me.bounce(1.0));
        assert_eq!((stage.feet(id), stage.vel(id).y), (160, -50.0));
    }
}

#[test]
fn a_standing_body_never_shakes() {
    for row in 1..=64 {
        for mut stage in floors("#", 2, row) {
            let (feet, fall) = (row as i32 * 16, Fall { gravity: 800.0 / 3600.0, top_speed: 9.0 });
            let id = stage.spawn(person(3, feet), Actor::Faller(fall));
            for _ in 0..600 {
                stage.wait(1);
                let drawn = [0.0, 0.5, 1.0].map(|blend| stage.field[id].drawn_at(blend).y);
                assert_eq!((stage.feet(id), drawn), (feet, [feet - 14; 3]));
            }
        }
    }
}

#[test]
fn a_one_way_floor_holds_only_feet_that_got_above_it() {
    for (peak, rest) in [(97, 144), (96, 96), (95, 96)] {
        for mut stage in stages(".. .. .. .. .. .. -- .. .. ##") {
            let id = stage.spawn(person(3, 144), faller());
            assert!(stage.move_by(id, 0.0, (peak - 144) as f32).is_free());
            stage.wait(60);
            assert_eq!((stage.feet(id), stage.landings()), (rest, 1));
        }
    }
}

#[test]
fn fractions_add_up_alike_in_both_directions() {
    for mut stage in floors("#", 8, 2) {
        let id = stage.spawn(person(0, 32).moving(vec2(0.375, 0.0)), faller());
        let xs: Vec<_> = stage.trace(id, &[], 8).iter().map(|rect| rect.x).collect();
        assert_eq!(xs, [0, 0, 1, 1, 1, 2, 2, 3]);
    }
}

#[test]
fn try_move_makes_the_whole_move_or_none_of_it() {
    for mut stage in stages("...# ...# ####") {
        let id = stage.spawn(person(0, 20), Actor::Prop);
        for (x, y, moves) in [(37.0, 0.0, false), (5.0, 13.0, false), (36.0, 12.0, true)] {
            let delta = stage.vec(vec2(x, y));
            assert_eq!(stage.rect(id), person(0, 20).hitbox());
            assert_eq!(stage.act(id, |me| me.try_move(delta)), moves);
        }
        assert_eq!(stage.rect(id), person(36, 32).hitbox());
    }
}

#[test]
fn the_edge_of_a_map_stops_a_move_and_that_of_an_open_field_does_not() {
    for mut stage in floors(".", 4, 3) {
        let id = stage.spawn(person(0, 20), Actor::Prop);
        let edge = |dir| Some(Stop { dir, by: Obstacle::Edge });
        let expected = Stops { x: edge(stage.dir(Dir::Right)), y: edge(Dir::Down) };
        assert_eq!(
            (stage.move_by(id, 99.0, 99.0), stage.rect(id)),
            (expected, person(52, 64).hitbox())
        );
    }
    let mut field = open_field(&Kit::default());
    let id = field.spawn(person(0, 20), Actor::Prop);
    assert_eq!((field.act(id, |me| me.move_x(-99.0)), field[id].pos.x), (Some(None), -99));
}

#[test]
fn all_that_stop_a_move_are_told_and_the_highest_priority_is_named() {
    for (priorities, named) in [([0, 0], Some(0)), ([0, 1], Some(1)), ([-1, -1], None)] {
        for mut stage in stages("... ... .#.") {
            let blocks = [0, 1].map(|i| {
                let id = stage.spawn(body(32 * i as i32, 32, 16, 16).solid(), Actor::Prop);
                stage.field[id].priority = priorities[i];
                id
            });
            let by = stage.spawn(body(4, 0, 40, 8), Actor::Prop);
            let named = named.map_or(Obstacle::Tile(ivec2(1, 2)), |i| Obstacle::Sprite(blocks[i]));
            assert_eq!(stage.move_by(by, 0.0, 50.0).y, Some(Stop { dir: Dir::Down, by: named }));
            assert_eq!(
                stage.field.events()[1..],
                blocks.map(|id| Event::Bumped { id, by, dir: Dir::Down })
            );
        }
    }
}
