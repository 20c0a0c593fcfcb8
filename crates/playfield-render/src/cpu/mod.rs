mod blend;
mod enlarge;
mod raster;

use crate::pictures::{PADDING, unpacked};
use crate::{Canvas, Fit};
use playfield_core::art::Image;
use playfield_core::{IVec2, with_simd};

/// Draws on the processor, with the same result on every machine.
#[derive(Default)]
pub struct CpuRenderer {
    size: IVec2,
    /// Packed, with padding after the last row.
    pixels: Vec<u32>,
    texels: Vec<u32>,
    enlarger: enlarge::Enlarger,
}

impl CpuRenderer {
    /// Draws the canvas's last frame.
    pub fn draw(&mut self, canvas: &Canvas) -> &mut Self {
        let list = &canvas.list;
        self.size = list.size;
        self.pixels.resize(list.size.element_product() as usize + PADDING, 0);
        self.texels.resize((list.size.x as usize + PADDING) * raster::BAND, 0);
        let mut target =
            raster::Target { size: list.size, pixels: &mut self.pixels, texels: &mut self.texels };
        with_simd!(simd => target.draw(simd, list, &canvas.pictures));
        self
    }

    /// The picture that was drawn last.
    pub fn image(&self) -> Image {
        let len = self.size.element_product() as usize;
        unpacked(self.size, self.pixels[..len].iter().copied())
    }

    /// Fits the picture that was drawn last into a window of `size`, with black around it.
    /// The window's pixels are `0x00RRGGBB`.
    pub fn present(&mut self, fit: Fit, size: IVec2, window: &mut [u32]) {
        if self.pixels.is_empty() {
            return window.fill(0);
        }
        let rows = window.chunks_exact_mut(size.x.max(1) as usize);
        self.enlarger.draw(&self.pixels, self.size, fit.viewport(self.size, size), rows);
    }
}
