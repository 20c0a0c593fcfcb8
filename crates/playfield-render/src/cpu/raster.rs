use super::blend::{LANES, Rows, blend};
use crate::Pictures;
use crate::list::{DrawList, Mark, Stamp, TEXEL};
use crate::pictures::Picture;
use fearless_simd::prelude::*;
use fearless_simd::{i32x16, u8x64, u32x16};
use playfield_core::{IVec2, Rect, ivec2};

/// How many rows are blended at once.
pub(super) const BAND: usize = 16;
/// Most of a small second-level cache. Each slab looks through all marks, so there are only so many.
const SLAB_PIXELS: i32 = 78_000;
const MOST_SLABS: i32 = 6;

pub(super) struct Target<'a> {
    pub size: IVec2,
    pub pixels: &'a mut [u32],
    /// A band of the texels of a stamp that is flipped, scaled or turned.
    pub texels: &'a mut [u32],
}

impl Target<'_> {
    /// Draws a slab of rows at a time, which stays in cache while its marks are drawn.
    #[inline(always)]
    pub fn draw<S: Simd>(&mut self, simd: S, list: &DrawList, pictures: &Pictures) {
        let IVec2 { x: width, y: height } = self.size;
        let rows = (SLAB_PIXELS / width.max(1)).max(height / MOST_SLABS + 1);
        let stamps = &list.stamps[..];
        for top in (0..height).step_by(rows as usize) {
            let slab = Rect::new(0, top, width, rows.min(height - top));
            self.pixels[(top * width) as usize..(slab.bottom() * width) as usize]
                .fill(list.background);
            for marks in list.marks.chunks(u64::BITS as usize) {
                // A bit for each mark, as a branch on it would often be mispredicted.
                let mut reaching = marks.iter().rev().fold(0_u64, |bits, mark| {
                    let (y, tall) =
                        (i32::from(mark.pos[1]), i32::from(stamps[mark.stamp as usize].size[1]));
                    bits << 1
                        | u64::from(((y + tall - top - 1) as u32) < (slab.h + tall - 1) as u32)
                });
                while reaching != 0 {
                    let mark = &marks[reaching.trailing_zeros() as usize];
                    self.mark(simd, mark, &stamps[mark.stamp as usize], pictures, slab);
                    reaching &= reaching - 1;
                }
            }
        }
    }

    #[inline(always)]
    fn mark<S: Simd>(
        &mut self,
        simd: S,
        mark: &Mark,
        stamp: &Stamp,
        pictures: &Pictures,
        slab: Rect,
    ) {
        let pos = ivec2(mark.pos[0].into(), mark.pos[1].into());
        let (min, max) = (pos.max(slab.pos()), (pos + wide(stamp.size)).min(slab.end()));
        let Some(picture) = pictures.list.get(stamp.picture as usize).filter(|_| min.x < max.x)
        else {
            return;
        };
        let mut top = min.y;
        while top < max.y {
            let band = Rect::new(min.x, top, max.x - min.x, (max.y - top).min(BAND as i32));
            self.band(simd, stamp, picture, band, band.pos() - pos);
            top += BAND as i32;
        }
    }

    /// Draws the pixels of `stamp` that fall in `rect`, which starts `skipped` pixels into it.
    #[inline(always)]
    fn band<S: Simd>(
        &mut self,
        simd: S,
        stamp: &Stamp,
        picture: &Picture,
        rect: Rect,
        skipped: IVec2,
    ) {
        let (size, stride) = ([rect.w as usize, rect.h as usize], self.size.x as usize);
        let to =
            Rows { pixels: &mut self.pixels[rect.y as usize * stride + rect.x as usize..], stride };
        let from = |texel: IVec2| Rows {
            pixels: &picture.pixels
                [(wide(stamp.source_pos) + texel).dot(ivec2(1, picture.size.x)) as usize..],
            stride: picture.size.x as usize,
        };
        let from = match stamp.is_plain() {
            true => from(skipped),
            false => gather(simd, self.texels, stamp, from(IVec2::ZERO), skipped, size),
        };
        blend(simd, to, from, size, stamp.tint, picture.cut_out);
    }
}

/// Lays out in `texels` what each pixel takes of `source`.
#[inline(always)]
fn gather<'a, S: Simd>(
    simd: S,
    texels: &'a mut [u32],
    stamp: &Stamp,
    source: Rows<&[u32]>,
    skipped: IVec2,
    [width, height]: [usize; 2],
) -> Rows<&'a [u32]> {
    let (right, down, limit) =
        (IVec2::from(stamp.right), IVec2::from(stamp.down), wide(stamp.source_size));
    let times = |step: IVec2, count: i32| step.wrapping_mul(IVec2::splat(count));
    let start = IVec2::from(stamp.start)
        .wrapping_add(times(right, skipped.x))
        .wrapping_add(times(down, skipped.y));
    let (lane, clear) = (i32x16::from_fn(simd, |lane| lane as i32), u32x16::splat(simd, 0));
    // A filled rectangle has the same row all the way down.
    let (stride, rows) =
        (width.next_multiple_of(LANES), if down == IVec2::ZERO { 1 } else { height });
    let upright = right.y == 0 && down.x == 0 && right.x.unsigned_abs() <= TEXEL as u32;
    for strip in (0..stride).step_by(LANES) {
        let first = start.wrapping_add(times(right, strip as i32));
        let [mut x, mut y] = [lane * right.x + first.x, lane * right.y + first.y];
        // Flipped or enlarged, a strip's texels lie within one vector of the source: shuffle that.
        let left = (x >> 16).reduce_min().clamp(0, limit.x);
        let order = (((x >> 16) - left) & 15) * 0x0404_0404 + 0x0302_0100;
        for row in 0..rows {
            let (column, line) = ((x >> 16).cast_unsigned(), (y >> 16).cast_unsigned());
            let inside = column.simd_lt(limit.x as u32) & line.simd_lt(limit.y as u32);
            let found = if !inside.any_true() {
                clear
            } else if upright {
                let at = line.as_slice()[0] as usize * source.stride + left as usize;
                u32x16::from_slice(simd, &source.pixels[at..at + LANES])
                    .swizzle_dyn(order.bitcast::<u8x64<S>>())
            } else {
                let (index, mut found) =
                    (inside.select(line * source.stride as u32 + column, clear), clear);
                let mut look_up = |lanes: std::ops::Range<usize>| {
                    for lane in lanes {
                        found.as_mut_slice()[lane] = source.pixels[index.as_slice()[lane] as usize];
                    }
                };
                look_up(0..LANES / 2);
                // Turning widens a sprite a little, so its last strip is often narrow.
                if width - strip > LANES / 2 {
                    look_up(LANES / 2..LANES);
                }
                found
            };
            let found = if stamp.flat == 0 { found } else { (found >> 24) * 0x0101_0101 };
            inside.select(found, clear).store_slice(&mut texels[row * stride + strip..][..LANES]);
            (x, y) = (x + down.x, y + down.y);
        }
    }
    Rows { pixels: texels, stride: if rows == 1 { 0 } else { stride } }
}

#[inline(always)]
fn wide(pair: [u16; 2]) -> IVec2 {
    ivec2(pair[0].into(), pair[1].into())
}
