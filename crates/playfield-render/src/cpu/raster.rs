use super::blend::{LANES, Rows, blend};
use crate::Pictures;
use crate::list::{DrawList, Stamp, TEXEL};
use crate::pictures::Picture;
use fearless_simd::prelude::*;
use fearless_simd::{i32x16, u8x64, u32x16};
use playfield_core::{IVec2, Rect, ivec2};

/// How many rows are blended at once.
pub(super) const BAND: usize = 16;

pub(super) struct Target<'a> {
    pub size: IVec2,
    pub pixels: &'a mut [u32],
    /// A band of the texels of a stamp that is flipped, scaled or turned.
    pub texels: &'a mut [u32],
}

impl Target<'_> {
    #[inline(always)]
    pub fn draw<S: Simd>(&mut self, simd: S, list: &DrawList, pictures: &Pictures) {
        for mark in &list.marks {
            let stamp = &list.stamps[mark.stamp as usize];
            let pos = ivec2(mark.pos[0].into(), mark.pos[1].into());
            let (min, max) = (pos.max(IVec2::ZERO), (pos + wide(stamp.size)).min(self.size));
            let Some(picture) = pictures.list.get(stamp.picture as usize).filter(|_| min.x < max.x)
            else {
                continue;
            };
            let mut top = min.y;
            while top < max.y {
                let band = Rect::new(min.x, top, max.x - min.x, (max.y - top).min(BAND as i32));
                self.band(simd, stamp, picture, band, band.pos() - pos);
                top += BAND as i32;
            }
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
                found
                    .as_mut_slice()
                    .iter_mut()
                    .zip(index.as_slice())
                    .for_each(|(texel, &at)| *texel = source.pixels[at as usize]);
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
