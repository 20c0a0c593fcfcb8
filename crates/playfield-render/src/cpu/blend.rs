//! Premultiplied source-over blending in gamma space, rounded to the nearest as a GPU rounds it.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u16x32, u32x16};

pub(super) const LANES: usize = 16;

/// Pixels, and how far it is from one row to the next. There is a vector's room after each row.
pub(super) struct Rows<P> {
    pub pixels: P,
    pub stride: usize,
}

/// Blends `[width, height]` pixels of `from`, times `tint`, over those of `to`.
/// `cut_out` promises that each pixel of `from` is opaque or clear.
#[inline(always)]
pub(super) fn blend<S: Simd>(
    simd: S,
    to: Rows<&mut [u32]>,
    from: Rows<&[u32]>,
    size: [usize; 2],
    tint: u32,
    cut_out: bool,
) {
    if tint != u32::MAX {
        let tint = u32x16::splat(simd, tint);
        let (red_blue, green_alpha) = (tint & LOW_BYTES, (tint >> 8) & LOW_BYTES);
        mix(
            simd,
            to,
            from,
            size,
            #[inline(always)]
            |source, behind| over(scaled(source, red_blue, green_alpha), behind),
        );
    } else if cut_out {
        // Not a select, which LLVM turns into a masked store that is slow on AMD's AVX2.
        mix(
            simd,
            to,
            from,
            size,
            #[inline(always)]
            |source, behind| source | behind & !(source.cast_signed() >> 31).cast_unsigned(),
        );
    } else {
        mix(
            simd,
            to,
            from,
            size,
            #[inline(always)]
            |source, behind| over(source, behind),
        );
    }
}

/// Goes down strips one vector wide, which takes all but the mixing out of the inner loop.
#[inline(always)]
fn mix<S: Simd>(
    simd: S,
    to: Rows<&mut [u32]>,
    from: Rows<&[u32]>,
    [width, height]: [usize; 2],
    mix: impl Fn(u32x16<S>, u32x16<S>) -> u32x16<S>,
) {
    // A window on this is a mask of the first lanes, which the compiler would work out for each row.
    static MASKS: [[u32; LANES]; 2] = [[u32::MAX; LANES], [0; LANES]];
    let mut x = 0;
    while x < width {
        let wanted = u32x16::from_slice(
            simd,
            &MASKS.as_flattened()[LANES.saturating_sub(width - x)..][..LANES],
        );
        // In 32 bits, adding the lanes needs no check for overflow.
        let (mut read, mut write) = (x as u32, x as u32);
        for _ in 0..height {
            let pixels = &mut to.pixels[write as usize..write as usize + LANES];
            let source =
                u32x16::from_slice(simd, &from.pixels[read as usize..read as usize + LANES])
                    & wanted;
            mix(source, u32x16::from_slice(simd, pixels)).store_slice(pixels);
            (read, write) =
                (read.wrapping_add(from.stride as u32), write.wrapping_add(to.stride as u32));
        }
        x += LANES;
    }
}

#[inline(always)]
fn over<S: Simd>(source: u32x16<S>, behind: u32x16<S>) -> u32x16<S> {
    let shows_through = !source >> 24;
    let shows_through = shows_through | shows_through << 16;
    let behind = scaled(behind, shows_through, shows_through);
    behind.bitcast::<u8x64<S>>().saturating_add(source.bitcast::<u8x64<S>>()).bitcast()
}

const LOW_BYTES: u32 = 0x00ff_00ff;

/// Multiplies red and blue, and green and alpha, by the 16-bit halves of a factor each, over 255.
#[inline(always)]
fn scaled<S: Simd>(pixels: u32x16<S>, red_blue: u32x16<S>, green_alpha: u32x16<S>) -> u32x16<S> {
    let pixels = pixels.bitcast::<u16x32<S>>();
    let low = (pixels & 0xff) * red_blue.bitcast::<u16x32<S>>() + 128;
    let high = (pixels >> 8) * green_alpha.bitcast::<u16x32<S>>() + 128;
    (over_255(low) | over_255(high) << 8).bitcast()
}

/// The compiler makes one instruction of this.
#[inline(always)]
fn over_255<S: Simd>(mut lanes: u16x32<S>) -> u16x32<S> {
    for lane in lanes.as_mut_slice() {
        *lane = ((u32::from(*lane) * 257) >> 16) as u16;
    }
    lanes
}
