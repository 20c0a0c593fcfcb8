use crate::support::{BLUE, CLEAR, file, pixels, png};
use crate::tmx_file::{map, tileset};
use playfield_assets::decode_png;
use playfield_core::ivec2;
use png::{BitDepth, ColorType, Encoder};

/// A PNG of 2×1 pixels with a palette of a clear and a blue entry, and so many frames.
fn encoded(color: ColorType, depth: BitDepth, data: &[u8], frames: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, 2, 1);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == ColorType::Indexed {
        encoder.set_palette(vec![0, 0, 0, 0, 0, 255]);
        encoder.set_trns(vec![0]);
    }
    if frames > 1 {
        encoder.set_animated(frames, 0).unwrap();
    }
    let mut writer = encoder.write_header().unwrap();
    (0..frames).for_each(|_| writer.write_image_data(data).unwrap());
    writer.finish().unwrap();
    bytes
}

#[test]
fn every_colour_type_becomes_rgba() {
    use {BitDepth::*, ColorType::*};
    let decoded = |color, depth, data| decode_png(&encoded(color, depth, data, 1)).unwrap().pixels;
    assert_eq!(decoded(Indexed, One, &[0b0100_0000]), [CLEAR, BLUE]);
    assert_eq!(decoded(Grayscale, Sixteen, &[9, 1, 7, 1]), [[9, 9, 9, 255], [7, 7, 7, 255]]);
    assert_eq!(decoded(GrayscaleAlpha, Eight, &[9, 1, 7, 2]), [[9, 9, 9, 1], [7, 7, 7, 2]]);
    assert_eq!(decoded(Rgb, Eight, &[1, 2, 3, 0, 0, 255]), [[1, 2, 3, 255], BLUE]);
}

#[test]
fn a_size_in_the_name_cuts_a_png_into_frames() {
    assert_eq!(file("a.png", png(4, 2)).sprite().art.sheet.size, ivec2(4, 2));
    let sprite = file("a.2x1.png", png(4, 2)).sprite();
    assert_eq!(sprite.art.cuts.len(), 4);
    assert_eq!(pixels(&sprite, 3), [[2, 1, 0, 255], [3, 1, 0, 255]]);
    file("a.3x1.png", png(4, 2)).warns(&["unused"]);
    file("a.5x1.png", png(4, 2)).fails(&["a.5x1.png: file name", "does not fit"]);
}

#[test]
fn an_animated_png_warns_of_its_other_frames() {
    file("a.png", encoded(ColorType::Grayscale, BitDepth::Eight, &[0, 0], 2)).warns(&["animated"]);
}

#[test]
fn a_palette_that_ends_within_a_colour_is_refused() {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, 1, 1);
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(vec![0; 7]);
    encoder.write_header().unwrap().write_image_data(&[0]).unwrap();
    file("a.png", bytes).fails(&["a.png: palette", "7 bytes"]);
}

#[test]
fn a_half_written_tileset_image_fails_its_map() {
    let whole = png(64, 64);
    for (length, place) in [(0, "tiles.png: header"), (whole.len() / 2, "tiles.png: pixel data")] {
        map(1, &[&tileset("")]).with("tiles.png", &whole[..length]).fails(&[place, "PNG"]);
    }
}

#[test]
fn a_tileset_image_of_another_format_is_a_warning() {
    let map = map(1, &[&tileset("").replace(".png", ".jpg")]).with("tiles.jpg", [0xff, 0xd8]);
    map.warns(&["tiles.jpg", "save it as a PNG"]);
}
