//! Floors and ceilings that slant.

use crate::stage::*;
use playfield::*;

/// Hills that rise 32 pixels from (32, 64), each with the pixels that it runs for one of rise.
const HILLS: [(&str, i32); 4] = [
    ("........ ........ .../#### ../##### ########", 1),
    ("........ ........ ...r---- ..r..... ########", 1),
    ("........ ........ ....ab## ..ab#### ########", 2),
    ("........ ........ ....cd-- ..cd.... ########", 2),
];

/// The height of the hill under a body whose uphill side is at `right`.
fn surface(right: i32, run: i32) -> i32 {
    64 - ((right - 32 + run - 1) / run).clamp(0, 32)
}

#[test]
fn an_idle_body_does_not_creep_down_a_slope() {
    for (map, run) in HILLS {
        for mut stage in stages(map) {
            let id = stage.spawn(person(31, 20), faller());
            stage.wait(30);
            let rest = person(31, surface(43, run)).hitbox();
            assert!(stage.trace(id, &[], 600).iter().all(|&rect| rect == rest), "{map}");
        }
    }
}

#[test]
fn turning_on_a_slopes_joint_stays_on_the_surface() {
    for (map, run) in HILLS {
        for (joint, speed) in [32, 48, 64].iter().flat_map(|j| [1.0, 1.5, 3.3].map(|v| (j, v))) {
            for mut stage in stages(map) {
                let id = stage.spawn(person(joint - 14, surface(joint - 2, run)), faller());
                for tick in 0..1000 {
                    stage.set_vel(id, if tick / 3 % 2 == 0 { speed } else { -speed }, 0.0);
                    stage.wait(1);
                    assert_eq!(stage.feet(id), surface(stage.rect(id).right(), run), "{map}");
                    assert!(stage.grounded(id));
                }
                assert_eq!(stage.landings(), 1);
            }
        }
    }
}

#[test]
fn a_body_crosses_a_hill_at_full_speed_without_leaving_the_ground() {
    for (speed, width) in [0.5, 2.0, 9.0].iter().flat_map(|&v| [1, 12, 40].map(|w| (v, w))) {
        for mut stage in
            stages("............. ............. ...../#`..... ...ab###`.... #############")
        {
            let id = stage.spawn(body(0, 50, width, 14).moving(vec2(speed, 0.0)), faller());
            for tick in 1..=(160.0 / speed) as i32 {
                stage.wait(1);
                assert_eq!(
                    (stage.rect(id).x, stage.grounded(id)),
                    ((tick as f32 * speed) as i32, true)
                );
            }
            assert_eq!((stage.feet(id), stage.landings()), (64, 1));
        }
    }
}

#[test]
fn a_ceiling_refuses_a_climb() {
    for mut stage in stages("#### .... ../# ####") {
        let id = stage.spawn(body(0, 24, 12, 24), Actor::Prop);
        assert!(stage.move_by(id, 40.0, 0.0).x.is_some());
        assert_eq!(stage.rect(id), Rect::new(28, 16, 12, 24));
    }
}

#[test]
fn a_ceiling_slope_leads_a_body_down() {
    for mut stage in stages(".v## .... ....") {
        let id = stage.spawn(body(0, 2, 8, 8), Actor::Prop);
        assert!(stage.move_by(id, 40.0, 0.0).is_free());
        assert_eq!(stage.rect(id).pos(), ivec2(40, 16));
    }
}

#[test]
fn the_back_of_a_slope_and_the_side_of_a_half_block_are_walls() {
    for map in ["... ..` ###", "... .._ ###", "... ..b ###"] {
        for mut stage in stages(map) {
            let id = stage.spawn(person(0, 32), Actor::Prop);
            assert!(stage.move_by(id, 30.0, 0.0).x.is_some());
            assert_eq!(stage.rect(id), person(20, 32).hitbox());
        }
    }
}

#[test]
fn a_one_way_slope_is_open_from_behind_and_below() {
    for mut stage in stages("..... ..... ..r.. .r... #####") {
        let id = stage.spawn(person(60, 64), faller());
        assert!(stage.move_by(id, -60.0, 0.0).is_free());
        assert_eq!(stage.feet(id), 64);
        stage.field.teleport(id, stage.area(person(34, 64).hitbox()).pos());
        assert!(stage.move_by(id, 0.0, -40.0).is_free());
        stage.wait(30);
        assert_eq!(stage.feet(id), 34);
    }
}

#[test]
fn a_rising_body_is_not_pulled_down_a_slope() {
    for mut stage in stages("... ... #`. ###") {
        let id = stage.spawn(person(18, 34).moving(vec2(4.0, -1.0)), Actor::Prop);
        stage.act(id, |me| me.slide());
        assert_eq!(stage.rect(id), person(22, 33).hitbox());
    }
}
