//! PNG files.

use crate::limits::{self, Budget};
use crate::loader::Loader;
use playfield_core::art::Image;
use playfield_core::{Error, Result};
use png::{BitDepth, ColorType, Decoder, DecodingError, Encoder, Transformations};
use std::io::Cursor;

/// The pixels of a PNG file of any colour type and depth.
pub fn decode_png(bytes: &[u8]) -> Result<Image> {
    decode(bytes, &mut Budget::new(limits::PIXELS)).map(|(image, _)| image)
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

pub fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

/// The pixels of a PNG file that is part of a load.
pub fn read(loader: &mut Loader, bytes: &[u8]) -> Result<Image> {
    let (image, is_animated) = decode(bytes, &mut loader.pixels)?;
    if is_animated {
        loader.warn("of an animated PNG, only the first frame is used");
    }
    Ok(image)
}

/// The first frame, and whether there are more.
fn decode(bytes: &[u8], budget: &mut Budget) -> Result<(Image, bool)> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(broken("header"))?.size();
    let size = limits::image_size(width, height).map_err(|error| error.at("header"))?;
    budget.spend(limits::area(size)).map_err(|error| error.at("header"))?;

    let mut reader = decoder.read_info().map_err(broken("chunks before the pixels"))?;
    // The decoder would panic on it.
    let palette = reader.info().palette.as_deref().unwrap_or_default().len();
    if !palette.is_multiple_of(3) || palette > 3 * 256 {
        let cause = format!("its {palette} bytes are not up to 256 colours of 3 bytes each");
        return Err(Error::new(cause).at("palette"));
    }
    let mut pixels = vec![[0; 4]; limits::area(size) as usize];
    let frame = reader.next_frame(pixels.as_flattened_mut()).map_err(broken("pixel data"))?;
    if frame.color_type == ColorType::GrayscaleAlpha {
        // Widened from the end, so that no pixel is overwritten before it is read.
        for index in (0..pixels.len()).rev() {
            let [grey, alpha] = pixels.as_flattened().as_chunks().0[index];
            pixels[index] = [grey, grey, grey, alpha];
        }
    }
    let is_animated = reader.info().animation_control.is_some_and(|control| control.num_frames > 1);
    Ok((Image { size, pixels }, is_animated))
}

fn broken(place: &str) -> impl Fn(DecodingError) -> Error {
    move |error| Error::new(format!("not a readable PNG file: {error}")).at(place)
}
