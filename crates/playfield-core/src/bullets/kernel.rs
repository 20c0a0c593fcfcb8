//! SIMD moves the bullets and lists suspects: those that left or are near a target. Scalar code
//! alone judges them, so the result is the same at any vector width.

use super::Batch;
use super::flight::{Flight, is_within};
use super::grid::{ANY, TargetGrid};
use super::targets::Target;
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
        let count = match &targets.list[..] {
            _ if targets.grid.is_built() => with_simd!(simd => {
                pace = pace.max(move_to_cells(simd, batch, block.clone(), bounds, &targets.grid, &mut suspects.leads));
                targets.grid.look_up(&mut suspects.leads[..block.len()]);
                let count = suspects.keep_those_with_leads(simd, block);
                targets.grid.narrow(batch, &mut suspects.bullets, &mut suspects.leads, count)
            }),
            [only] => {
                with_simd!(simd => move_among(simd, batch, block, bounds, (&[*only], targets.graze), suspects))
            }
            few => {
                with_simd!(simd => move_among(simd, batch, block, bounds, (few, targets.graze), suspects))
            }
        };
        for (&i, &lead) in suspects.bullets[..count].iter().zip(&suspects.leads[..count]).rev() {
            let (at, vel) = batch.get(i as usize);
            if flight.is_spent(batch, i as usize, at, vel, lead) || !is_within(bounds, at) {
                batch.remove(i as usize);
            }
        }
    }
    batch.pace = pace;
}

/// Moves a block of bullets, and gives `each` whole vector's offset, its places and speeds, and
/// which of them are within bounds. Returns the offsets of the bullets that are left over.
#[inline(always)]
fn move_block<S: Simd>(
    simd: S,
    batch: &mut Batch,
    block: Range<usize>,
    [min, max]: [Vec2; 2],
    mut each: impl FnMut(usize, [S::f32s; 4], S::mask32s),
) -> Range<usize> {
    let lanes = S::f32s::LEN;
    let (x, y) = (&mut batch.x[block.clone()], &mut batch.y[block.clone()]);
    let (dx, dy) = (&batch.dx[block.clone()], &batch.dy[block.clone()]);
    let places = x.chunks_exact_mut(lanes).zip(y.chunks_exact_mut(lanes));
    for (i, ((x, y), (dx, dy))) in
        places.zip(dx.chunks_exact(lanes).zip(dy.chunks_exact(lanes))).enumerate()
    {
        let (dx, dy) = (S::f32s::from_slice(simd, dx), S::f32s::from_slice(simd, dy));
        let (to_x, to_y) = (S::f32s::from_slice(simd, x) + dx, S::f32s::from_slice(simd, y) + dy);
        to_x.store_slice(x);
        to_y.store_slice(y);
        let inside =
            to_x.simd_ge(min.x) & to_y.simd_ge(min.y) & to_x.simd_lt(max.x) & to_y.simd_lt(max.y);
        each(i * lanes, [to_x, to_y, dx, dy], inside);
    }
    let rest = block.len() / lanes * lanes..block.len();
    rest.clone().for_each(|i| (x[i], y[i]) = (x[i] + dx[i], y[i] + dy[i]));
    rest
}

/// Moves a block among a few targets, with this distance of a graze. Returns how many suspects it listed.
#[inline(always)]
fn move_among<S: Simd>(
    simd: S,
    batch: &mut Batch,
    block: Range<usize>,
    bounds: [Vec2; 2],
    (targets, graze): (&[Target], f32),
    Suspects { bullets, leads }: &mut Suspects,
) -> usize {
    let (indices, mut count) = (S::u32s::from_fn(simd, |lane| (block.start + lane) as u32), 0);
    let rest = move_block(
        simd,
        batch,
        block.clone(),
        bounds,
        #[inline(always)]
        |at, [x, y, dx, dy], inside| {
            let mut suspect = !inside;
            for Target { centre, half, .. } in targets {
                let reach = half + (graze + 1.0);
                suspect |= ((x - centre.x).abs() - dx.abs()).simd_le(reach.x)
                    & ((y - centre.y).abs() - dy.abs()).simd_le(reach.y);
            }
            // They are so rare that a branch is quicker than none.
            if suspect.any_true() {
                (indices + at as u32)
                    .compress(suspect)
                    .store_slice(&mut bullets[count..][..S::u32s::LEN]);
                count += suspect.to_bitmask().count_ones() as usize;
            }
        },
    );
    for i in rest {
        (bullets[count], count) = ((block.start + i) as u32, count + 1);
    }
    leads[..count].fill(ANY);
    count
}

/// Moves a block, and lists the grid's cell for the middle of each one's way, or else [`ANY`].
/// Returns the top speed on an axis. Short loops, one after another, overlap better than a long one.
#[inline(always)]
fn move_to_cells<S: Simd>(
    simd: S,
    batch: &mut Batch,
    block: Range<usize>,
    bounds: [Vec2; 2],
    &TargetGrid { origin, cells_per_pixel, size, pace, .. }: &TargetGrid,
    cells: &mut [u32; ROOM],
) -> f32 {
    let (last, mut fastest) = ((size - 1).as_vec2(), S::f32s::splat(simd, 0.0));
    let rest = move_block(
        simd,
        batch,
        block,
        bounds,
        #[inline(always)]
        |at, [x, y, dx, dy], inside| {
            let column = ((x - dx * 0.5 - origin.x) * cells_per_pixel).max(0.0).min(last.x);
            let row = ((y - dy * 0.5 - origin.y) * cells_per_pixel).max(0.0).min(last.y);
            let cell =
                (row.to_int::<S::i32s>() * size.x + column.to_int::<S::i32s>()).cast_unsigned();
            let speed = dx.abs().max(dy.abs());
            fastest = fastest.max(speed);
            (inside & speed.simd_le(pace))
                .select(cell, S::u32s::splat(simd, ANY))
                .store_slice(&mut cells[at..][..S::u32s::LEN]);
        },
    );
    cells[rest].fill(ANY);
    fastest.reduce_max()
}

impl Suspects {
    /// Given a lead for each bullet of `block`, keeps those that have one. Returns how many do.
    #[inline(always)]
    fn keep_those_with_leads<S: Simd>(&mut self, simd: S, block: Range<usize>) -> usize {
        let (lanes, mut count) = (S::u32s::LEN, 0);
        let indices = S::u32s::from_fn(simd, |lane| (block.start + lane) as u32);
        self.leads[block.len()..][..lanes].fill(0);
        for at in (0..block.len()).step_by(lanes) {
            let leads = S::u32s::from_slice(simd, &self.leads[at..][..lanes]);
            let has_one = leads.simd_ne(0);
            (indices + at as u32)
                .compress(has_one)
                .store_slice(&mut self.bullets[count..][..lanes]);
            leads.compress(has_one).store_slice(&mut self.leads[count..][..lanes]);
            count += has_one.to_bitmask().count_ones() as usize;
        }
        count
    }
}
