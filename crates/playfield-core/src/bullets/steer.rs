//! What changes a bullet's speed before it moves. Each loop is plain arithmetic on columns, which
//! the compiler turns into SIMD with the same results.

use super::Batch;
use super::targets::Target;
use crate::{Angle, with_simd};
use glam::{Vec2, vec2};

/// Slow enough to look still, and fast enough to have a heading.
const SLOWEST: f32 = 1.0 / 1024.0;
/// How many bullets look for their goals at once, so that the columns stay in cache.
const BLOCK: usize = 512;
/// Up to this many targets, measuring to each in SIMD is quicker than searching.
const FEW: usize = 96;

pub(super) fn steer(batch: &mut Batch, targets: &[Target], goals: &mut Goals) {
    let style = batch.style;
    if style.homing != Angle::ZERO && !targets.is_empty() {
        goals.home(batch, targets);
    }
    if style.curve != Angle::ZERO {
        let turn = style.curve.unit();
        change_speeds(batch, |vel| turn.rotate(vel));
    }
    if style.accel != 0.0 {
        let slowest = style.min_speed.max(SLOWEST);
        change_speeds(batch, |vel| {
            let speed = vel.length();
            let wanted = (speed + style.accel).max(slowest.min(speed));
            if speed > 0.0 { vel * (wanted.min(style.max_speed.max(speed)) / speed) } else { vel }
        });
    }
    if style.gravity != Vec2::ZERO {
        change_speeds(batch, |vel| vel + style.gravity);
    }
}

#[inline(always)]
fn change_speeds(batch: &mut Batch, change: impl Fn(Vec2) -> Vec2) {
    with_simd!(_ => {
        for (dx, dy) in batch.dx.iter_mut().zip(&mut batch.dy) {
            (*dx, *dy) = change(vec2(*dx, *dy)).into();
        }
    });
}

/// The buffers with which homing bullets find the nearest target.
#[derive(Default)]
pub(super) struct Goals {
    /// The targets' middles, from left to right. Of two as near, a bullet takes the earlier.
    sorted: Vec<Vec2>,
}

impl Goals {
    fn home(&mut self, batch: &mut Batch, targets: &[Target]) {
        self.sorted.clear();
        self.sorted.extend(targets.iter().map(|target| target.centre));
        self.sorted.sort_unstable_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
        let limit = Angle::degrees(batch.style.homing.to_degrees().abs().min(180.0)).unit();
        let places = batch.x.chunks(BLOCK).zip(batch.y.chunks(BLOCK));
        let speeds = batch.dx.chunks_mut(BLOCK).zip(batch.dy.chunks_mut(BLOCK));
        with_simd!(_ => {
            let mut ways = [[0.0; BLOCK]; 3];
            for ((x, y), (dx, dy)) in places.zip(speeds) {
                self.find_ways(x, y, &mut ways);
                for ((dx, dy), (&x, &y)) in dx.iter_mut().zip(dy).zip(ways[0].iter().zip(&ways[1])) {
                    (*dx, *dy) = turned(vec2(*dx, *dy), vec2(x, y), limit).into();
                }
            }
        });
    }

    /// For each bullet, the x and y of the way to its nearest target, and its length squared.
    #[inline(always)]
    fn find_ways(&self, x: &[f32], y: &[f32], [way_x, way_y, least]: &mut [[f32; BLOCK]; 3]) {
        let len = x.len().min(y.len()).min(BLOCK);
        if self.sorted.len() > FEW {
            for i in 0..len {
                (way_x[i], way_y[i]) = self.search(vec2(x[i], y[i])).into();
            }
            return;
        }
        least[..len].fill(f32::INFINITY);
        for goal in &self.sorted {
            for i in 0..len {
                let way = *goal - vec2(x[i], y[i]);
                let nearer = way.length_squared() < least[i];
                way_x[i] = std::hint::select_unpredictable(nearer, way.x, way_x[i]);
                way_y[i] = std::hint::select_unpredictable(nearer, way.y, way_y[i]);
                least[i] = std::hint::select_unpredictable(nearer, way.length_squared(), least[i]);
            }
        }
    }

    /// Looks right and then left, until the distance along x alone is more than the least so far.
    fn search(&self, at: Vec2) -> Vec2 {
        let (left, right) = self.sorted.split_at(self.sorted.partition_point(|goal| goal.x < at.x));
        let (mut best, mut least) = (Vec2::ZERO, f32::INFINITY);
        let mut consider = |goal: &Vec2, wins_ties: bool| {
            let (way, length) = (*goal - at, goal.distance_squared(at));
            if length < least || wins_ties && length == least {
                (best, least) = (way, length);
            }
            way.x * way.x <= least
        };
        right.iter().all(|goal| consider(goal, false));
        left.iter().rev().all(|goal| consider(goal, true));
        best
    }
}

/// `vel`, turned toward `way` by at most the angle whose cosine and sine are `limit`.
#[inline(always)]
fn turned(vel: Vec2, way: Vec2, limit: Vec2) -> Vec2 {
    let (speed, distance) = (vel.length(), way.length());
    let straight = way * (speed / distance);
    let most = vec2(limit.x, if vel.perp_dot(way) < 0.0 { -limit.y } else { limit.y }).rotate(vel);
    let new = if vel.dot(way) >= limit.x * speed * distance { straight } else { most };
    if distance > 0.0 { new } else { vel }
}
