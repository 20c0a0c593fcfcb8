//! What changes a bullet's speed before it moves. Each loop is plain arithmetic on columns, which
//! the compiler turns into SIMD with the same results.

use super::Batch;
use super::targets::Target;
use crate::{Angle, with_simd};
use glam::{Vec2, vec2};
use std::hint::select_unpredictable;

/// Slow enough to look still, and fast enough to have a heading.
const SLOWEST: f32 = 1.0 / 1024.0;
/// How many bullets look for their goals at once, so that the columns stay in cache.
const BLOCK: usize = 512;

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
    let places = batch.x.chunks(BLOCK).zip(batch.y.chunks(BLOCK));
    let speeds = batch.dx.chunks_mut(BLOCK).zip(batch.dy.chunks_mut(BLOCK));
    with_simd!(_ => {
        for ((x, y), (dx, dy)) in places.zip(speeds) {
            let len = x.len().min(y.len()).min(dx.len()).min(dy.len()).min(BLOCK);
            let [mut way_x, mut way_y, mut least] = [[0.0; BLOCK], [0.0; BLOCK], [f32::INFINITY; BLOCK]];
            for target in targets {
                for i in 0..len {
                    let way = target.centre - vec2(x[i], y[i]);
                    let nearer = way.length_squared() < least[i];
                    way_x[i] = select_unpredictable(nearer, way.x, way_x[i]);
                    way_y[i] = select_unpredictable(nearer, way.y, way_y[i]);
                    least[i] = select_unpredictable(nearer, way.length_squared(), least[i]);
                }
            }
            for i in 0..len {
                (dx[i], dy[i]) = turned(vec2(dx[i], dy[i]), vec2(way_x[i], way_y[i]), limit).into();
            }
        }
    });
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
