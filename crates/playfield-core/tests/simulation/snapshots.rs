//! Checksums, clones and saves.

use crate::random::{actions, crowd};
use crate::stage::*;
use playfield::*;

#[test]
fn all_nans_are_one_and_so_are_both_zeros() {
    assert_eq!(checksum(&f32::NAN), checksum(&f32::from_bits(0xffc0_1234)));
    assert_eq!(checksum(&f64::NAN), checksum(&-f64::NAN));
    assert_eq!(checksum(&(0.0_f32, 0.0_f64)), checksum(&(-0.0_f32, -0.0_f64)));
    assert_ne!(checksum(&f32::NAN), checksum(&0.0_f32));
}

#[test]
fn a_checksum_sees_structure_and_every_part_of_a_long_value() {
    assert_ne!(checksum(&(vec![1, 2], vec![3])), checksum(&(vec![1], vec![2, 3])));
    assert_ne!(checksum(&("ab", "c")), checksum(&("a", "bc")));
    assert_ne!(checksum(&(Some(0), None::<i32>)), checksum(&(None::<i32>, Some(0))));
    let with_one_at = |at| checksum(&(0..1500).map(|i| u16::from(i == at)).collect::<Vec<_>>());
    assert_eq!((0..1500).map(with_one_at).collect::<std::collections::BTreeSet<_>>().len(), 1500);
}

#[test]
fn an_unhashed_value_is_saved_but_not_summed() {
    assert_eq!(checksum(&(1, Unhashed(2))), checksum(&(1, Unhashed(3))));
    assert_eq!(saved(&Unhashed(7)).0, 7);
}

#[test]
fn a_shared_value_is_summed_anew_after_each_change() {
    let mut shared = Shared::new(vec![1, 2, 3]);
    let (snapshot, before) = (shared.clone(), checksum(&shared));
    shared.make_mut()[0] = 9;
    assert_ne!(checksum(&shared), before);
    assert_eq!((checksum(&snapshot), checksum(&saved(&shared))), (before, checksum(&shared)));
    shared.make_mut()[0] = 1;
    assert_eq!(checksum(&shared), before);
}

#[test]
fn a_fields_checksum_sees_a_fraction_a_tile_and_the_random_numbers() {
    let mut stage = floors("#", 4, 2).next().expect("there are two");
    let id = stage.spawn(person(0, 20), Actor::Prop);
    let changes: [&dyn Fn(&mut Field); 3] = [
        &|field| _ = field.act(id, |me| me.move_x(0.25)),
        &|field| field.tiles.set(IVec2::ONE, tile('-')),
        &|field| _ = field.rng().int(0..2),
    ];
    for change in changes {
        let before = checksum(&stage.field);
        change(&mut stage.field);
        assert_ne!(checksum(&stage.field), before);
    }
}

pub fn saved<T: State>(value: &T) -> T {
    postcard::from_bytes(&postcard::to_stdvec(value).expect("it saves")).expect("it loads")
}

#[test]
fn a_copy_made_at_any_tick_amid_many_contacts_runs_on_alike() {
    const TICKS: u64 = 120;
    for seed in 0..3 {
        let tick = |field: &mut Field| {
            let now = field.ticks();
            let held = [now.saturating_sub(1), now].map(|tick| actions(seed, tick));
            field.tick(&held.into_iter().fold(Input::default(), Input::then));
            checksum(field)
        };
        let mut field = crowd(seed, false).field;
        let history: Vec<_> = (0..TICKS).map(|_| (field.clone(), tick(&mut field))).collect();
        assert!(field.events().len() > 3, "the crowd is in contact");
        // This one has another world's indexes and buffers.
        let mut reused = crowd(seed + 1, true).field;
        for (at, (snapshot, _)) in history.iter().enumerate() {
            reused.clone_from(snapshot);
            for copy in [&mut snapshot.clone(), &mut saved(snapshot), &mut reused] {
                for (_, expected) in history[at..].iter().take(40) {
                    assert_eq!(tick(copy), *expected, "seed {seed}, from tick {at}");
                }
            }
        }
    }
}
