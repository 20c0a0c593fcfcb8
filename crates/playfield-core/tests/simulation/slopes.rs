//! Floors and ceilings that slant.

use crate::stage::*;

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
