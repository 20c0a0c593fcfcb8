//! What a good programmer writes without us: a `Vec`, or hecs, with a uniform grid of targets.

use super::{FIELD, RADIUS, Scene, places};
use crate::race::{Rival, rival, timed};
use playfield::{IVec2, Vec2};

pub fn all(scene: &Scene, start: &[(Vec2, Vec2)]) -> Vec<Rival<'static>> {
    let (one, scene) = (scene.targets.len() == 1, || scene.clone());
    match one {
        true => vec![list::<0>("Vec", scene(), start), ecs::<0>("hecs", scene(), start)],
        false => vec![
            list::<8>("Vec, 8 px grid", scene(), start),
            list::<16>("Vec, 16 px grid", scene(), start),
            ecs::<16>("hecs, 16 px grid", scene(), start),
        ],
    }
}

#[derive(Clone, Copy)]
struct Bullet {
    at: Vec2,
    vel: Vec2,
}

/// The targets' middles, listed in cells of `CELL` pixels. With 0 there is one target and no grid.
#[derive(Default)]
struct Targets<const CELL: usize> {
    middles: Vec<Vec2>,
    half: f32,
    cells: Vec<Vec<u32>>,
}

impl<const CELL: usize> Targets<CELL> {
    const COLUMNS: usize = Self::line(FIELD.x as usize) + 1;

    const fn line(pixel: usize) -> usize {
        pixel / if CELL == 0 { usize::MAX } else { CELL }
    }

    fn update(&mut self, scene: &Scene) {
        let half = scene.side as f32 / 2.0;
        self.middles.clear();
        self.middles.extend(scene.targets.iter().map(|(pos, _)| pos.as_vec2() + half));
        self.half = half + RADIUS;
        if CELL == 0 {
            return;
        }
        self.cells.resize(Self::COLUMNS * (Self::line(FIELD.y as usize) + 1), Vec::new());
        self.cells.iter_mut().for_each(Vec::clear);
        let reach = self.half + scene.top_speed / 2.0;
        for (i, middle) in (0..).zip(&self.middles) {
            let corner = |by: f32| (middle + by).as_ivec2().clamp(IVec2::ZERO, FIELD).to_array();
            let [[left, top], [right, bottom]] =
                [-reach, reach].map(|by| corner(by).map(|it| Self::line(it as usize)));
            for y in top..=bottom {
                (left..=right).for_each(|x| self.cells[y * Self::COLUMNS + x].push(i));
            }
        }
    }

    /// Moves a bullet, and says whether it left or hit.
    #[inline(always)]
    fn ends(&self, bullet: &mut Bullet, first: Vec2, hits: &mut Vec<(Vec2, u32)>) -> bool {
        bullet.at += bullet.vel;
        let Bullet { at, vel } = *bullet;
        if !(at.x >= 0.0 && at.x < FIELD.x as f32 && at.y >= 0.0 && at.y < FIELD.y as f32) {
            return true;
        }
        let (middle, half) = (at - vel * 0.5, self.half);
        let touches = |target: Vec2| {
            let apart = middle - target;
            apart.x.abs() < half + vel.x.abs() * 0.5
                && apart.y.abs() < half + vel.y.abs() * 0.5
                && apart.perp_dot(vel).abs() <= half * vel.y.abs() + half * vel.x.abs()
        };
        let hit = if CELL == 0 {
            touches(first).then_some(0)
        } else {
            let [x, y] = [middle.x, middle.y].map(|it| Self::line(it as u32 as usize));
            let cell = self.cells.get(y * Self::COLUMNS + x).map_or(&[][..], Vec::as_slice);
            cell.iter().copied().find(|&i| touches(self.middles[i as usize]))
        };
        hit.map(|target| hits.push((at, target))).is_some()
    }
}

fn list<const CELL: usize>(
    name: &'static str,
    mut scene: Scene,
    start: &[(Vec2, Vec2)],
) -> Rival<'static> {
    let mut bullets: Vec<_> = start.iter().map(|&(at, vel)| Bullet { at, vel }).collect();
    let (mut targets, mut hits) = (Targets::<CELL>::default(), Vec::new());
    rival(name, move || {
        scene.move_targets();
        hits.clear();
        let time = timed(|| {
            targets.update(&scene);
            let (count, first) = (bullets.len(), targets.middles[0]);
            let mut end = count;
            while let Some(i) =
                bullets[..end].iter_mut().rposition(|it| targets.ends(it, first, &mut hits))
            {
                bullets.swap_remove(i);
                end = i;
            }
            bullets.extend(
                (bullets.len()..count).map(|_| scene.take()).map(|(at, vel)| Bullet { at, vel }),
            );
        });
        (time, places(bullets.iter().map(|bullet| bullet.at)))
    })
}

fn ecs<const CELL: usize>(
    name: &'static str,
    mut scene: Scene,
    start: &[(Vec2, Vec2)],
) -> Rival<'static> {
    let entity = |(at, vel)| (Bullet { at, vel },);
    let mut world = hecs::World::new();
    world.spawn_batch(start.iter().copied().map(entity)).for_each(drop);
    let (mut targets, mut hits, mut ended) = (Targets::<CELL>::default(), Vec::new(), Vec::new());
    rival(name, move || {
        scene.move_targets();
        hits.clear();
        let time = timed(|| {
            targets.update(&scene);
            let first = targets.middles[0];
            for (entity, bullet) in world.query_mut::<(hecs::Entity, &mut Bullet)>() {
                if targets.ends(bullet, first, &mut hits) {
                    ended.push(entity);
                }
            }
            let count = ended.len();
            ended.drain(..).for_each(|entity| _ = world.despawn(entity));
            world.spawn_batch((0..count).map(|_| entity(scene.take()))).for_each(drop);
        });
        (time, places(world.query_mut::<&Bullet>().into_iter().map(|bullet| bullet.at)))
    })
}
