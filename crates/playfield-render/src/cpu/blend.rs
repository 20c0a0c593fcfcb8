//! Premultiplied source-over blending in gamma space, rounded to the nearest as a GPU rounds it.

use fearless_simd::prelude::*;

/// Blends the first `width` pixels of `from`, times `tint`, over those of `to`.
/// Both have a vector's room after them, and that of `to` is left as it is.
#[inline(always)]
pub(super) fn blend_row<S: Simd>(simd: S, to: &mut [u32], from: &[u32], width: usize, tint: u32) {
    let lanes = S::u32s::LEN;
    let (lane, tints) = (S::u32s::from_fn(simd, |lane| lane as u32), S::u32s::splat(simd, tint));
    let mut x = 0;
    while x < width {
        let mut source = S::u32s::from_slice(simd, &from[x..x + lanes]);
        if width - x < lanes {
            source = lane.simd_lt((width - x) as u32).select(source, S::u32s::splat(simd, 0));
        }
        if tint != u32::MAX {
            source = scaled::<S>(source, tints & LOW_BYTES, (tints >> 8) & LOW_BYTES);
        }
        let to = &mut to[x..x + lanes];
        let shows_through = !source >> 24;
        let shows_through = shows_through | shows_through << 16;
        let behind = scaled::<S>(S::u32s::from_slice(simd, to), shows_through, shows_through);
        let sum = behind.bitcast::<S::u8s>().saturating_add(source.bitcast::<S::u8s>());
        sum.bitcast::<S::u32s>().store_slice(to);
        x += lanes;
    }
}

const LOW_BYTES: u32 = 0x00ff_00ff;

/// Multiplies red and blue, and green and alpha, by the 16-bit halves of a factor each, over 255.
#[inline(always)]
fn scaled<S: Simd>(pixels: S::u32s, red_blue: S::u32s, green_alpha: S::u32s) -> S::u32s {
    let pixels = pixels.bitcast::<S::u16s>();
    let low = (pixels & 0xff) * red_blue.bitcast::<S::u16s>() + 128;
    let high = (pixels >> 8) * green_alpha.bitcast::<S::u16s>() + 128;
    ((low + (low >> 8)) >> 8 | (high + (high >> 8)) & 0xff00).bitcast()
}
