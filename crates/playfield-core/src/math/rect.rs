use super::Dir;
use glam::{IVec2, Vec2, ivec2};
use serde::{Deserialize, Serialize};

/// A half-open box of whole pixels: two that only touch do not overlap.
///
/// ```
/// # use playfield_core::Rect;
/// let tile = Rect::new(0, 0, 16, 16);
/// assert!(tile.overlaps(Rect::new(15, 0, 4, 4)));
/// assert!(!tile.overlaps(Rect::new(16, 0, 4, 4)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rect {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// The width.
    pub w: i32,
    /// The height.
    pub h: i32,
}

impl Rect {
    /// A box from its top-left corner, width and height.
    #[inline]
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    /// A box from its top-left corner and size.
    #[inline]
    pub const fn at(pos: IVec2, size: IVec2) -> Self {
        Self::new(pos.x, pos.y, size.x, size.y)
    }

    /// The box from `min` up to, but without, `max`.
    #[inline]
    pub fn between(min: IVec2, max: IVec2) -> Self {
        Self::at(min, max.saturating_sub(min))
    }

    /// The top-left corner.
    #[inline]
    pub const fn pos(self) -> IVec2 {
        ivec2(self.x, self.y)
    }

    /// The width and height.
    #[inline]
    pub const fn size(self) -> IVec2 {
        ivec2(self.w, self.h)
    }

    /// The first column past the box.
    #[inline]
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.w)
    }

    /// The first row below the box.
    #[inline]
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.h)
    }

    /// The bottom-right corner, just outside the box.
    #[inline]
    pub const fn end(self) -> IVec2 {
        ivec2(self.right(), self.bottom())
    }

    /// The exact middle.
    #[inline]
    pub fn centre(self) -> Vec2 {
        self.pos().as_vec2() + self.size().as_vec2() / 2.0
    }

    /// The edge that leads a move in `dir`.
    #[inline]
    pub const fn edge(self, dir: Dir) -> i32 {
        match dir {
            Dir::Left => self.x,
            Dir::Right => self.right(),
            Dir::Up => self.y,
            Dir::Down => self.bottom(),
        }
    }

    /// Whether it holds no pixel.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    /// Whether it holds the pixel at `point`.
    #[inline]
    pub fn contains(self, point: IVec2) -> bool {
        self.overlaps(Self::at(point, IVec2::ONE))
    }

    /// Whether the two share a pixel.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    /// The pixels that the two share; empty if there are none.
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self::between(self.pos().max(other.pos()), self.end().min(other.end()))
    }

    /// The smallest box around both.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self::between(self.pos().min(other.pos()), self.end().max(other.end()))
    }

    /// The same box, moved.
    #[inline]
    pub fn moved(self, by: IVec2) -> Self {
        Self::at(self.pos().saturating_add(by), self.size())
    }

    /// The box with `margin` added on each side.
    #[inline]
    pub fn grown(self, margin: i32) -> Self {
        let margin = IVec2::splat(margin);
        Self::between(self.pos().saturating_sub(margin), self.end().saturating_add(margin))
    }

    /// Each point within, row by row.
    pub fn points(self) -> impl Iterator<Item = IVec2> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| ivec2(x, y)))
    }
}
