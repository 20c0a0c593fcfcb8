//! What changes a bullet's speed before it moves. It is basic arithmetic on columns, which has the
//! same results at any vector width.

use super::Batch;
use super::targets::Target;
use crate::{Angle, with_simd};
use fearless_simd::{f32x16, prelude::*};
use glam::{Vec2, vec2};

/// Slow enough to look still, and fast enough to have a heading.
const SLOWEST: f32 = 1.0 / 1024.0;
/// How many bullets look for their goals at once.
const LANES: usize = 16;

pub(super) fn steer(batch: &mut Batch, targets: &[Target]) {
    let style = batch.style;
    if style.homing != Angle::ZERO && !targets.is_empty() {
        home(batch, targets);
    }
    if style.curve != Angle::ZERO {
        let turn = style.curve.unit();
        change_speeds(batch, move |vel| turn.rotate(vel));
    }
    if style.accel != 0.0 {
        let slowest = style.min_speed.max(SLOWEST);
        change_speeds(batch, move |vel| {
            let speed = vel.length();
            let (least, most) = (lesser(slowest, speed), greater(style.max_speed, speed));
            vel * (lesser(greater(speed + style.accel, least), most) / greater(speed, 1e-20))
        });
    }
    if style.gravity != Vec2::ZERO {
        change_speeds(batch, move |vel| vel + style.gravity);
    }
}

#[inline(always)]
fn change_speeds(batch: &mut Batch, change: impl Fn(Vec2) -> Vec2 + Copy) {
    with_simd!(_ => {
        // A copy of its own, which the compiler knows that no store to a column can change.
        let change = { change };
        for (dx, dy) in batch.dx.iter_mut().zip(&mut batch.dy) {
            (*dx, *dy) = change(vec2(*dx, *dy)).into();
        }
    });
}

// Unlike `f32::min` and `f32::max`, these are one instruction.
#[inline(always)]
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline(always)]
fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// Each bullet measures to each target, and of two as near takes the one spawned first.
fn home(batch: &mut Batch, targets: &[Target]) {
    let limit = Angle::degrees(batch.style.homing.to_degrees().abs().min(180.0)).unit();
    let (len, padded) = (batch.len(), batch.len().next_multiple_of(LANES));
    batch.columns_mut().into_iter().for_each(|column| column.resize(padded, 0.0));
    let [x, y, dx, dy] = batch.columns_mut().map(|column| column.as_chunks_mut::<LANES>().0);
    with_simd!(simd => {
        for ((x, y), (dx, dy)) in x.iter().zip(y.iter()).zip(dx.iter_mut().zip(dy.iter_mut())) {
            let (x, y, zero) = (f32x16::from_slice(simd, x), f32x16::from_slice(simd, y), f32x16::splat(simd, 0.0));
            let (mut way_x, mut way_y, mut least) = (zero, zero, zero + f32::INFINITY);
            for target in targets {
                let (to_x, to_y) = (-x + target.centre.x, -y + target.centre.y);
                let distance = to_x * to_x + to_y * to_y;
                let nearer = distance.simd_lt(least);
                (way_x, way_y, least) = (nearer.select(to_x, way_x), nearer.select(to_y, way_y), nearer.select(distance, least));
            }
            let vel = [f32x16::from_slice(simd, dx), f32x16::from_slice(simd, dy)];
            let [new_x, new_y] = turned(vel, [way_x, way_y], limit);
            new_x.store_slice(dx);
            new_y.store_slice(dy);
        }
    });
    batch.columns_mut().into_iter().for_each(|column| column.truncate(len));
}

/// `vel`, turned toward `way` by at most the angle whose cosine and sine are `limit`.
#[inline(always)]
fn turned<S: Simd>(
    [dx, dy]: [f32x16<S>; 2],
    [x, y]: [f32x16<S>; 2],
    limit: Vec2,
) -> [f32x16<S>; 2] {
    let (speed, distance) = ((dx * dx + dy * dy).sqrt(), (x * x + y * y).sqrt());
    let (scale, sine) = (speed / distance, f32x16::splat(dx.simd, limit.y));
    let sine = (dx * y - dy * x).simd_lt(0.0).select(-sine, sine);
    let (most_x, most_y) = (dx * limit.x - sine * dy, sine * dx + dy * limit.x);
    let is_near = (dx * x + dy * y).simd_ge(speed * limit.x * distance);
    let is_apart = distance.simd_gt(0.0);
    // Or LLVM stores only those that changed, with a masked store that is slow on AMD's AVX2.
    let [dx, dy] = std::hint::black_box([dx, dy]);
    [
        is_apart.select(is_near.select(x * scale, most_x), dx),
        is_apart.select(is_near.select(y * scale, most_y), dy),
    ]
}
