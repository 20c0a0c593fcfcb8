mod bullets;
mod effects;
mod field;
mod missing;
mod scenery;
mod shapes;
mod sprites;
mod text;
mod tiles;
mod widgets;

pub use field::Census;
pub use text::{Align, TextStyle};

use crate::list::DrawList;
use crate::pictures::{Pictures, packed};
use playfield_core::{Color, IVec2, Rect};
use std::collections::BTreeMap;

/// What a game draws on. It only fills a list, so drawing can't change the game.
///
/// Higher layers are drawn over lower ones, and on one layer the later over the earlier. Until
/// [`layer`](Self::layer) is called, what comes before a [`field`](Self::field) is behind it and
/// what comes after is over it.
///
/// ```
/// # use {playfield_core::*, playfield_render::*};
/// let mut canvas = Canvas::default();
/// canvas.frame(ivec2(320, 180), 1.0, |canvas| {
///     canvas.rect(Rect::new(0, 0, 320, 13), Color::hex(0x203040));
///     canvas.text(ivec2(4, 3), Color::WHITE, format_args!("score {}", 120));
/// });
/// let picture = CpuRenderer::default().draw(&canvas).image();
/// assert_eq!(picture.pixel(ivec2(0, 0)), [0x20, 0x30, 0x40, 255]);
/// ```
#[derive(Default)]
pub struct Canvas {
    /// The pictures that names refer to.
    pub pictures: Pictures,
    /// Whether [`field`](Self::field) also draws hitboxes.
    pub shows_hitboxes: bool,
    /// Whether [`field`](Self::field) leaves out screen shake.
    pub steady: bool,
    /// What [`controls`](Self::controls) writes. The runner keeps it current.
    pub legend: String,
    pub(crate) list: DrawList,
    origin: IVec2,
    blend: f32,
    census: Census,
    text: String,
    /// What has been said of each thing that is not there.
    missing: BTreeMap<missing::Missing, String>,
}

impl Canvas {
    /// The longest side that a view can have.
    pub const MAX_SIDE: i32 = 16_384;
    /// The layer of a level's tiles.
    pub const TILE_LAYER: i16 = -100;
    /// The layer of a level's foreground.
    pub const FOREGROUND_LAYER: i16 = 100;
    /// The layer that follows a [`field`](Self::field).
    pub const SCREEN_LAYER: i16 = 30_000;

    /// Replaces the list with what `draw` draws in a view of `size`, `blend` of the way from the
    /// last tick but one to the last. The runner calls this.
    pub fn frame(&mut self, size: IVec2, blend: f32, draw: impl FnOnce(&mut Self)) {
        self.list.clear();
        self.list.size = size.clamp(IVec2::ONE, IVec2::splat(Self::MAX_SIDE));
        (self.origin, self.blend) = (IVec2::ZERO, if blend < 1.0 { blend.max(0.0) } else { 1.0 });
        self.census = Census::default();
        self.background(Color::hex(0x14121d));
        self.layer(i16::MIN);
        draw(self);
        self.list.sort();
    }

    /// The size of the view.
    pub fn size(&self) -> IVec2 {
        self.list.size
    }

    /// How far this frame is through the last tick, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.blend
    }

    /// The time of this frame in ticks, if `ticks` have run. Scroll by it to scroll smoothly.
    pub fn time(&self, ticks: u64) -> f64 {
        (ticks as f64 - 1.0 + f64::from(self.blend)).max(0.0)
    }

    /// Sets the colour behind all layers.
    pub fn background(&mut self, color: Color) {
        self.list.background = packed(color);
    }

    /// Puts what follows on this layer.
    #[inline]
    pub fn layer(&mut self, layer: i16) {
        self.list.set_depth((layer, 0));
    }

    /// Runs `draw` with `origin` as the position of the view's top-left corner.
    pub fn scrolled(&mut self, origin: IVec2, draw: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(
            &mut self.origin,
            origin.clamp(IVec2::splat(-FAR), IVec2::splat(FAR)),
        );
        draw(self);
        self.origin = before;
    }

    /// Runs `draw` with nothing drawn between two ticks, for what has stopped ticking.
    pub fn still(&mut self, draw: impl FnOnce(&mut Self)) {
        let blend = std::mem::replace(&mut self.blend, 1.0);
        draw(self);
        self.blend = blend;
    }

    /// Runs `draw` in a view that is `zoom` times smaller, from ⅛ to 64, and enlarges that to fit.
    pub fn zoomed(&mut self, zoom: f32, draw: impl FnOnce(&mut Self)) {
        if zoom == 1.0 || zoom.is_nan() {
            return draw(self);
        }
        let (size, first, zoom) = (self.list.size, self.len(), zoom.clamp(0.125, 64.0));
        self.list.size =
            (size.as_vec2() / zoom).ceil().as_ivec2().min(IVec2::splat(Self::MAX_SIDE));
        draw(self);
        self.list.size = size;
        self.list.zoom(first, zoom);
    }

    /// How many pictures, shapes and letters have been drawn so far.
    pub fn len(&self) -> usize {
        self.list.marks.len()
    }

    /// Whether nothing has been drawn so far.
    pub fn is_empty(&self) -> bool {
        self.list.marks.is_empty()
    }

    /// The positions that are in view.
    #[inline]
    fn visible(&self) -> Rect {
        Rect::at(self.origin, self.list.size)
    }
}

/// Far enough for any view, and near enough that sums of positions don't overflow.
const FAR: i32 = 1 << 28;
