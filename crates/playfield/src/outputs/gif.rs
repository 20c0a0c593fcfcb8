use super::OutputFile;
use super::palette::{CLEAR, Palette};
use crate::art::Image;
use crate::{Fit, IVec2, Rect, TICKS_PER_SECOND};
use ::gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use std::io::{BufWriter, Write};

/// Writes frames as they come, each with only the pixels that changed.
pub(super) struct Gif {
    file: Option<OutputFile>,
    encoder: Option<Encoder<BufWriter<OutputFile>>>,
    palette: Palette,
    shown: Image,
    frames: u64,
}

impl Gif {
    /// The ticks from frame to frame. Browsers slow down a GIF of more than 50 frames a second.
    pub const TICKS: u64 = 2;

    pub fn new(file: OutputFile) -> Self {
        Self {
            file: Some(file),
            encoder: None,
            palette: Palette::default(),
            shown: Image::default(),
            frames: 0,
        }
    }

    /// The first frame sets the size, and later ones are fitted to it.
    pub fn add(&mut self, image: &Image) -> Result<(), EncodingError> {
        if let Some(file) = self.file.take() {
            let [w, h] = image.size.to_array().map(|side| side as u16);
            self.encoder
                .insert(Encoder::new(BufWriter::new(file), w, h, &[])?)
                .set_repeat(Repeat::Infinite)?;
            self.shown = Image::from_fn(image.size, |_| [0; 4]);
        }
        let mut next = if image.size == self.shown.size {
            image.clone()
        } else {
            fitted(image, self.shown.size)
        };
        next.pixels.iter_mut().for_each(|pixel| pixel[3] = 255);

        let rect = difference(&self.shown, &next).unwrap_or(Rect::new(0, 0, 1, 1));
        let changed = |at| Some(next.pixel(at)).filter(|&new| new != self.shown.pixel(at));
        let pixels: Vec<_> =
            rect.points().map(|at| changed(at).map(|[r, g, b, _]| [r, g, b])).collect();
        let (colors, indices) = self.palette.fit(&pixels);
        let mut frame =
            Frame::from_palette_pixels(rect.w as u16, rect.h as u16, indices, colors, Some(CLEAR));
        // Delays are in hundredths of a second, and take turns so that their sum keeps time.
        let time = |frames: u64| frames * Self::TICKS * 100 / u64::from(TICKS_PER_SECOND);
        frame.delay = (time(self.frames + 1) - time(self.frames)) as u16;
        (frame.left, frame.top, frame.dispose) =
            (rect.x as u16, rect.y as u16, DisposalMethod::Keep);
        (self.shown, self.frames) = (next, self.frames + 1);
        self.encoder.iter_mut().try_for_each(|encoder| encoder.write_frame(&frame))
    }

    pub fn finish(self) -> Result<(), EncodingError> {
        self.encoder.into_iter().try_for_each(|encoder| Ok(encoder.into_inner()?.flush()?))
    }
}

fn fitted(image: &Image, size: IVec2) -> Image {
    let port = Fit::Whole.viewport(image.size, size);
    Image::from_fn(size, |at| match port.contains(at) {
        true => image.pixel((at - port.pos()) * image.size / port.size()),
        false => [0; 4],
    })
}

/// The smallest box around the pixels in which two images of one size differ.
fn difference(a: &Image, b: &Image) -> Option<Rect> {
    let width = a.size.x as usize;
    let rows = (0..).zip(a.pixels.chunks(width).zip(b.pixels.chunks(width)));
    let changes = rows.filter(|(_, (a, b))| a != b).filter_map(|(y, (a, b))| {
        let first = a.iter().zip(b).position(|(a, b)| a != b)?;
        let last = a.iter().zip(b).rposition(|(a, b)| a != b)?;
        Some(Rect::new(first as i32, y, (last - first + 1) as i32, 1))
    });
    changes.reduce(Rect::union)
}
