//! Solids that are pushed.

use crate::stage::*;
use playfield::input::*;
use playfield::{stock::*, *};

fn pusher(stage: &mut Stage, x: i32, feet: i32) -> Id {
    stage.spawn(person(x, feet), hero(PlatformerTuning::default()))
}

#[test]
fn a_row_of_crates_is_pushed_at_the_tuned_speed_until_it_meets_a_wall() {
    for mut stage in stages("........ .......# ########") {
        let id = pusher(&mut stage, 4, 32);
        let crates = [16, 32].map(|x| stage.spawn(crate_at(x, 32), faller()));
        stage.hold(&[RIGHT], 40);
        assert_eq!(crates.map(|it| stage.rect(it).x), [46, 62]);
        assert!(stage.field[id].has(Tags::PUSHING));
        stage.hold(&[RIGHT], 100);
        assert_eq!((stage.rect(id).right(), crates.map(|it| stage.rect(it).x)), (80, [80, 96]));
        assert_eq!(stage.crushes(), []);
    }
}

#[test]
fn pushing_a_stuck_crate_is_always_refused_and_does_not_shake() {
    for mut stage in stages("..# ###") {
        let id = pusher(&mut stage, 4, 16);
        stage.spawn(crate_at(16, 16), faller());
        for _ in 0..10 {
            stage.hold(&[RIGHT], 1);
            assert_eq!(stage.field[id].drawn_at(1.0), stage.field[id].pos);
        }
        let right = stage.dir(Dir::Right);
        assert!((0..10).all(|_| stage.act(id, |me| me.push(right, 0.25)).is_some()));
    }
}

#[test]
fn a_solid_without_the_tag_is_not_pushed() {
    for mut stage in floors("#", 4, 2) {
        pusher(&mut stage, 4, 32);
        let block = stage.spawn(body(16, 16, 16, 16).solid().mover(), faller());
        stage.hold(&[RIGHT], 30);
        assert_eq!(stage.rect(block).x, 16);
    }
}

#[test]
fn a_pushed_crate_carries_its_load_and_falls_off_a_ledge() {
    for mut stage in stages("....... ....... ....... ###.... #######") {
        pusher(&mut stage, 4, 48);
        let [low, high] = [48, 32].map(|feet| stage.spawn(crate_at(16, feet), faller()));
        stage.until(&[RIGHT], |stage| stage.rect(low).x >= 48);
        stage.wait(30);
        assert_eq!((stage.feet(low), stage.feet(high)), (64, 48));
        assert_eq!(stage.rect(low).x, stage.rect(high).x);
    }
}

#[test]
fn a_crate_is_pushed_over_a_hill_and_rests_on_its_slopes() {
    for mut stage in stages("............ ............ ...ab#`..... ############") {
        pusher(&mut stage, 4, 48);
        let id = stage.spawn(crate_at(16, 48), faller());
        for x in [50, 100, 150] {
            stage.until(&[RIGHT], |stage| stage.rect(id).x >= x);
            let rest = stage.rect(id);
            assert!(stage.grounded(id) && stage.trace(id, &[], 20).iter().all(|&it| it == rest));
        }
        assert_eq!((stage.feet(id), stage.crushes()), (48, vec![]));
    }
}

#[test]
fn a_crate_is_pushed_up_a_slope_so_steep_that_it_is_over_the_pushers_head() {
    for mut stage in stages("......... ......... ...../### ..../#### .../##### #########") {
        let by = pusher(&mut stage, 4, 80);
        let id = stage.spawn(crate_at(16, 80), faller());
        let way = stage.trace(id, &[RIGHT], 250);
        assert!(way.windows(2).all(|pair| (0..=1).contains(&(pair[1].x - pair[0].x))));
        assert_eq!((stage.rect(id).end(), stage.rect(by).end()), (ivec2(144, 32), ivec2(128, 32)));
        assert_eq!(stage.crushes(), []);
    }
}

#[test]
fn a_belt_carries_a_crate_and_its_rider_alike() {
    for mut stage in floors(">", 8, 3) {
        let rider = pusher(&mut stage, 2, 32);
        let id = stage.spawn(crate_at(0, 48), faller());
        stage.wait(50);
        assert_eq!((stage.rect(id).x, stage.rect(rider).x), (50, 52));
    }
}

#[test]
fn a_belt_carries_a_body_in_front_of_a_crate_at_its_own_speed() {
    for mut stage in floors(">", 8, 3) {
        let ahead = pusher(&mut stage, 16, 48);
        let id = stage.spawn(crate_at(0, 48), faller());
        stage.wait(50);
        assert_eq!(stage.rect(id).x, 50);
        assert!(stage.rect(ahead).x - 66 <= 1 && stage.crushes().is_empty());
    }
}

#[test]
fn a_lift_carries_a_stack_of_crates_and_a_rider_in_any_order_of_spawning() {
    for order in [[0, 1, 2, 3], [3, 2, 1, 0], [2, 0, 3, 1]] {
        for mut stage in floors(".", 12, 12) {
            let cast = [
                (body(16, 100, 48, 8).solid(), Actor::Lift(stage.path(60, 45, 2.5))),
                (crate_at(20, 100), faller()),
                (crate_at(24, 84), faller()),
                (person(26, 68), hero(PlatformerTuning::default())),
            ];
            let ids = order.map(|i| stage.spawn(cast[i].0, cast[i].1.clone()));
            for _ in 0..200 {
                stage.wait(1);
                let moved = [0, 1, 2, 3].map(|i| stage.rect(ids[i]).pos() - cast[order[i]].0.pos);
                assert_eq!(moved, [moved[0]; 4]);
            }
            assert_eq!((stage.landings(), stage.crushes()), (3, vec![]));
        }
    }
}

#[test]
fn a_lift_crushes_through_a_crate() {
    for mut stage in stages("......# #######") {
        let id = stage.spawn(person(70, 16), faller());
        let by = stage.spawn(crate_at(30, 16), faller());
        stage.spawn(body(0, 0, 16, 16).solid().moving(vec2(2.0, 0.0)), Actor::Drifter(Drift));
        stage.until(&[], |stage| !stage.crushes().is_empty());
        assert_eq!(
            stage.crushes(),
            [Event::Crushed { id, by, against: Obstacle::Tile(stage.cell(6, 0)) }]
        );
    }
}

#[test]
fn a_very_long_row_of_crates_does_not_give_way() {
    for mut stage in floors("#", 2100, 1) {
        let id = pusher(&mut stage, 4, 16);
        (1..2000).for_each(|i| _ = stage.spawn(crate_at(16 * i, 16), Actor::Prop));
        stage.hold(&[RIGHT], 5);
        assert_eq!(stage.rect(id).x, 4);
    }
}
