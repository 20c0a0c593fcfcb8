//! Nanoseconds a bullet.

use crate::bullets::{Ours, Scene, race};
use crate::race::{Report, plain, rival};
use crate::walkers;
use playfield::stock::Emitter;
use playfield::*;

const COUNT: usize = 100_000;

pub fn run(report: &mut Report) {
    race(report, "100, 1 target", Scene::new(1, 8.0), 100);
    race(report, "100k at 32 px a tick, 1 target", Scene::new(1, 32.0), COUNT);
    race(report, "100k at 32 px a tick, 256 targets", Scene::new(256, 32.0), COUNT);
    race(report, "100k, 4,096 targets", Scene::new(4096, 8.0), COUNT);

    let base = BulletStyle::default();
    let homing = BulletStyle { homing: Angle::degrees(2.0), ..base };
    for (case, targets, style) in [
        ("100k curving", 1, BulletStyle { curve: Angle::degrees(1.0), ..base }),
        ("100k accelerating", 1, BulletStyle { accel: 0.02, max_speed: 8.0, ..base }),
        ("100k with lifetimes", 1, BulletStyle { lifetime: Some(200), ..base }),
        ("100k grazing", 1, BulletStyle { graze: 16.0, ..base }),
        ("100k homing, 1 target", 1, homing),
        ("100k homing, 256 targets", 256, homing),
        ("100k piercing, 256 targets", 256, BulletStyle { pierces: true, ..base }),
    ] {
        let mut ours = Ours::new(Scene::new(targets, 8.0), COUNT, style);
        report.race(case, COUNT, vec![rival("playfield", || (ours.tick(), None))]);
    }

    let mut field = walkers::map::<()>(ivec2(120, 68), &[Shape::Full]);
    let kind = field.bullets.add_kind(BulletStyle { walls: Walls::Bounce, ..base });
    for _ in 0..COUNT {
        let (at, vel) = (walkers::body(&mut field).centre(), field.rng().angle().unit() * 4.0);
        field.bullets.spawn(kind, at, vel);
    }
    report.race(
        "100k bouncing off tiles",
        COUNT,
        vec![plain("playfield", || field.tick(&Input::default()))],
    );

    let mut field = Playfield::<Emitter>::new(&Kit::default(), Rect::new(0, 0, 1920, 1080));
    let flower =
        Pattern::shot("plain", 4.0).fan(5, 10.0).ring(200).then_wait(1).spiral(360, 1.0).forever();
    let patterns =
        Patterns::default().bullet("plain", BulletSpec::default()).pattern("flower", flower);
    field.bullets.load(&patterns, base).unwrap();
    field.spawn(Body::centred(vec2(960.0, 540.0), 8, 8), Emitter::new("flower"));
    (0..400).for_each(|_| field.tick(&Input::default()));
    let alive = field.bullets.len();
    report.race(
        "a pattern that fires 1k a tick",
        alive,
        vec![plain("playfield", || field.tick(&Input::default()))],
    );
}
