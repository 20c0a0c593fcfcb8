use super::Sheet;
use crate::Rect;
use glam::IVec2;

/// Pixels: red, green, blue and straight alpha, row by row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Image {
    /// The width and height.
    pub size: IVec2,
    /// Exactly `size.x * size.y` pixels.
    pub pixels: Vec<[u8; 4]>,
}

impl Image {
    /// The longest side that an image may have: the texture size that GPUs guarantee.
    pub const MAX_SIDE: i32 = 8192;

    /// An image whose every pixel is `pixel(position)`.
    pub fn from_fn(size: IVec2, pixel: impl FnMut(IVec2) -> [u8; 4]) -> Self {
        Self { size, pixels: Rect::at(IVec2::ZERO, size).points().map(pixel).collect() }
    }

    /// Swaps a palette: each pixel whose `0xRRGGBB` is the first of a pair becomes the second.
    pub fn recolor(&mut self, swaps: &[(u32, u32)]) {
        for [r, g, b, _] in &mut self.pixels {
            let color = u32::from_be_bytes([0, *r, *g, *b]);
            if let Some((_, new)) = swaps.iter().find(|swap| swap.0 == color) {
                [_, *r, *g, *b] = new.to_be_bytes();
            }
        }
    }

    /// The pixel at `point`, which must lie within the image.
    pub fn pixel(&self, point: IVec2) -> [u8; 4] {
        self.pixels[(point.y * self.size.x + point.x) as usize]
    }
}

/// Where a frame's pixels lie in its sheet's image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    /// The pixels, within the image.
    pub rect: Rect,
    /// Where they belong in the frame, if its empty margins were trimmed off.
    pub offset: IVec2,
}

/// A loaded sprite file: the part that affects play, and the part that is only seen.
#[derive(Clone, Debug, PartialEq)]
pub struct Art {
    /// Timing, clips and boxes.
    pub sheet: Sheet,
    /// The pixels of all frames.
    pub image: Image,
    /// One for each frame of the sheet.
    pub cuts: Vec<Cut>,
}

impl Art {
    /// A still picture.
    pub fn still(image: Image) -> Self {
        let frame = image.size;
        Self::grid(image, frame)
    }

    /// Frames of one size, row by row, each shown for [`Frame::MILLIS`](super::Frame::MILLIS).
    pub fn grid(image: Image, frame: IVec2) -> Self {
        let frame = frame.min(image.size).max(IVec2::ONE);
        let cut = |cell| Cut { rect: Rect::at(cell * frame, frame), offset: IVec2::ZERO };
        let cuts: Vec<_> = Rect::at(IVec2::ZERO, image.size / frame).points().map(cut).collect();
        Self { sheet: Sheet::new(frame, cuts.len()), image, cuts }
    }
}
