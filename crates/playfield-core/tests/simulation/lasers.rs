//! Beams: their warning, reach, holder and sweep.

use crate::range::*;
use crate::stage::*;
use playfield::{stock::*, *};

fn beam(field: &mut Field, style: BulletStyle, length: f32) -> Laser {
    Laser::new(field.bullets.add_kind(style), vec2(0.5, 4.5), Angle::ZERO, length)
}

#[test]
fn a_laser_warns_and_then_hits_in_each_tick_of_its_lifetime() {
    let mut field = range();
    foe(&mut field, 50, 0, 8, 8);
    let mut laser = beam(&mut field, BulletStyle { lifetime: Some(2), ..plain() }, 100.0);
    laser.warning = 3;
    field.bullets.add_laser(laser);
    let ticks = [(); 6].map(|()| (shots(&mut field, 1).len(), field.bullets.len()));
    assert_eq!(ticks, [(0, 1), (0, 1), (0, 1), (1, 1), (1, 1), (0, 0)]);
}

#[test]
fn a_laser_ends_when_its_lifetime_is_cut_to_less_than_its_age() {
    let mut field = range();
    let laser = beam(&mut field, plain(), 100.0);
    field.bullets.add_laser(laser);
    run(&mut field, 10);
    field.bullets.style_mut(laser.kind).lifetime = Some(3);
    run(&mut field, 1);
    assert!(field.bullets.is_empty());
}

#[test]
fn a_laser_ends_at_the_first_foe_unless_it_pierces() {
    for (pierces, hit, reach) in [(false, 1..2, 27.5), (true, 0..2, 100.0)] {
        let mut field = range();
        let ids = [70, 30, 103].map(|x| foe(&mut field, x, 0, 8, 8));
        let laser = beam(&mut field, BulletStyle { pierces, ..plain() }, 100.0);
        field.bullets.add_laser(laser);
        assert_eq!(victims(&mut field, 1), ids[hit]);
        assert!((field.bullets.lasers()[0].reach() - reach).abs() < 0.01);
    }
}

#[test]
fn a_laser_of_any_length_hits_and_one_of_nan_is_removed() {
    for (length, hits, left) in
        [(1e12, 1, 1), (f32::INFINITY, 1, 1), (-9.0, 0, 1), (f32::NAN, 0, 0)]
    {
        let mut field = range();
        let [_, ahead] = [-20, 900].map(|x| foe(&mut field, x, 0, 8, 8));
        let laser = beam(&mut field, plain(), length);
        field.bullets.add_laser(laser);
        assert_eq!((victims(&mut field, 1), field.bullets.len()), (vec![ahead; hits], left));
    }
}

#[test]
fn a_wall_cuts_a_laser_short_unless_it_passes_walls() {
    for (walls, hits, reach) in [(Walls::Stop, 0, 31.0), (Walls::Pass, 1, 57.5)] {
        let mut field = stages("..#..").next().expect("there are two").field;
        foe(&mut field, 60, 0, 8, 8);
        let laser = beam(&mut field, BulletStyle { walls, ..plain() }, 100.0);
        field.bullets.add_laser(laser);
        assert_eq!(shots(&mut field, 1).len(), hits);
        assert!((field.bullets.lasers()[0].reach() - reach).abs() < 0.01);
    }
}

#[test]
fn a_laser_moves_and_goes_with_its_holder() {
    let mut field = range();
    let holder = field.spawn(body(0, 0, 8, 8).moving(vec2(2.0, 1.0)), Actor::Drifter(Drift));
    let mut laser = beam(&mut field, plain(), 100.0);
    laser.holder = Some((holder, vec2(5.0, 0.0)));
    field.bullets.add_laser(laser);
    run(&mut field, 10);
    assert_eq!(field.bullets.lasers()[0].start(), vec2(29.0, 14.0));
    field.remove(holder);
    run(&mut field, 1);
    assert!(field.bullets.is_empty());
}

#[test]
fn a_laser_sweeps_by_its_curve_once_it_is_lit() {
    let mut field = range();
    let [below, behind] = [(-4, 60), (-60, 0)].map(|(x, y)| foe(&mut field, x, y, 8, 8));
    let mut laser = beam(&mut field, BulletStyle { curve: Angle::degrees(30.0), ..plain() }, 99.0);
    laser.warning = 4;
    field.bullets.add_laser(laser);
    assert_eq!(victims(&mut field, 6), []);
    assert_eq!((victims(&mut field, 1), victims(&mut field, 3)), (vec![below], vec![behind]));
}
