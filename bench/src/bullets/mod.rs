//! Bullets against moving boxes: move, cull, swept test, list the hits, remove, refill.

mod peers;

use crate::race::{Report, Rival, digest, rival, timed};
use playfield::*;

pub const FIELD: IVec2 = ivec2(1920, 1080);
pub const RADIUS: f32 = 3.0;
pub const TARGETS: Groups = Groups::custom(0);

/// What all rivals share: the targets, and the bullets that refill the field.
#[derive(Clone)]
pub struct Scene {
    /// Each one's corner and speed.
    targets: Vec<(IVec2, IVec2)>,
    side: i32,
    top_speed: f32,
    /// Places and speeds in 1/256 of a pixel, so that every rival's sums are exact.
    pool: Vec<(Vec2, Vec2)>,
    next: usize,
}

impl Scene {
    pub fn new(targets: usize, top_speed: f32) -> Self {
        let (mut rng, side) = (Rng::new(3), if targets == 1 { 8 } else { 24 });
        let pool = (0..65_521).map(|_| bullet(&mut rng, top_speed)).collect();
        let mut target = || {
            let corner = ivec2(rng.int(0..FIELD.x - side), rng.int(0..FIELD.y - side));
            (corner, ivec2(rng.int(-2..3), rng.int(-2..3)))
        };
        Self { targets: (0..targets).map(|_| target()).collect(), side, top_speed, pool, next: 0 }
    }

    fn move_targets(&mut self) {
        for (pos, vel) in &mut self.targets {
            let leaves = (*pos + *vel).cmplt(IVec2::ZERO) | (*pos + *vel).cmpgt(FIELD - self.side);
            *vel = IVec2::select(leaves, -*vel, *vel);
            *pos += *vel;
        }
    }

    #[inline]
    fn take(&mut self) -> (Vec2, Vec2) {
        self.next = if self.next + 1 == self.pool.len() { 0 } else { self.next + 1 };
        self.pool[self.next]
    }
}

fn bullet(rng: &mut Rng, top_speed: f32) -> (Vec2, Vec2) {
    let at = vec2(rng.float(0.0..FIELD.x as f32), rng.float(0.0..FIELD.y as f32));
    let vel = rng.angle().unit() * rng.float(1.0..top_speed);
    ((at * 256.0).trunc() / 256.0, (vel * 256.0).trunc() / 256.0)
}

pub struct Ours {
    pub field: Playfield<()>,
    kind: BulletKind,
    targets: Vec<Id>,
    scene: Scene,
    count: usize,
}

impl Ours {
    /// A field that has run long enough to be in its steady state.
    pub fn new(scene: Scene, count: usize, style: BulletStyle) -> Self {
        let mut field = Playfield::new(&Kit::default(), Rect::at(IVec2::ZERO, FIELD));
        let kind = field.bullets.add_kind(BulletStyle {
            radius: RADIUS,
            hits: TARGETS,
            margin: 0.0,
            ..style
        });
        let target = Body::new(Rect::new(0, 0, scene.side, scene.side)).in_groups(TARGETS);
        let targets = scene.targets.iter().map(|_| field.spawn(target, ())).collect();
        for _ in 0..count {
            let (at, vel) = bullet(field.rng(), scene.top_speed);
            field.bullets.spawn(kind, at, vel);
        }
        let mut ours = Self { field, kind, targets, scene, count };
        (0..300).for_each(|_| _ = ours.tick());
        ours
    }

    pub fn tick(&mut self) -> std::time::Duration {
        let Self { field, kind, scene, .. } = self;
        scene.move_targets();
        self.targets.iter().zip(&scene.targets).for_each(|(&id, &(pos, _))| field[id].pos = pos);
        timed(|| {
            field.tick(&Input::default());
            for _ in field.bullets.of(*kind).len()..self.count {
                let (at, vel) = scene.take();
                field.bullets.spawn(*kind, at, vel);
            }
        })
    }
}

fn places(bullets: impl Iterator<Item = Vec2>) -> Option<u64> {
    Some(digest(bullets.map(|at| [at.x.to_bits(), at.y.to_bits()])))
}

pub fn race(report: &mut Report, case: &str, scene: Scene, count: usize) {
    let mut ours = Ours::new(scene, count, BulletStyle::default());
    let start: Vec<_> = ours.field.bullets.of(ours.kind).iter().collect();
    let mut rivals: Vec<Rival> = peers::all(&ours.scene, &start);
    let tick =
        move || (ours.tick(), places(ours.field.bullets.of(ours.kind).iter().map(|it| it.0)));
    rivals.insert(0, rival("playfield", tick));
    report.race(case, count, rivals);
}

pub fn run(report: &mut Report, targets: usize) {
    for (case, count) in [("10k", 10_000), ("100k", 100_000), ("1M", 1_000_000)] {
        race(report, case, Scene::new(targets, 8.0), count);
    }
}
