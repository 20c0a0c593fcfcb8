//! A game's icon.

use playfield::art::Image;
use playfield::{IVec2, Rect};

/// A part of `image`, enlarged or shrunk without blur to fit in the middle of a square.
pub fn square(image: &Image, part: Rect, side: i32) -> Image {
    let longest = part.size().max_element();
    let corner = part.pos() - (longest - part.size()) / 2;
    Image::from_fn(IVec2::splat(side), |at| {
        let source = corner + at * longest / side;
        if part.contains(source) { image.pixel(source) } else { [0; 4] }
    })
}
