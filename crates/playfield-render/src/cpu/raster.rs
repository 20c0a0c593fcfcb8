use super::blend::{LANES, Rows, blend};
use crate::Pictures;
use crate::list::{DrawList, Mark, Stamp, TEXEL};
use crate::pictures::Picture;
use fearless_simd::prelude::*;
use fearless_simd::{i32x16, u8x64, u32x16};
use playfield_core::{IVec2, Rect, ivec2};

/// How many rows are gathered at once.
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
        let picture = pictures.list.get(stamp.picture as usize);
        let Some(picture) = picture.filter(|_| min.cmplt(max).all()) else { return };
        let (rect, skipped) = (Rect::at(min, max - min), min - pos);
        if stamp.is_plain() {
            let (to, size) = rows_of(self.pixels, self.size.x, rect);
            blend(simd, to, source(stamp, picture, skipped), size, stamp.tint, picture.cut_out);
        } else {
            self.bands(simd, stamp, picture, rect, skipped);
        }
    }

    /// Draws the pixels of `stamp` that fall in `rect`, which starts `skipped` pixels into it.
    /// Inlined, its sums would be done for plain stamps too.
    #[inline(never)]
    fn bands<S: Simd>(
        &mut self,
        simd: S,
        stamp: &Stamp,
        picture: &Picture,
        rect: Rect,
        skipped: IVec2,
    ) {
        simd.vectorize(
            #[inline(always)]
            || {
                for top in (0..rect.h).step_by(BAND) {
                    let band = Rect { y: rect.y + top, h: (rect.h - top).min(BAND as i32), ..rect };
                    let (to, size) = rows_of(self.pixels, self.size.x, band);
                    let from = source(stamp, picture, IVec2::ZERO);
                    let from =
                        gather(simd, self.texels, stamp, from, skipped + ivec2(0, top), size);
                    blend(simd, to, from, size, stamp.tint, picture.cut_out);
                }
            },
        );
    }
}

/// The rows of `rect` among pixels that are `width` to a row, and its size.
#[inline(always)]
fn rows_of(pixels: &mut [u32], width: i32, rect: Rect) -> (Rows<&mut [u32]>, [usize; 2]) {
    let pixels = &mut pixels[(rect.y * width + rect.x) as usize..];
    (Rows { pixels, stride: width as usize }, [rect.w as usize, rect.h as usize])
}

/// The rows of a stamp's source, from `texel` on.
#[inline(always)]
fn source<'a>(stamp: &Stamp, picture: &'a Picture, texel: IVec2) -> Rows<&'a [u32]> {
    let first = (wide(stamp.source_pos) + texel).dot(ivec2(1, picture.size.x));
    Rows { pixels: &picture.pixels[first as usize..], stride: picture.size.x as usize }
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
        let mut store = |row: usize, found: u32x16<S>| {
            let found = if stamp.flat == 0 { found } else { (found >> 24) * 0x0101_0101 };
            found.store_slice(&mut texels[row * stride + strip..][..LANES]);
        };
        if upright {
            // Flipped or enlarged, a strip's texels lie within one vector of the source.
            let left = (x >> 16).reduce_min().clamp(0, limit.x);
            let order = (((x >> 16) - left) & 15) * 0x0404_0404 + 0x0302_0100;
            let inside = (x >> 16).cast_unsigned().simd_lt(limit.x as u32);
            for row in 0..rows {
                let line = (first.y.wrapping_add(down.y.wrapping_mul(row as i32)) >> 16) as u32;
                if line >= limit.y as u32 {
                    store(row, clear);
                    continue;
                }
                let at = line as usize * source.stride + left as usize;
                let found = u32x16::from_slice(simd, &source.pixels[at..at + LANES]);
                store(row, inside.select(found.swizzle_dyn(order.bitcast::<u8x64<S>>()), clear));
            }
            continue;
        }
        for row in 0..rows {
            let (column, line) = ((x >> 16).cast_unsigned(), (y >> 16).cast_unsigned());
            let inside = column.simd_lt(limit.x as u32) & line.simd_lt(limit.y as u32);
            let (index, mut found) =
                (inside.select(line * source.stride as u32 + column, clear), clear);
            let mut look_up = |lanes: std::ops::Range<usize>| {
                for lane in lanes {
                    found.as_mut_slice()[lane] = source.pixels[index.as_slice()[lane] as usize];
                }
            };
            if inside.any_true() {
                look_up(0..LANES / 2);
                // Turning widens a sprite a little, so its last strip is often narrow.
                if width - strip > LANES / 2 {
                    look_up(LANES / 2..LANES);
                }
            }
            store(row, inside.select(found, clear));
            (x, y) = (x + down.x, y + down.y);
        }
    }
    Rows { pixels: texels, stride: if rows == 1 { 0 } else { stride } }
}

#[inline(always)]
fn wide(pair: [u16; 2]) -> IVec2 {
    ivec2(pair[0].into(), pair[1].into())
}
