//! Timers and tweens.

use crate::snapshots::saved;
use playfield::*;

const EASES: [Ease; 6] = [Ease::Linear, Ease::In, Ease::Out, Ease::InOut, Ease::Back, Ease::Bounce];

#[test]
fn a_timer_rings_once_or_over_and_over() {
    let rings = |mut timer: Timer| Vec::from_iter((1..=7).filter(|_| timer.tick()));
    assert_eq!((rings(Timer::after(3)), rings(Timer::every(3))), (vec![3], vec![3, 6]));
    assert_eq!((rings(Timer::after(0)), rings(Timer::every(0)).len()), (vec![1], 7));
    assert!(rings(Timer::default()).is_empty());
}

#[test]
fn each_ease_goes_from_0_to_1_without_a_jump() {
    for ease in EASES {
        let way = Vec::from_iter((0..=1000).map(|i| ease.at(i as f32 / 1000.0)));
        assert_eq!([way[0], way[1000], ease.at(-3.0), ease.at(3.0)], [0.0, 1.0, 0.0, 1.0]);
        assert!(way.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.006), "{ease:?}");
        let most = way.into_iter().fold(0.0, f32::max);
        assert!((most - if ease == Ease::Back { 1.1 } else { 1.0 }).abs() < 0.001, "{ease:?}");
    }
}

#[test]
fn a_tween_arrives_exactly_and_on_time_also_after_a_save() {
    for ease in EASES {
        let mut tween = Tween::new(0.1, 1e-3, 7, ease);
        (0..6).for_each(|_| _ = tween.tick());
        let mut copy = saved(&tween);
        assert!(!copy.is_done() && copy.value() == tween.value());
        assert_eq!((copy.tick(), copy.is_done(), copy.tick()), (1e-3, true, 1e-3));
    }
    assert_eq!(Tween::new(Angle::UP, Angle::DOWN, 0, Ease::In).value(), Angle::DOWN);
}
