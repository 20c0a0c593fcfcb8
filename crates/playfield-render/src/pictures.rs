use crate::font::{Font, Typeface, built_in};
use playfield_core::art::{Art, Cut, Image, Sheet};
use playfield_core::{Color, IVec2, Name, Rect};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::atomic::{AtomicU64, Ordering};

/// The pictures that a game can draw, by name.
pub struct Pictures {
    pub(crate) list: Vec<Picture>,
    by_name: HashMap<Name, u32, BuildHasherDefault<NameHasher>>,
    /// The built-in font comes first.
    typefaces: Vec<(Name, Typeface)>,
    /// Differs between any two sets of pictures, so that a renderer sees when to upload them.
    pub(crate) edition: u64,
}

pub(crate) struct Picture {
    pub size: IVec2,
    /// Premultiplied, with [`PADDING`] after the last row.
    pub pixels: Vec<u32>,
    /// Whether each pixel is opaque or clear.
    pub cut_out: bool,
    pub sheet: Sheet,
    /// They lie within the picture.
    pub cuts: Vec<Cut>,
}

/// Spare pixels at the end of a buffer, so that a vector can be loaded from any pixel.
pub(crate) const PADDING: usize = 16;
/// The built-in pictures: one white pixel, and the font.
pub(crate) const WHITE: u32 = 0;
const FONT: u32 = 1;

impl Default for Pictures {
    fn default() -> Self {
        let white = Art::still(Image::from_fn(IVec2::ONE, |_| [255; 4]));
        let (font, letters) = built_in();
        let list = [white, Art::still(letters)].map(Picture::new).into();
        let typefaces = vec![(Name::NONE, Typeface::new(font, FONT))];
        Self { list, by_name: HashMap::default(), typefaces, edition: 0 }
    }
}

impl Pictures {
    /// Adds a picture, or replaces the one of that name.
    ///
    /// # Panics
    ///
    /// If the image's pixels don't match its size, or a side is over [`Image::MAX_SIDE`].
    pub fn insert(&mut self, name: impl Into<Name>, art: Art) {
        static EDITIONS: AtomicU64 = AtomicU64::new(1);
        let (picture, next) = (Picture::new(art), self.list.len() as u32);
        match self.list.get_mut(*self.by_name.entry(name.into()).or_insert(next) as usize) {
            Some(old) => *old = picture,
            None => self.list.push(picture),
        }
        self.edition = EDITIONS.fetch_add(1, Ordering::Relaxed);
    }

    /// Adds a font whose glyphs are cut from `image`, or replaces the one of that name.
    /// It panics as [`insert`](Self::insert) does.
    pub fn insert_font(&mut self, name: &str, mut font: Font, image: Image) {
        let (picture, whole) =
            (Name::new(&format!("font:{name}")), Rect::at(IVec2::ZERO, image.size));
        self.insert(picture, Art::still(image));
        for glyph in font.glyphs.values_mut() {
            glyph.source = Some(glyph.source.intersection(whole))
                .filter(|it| !it.is_empty())
                .unwrap_or_default();
        }
        self.typefaces.push((name.into(), Typeface::new(font, self.by_name[&picture])));
        if let Some(old) =
            self.typefaces[..self.typefaces.len() - 1].iter().position(|it| it.0 == name.into())
        {
            self.typefaces.swap_remove(old);
        }
    }

    pub(crate) fn typeface(&self, name: Name) -> &Typeface {
        &self.typefaces.iter().find(|it| it.0 == name).unwrap_or(&self.typefaces[0]).1
    }

    pub(crate) fn has_font(&self, name: Name) -> bool {
        self.typefaces.iter().any(|it| it.0 == name)
    }

    /// Whether there is a picture of this name.
    pub fn contains(&self, name: impl Into<Name>) -> bool {
        self.find(name.into()).is_some()
    }

    #[inline]
    pub(crate) fn find(&self, name: Name) -> Option<u32> {
        self.by_name.get(&name).copied()
    }
}

impl Picture {
    fn new(Art { sheet, image, cuts }: Art) -> Self {
        let Image { size, pixels } = image;
        assert!(
            size.min_element() >= 0 && size.max_element() <= Image::MAX_SIDE,
            "an image of {size}"
        );
        assert_eq!(
            pixels.len(),
            size.element_product() as usize,
            "the pixels of an image of {size}"
        );
        let cut_out = pixels.iter().all(|pixel| matches!(pixel[3], 0 | 255));
        let within = |cut: Cut| match cut.rect.intersection(Rect::at(IVec2::ZERO, size)) {
            rect if rect.is_empty() => Cut { rect: Rect::default(), ..cut },
            rect => Cut {
                rect,
                offset: cut.offset.saturating_add(rect.pos().saturating_sub(cut.rect.pos())),
            },
        };
        let cuts = cuts.into_iter().map(within).collect();
        let pixels = pixels.iter().map(|&[r, g, b, a]| packed(Color { r, g, b, a }));
        Self { size, pixels: pixels.chain([0; PADDING]).collect(), cut_out, sheet, cuts }
    }
}

/// A colour as renderers hold it: premultiplied, with red in the lowest byte.
#[inline]
pub(crate) fn packed(color: Color) -> u32 {
    u32::from_le_bytes(color.premultiplied())
}

/// An image of pixels that are [`packed`].
pub(crate) fn unpacked(size: IVec2, pixels: impl Iterator<Item = u32>) -> Image {
    let straight = |pixel: u32| match pixel.to_le_bytes() {
        opaque @ [.., 255] => opaque,
        [.., 0] => [0; 4],
        [r, g, b, a] => {
            let restore =
                |c| ((u32::from(c) * 255 + u32::from(a) / 2) / u32::from(a)).min(255) as u8;
            [restore(r), restore(g), restore(b), a]
        }
    };
    Image { size, pixels: pixels.map(straight).collect() }
}

/// A name is a hash already. This only spreads it over 64 bits.
#[derive(Default)]
struct NameHasher(u64);

impl Hasher for NameHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |bits, &byte| bits << 8 | u64::from(byte));
    }

    #[inline]
    fn write_u32(&mut self, name: u32) {
        self.0 = name.into();
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}
