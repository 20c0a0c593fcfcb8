use super::Art;
use crate::Rect;
use glam::IVec2;
use serde::{Deserialize, Serialize};

/// Which pixels of a frame count in hit tests.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mask {
    size: IVec2,
    bits: Vec<u8>,
}

impl Mask {
    /// A mask of the pixels for which `filled` is true.
    pub fn from_fn(size: IVec2, mut filled: impl FnMut(IVec2) -> bool) -> Self {
        let size = size.max(IVec2::ZERO);
        let mut bits = vec![0; (size.x as usize * size.y as usize).div_ceil(8)];
        for (i, point) in Rect::at(IVec2::ZERO, size).points().enumerate() {
            bits[i / 8] |= u8::from(filled(point)) << (i % 8);
        }
        Self { size, bits }
    }

    /// For each frame of `art`, the pixels that are at least half opaque.
    pub fn of_frames(art: &Art) -> Vec<Self> {
        let image = Rect::at(IVec2::ZERO, art.image.size);
        let mask = |cut: &super::Cut| {
            Self::from_fn(art.sheet.size, |point| {
                let at = point - cut.offset + cut.rect.pos();
                cut.rect.intersection(image).contains(at) && art.image.pixel(at)[3] >= 128
            })
        };
        art.cuts.iter().map(mask).collect()
    }

    /// Whether the pixel at `point` counts.
    pub fn contains(&self, point: IVec2) -> bool {
        Rect::at(IVec2::ZERO, self.size).contains(point) && {
            let i = point.y as usize * self.size.x as usize + point.x as usize;
            self.bits[i / 8] >> (i % 8) & 1 != 0
        }
    }
}
