//! Laying frames out in one image.

use crate::limits;
use playfield_core::art::{Cut, Image};
use playfield_core::{Error, IVec2, Rect, Result, ivec2};
use std::cmp::Reverse;

/// The size of an image that holds each of `extents`, and where each goes: in rows, tallest first.
pub fn pack(extents: &[Rect]) -> Result<(IVec2, Vec<Cut>)> {
    let pixels: u64 = extents.iter().map(|extent| limits::area(extent.size())).sum();
    let widest = extents.iter().map(|extent| extent.w).max().unwrap_or(1);
    // Wider than a square, so that a sheet gets too tall only once it has the full width.
    let width = (2 * pixels.isqrt()).clamp(widest as u64, Image::MAX_SIDE as u64) as i32;

    let mut cuts: Vec<_> = extents.iter().map(|&rect| Cut { rect, offset: rect.pos() }).collect();
    let mut by_height: Vec<_> = cuts.iter_mut().collect();
    by_height.sort_by_key(|cut| Reverse(cut.rect.h));
    let (mut next, mut size) = (IVec2::ZERO, IVec2::ONE);
    for cut in by_height {
        if next.x + cut.rect.w > width {
            next = ivec2(0, size.y);
        }
        cut.rect = Rect::at(next, cut.rect.size());
        next.x += cut.rect.w;
        size = size.max(cut.rect.end());
    }
    if size.y > Image::MAX_SIDE {
        let (count, max) = (extents.len(), Image::MAX_SIDE);
        let cause = format!("its {count} frames do not fit within the limit of {max}×{max} pixels");
        return Err(Error::new(cause));
    }
    Ok((size, cuts))
}
