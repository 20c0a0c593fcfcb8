//! SIMD moves the bullets and lists suspects: those that left or are near a target. Scalar code
//! alone judges them, so the result is the same at any vector width.

use super::Batch;
use super::flight::{Flight, is_within};
use super::grid::{ANY, TargetGrid};
use super::targets::{Target, Targets};
use crate::with_simd;
use fearless_simd::prelude::*;
use glam::Vec2;
use std::ops::Range;

/// How many bullets are moved before their suspects are judged, while they are still in cache.
const BLOCK: usize = 1024;
/// Room for a block, and for a vector that is stored whole.
const ROOM: usize = BLOCK + 16;

/// The bullets of a block that need a closer look, and for each a lead: at first its cell of the
/// grid, and at last the only target that it may hit. Either can be [`ANY`].
pub(super) struct Suspects {
    bullets: [u32; ROOM],
    leads: [u32; ROOM],
}

impl Default for Suspects {
    fn default() -> Self {
        Self { bullets: [0; ROOM], leads: [0; ROOM] }
    }
}

pub(super) fn step(batch: &mut Batch, flight: &mut Flight, suspects: &mut Suspects) {
    let (len, mut pace) = (batch.len(), 0.0_f32);
    let (targets, bounds) = (flight.targets, flight.bounds());
    // From the end, so that a removal fills its gap with a bullet that has been stepped.
    for start in (0..len).step_by(BLOCK).rev() {
        let block = start..(start + BLOCK).min(len);
        let (count, fastest) = match targets.grid.is_built() {
            false => with_simd!(simd => sift(simd, batch, block, bounds, targets, suspects)),
            true => with_simd!(simd => {
                let (count, fastest) = sift(simd, batch, block, bounds, &targets.grid, suspects);
                (targets.grid.narrow(batch, &mut suspects.bullets, &mut suspects.leads, count), fastest)
            }),
        };
        pace = pace.max(fastest);
        for (&i, &lead) in suspects.bullets[..count].iter().zip(&suspects.leads[..count]).rev() {
            let (at, vel) = batch.get(i as usize);
            if flight.is_spent(batch, i as usize, at, vel, lead) || !is_within(bounds, at) {
                batch.remove(i as usize);
            }
        }
    }
    batch.pace = pace;
}

/// Moves a block of bullets. Returns how many suspects it listed, and the top speed on an axis.
#[inline(always)]
fn sift<S: Simd, F: Filter>(
    simd: S,
    batch: &mut Batch,
    block: Range<usize>,
    [min, max]: [Vec2; 2],
    targets: &F,
    Suspects { bullets, leads }: &mut Suspects,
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
        let (near, lead) = targets.near(simd, to_x - dx * 0.5, to_y - dy * 0.5, speed);
        let suspect = !inside | near;
        indices.compress(suspect).store_slice(&mut bullets[count..count + lanes]);
        if F::LEADS {
            let lead = inside.select(lead, S::u32s::splat(simd, ANY));
            lead.compress(suspect).store_slice(&mut leads[count..count + lanes]);
        }
        count += suspect.to_bitmask().count_ones() as usize;
        indices += lanes as u32;
    }
    let (mut fastest, led) = (fastest.reduce_max(), if F::LEADS { count } else { 0 });
    for i in block.len() / lanes * lanes..block.len() {
        (x[i], y[i]) = (x[i] + dx[i], y[i] + dy[i]);
        fastest = fastest.max(dx[i].abs()).max(dy[i].abs());
        bullets[count] = (block.start + i) as u32;
        count += 1;
    }
    leads[led..count].fill(ANY);
    (count, fastest)
}

trait Filter {
    const LEADS: bool;

    /// At least those bullets that meet a target, given the middle of their way and their speed.
    fn near<S: Simd>(
        &self,
        simd: S,
        x: S::f32s,
        y: S::f32s,
        speed: S::f32s,
    ) -> (S::mask32s, S::u32s);
}

impl Filter for Targets {
    const LEADS: bool = false;

    #[inline(always)]
    fn near<S: Simd>(
        &self,
        simd: S,
        x: S::f32s,
        y: S::f32s,
        speed: S::f32s,
    ) -> (S::mask32s, S::u32s) {
        let (reach, mut near) = (speed * 0.5 + (self.graze + 1.0), S::mask32s::splat(simd, false));
        for Target { centre, half, .. } in &self.list {
            let apart = ((x - centre.x).abs() - half.x).max((y - centre.y).abs() - half.y);
            near |= apart.simd_le(reach);
        }
        (near, S::u32s::splat(simd, ANY))
    }
}

impl Filter for TargetGrid {
    const LEADS: bool = true;

    #[inline(always)]
    fn near<S: Simd>(
        &self,
        simd: S,
        x: S::f32s,
        y: S::f32s,
        speed: S::f32s,
    ) -> (S::mask32s, S::u32s) {
        let last = (self.size - 1).as_vec2();
        let column = ((x - self.origin.x) * self.cells_per_pixel).max(0.0).min(last.x);
        let row = ((y - self.origin.y) * self.cells_per_pixel).max(0.0).min(last.y);
        let cells =
            (row.to_int::<S::i32s>() * self.size.x + column.to_int::<S::i32s>()).cast_unsigned();
        let (heads, cells) = (&self.heads[..], cells.min(self.heads.len() as u32 - 1));
        let mut listed = S::u32s::splat(simd, 0);
        for (head, &cell) in listed.as_mut_slice().iter_mut().zip(cells.as_slice()) {
            *head = heads[(cell as usize).min(heads.len() - 1)];
        }
        let lead = speed.simd_gt(self.pace).select(S::u32s::splat(simd, ANY), listed);
        (lead.simd_ne(0), lead)
    }
}
