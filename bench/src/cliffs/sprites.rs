//! Nanoseconds a sprite, or a query.

use crate::race::{Report, plain};
use crate::walkers::{self, GRAVITY, MAP, Walker};
use playfield::stock::Path;
use playfield::*;
use std::hint::black_box;

#[state]
#[derive(Behaviour)]
enum Actor {
    Walker(Walker),
    Lift(Path),
}

type Field = Playfield<Actor, Shape>;

const GROUP: Groups = Groups::custom(0);

fn walker(field: &mut Field, dress: impl Fn(Body) -> Body) -> Id {
    let (body, number) = (walkers::body(field), field.rng().int(0..i32::MAX) as u32);
    field.spawn(dress(body), Actor::Walker(Walker { number, gravity: GRAVITY }))
}

fn crowd(solids: &[Shape], dress: impl Fn(Body) -> Body) -> Field {
    let mut field = walkers::map(MAP, solids);
    (0..10_000).for_each(|_| _ = walker(&mut field, &dress));
    field
}

fn ticks<B: Behaviour, T: Tile>(report: &mut Report, case: &str, mut field: Playfield<B, T>) {
    (0..100).for_each(|_| field.tick(&Input::default()));
    let count = field.sprites().count().max(1);
    report.race(case, count, vec![plain("playfield", || field.tick(&Input::default()))]);
}

pub fn run(report: &mut Report) {
    ticks(report, "an empty tick", walkers::map::<()>(MAP, &[Shape::Full]));
    walkers::race(report, "10 walkers", MAP, 10);
    walkers::race(report, "100 walkers on 4096×4096 cells", IVec2::splat(4096), 100);
    walkers::race(report, "100k walkers", MAP, 100_000);

    let slopes = [Shape::Floor { left: 0, right: 16 }, Shape::Floor { left: 16, right: 0 }];
    ticks(
        report,
        "10k walkers, a quarter of tiles slopes",
        crowd(&[&[Shape::Full; 6][..], &slopes].concat(), |it| it),
    );
    ticks(
        report,
        "10k walkers that notice each other",
        crowd(&[Shape::Full], |it| it.in_groups(GROUP).noticing(GROUP)),
    );
    for (case, lifts) in [("10k walkers, 1 lift", 1), ("10k walkers, 2k lifts", 2000)] {
        let mut field = crowd(&[Shape::Full], |it| it);
        for i in 0..lifts {
            let lift = Body::new(Rect::at(walkers::body(&mut field).pos, ivec2(48, 8))).solid();
            field
                .spawn(lift, Actor::Lift(Path::back_and_forth([Dir::ALL[i % 4].unit() * 64], 1.0)));
        }
        ticks(report, case, field);
    }

    let mut pair = Playfield::<()>::new(&Kit::default(), Rect::new(0, 0, 2_000_000, 2_000_000));
    for at in [0, 1_000_000] {
        pair.spawn(Body::new(Rect::new(at, at, 8, 8)).in_groups(GROUP).noticing(GROUP), ());
    }
    ticks(report, "two a million pixels apart", pair);
    let mut heap = Playfield::<()>::new(&Kit::default(), Rect::new(0, 0, 320, 180));
    (0..10_000).for_each(|_| _ = heap.spawn(Body::new(Rect::new(0, 0, 8, 8)).in_groups(GROUP), ()));
    heap.spawn(Body::new(Rect::new(0, 0, 8, 8)).noticing(GROUP), ());
    ticks(report, "10k in one cell, and one that notices", heap);

    let mut field = crowd(&[Shape::Full], |it| it);
    let mut ids: Vec<_> = field.sprites().map(|(id, ..)| id).collect();
    let churn = plain("playfield", || {
        for _ in 0..1000 {
            let i = field.rng().int(0..10_000) as usize;
            field.remove(ids[i]);
            ids[i] = walker(&mut field, |it| it);
        }
        field.tick(&Input::default());
    });
    report.race("10k walkers, 10% replaced a tick", 10_000, vec![churn]);
}

pub fn queries(report: &mut Report) {
    let mut field = crowd(&[Shape::Full], |it| it.in_groups(GROUP));
    let points: Vec<_> = (0..1000).map(|_| walkers::body(&mut field).pos).collect();
    let scene = field.scene();
    let mut ask = |case, query: &dyn Fn(IVec2) -> usize| {
        let all = plain("playfield", || points.iter().for_each(|&at| _ = black_box(query(at))));
        report.race(case, points.len(), vec![all]);
    };
    ask("sprites in 64×64, of 10k", &|at| {
        scene.sprites_in(Rect::at(at, IVec2::splat(64)), GROUP).count()
    });
    ask("the nearest sprite, of 10k", &|at| scene.nearest(at.as_vec2(), GROUP).iter().count());
    ask("tiles in 64×64", &|at| scene.tiles_in(Rect::at(at, IVec2::splat(64))).count());
    ask("a ray of 300 px", &|at| scene.ray(at, at + ivec2(280, 100)).iter().count());
}
