//! Fits a frame's colours into a GIF's 256. Pixel art has few colours that matter, so the commonest
//! stay exact, and each of the rest becomes the nearest of those.

use std::cmp::Reverse;

/// The index of a pixel that is left as it was.
pub(super) const CLEAR: u8 = 0;

#[derive(Default)]
pub(super) struct Palette {
    /// For each colour of six bits a channel: one more than its place in `seen`, or 0.
    places: Vec<u32>,
    /// Each colour as it was first seen, and how often it has been.
    seen: Vec<([u8; 3], u32)>,
}

fn slot([r, g, b]: [u8; 3]) -> usize {
    usize::from(r >> 2) << 12 | usize::from(g >> 2) << 6 | usize::from(b >> 2)
}

impl Palette {
    /// The colours, and an index into them for each pixel.
    pub fn fit(&mut self, pixels: &[Option<[u8; 3]>]) -> (Vec<u8>, Vec<u8>) {
        self.places.resize(1 << 18, 0);
        self.seen.drain(..).for_each(|(color, _)| self.places[slot(color)] = 0);
        for &color in pixels.iter().flatten() {
            let place = &mut self.places[slot(color)];
            if *place == 0 {
                self.seen.push((color, 0));
                *place = self.seen.len() as u32;
            }
            self.seen[*place as usize - 1].1 += 1;
        }
        let mut kept = self.seen.clone();
        kept.sort_by_key(|&(_, count)| Reverse(count));
        kept.truncate(255);
        let nearest = |&(color, _): &([u8; 3], u32)| {
            let distance = |other: [u8; 3]| {
                (0..3).map(|i| u32::from(color[i].abs_diff(other[i])).pow(2)).sum::<u32>()
            };
            (1..=u8::MAX)
                .zip(&kept)
                .min_by_key(|(_, other)| distance(other.0))
                .map_or(CLEAR, |it| it.0)
        };
        let indices: Vec<_> = [CLEAR].into_iter().chain(self.seen.iter().map(nearest)).collect();
        let index =
            |pixel: &Option<_>| indices[pixel.map_or(0, |color| self.places[slot(color)]) as usize];
        (
            [0; 3].into_iter().chain(kept.iter().flat_map(|it| it.0)).collect(),
            pixels.iter().map(index).collect(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_colours_stay_exact_and_rare_ones_stay_near() {
        let rare = (0..512_u32).map(|i| [i >> 6, i >> 3, i].map(|step| 100 + 8 * (step % 8) as u8));
        let pixels: Vec<_> = rare.chain([[255, 1, 2]; 9]).map(Some).chain([None]).collect();
        let mut palette = Palette::default();
        for _ in 0..2 {
            let (colors, indices) = palette.fit(&pixels);
            let shown = |at: usize| colors.as_chunks::<3>().0[usize::from(indices[at])];
            assert_eq!((colors.len(), shown(512), indices[521]), (768, [255, 1, 2], CLEAR));
            assert!(
                (0..512)
                    .all(|at| (0..3).all(|i| shown(at)[i].abs_diff(pixels[at].unwrap()[i]) <= 40))
            );
        }
    }
}
