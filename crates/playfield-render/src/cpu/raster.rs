use super::blend::blend_row;
use crate::Pictures;
use crate::list::{DrawList, Stamp, TEXEL};
use crate::pictures::Picture;
use fearless_simd::Simd;
use playfield_core::{IVec2, Rect, ivec2};

pub(super) struct Target<'a> {
    pub size: IVec2,
    pub pixels: &'a mut [u32],
    pub row: &'a mut [u32],
}

impl Target<'_> {
    #[inline(always)]
    pub fn draw<S: Simd>(&mut self, simd: S, list: &DrawList, pictures: &Pictures) {
        for mark in &list.marks {
            let stamp = &list.stamps[mark.stamp as usize];
            let pos = ivec2(mark.pos[0].into(), mark.pos[1].into());
            let rect = Rect::between(pos.max(IVec2::ZERO), (pos + wide(stamp.size)).min(self.size));
            if let Some(picture) =
                pictures.list.get(stamp.picture as usize).filter(|_| !rect.is_empty())
            {
                self.stamp(simd, stamp, picture, rect, rect.pos() - pos);
            }
        }
    }

    /// Draws the pixels of `stamp` that fall in `rect`, which starts `skipped` pixels into it.
    #[inline(always)]
    fn stamp<S: Simd>(
        &mut self,
        simd: S,
        stamp: &Stamp,
        picture: &Picture,
        rect: Rect,
        skipped: IVec2,
    ) {
        let (right, down) = (IVec2::from(stamp.right), IVec2::from(stamp.down));
        let skip = right
            .wrapping_mul(IVec2::splat(skipped.x))
            .wrapping_add(down.wrapping_mul(IVec2::splat(skipped.y)));
        let mut texel = IVec2::from(stamp.start).wrapping_add(skip);
        let (width, stride) = (rect.w as usize, self.size.x as usize);
        let mut to = rect.y as usize * stride + rect.x as usize;
        let source = Source {
            pixels: &picture.pixels
                [(wide(stamp.source_pos).dot(ivec2(1, picture.size.x))) as usize..],
            stride: picture.size.x as usize,
            size: wide(stamp.source_size),
        };

        let first = texel >> 16_i32;
        let unchanged = right == ivec2(TEXEL, 0) && down == ivec2(0, TEXEL);
        if unchanged
            && first.min_element() >= 0
            && (source.size - first - rect.size()).min_element() >= 0
        {
            let mut from = first.y as usize * source.stride + first.x as usize;
            let copies = picture.opaque && stamp.tint == u32::MAX && width > 32;
            for _ in 0..rect.h {
                match copies {
                    true => self.pixels[to..to + width]
                        .copy_from_slice(&source.pixels[from..from + width]),
                    false => blend_row(
                        simd,
                        &mut self.pixels[to..],
                        &source.pixels[from..],
                        width,
                        stamp.tint,
                    ),
                }
                (from, to) = (from + source.stride, to + stride);
            }
            return;
        }

        let mut gathered = None;
        for _ in 0..rect.h {
            // Enlarged and filled stamps repeat a row many times.
            let key = if right.y == 0 { ivec2(texel.x, texel.y >> 16) } else { texel };
            if gathered.replace(key) != Some(key) {
                source.gather(&mut self.row[..width], texel, right);
            }
            blend_row(simd, &mut self.pixels[to..], self.row, width, stamp.tint);
            (texel, to) = (texel.wrapping_add(down), to + stride);
        }
    }
}

struct Source<'a> {
    pixels: &'a [u32],
    stride: usize,
    size: IVec2,
}

impl Source<'_> {
    #[inline(always)]
    fn gather(&self, row: &mut [u32], mut texel: IVec2, step: IVec2) {
        let (x, y, width) = (texel.x >> 16, texel.y >> 16, row.len() as i32);
        let mirrored = step == ivec2(-TEXEL, 0) && (width - 1..self.size.x).contains(&x);
        if mirrored && (0..self.size.y).contains(&y) {
            let from = &self.pixels[y as usize * self.stride..][..=x as usize];
            row.iter_mut().zip(from.iter().rev()).for_each(|(pixel, &from)| *pixel = from);
        } else if step == IVec2::ZERO {
            row.fill(self.at(texel));
        } else {
            for pixel in row {
                (*pixel, texel) = (self.at(texel), texel.wrapping_add(step));
            }
        }
    }

    #[inline(always)]
    fn at(&self, texel: IVec2) -> u32 {
        let (x, y) = ((texel.x >> 16) as u32, (texel.y >> 16) as u32);
        let inside = (x < self.size.x as u32) & (y < self.size.y as u32);
        // No branch: the edge of a turned picture would mispredict it twice a row.
        let index = std::hint::select_unpredictable(
            inside,
            (y as usize).wrapping_mul(self.stride).wrapping_add(x as usize),
            0,
        );
        self.pixels[index] & u32::from(inside).wrapping_neg()
    }
}

#[inline(always)]
fn wide(pair: [u16; 2]) -> IVec2 {
    ivec2(pair[0].into(), pair[1].into())
}
