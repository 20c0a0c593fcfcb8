//! SIMD moves the bullets and lists suspects: those that left or are near a target. Scalar code
//! alone judges them, so the result is the same at any vector width.

use super::targets::{Target, TargetGrid};
use super::{Batch, Flight};
use crate::with_simd;
use fearless_simd::prelude::*;
use glam::Vec2;
use std::ops::Range;

/// How many bullets are moved before their suspects are judged, while they are still in cache.
const BLOCK: usize = 2048;

pub(super) fn step(batch: &mut Batch, flight: &mut Flight, suspects: &mut Vec<u32>) {
    suspects.resize(BLOCK + 64, 0);
    let (len, mut pace) = (batch.len(), 0.0_f32);
    // From the end, so that a removal fills its gap with a bullet that has been stepped.
    for start in (0..len).step_by(BLOCK).rev() {
        let block = start..(start + BLOCK).min(len);
        let (targets, bounds) = (flight.targets, flight.bounds);
        let (count, fastest) = match targets.grid.heads.is_empty() {
            true => {
                with_simd!(simd => sift(simd, batch, block, bounds, &targets.list[..], suspects))
            }
            false => with_simd!(simd => sift(simd, batch, block, bounds, &targets.grid, suspects)),
        };
        pace = pace.max(fastest);
        for &i in suspects[..count].iter().rev() {
            let (at, vel) = batch.get(i as usize);
            if flight.ends(at, vel) {
                batch.remove(i as usize);
            }
        }
    }
    batch.pace = pace;
}

/// Moves a block of bullets. Returns how many suspects it listed, and the top speed on an axis.
#[inline(always)]
fn sift<S: Simd>(
    simd: S,
    batch: &mut Batch,
    block: Range<usize>,
    [min, max]: [Vec2; 2],
    targets: &(impl Filter + ?Sized),
    suspects: &mut [u32],
) -> (usize, f32) {
    let lanes = S::f32s::LEN;
    let [x, y, dx, dy] = batch.columns_mut().map(|column| &mut column[block.clone()]);
    let mut indices = S::u32s::from_fn(simd, |lane| (block.start + lane) as u32);
    let (mut count, mut fastest) = (0, S::f32s::splat(simd, 0.0));
    let places = x.chunks_exact_mut(lanes).zip(y.chunks_exact_mut(lanes));
    for ((x, y), (dx, dy)) in places.zip(dx.chunks_exact(lanes).zip(dy.chunks_exact(lanes))) {
        let (dx, dy) = (S::f32s::from_slice(simd, dx), S::f32s::from_slice(simd, dy));
        let (to_x, to_y) = (S::f32s::from_slice(simd, x) + dx, S::f32s::from_slice(simd, y) + dy);
        to_x.store_slice(x);
        to_y.store_slice(y);
        let inside =
            to_x.simd_ge(min.x) & to_y.simd_ge(min.y) & to_x.simd_lt(max.x) & to_y.simd_lt(max.y);
        let speed = dx.abs().max(dy.abs());
        fastest = fastest.max(speed);
        let suspect = !inside | targets.near(simd, to_x - dx * 0.5, to_y - dy * 0.5, speed);
        indices.compress(suspect).store_slice(&mut suspects[count..count + lanes]);
        count += suspect.to_bitmask().count_ones() as usize;
        indices += lanes as u32;
    }
    let mut fastest = fastest.reduce_max();
    for i in block.len() / lanes * lanes..block.len() {
        (x[i], y[i]) = (x[i] + dx[i], y[i] + dy[i]);
        fastest = fastest.max(dx[i].abs()).max(dy[i].abs());
        suspects[count] = (block.start + i) as u32;
        count += 1;
    }
    (count, fastest)
}

trait Filter {
    /// At least those bullets that hit a target, given the middle of their way and their speed.
    fn near<S: Simd>(&self, simd: S, x: S::f32s, y: S::f32s, speed: S::f32s) -> S::mask32s;
}

impl Filter for [Target] {
    #[inline(always)]
    fn near<S: Simd>(&self, simd: S, x: S::f32s, y: S::f32s, speed: S::f32s) -> S::mask32s {
        let (reach, mut near) = (speed * 0.5 + 1.0, S::mask32s::splat(simd, false));
        for Target { centre, half, .. } in self {
            let apart = ((x - centre.x).abs() - half.x).max((y - centre.y).abs() - half.y);
            near = near | apart.simd_le(reach);
        }
        near
    }
}

impl Filter for TargetGrid {
    #[inline(always)]
    fn near<S: Simd>(&self, simd: S, x: S::f32s, y: S::f32s, speed: S::f32s) -> S::mask32s {
        let last = (self.size - 1).as_vec2();
        let column = ((x - self.origin.x) * self.cells_per_pixel).max(0.0).min(last.x);
        let row = ((y - self.origin.y) * self.cells_per_pixel).max(0.0).min(last.y);
        let cells = row.to_int::<S::i32s>() * self.size.x + column.to_int::<S::i32s>();
        let (heads, cells) = (&self.heads[..], cells.as_slice());
        let listed =
            S::u32s::from_fn(simd, |lane| heads[(cells[lane] as usize).min(heads.len() - 1)]);
        listed.simd_ne(0) | speed.simd_gt(self.pace)
    }
}
