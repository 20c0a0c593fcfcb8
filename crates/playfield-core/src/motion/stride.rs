use super::moves::limited;
use crate::{Body, Dir};
use std::hint::select_unpredictable;

/// A move along one axis, in whole pixels.
#[derive(Clone, Copy)]
pub(super) struct Stride {
    pub axis: usize,
    pub forward: bool,
    /// How far it goes, negative if not `forward`.
    pub pixels: i32,
    /// The same, or a pixel further if it has a fraction to go: that must never lie within an
    /// obstacle, so it is stopped by what it ends up flush against.
    pub reach: i32,
}

/// Adding this leaves a number in the low bits with 32 after the point, sooner than a cast would.
const FIXER: f64 = (3 << 19) as f64;
const ALMOST_ONE: i64 = u32::MAX as i64;

impl Stride {
    /// The move of `body` by `delta` along `axis`, if any, and the fraction that it carries over.
    #[inline(always)]
    pub fn of(body: &Body, axis: usize, delta: f32) -> Option<(Self, f32)> {
        // One comparison finds zero, NaN and all that is too fast.
        let is_usual = (delta.to_bits() << 1).wrapping_sub(1) < Body::MAX_SPEED.to_bits() << 1;
        let delta = if is_usual { delta } else { unusual(delta)? };
        let (total, forward) = (body.rem[axis] + delta, delta.is_sign_positive());
        let fixed = (f64::from(total) + FIXER).to_bits() as i64 - FIXER.to_bits() as i64;
        let rounded = |up| ((fixed + select_unpredictable(up, ALMOST_ONE, 0)) >> 32) as i32;
        // Toward zero: flooring would break mirror symmetry, and rounding makes 0.5 shake.
        let (pixels, reach) = (rounded(fixed < 0), rounded(forward));
        Some((Self { axis, forward, pixels, reach }, total - pixels as f32))
    }

    #[inline(always)]
    pub fn dir(self) -> Dir {
        Dir::along(self.axis, self.forward)
    }
}

#[cold]
#[inline]
fn unusual(speed: f32) -> Option<f32> {
    Some(limited(speed)).filter(|&speed| speed != 0.0)
}
