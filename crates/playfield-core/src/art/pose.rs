use super::{Look, Sheet};
use crate::{Angle, Rect};
use glam::{IVec2, Vec2, vec2};

/// Where a frame's pixels lie around a hitbox, once offset, flipped, scaled and rotated.
///
/// Drawing, named boxes and pixel masks all go through it, so they agree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The point of the frame that stays put.
    pub pivot: Vec2,
    /// Where that point is, from the hitbox's top-left corner.
    pub origin: Vec2,
    /// The scale, negative where flipped.
    pub scale: Vec2,
    /// The cosine and sine of the rotation.
    pub turn: Vec2,
}

impl Pose {
    /// The pose of `sheet`'s frame `index` as `look` shows it, on a hitbox of `size`.
    #[inline]
    pub fn new(look: &Look, sheet: &Sheet, index: usize, size: IVec2) -> Self {
        let pivot = doubled_pivot(sheet, index).as_vec2() / 2.0;
        let middle = size.as_vec2() / 2.0;
        let from_middle = Self::corner(look, sheet, index, size).as_vec2() + pivot - middle;
        let sign = |flipped| if flipped { -1.0 } else { 1.0 };
        let flip = vec2(sign(look.flip_x), sign(look.flip_y));
        let turn = if look.angle == Angle::ZERO { Vec2::X } else { look.angle.unit() };
        Self { pivot, origin: middle + from_middle * flip, scale: look.scale * flip, turn }
    }

    /// Where the frame's top-left corner is, from the hitbox's, before any flip, scale or turn.
    /// It is on a whole pixel, so a flip mirrors it exactly.
    #[inline]
    pub fn corner(look: &Look, sheet: &Sheet, index: usize, size: IVec2) -> IVec2 {
        (size.wrapping_sub(doubled_pivot(sheet, index)) >> 1_i32).wrapping_add(look.offset)
    }

    /// Where a point of the frame lies.
    #[inline]
    pub fn place(&self, point: Vec2) -> Vec2 {
        self.origin + self.turn.rotate((point - self.pivot) * self.scale)
    }

    /// The point of the frame that lies at `point`.
    #[inline]
    pub fn unplace(&self, point: Vec2) -> Vec2 {
        self.pivot + vec2(self.turn.x, -self.turn.y).rotate(point - self.origin) / self.scale
    }

    /// The smallest box around where `rect` of the frame lies.
    pub fn bounds(&self, rect: Rect) -> Rect {
        let (min, max) = (rect.pos().as_vec2(), rect.end().as_vec2());
        let [a, b, c, d] = [min, max, min.with_x(max.x), min.with_y(max.y)].map(|p| self.place(p));
        let (min, max) = (a.min(b).min(c).min(d), a.max(b).max(c).max(d));
        Rect::between(min.floor().as_ivec2(), max.ceil().as_ivec2())
    }
}

#[inline]
fn doubled_pivot(sheet: &Sheet, index: usize) -> IVec2 {
    let pivot = sheet.frames.get(index).and_then(|frame| frame.pivot);
    pivot.map_or(sheet.size, |pivot| pivot.wrapping_add(pivot))
}
