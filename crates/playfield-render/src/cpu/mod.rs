mod blend;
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
    /// For each column of the viewport, that of the view.
    columns: Vec<u32>,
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
        let (view, port) = (self.size, fit.viewport(self.size, size));
        let source = |axis: usize, at: i32| (2 * at + 1) * view[axis] / (2 * port.size()[axis]);
        self.columns.clear();
        self.columns.extend((0..port.w).map(|x| source(0, x) as u32));
        let mut above: Option<(i32, &[u32])> = None;
        for (y, row) in (-port.y..).zip(window.chunks_exact_mut(size.x.max(1) as usize)) {
            if !(0..port.h).contains(&y) || self.pixels.is_empty() {
                row.fill(0);
                continue;
            }
            let line = source(1, y);
            match above {
                Some((same, pixels)) if same == line => row.copy_from_slice(pixels),
                _ => {
                    let from = &self.pixels[(line * view.x) as usize..];
                    row.fill(0);
                    for (pixel, &column) in row[port.x as usize..].iter_mut().zip(&self.columns) {
                        *pixel = from[column as usize].swap_bytes() >> 8;
                    }
                }
            }
            above = Some((line, row));
        }
    }
}
