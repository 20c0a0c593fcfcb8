//! Many bullets at once: the grid and the SIMD paths against a plain model, and each other.

use crate::range::*;
use crate::stage::*;
use playfield::*;
use std::process::Command;

const AREA: Rect = Rect::new(0, 0, 1024, 768);

/// When a bullet of radius 2 enters `target`, by slabs. The tests' numbers make this exact.
fn entry(from: Vec2, by: Vec2, target: Rect) -> Option<f64> {
    let (target, mut enter, mut leave) = (target.grown(2), 0.0_f64, 1.0_f64);
    for axis in 0..2 {
        let time = |edge: i32| (f64::from(edge) - f64::from(from[axis])) / f64::from(by[axis]);
        let (a, b) = (time(target.pos()[axis]), time(target.end()[axis]));
        (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
    }
    (enter <= leave).then_some(enter)
}

fn foes(field: &mut Field, count: usize, rng: &mut Rng) -> Vec<(Id, Rect)> {
    let spawn = |i| {
        let most = if i % 64 == 0 { 200 } else { 9 };
        let (x, y) = (rng.int(0..AREA.w), rng.int(0..AREA.h));
        let id = foe(field, x, y, rng.int(1..most), rng.int(1..most));
        (id, field[id].hitbox())
    };
    (0..count).map(spawn).collect()
}

#[test]
fn a_swarm_hits_just_what_a_search_of_every_target_would() {
    for (count, fresh) in [(1, 1100), (4, 700), (256, 1100), (4096, 250)] {
        let (mut field, mut rng) = (Playfield::new(&Kit::default(), AREA), Rng::new(count as u64));
        let (targets, kind) = (foes(&mut field, count, &mut rng), field.bullets.add_kind(plain()));
        let (mut model, mut hits) = (Vec::new(), 0);
        for top in [8, 8, 8, 2, 30, 8, 300, 8] {
            for _ in 0..fresh {
                // Never on a whole pixel, so no bullet ends just on an edge.
                let at =
                    ivec2(rng.int(0..AREA.w), rng.int(0..AREA.h)).as_vec2() + vec2(0.125, 0.375);
                let vel = ivec2(rng.int(-top..top + 1), rng.int(-top..top + 1)).as_vec2();
                field.bullets.spawn(kind, at, vel);
                model.push((at, vel));
            }
            let mut expected = Vec::new();
            model.retain_mut(|(at, vel)| {
                let met = targets.iter().filter_map(|&(id, it)| Some((entry(*at, *vel, it)?, id)));
                let first = met.min_by(|a, b| a.0.total_cmp(&b.0));
                expected.extend(first.map(|(_, id)| id));
                *at += *vel;
                first.is_none() && AREA.grown(16).contains(at.floor().as_ivec2())
            });
            let mut found = victims(&mut field, 1);
            found.sort();
            expected.sort();
            assert_eq!(found, expected, "{count} targets");
            assert_eq!(sorted(field.bullets.of(kind).iter()), sorted(model.iter().copied()));
            hits += found.len();
        }
        assert!(hits > 5, "{count} targets were hit {hits} times");
    }
}

fn sorted(bullets: impl Iterator<Item = (Vec2, Vec2)>) -> Vec<[u32; 4]> {
    let mut bits: Vec<_> = bullets.map(|(a, b)| [a.x, a.y, b.x, b.y].map(f32::to_bits)).collect();
    bits.sort_unstable();
    bits
}

/// The checksums of all ticks, as one, for each way of flying among few foes and among many.
fn checksums() -> Vec<u64> {
    let turn = Angle::degrees(1.7);
    let styles = [
        plain(),
        BulletStyle { curve: turn, gravity: vec2(0.01, 0.02), ..plain() },
        BulletStyle { accel: 0.07, max_speed: 7.0, ..plain() },
        BulletStyle { homing: turn, lifetime: Some(20), ..plain() },
        BulletStyle { pierces: true, graze: 3.0, ..plain() },
    ];
    let fly = |(style, count)| {
        let (mut field, mut rng) = (Playfield::new(&Kit::default(), AREA), Rng::new(5));
        foes(&mut field, count, &mut rng);
        let kind = field.bullets.add_kind(style);
        (0..40).fold(0, |sum, _| {
            for _ in 0..77 {
                let at = vec2(rng.float(0.0..1024.0), rng.float(0.0..768.0));
                field.bullets.spawn(kind, at, rng.angle().unit() * rng.float(0.0..9.0));
            }
            field.bullets.spawn(kind, Vec2::ONE, Vec2::NAN);
            run(&mut field, 1);
            checksum(&(sum, &field))
        })
    };
    styles.into_iter().flat_map(|style| [(style, 3), (style, 60)]).map(fly).collect()
}

#[test]
fn every_set_of_simd_instructions_gives_the_same_checksums() {
    // The instructions are chosen once in a process, so this test runs itself in others.
    const CHILD: &str = "PLAYFIELD_TEST_CHECKSUMS";
    let own = format!("{:x?}", checksums());
    if let Ok(expected) = std::env::var(CHILD) {
        return assert_eq!(own, expected, "with {}", simd::name());
    }
    for level in ["off", "avx2", "best"] {
        let mut child = Command::new(std::env::current_exe().expect("the test has a path"));
        child.arg("every_set_of_simd").env(CHILD, &own).env("PLAYFIELD_SIMD", level);
        let said = String::from_utf8(child.output().expect("it runs").stdout).expect("it is text");
        assert!(said.contains(" 1 passed"), "{said}");
    }
}
