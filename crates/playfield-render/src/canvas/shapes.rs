use super::Canvas;
use crate::list::{Stamp, narrow};
use crate::pictures::{WHITE, packed};
use playfield_core::{Color, IVec2, Rect, ivec2};

impl Canvas {
    /// Fills a rectangle.
    pub fn rect(&mut self, rect: Rect, color: Color) {
        self.fill(rect, packed(color));
    }

    /// Draws the outermost pixels of a rectangle.
    pub fn outline(&mut self, rect: Rect, color: Color) {
        let inside = rect.grown(-1);
        if inside.is_empty() {
            return self.rect(rect, color);
        }
        self.rect(Rect { h: 1, ..rect }, color);
        self.rect(Rect { y: inside.bottom(), h: 1, ..rect }, color);
        self.rect(Rect { x: rect.x, w: 1, ..inside }, color);
        self.rect(Rect { x: inside.right(), w: 1, ..inside }, color);
    }

    /// Draws a line one pixel wide, with both of its ends.
    pub fn line(&mut self, from: IVec2, to: IVec2, color: Color) {
        let long = usize::from(to.y.abs_diff(from.y) > to.x.abs_diff(from.x));
        let (from, to) = if from[long] <= to[long] { (from, to) } else { (to, from) };
        let span = |axis: usize| i128::from(to[axis]) - i128::from(from[axis]);
        let across = |along: i32| {
            let doubled = 2 * (i128::from(along) - i128::from(from[long])) * span(1 - long);
            (i128::from(from[1 - long]) + (doubled + span(long)).div_euclid(2 * span(long).max(1)))
                as i32
        };
        let visible = self.visible();
        let (mut start, last) =
            (from[long].max(visible.pos()[long]), to[long].min(visible.end()[long]));
        for along in start..=last {
            if along == last || across(along + 1) != across(start) {
                let (pos, size) = (ivec2(start, across(start)), ivec2(along + 1 - start, 1));
                let upright = |v: IVec2| if long == 0 { v } else { ivec2(v.y, v.x) };
                self.rect(Rect::at(upright(pos), upright(size)), color);
                start = along + 1;
            }
        }
    }

    #[inline]
    pub(super) fn fill(&mut self, rect: Rect, tint: u32) {
        let rect = rect.intersection(self.visible());
        if !rect.is_empty() {
            self.list.put(filled(rect.size(), tint), rect.pos() - self.origin);
        }
    }
}

pub(super) fn filled(size: IVec2, tint: u32) -> Stamp {
    let pixel = Stamp::plain(WHITE, Rect::new(0, 0, 1, 1), tint);
    Stamp { size: narrow(size), right: [0; 2], down: [0; 2], ..pixel }
}
