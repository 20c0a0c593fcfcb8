//! PNG files.

use crate::limits::{self, Budget};
use playfield_core::art::Image;
use playfield_core::{Error, Result};
use png::{BitDepth, ColorType, Decoder, DecodingError, Encoder, Transformations};
use std::io::Cursor;

/// The pixels of a PNG file of any colour type and depth.
pub fn decode_png(bytes: &[u8]) -> Result<Image> {
    decode(bytes, &mut Budget::new(limits::PIXELS))
}

/// An image as a PNG file.
///
/// # Panics
///
/// If the image is empty, or does not have as many pixels as its size says.
pub fn encode_png(image: &Image) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, image.size.x as u32, image.size.y as u32);
    encoder.set_color(ColorType::Rgba);
    encoder.set_depth(BitDepth::Eight);
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(image.pixels.as_flattened())?;
        writer.finish()
    });
    written.expect("an image should have as many pixels as its size says, and at least one");
    bytes
}

pub fn decode(bytes: &[u8], budget: &mut Budget) -> Result<Image> {
    let broken = |error: DecodingError| Error::new(format!("not a readable PNG file: {error}"));
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(broken)?.size();
    let size = limits::image_size(width, height)?;
    budget.spend(limits::area(size))?;

    let mut reader = decoder.read_info().map_err(broken)?;
    let mut pixels = vec![[0; 4]; limits::area(size) as usize];
    let frame = reader.next_frame(pixels.as_flattened_mut()).map_err(broken)?;
    if frame.color_type == ColorType::GrayscaleAlpha {
        // Widened from the end, so that no pixel is overwritten before it is read.
        for index in (0..pixels.len()).rev() {
            let [grey, alpha] = pixels.as_flattened().as_chunks().0[index];
            pixels[index] = [grey, grey, grey, alpha];
        }
    }
    Ok(Image { size, pixels })
}
