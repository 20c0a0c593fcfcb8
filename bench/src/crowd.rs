//! All overlapping pairs among moving boxes. Moving them is not timed.

use crate::race::{Report, Rival, digest, rival, timed};
use playfield::{BroadPhase, IVec2, Rect, Rng, ivec2};
use rapier2d::parry::{bounding_volume::Aabb, math::Vector, partitioning::*};

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Uniform,
    SomeLarge,
    Clusters,
    OneCell,
    FarApart,
}

/// Each box, with its speed and the area that it stays in.
#[derive(Clone)]
struct Scene {
    boxes: Vec<Rect>,
    moves: Vec<(IVec2, Rect)>,
}

impl Scene {
    fn new(layout: Layout, count: usize) -> Self {
        let (mut rng, side) = (Rng::new(4), (512.0 * count as f64).sqrt() as i32);
        let mut centre = || ivec2(rng.int(150..side - 150), rng.int(150..side - 150));
        let centres: Vec<_> = (0..count / 500).map(|_| centre()).collect();
        let one = |i: usize| {
            let sides =
                if layout == Layout::SomeLarge && i.is_multiple_of(100) { 200..401 } else { 8..25 };
            let size = ivec2(rng.int(sides.clone()), rng.int(sides));
            let home = match layout {
                Layout::Clusters => {
                    // Twelve uniform numbers add up to a bell curve with a deviation of 1.
                    let offset =
                        [(); 2].map(|()| (0..12).map(|_| rng.float(-0.5..0.5)).sum::<f32>() * 48.0);
                    let centre =
                        centres[i % centres.len()] + IVec2::from(offset.map(|it| it as i32));
                    Rect::at(centre - 32, IVec2::splat(64))
                }
                Layout::OneCell => Rect::new(0, 0, 32, 32),
                Layout::FarApart => {
                    Rect::new(i as i32 % 2 * 1_000_000, i as i32 % 2 * 1_000_000, side, side / 2)
                }
                _ => Rect::new(0, 0, side, side),
            };
            let pos = home.pos() + ivec2(rng.int(0..home.w - size.x), rng.int(0..home.h - size.y));
            (Rect::at(pos, size), (ivec2(rng.int(-2..3), rng.int(-2..3)), home))
        };
        let (boxes, moves) = (0..count).map(one).unzip();
        Self { boxes, moves }
    }

    fn step(&mut self) {
        for (rect, (vel, home)) in self.boxes.iter_mut().zip(&mut self.moves) {
            let next = rect.moved(*vel);
            *vel = IVec2::select(
                next.pos().cmplt(home.pos()) | next.end().cmpgt(home.end()),
                -*vel,
                *vel,
            );
            *rect = rect.moved(*vel);
        }
    }
}

fn sum(pairs: &[[u32; 2]]) -> Option<u64> {
    Some(digest(pairs.iter().map(|&[a, b]| [a.min(b), a.max(b)])))
}

fn peer(
    name: &'static str,
    mut scene: Scene,
    mut find: impl FnMut(&[Rect], &mut Vec<[u32; 2]>) + 'static,
) -> Rival<'static> {
    let mut pairs = Vec::new();
    rival(name, move || {
        scene.step();
        pairs.clear();
        (timed(|| find(&scene.boxes, &mut pairs)), sum(&pairs))
    })
}

/// With `keeps_order`, the boxes stay in the last tick's tree order, which is nearly sorted.
fn broccoli<T: broccoli::aabb::Num + 'static>(
    name: &'static str,
    scene: &Scene,
    keeps_order: bool,
    number: impl Fn(i32) -> T + 'static,
) -> Rival<'static> {
    // The peers' boxes are closed, so they end a pixel sooner.
    let closed = move |it: Rect| {
        broccoli::rect(number(it.x), number(it.x + it.w - 1), number(it.y), number(it.y + it.h - 1))
    };
    let mut entries: Vec<_> = scene.boxes.iter().map(|&rect| closed(rect)).zip(0_u32..).collect();
    peer(name, scene.clone(), move |boxes, pairs| {
        for (entry, i) in entries.iter_mut().zip(0..) {
            let i = if keeps_order { entry.1 } else { i };
            *entry = (closed(boxes[i as usize]), i);
        }
        broccoli::Tree::new(&mut entries).find_colliding_pairs(|a, b| pairs.push([a.1, b.1]));
    })
}

fn parry(scene: &Scene) -> Rival<'static> {
    let corner = |at: IVec2| Vector::new(at.x as f32, at.y as f32);
    let closed = move |rect: &Rect| Aabb::new(corner(rect.pos()), corner(rect.end() - 1));
    let mut tree =
        Bvh::from_iter(BvhBuildStrategy::Binned, scene.boxes.iter().map(closed).enumerate());
    let mut workspace = BvhWorkspace::default();
    peer("parry", scene.clone(), move |boxes, pairs| {
        boxes
            .iter()
            .zip(0..)
            .for_each(|(rect, i)| _ = tree.insert_or_update_partially(closed(rect), i, 0.0));
        tree.optimize_incremental(&mut workspace);
        tree.refit(&mut workspace);
        tree.traverse_bvtt_single_tree::<false>(&mut workspace, &mut |a, b| pairs.push([a, b]));
    })
}

fn race(report: &mut Report, case: &str, layout: Layout, count: usize) {
    let scene = Scene::new(layout, count);
    let (mut own, mut broad) = (scene.clone(), BroadPhase::default());
    let ours = rival("playfield", move || {
        own.step();
        let start = std::time::Instant::now();
        let pairs = broad.pairs(&own.boxes);
        (start.elapsed(), sum(pairs))
    });
    let rivals = vec![
        ours,
        broccoli("broccoli", &scene, false, |it| it),
        broccoli("broccoli, order kept", &scene, true, |it| it),
        broccoli("broccoli, f32, order kept", &scene, true, |it| it as f32),
        parry(&scene),
    ];
    report.race(case, count, rivals);
}

pub fn run(report: &mut Report) {
    for (name, layout) in
        [("", Layout::Uniform), (", 1% large", Layout::SomeLarge), (", clusters", Layout::Clusters)]
    {
        for (size, count) in [("1k", 1000), ("10k", 10_000), ("100k", 100_000)] {
            race(report, &format!("{size}{name}"), layout, count);
        }
    }
}

pub fn cliffs(report: &mut Report) {
    race(report, "10 boxes", Layout::Uniform, 10);
    race(report, "1k in one cell", Layout::OneCell, 1000);
    race(report, "10k, in halves a million pixels apart", Layout::FarApart, 10_000);
}
