//! Triggers, groups and forms.

use crate::random::{pick, rect_in};
use crate::stage::*;
use playfield::art::{Mask, Sheet};
use playfield::{stock::*, *};
use proptest::prelude::{ProptestConfig, Strategy, any, prop_assert_eq, prop_oneof, proptest};
use proptest::{collection::vec, test_runner::RngSeed};

const A: Groups = Groups::custom(0);
const B: Groups = Groups::custom(1);

/// Runs a tick, and gives its overlaps.
fn overlaps(field: &mut Field) -> Vec<(Id, Id, Phase)> {
    run(field, 1);
    let overlap = |event: &Event| match *event {
        Event::Overlap { id, other, phase } => Some((id, other, phase)),
        _ => None,
    };
    field.events().iter().filter_map(overlap).collect()
}

#[test]
fn a_trigger_reports_enter_stay_and_leave() {
    let mut field = open_field(&Kit::default());
    let zone = field.spawn(body(20, 0, 20, 20).noticing(A), Actor::Prop);
    let id =
        field.spawn(body(0, 0, 10, 10).in_groups(A).moving(vec2(10.0, 0.0)), Actor::Drifter(Drift));
    for phase in [None, Some(Phase::Enter), Some(Phase::Stay), Some(Phase::Leave), None] {
        assert_eq!(overlaps(&mut field), Vec::from_iter(phase.map(|phase| (zone, id, phase))));
    }
}

#[test]
fn removing_a_sprite_or_its_group_ends_its_overlaps_once() {
    let mut field = open_field(&Kit::default());
    let zone = field.spawn(body(0, 0, 20, 20).noticing(A), Actor::Prop);
    let [a, b] = [0, 5].map(|x| field.spawn(body(x, 0, 9, 9).in_groups(A), Actor::Prop));
    run(&mut field, 1);
    field.remove(a);
    field[b].groups = Groups::NONE;
    assert_eq!(overlaps(&mut field), [(zone, a, Phase::Leave), (zone, b, Phase::Leave)]);
    assert_eq!(overlaps(&mut field), []);
}

#[test]
fn overlaps_follow_the_masks_in_the_order_of_spawning() {
    for seed in 0..20 {
        let (mut rng, mut field) = (Rng::new(seed), open_field(&Kit::default()));
        for _ in 0..rng.int(2..150) {
            let [groups, mask] = [(); 2].map(|()| pick(&mut rng, &[Groups::NONE, A, A, B, A | B]));
            let body =
                Body::new(rect_in(&mut rng, ivec2(200, 200), 64)).in_groups(groups).noticing(mask);
            field.spawn(
                body.moving(vec2(rng.float(-5.0..5.0), rng.float(-5.0..5.0))),
                Actor::Drifter(Drift),
            );
        }
        let mut before = Vec::new();
        for _ in 0..10 {
            let (found, mut expected) = (overlaps(&mut field), Vec::new());
            for ((id, a, _), (other, b, _)) in
                field.sprites().flat_map(|a| field.sprites().map(move |b| (a, b)))
            {
                let now = id != other && a.mask.has(b.groups) && a.hitbox().overlaps(b.hitbox());
                expected.extend(match (before.binary_search(&(id, other)).is_ok(), now) {
                    (false, true) => Some((id, other, Phase::Enter)),
                    (true, true) => Some((id, other, Phase::Stay)),
                    (true, false) => Some((id, other, Phase::Leave)),
                    (false, false) => None,
                });
            }
            assert_eq!(found, expected, "seed {seed}");
            before =
                found.iter().filter(|it| it.2 != Phase::Leave).map(|it| (it.0, it.1)).collect();
        }
    }
}

fn meet(kit: &Kit, a: Body, b: Body) -> bool {
    let mut field = open_field(kit);
    for body in [a, b] {
        field.spawn(body.in_groups(A).noticing(A), Actor::Prop);
    }
    let found = overlaps(&mut field).len();
    assert_ne!(found, 1, "each meets the other, or neither does");
    found == 2
}

#[test]
fn circles_miss_where_only_their_boxes_meet() {
    let (kit, circle) = (Kit::default(), |x, y| body(x, y, 10, 10).formed(Form::Circle));
    for sign in [1, -1] {
        assert!(meet(&kit, circle(0, 0), circle(7 * sign, 7)));
        assert!(!meet(&kit, circle(0, 0), circle(6 * sign, 8)), "they only touch");
        assert!(meet(&kit, circle(0, 0), body(8 * sign, 8, 10, 10)));
        assert!(!meet(&kit, circle(0, 0), body(9 * sign, 8, 10, 10)));
    }
}

#[test]
fn a_mask_meets_only_at_its_pixels_and_flips_with_its_look() {
    let (mut kit, size) = (Kit::default(), IVec2::splat(8));
    kit.sheets.insert("wedge", Sheet::new(size, 1));
    kit.sheets.set_masks("wedge", vec![Mask::from_fn(size, |at| at.x <= at.y)]);
    let wedge = |x, y| body(x, y, 8, 8).showing(Look::new("wedge")).formed(Form::Mask);
    let mut flipped = wedge(0, 0);
    flipped.look.flip_x = true;
    for at in Rect::at(IVec2::ZERO, size).points() {
        assert_eq!(meet(&kit, wedge(0, 0), body(at.x, at.y, 1, 1)), at.x <= at.y);
        assert_eq!(meet(&kit, flipped, body(at.x, at.y, 1, 1)), 7 - at.x <= at.y);
        assert_eq!(meet(&kit, wedge(0, 0), wedge(at.x, -at.y)), at.x + at.y < 8);
    }
    assert!(!meet(&kit, wedge(0, 0), body(4, -2, 6, 6).formed(Form::Circle)));
}

#[test]
fn contact_hurts_again_only_when_invulnerability_has_run_out() {
    let mut field = open_field(&Kit::default());
    let id = field.spawn(body(0, 0, 8, 8).noticing(A).fighting(10, 0), Actor::Mortal(Health));
    field[id].grace = 5;
    for _ in 0..2 {
        field.spawn(body(4, 4, 8, 8).in_groups(A).fighting(1, 4), Actor::Prop);
    }
    for health in [6, 2].into_iter().flat_map(|health| [health; 5]) {
        run(&mut field, 1);
        assert_eq!(field[id].health, health);
    }
    run(&mut field, 1);
    assert_eq!(field.events().iter().filter(|&&event| event == Event::Died { id }).count(), 1);
}

fn boxes() -> impl Strategy<Value = Vec<Rect>> {
    let within = |place: i32, size: i32| {
        (-place..place, -place..place, -1..size, -1..size)
            .prop_map(|(x, y, w, h)| Rect::new(x, y, w, h))
    };
    let anywhere = any::<[i32; 4]>().prop_map(|[x, y, w, h]| Rect::new(x, y, w, h));
    prop_oneof![
        vec(within(200, 40), 0..300),
        vec(within(3, 4), 0..80),
        vec(prop_oneof![20 => within(300, 20), 1 => within(4_000_000, 8_000_000)], 0..200),
        vec(prop_oneof![within(50, 30), anywhere], 0..100),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_broad_phase_finds_what_brute_force_does(rounds in vec(boxes(), 3)) {
        let mut broad = BroadPhase::default();
        for boxes in rounds {
            let mut found: Vec<_> =
                broad.pairs(&boxes).iter().map(|&[a, b]| (a.min(b) as usize, a.max(b) as usize)).collect();
            found.sort_unstable();
            let all = (0..boxes.len()).flat_map(|a| (a + 1..boxes.len()).map(move |b| (a, b)));
            let expected: Vec<_> = all.filter(|&(a, b)| boxes[a].overlaps(boxes[b])).collect();
            prop_assert_eq!(found, expected);
        }
    }
}
