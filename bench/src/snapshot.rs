//! Saving and restoring a playfield, and re-running ticks from a snapshot.

use crate::race::{Report, plain};
use crate::walkers::{self, MAP, SIZE, Walker};
use playfield::*;
use rapier2d::prelude as rapier;
use std::hint::black_box;

const COUNT: usize = 10_000;

/// The same walkers as dynamic bodies. A unit is a tile, the scale that Rapier is tuned for.
fn rapier_world(field: &Playfield<Walker, Shape>) -> rapier::PhysicsWorld {
    let (mut world, tiles) = (rapier::PhysicsWorld::new(), |pixels: Vec2| {
        rapier::Vector::new(pixels.x, pixels.y) / 16.0
    });
    let cuboid = |size: IVec2| {
        rapier::ColliderBuilder::cuboid(size.x as f32 / 32.0, size.y as f32 / 32.0).friction(0.0)
    };
    let mut cells = walkers::cells(MAP);
    for cell in Rect::at(IVec2::ZERO, MAP).points() {
        let row = |y: i32, w: i32| (y * MAP.x + cell.x) as usize..(y * MAP.x + cell.x + w) as usize;
        let w =
            cells[row(cell.y, MAP.x - cell.x)].iter().take_while(|&&solid| solid).count() as i32;
        if w > 0 {
            let h =
                (cell.y..MAP.y).take_while(|&y| !cells[row(y, w)].contains(&false)).count() as i32;
            (cell.y..cell.y + h).for_each(|y| cells[row(y, w)].fill(false));
            let block = Rect::at(cell * 16, ivec2(w, h) * 16);
            world.colliders.insert(cuboid(block.size()).translation(tiles(block.centre())));
        }
    }
    let mut groups = rapier::InteractionGroups::all();
    (groups.memberships, groups.filter) = (rapier::Group::GROUP_2, rapier::Group::GROUP_1);
    for (_, body, _) in field.sprites() {
        let rigid = rapier::RigidBodyBuilder::dynamic()
            .translation(tiles(body.centre()))
            .linvel(tiles(body.vel * 60.0));
        world
            .insert(rigid.lock_rotations().can_sleep(false), cuboid(SIZE).collision_groups(groups));
    }
    world.gravity = tiles(vec2(0.0, walkers::GRAVITY * 3600.0));
    (0..60).for_each(|_| world.step());
    world
}

fn copy(from: &rapier::PhysicsWorld, to: &mut rapier::PhysicsWorld) {
    to.islands.clone_from(&from.islands);
    to.broad_phase.clone_from(&from.broad_phase);
    to.narrow_phase.clone_from(&from.narrow_phase);
    to.bodies.clone_from(&from.bodies);
    to.colliders.clone_from(&from.colliders);
    to.impulse_joints.clone_from(&from.impulse_joints);
    to.multibody_joints.clone_from(&from.multibody_joints);
    to.soft_bodies.clone_from(&from.soft_bodies);
}

pub fn run(report: &mut Report) {
    let mut field = walkers::settled(walkers::map(MAP, &[Shape::Full]), COUNT);
    let (mut world, mut saved_world) = (rapier_world(&field), rapier::PhysicsWorld::new());
    let (mut saved, before) = (field.clone(), checksum(&field));
    let ours = plain("playfield", || {
        saved.clone_from(&field);
        field.clone_from(black_box(&saved));
    });
    let peer = plain("Rapier", || {
        copy(&world, &mut saved_world);
        copy(black_box(&saved_world), &mut world);
    });
    report.race("10k, save and restore", 1, vec![ours, peer]);
    if checksum(&field) != before {
        report.disagree("10k", "the restored playfield differs");
    }
    report.workload = "cliff-checksum";
    report.race("10k", 1, vec![plain("playfield", || _ = black_box(checksum(black_box(&field))))]);
}

/// What netplay does at worst in a frame: restore, then eight times save and tick.
pub fn rollback(report: &mut Report) {
    rerun(report, "8 ticks, 1k sprites, 50k bullets", Groups::NONE);
    rerun(report, "the same, sprites noticing each other", Groups::ALL);
}

/// Bullets hit the sprites, and each tick is saved.
fn rerun(report: &mut Report, case: &str, noticed: Groups) {
    let mut field = walkers::map(ivec2(120, 68), &[Shape::Full]);
    let group = Groups::custom(0);
    for number in 0..1000 {
        let body = walkers::body(&mut field).in_groups(group).noticing(noticed);
        field.spawn(body, Walker { number, gravity: walkers::GRAVITY });
    }
    let kind = field.bullets.add_kind(BulletStyle { hits: group, ..BulletStyle::default() });
    for _ in 0..400 {
        field.tick(&Input::default());
        while field.bullets.len() < 50_000 {
            let rng = field.rng();
            let (at, vel) = (
                vec2(rng.float(0.0..1920.0), rng.float(0.0..1088.0)),
                rng.angle().unit() * rng.float(1.0..8.0),
            );
            field.bullets.spawn(kind, at, vel);
        }
    }
    let (start, mut saves) = (field.clone(), vec![field.clone(); 8]);
    let rerun = plain("playfield", || {
        field.clone_from(&start);
        for save in &mut saves {
            field.tick(&Input::default());
            save.clone_from(&field);
        }
    });
    report.race(case, 1, vec![rerun]);
}
