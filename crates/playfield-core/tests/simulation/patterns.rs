//! Patterns: what each step fires and when, what loading refuses, and the cap.

use crate::range::*;
use crate::snapshots::saved;
use crate::stage::*;
use playfield::Pattern::*;
use playfield::input::FIRE;
use playfield::{stock::*, *};

type Gallery = Playfield<Option<(Keys, Emitter)>>;

fn orb() -> Pattern {
    Pattern::shot("orb", 2.0)
}

fn book(main: Pattern) -> Patterns {
    let kinds = Patterns::default().bullet("orb", BulletSpec::default());
    kinds
        .bullet("shell", BulletSpec::default())
        .pattern("pair", orb().ring(2))
        .pattern("main", main)
}

/// An emitter at the origin that aims right, and a foe far above it.
fn gallery(main: Pattern) -> (Gallery, Id) {
    let mut field = range();
    field.bullets.load(&book(main), plain()).expect("it loads");
    field.spawn(body(-4, -1504, 8, 8).in_groups(FOES), None);
    let emitter = Emitter { aim: Angle::ZERO, ..Emitter::new("main") };
    let id = field.spawn(body(-4, -4, 8, 8), Some((Keys::default(), emitter)));
    (field, id)
}

/// The tick, place and speed of each orb that is fired in `ticks`.
fn orbs(field: &mut Gallery, ticks: u32) -> Vec<(u32, Vec2, Vec2)> {
    let (kind, mut all) = (field.bullets.kind("orb").expect("it is loaded"), Vec::new());
    for tick in 0..ticks {
        run(field, 1);
        all.extend(field.bullets.of(kind).iter().map(|(at, vel)| (tick, at, vel)));
        field.bullets.clear(kind);
    }
    all
}

/// The tick and heading in degrees of each orb that `pattern` fires in 20 ticks.
fn fired(pattern: Pattern) -> Vec<(u32, i32)> {
    let heading = |vel| (Angle::of(vel).to_degrees().round() as i32).rem_euclid(360);
    orbs(&mut gallery(pattern).0, 20)
        .into_iter()
        .map(|(tick, _, vel)| (tick, heading(vel)))
        .collect()
}

fn ticks(pattern: Pattern) -> Vec<u32> {
    fired(pattern).into_iter().map(|(tick, _)| tick).collect()
}

#[test]
fn rings_fans_turns_and_aims_point_their_shots() {
    let cases: [(Pattern, &[i32]); 10] = [
        (orb(), &[0]),
        (orb().ring(4), &[0, 90, 180, 270]),
        (orb().ring(0), &[]),
        (orb().fan(3, 60.0), &[330, 0, 30]),
        (orb().fan(1, 60.0), &[0]),
        (orb().turn(45.0), &[45]),
        (orb().aimed(), &[270]),
        (orb().fan(2, 20.0).aimed().turn(77.0), &[260, 280]),
        (orb().fan(2, 20.0).ring(2), &[350, 10, 170, 190]),
        (Use("pair".into()).turn(10.0), &[10, 190]),
    ];
    for (pattern, headings) in cases {
        assert_eq!(fired(pattern), Vec::from_iter(headings.iter().map(|&it| (0, it))));
    }
}

#[test]
fn a_line_speeds_up_and_an_offset_moves_the_start() {
    let (mut field, _) = gallery(Offset(3.0, -5.0, orb().line(3, 0.5).into()));
    assert_eq!(orbs(&mut field, 5), [2.0, 2.5, 3.0].map(|x| (0, vec2(3.0, -5.0), vec2(x, 0.0))));
}

#[test]
fn waits_repeats_and_sequences_time_their_shots() {
    assert_eq!(ticks(orb().after(7)), [7]);
    assert_eq!(ticks(orb().repeat(3)), [0, 0, 0]);
    assert_eq!(ticks(orb().then_wait(4).repeat(3)), [0, 4, 8]);
    assert_eq!(ticks(orb().after(4).repeat(3)), [4, 8, 12]);
    assert_eq!(ticks(orb().then_wait(6).forever()), [0, 6, 12, 18]);
    assert_eq!(ticks(orb().forever()), Vec::from_iter(0..20));
    assert_eq!(ticks(orb().then_wait(1).repeat(2).then_wait(6).repeat(2)), [0, 1, 8, 9]);
    assert_eq!(ticks(Sequence(vec![orb().after(2), orb(), orb().after(3)])), [2, 2, 5]);
    assert_eq!(ticks(Sequence(vec![Together(vec![orb().after(5), orb()]), orb()])), [0, 5, 5]);
    assert_eq!(ticks(Sequence(vec![orb().after(9).forever().repeat(2), orb()])), [9, 18]);
    assert_eq!(ticks(Sequence(vec![Wait(9).repeat(0), Together(vec![]), orb()])), [0]);
    assert_eq!(ticks(orb().after(u32::MAX).after(9).repeat(u32::MAX)), [0; 0]);
}

#[test]
fn a_spiral_turns_from_each_copy_to_the_next() {
    let arms = orb().ring(2).then_wait(3).spiral(2, 25.0);
    assert_eq!(fired(arms), [(0, 0), (0, 180), (3, 25), (3, 205)]);
    assert_eq!(fired(orb().after(2).spiral(2, 5.0).ring(2)), [(2, 0), (2, 180), (4, 5), (4, 185)]);
}

#[test]
fn random_shots_fill_their_arc_and_range_of_speeds() {
    let all = orbs(&mut gallery(orb().random(40.0, 1.0).repeat(300)).0, 1);
    let span = |measure: fn(Vec2) -> f32| {
        let values = all.iter().map(|shot| measure(shot.2).round() as i32);
        (values.clone().min(), values.max())
    };
    assert_eq!(span(|vel| Angle::of(vel).to_degrees()), (Some(-20), Some(20)));
    assert_eq!(span(|vel| vel.length() * 10.0), (Some(20), Some(30)));
}

#[test]
fn a_carrier_fires_along_its_heading_and_goes_when_its_pattern_ends() {
    let (mut field, _) = gallery(orb().after(4).repeat(2).carried_by("shell", 3.0).turn(90.0));
    let drop = |tick| (tick, vec2(0.0, 3.0 * tick as f32), vec2(0.0, 2.0));
    assert_eq!((orbs(&mut field, 10), field.bullets.len()), (vec![drop(5), drop(9)], 1));
    assert_eq!((orbs(&mut field, 1), field.bullets.len()), (vec![], 0));
}

#[test]
fn a_patterns_laser_is_held_by_the_sprite_that_fires_it() {
    let (mut field, id) =
        gallery(Offset(0.0, -6.0, Pattern::Laser("orb".into(), 2e3, 5).aimed().into()));
    assert_eq!((shots(&mut field, 6).len(), shots(&mut field, 2).len()), (0, 2));
    assert_eq!(field.bullets.lasers()[0].holder, Some((id, vec2(0.0, -6.0))));
}

#[test]
fn an_emitter_with_a_trigger_starts_anew_at_each_press() {
    let (mut field, id) = gallery(orb().then_wait(3).forever());
    let emitter = Emitter { trigger: Some(FIRE), ..Emitter::new("main") };
    *field.stack_mut(id).expect("it is there") = Some((Keys::default(), emitter));
    let counts = [false, true, true, false, true, true, true, true].map(|held| {
        field.tick(&Input::default().then(held.then_some(FIRE)));
        field.bullets.len()
    });
    assert_eq!(counts, [0, 1, 1, 1, 2, 2, 2, 3]);
}

#[test]
fn a_spec_changes_only_what_it_names() {
    let spec = BulletSpec { radius: Some(5.0), curve: Some(2.0), ..BulletSpec::default() };
    let (mut bullets, base) = (Bullets::default(), BulletStyle { damage: 7, ..plain() });
    bullets.load(&Patterns::default().bullet("orb", spec), base).expect("it loads");
    let style = bullets.of(bullets.kind("orb").expect("it is loaded")).style();
    assert_eq!(*style, BulletStyle { radius: 5.0, curve: Angle::degrees(2.0), ..base });
}

#[test]
fn a_spec_that_names_a_sheet_keeps_the_rest_of_the_look() {
    let spec = BulletSpec { sheet: Some("orb".into()), ..BulletSpec::default() };
    let glowing = |look: Look| look.tinted(Color::hex(0xff8000)).offset_by(1, 2);
    let base = BulletStyle { look: glowing(Look::new("shot").playing("spin")), ..plain() };
    let mut bullets = Bullets::default();
    bullets.load(&Patterns::default().bullet("orb", spec), base).expect("it loads");
    let style = bullets.of(bullets.kind("orb").expect("it is loaded")).style();
    assert_eq!(style.look, glowing(Look::new("orb")));
}

#[test]
fn a_mistake_is_named_and_changes_nothing() {
    let used = |name: &str| Use(name.into());
    let doubled = (0..20).fold(book(orb()).pattern("0", orb()), |book, i| {
        book.pattern(&(i + 1).to_string(), Sequence(vec![used(&i.to_string()); 2]))
    });
    let odd = BulletSpec { gravity: Some((0.0, f32::NAN)), ..BulletSpec::default() };
    let cases = [
        (
            book(Pattern::shot("ord", 1.0)),
            r#""main": no bullet is named "ord"; there are: orb, shell"#,
        ),
        (book(used("par").carried_by("shell", 1.0)), r#""main": no pattern is named "par""#),
        (book(used("main").after(1)), r#"it uses "main" without end"#),
        (book(used("other")).pattern("other", used("main")), "without end"),
        (book((0..99).fold(orb(), |it, _| it.turn(1.0))), "nests more than 64 deep"),
        (doubled, "more than 65535 steps"),
        (book(orb().ring(u32::MAX)), "steps in one tick"),
        (book(orb().ring(70_000).fan(70_000, 9.0)), "steps in one tick"),
        (book(Together([vec![Wait(0); 999], vec![orb()]].concat()).ring(99_999)), "in one tick"),
        (book(Pattern::shot("orb", f32::NAN)), r#""main": NaN is not a finite number"#),
        (book(orb().random(1.0, f32::INFINITY).ring(2)), "inf is not a finite number"),
        (book(orb()).bullet("odd", odd), r#"bullet "odd": NaN is not a finite number"#),
        (book(orb()).pattern("liquid", orb()).pattern("costarring", orb()), "have one hash"),
    ];
    let (mut field, _) = gallery(orb().forever().carried_by("shell", 1.0));
    run(&mut field, 3);
    let before = checksum(&field);
    for (book, cause) in cases {
        let book = Patterns { file: "boss.ron".into(), ..book };
        let error = field.bullets.load(&book, plain()).expect_err(cause).to_string();
        assert!(error.starts_with("boss.ron: ") && error.contains(cause), "{error}");
        assert_eq!(checksum(&field), before);
    }
}

#[test]
fn reloading_never_runs_out_of_steps_and_carriers_finish_what_they_began() {
    let big = |last| Sequence([vec![Wait(0); 2000], vec![last]].concat());
    let (mut field, _) = gallery(big(orb().turn(90.0).after(5).carried_by("shell", 1.0)));
    run(&mut field, 2);
    let other = Patterns::default().pattern("kept", orb().turn(180.0));
    field.bullets.load(&other, plain()).expect("it loads");
    for _ in 0..50 {
        field.bullets.load(&book(big(orb().after(3))), plain()).expect("it loads again");
    }
    field.spawn(body(0, 0, 8, 8), Some((Keys::default(), Emitter::new("kept"))));
    let speeds: Vec<_> = orbs(&mut field, 9).into_iter().map(|(.., vel)| vel).collect();
    assert_eq!(speeds, [vec2(0.0, -2.0), vec2(2.0, 0.0), vec2(0.0, 2.0)]);
    assert_eq!(field.bullets.batches().len(), 2);
}

#[test]
fn a_pattern_that_multiplies_without_end_meets_the_cap_and_says_so() {
    for cap in [1000, Bullets::CAP] {
        let (mut field, _) = gallery(Use("main".into()).ring(200).carried_by("shell", 1.0));
        field.bullets.cap = cap;
        let capped = log(&mut field, 5).iter().filter(|&&event| event == Event::Capped).count();
        assert!(capped >= 2 && field.bullets.len() <= cap as usize);
    }
    let (mut field, _) = gallery(orb().ring(10));
    field.bullets.cap = 10;
    assert_eq!((log(&mut field, 3), field.bullets.len()), (vec![], 10));
}

#[test]
fn a_copy_made_at_any_tick_of_a_pattern_runs_on_alike() {
    let burst = orb().random(90.0, 1.0).aimed().ring(3).after(4).repeat(2).carried_by("shell", 2.0);
    let main =
        Together(vec![burst.then_wait(3).spiral(99, 47.0), Pattern::Laser("orb".into(), 99.0, 9)]);
    let (mut field, _) = gallery(main);
    let spec = BulletSpec { pierces: Some(true), graze: Some(9.0), ..BulletSpec::default() };
    field.bullets.load(&Patterns::default().bullet("orb", spec), plain()).expect("it loads");
    (0..6).for_each(|i| _ = field.spawn(body(25, i * 12 - 36, 9, 9).in_groups(FOES), None));
    let tick = |field: &mut Gallery| {
        run(field, 1);
        checksum(field)
    };
    let history: Vec<_> = (0..50).map(|_| (field.clone(), tick(&mut field))).collect();
    assert!(field.bullets.len() > 50 && field.events().len() > 1);
    for (at, (snapshot, _)) in history.iter().enumerate() {
        field.clone_from(snapshot);
        for copy in [&mut saved(snapshot), &mut field] {
            assert!(history[at..].iter().all(|(_, sum)| tick(copy) == *sum), "from tick {at}");
        }
    }
}
