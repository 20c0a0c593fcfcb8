use crate::sprite::{FINE, bounded};
use crate::{Body, Id, Rect};
use glam::IVec2;
use serde::{Deserialize, Serialize};

/// Which part of a playfield is shown.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Camera {
    /// The sprite that it follows: at first, the first one tagged [`PLAYER`](crate::Tags::PLAYER).
    pub target: Option<Id>,
    /// How far the target can get from the middle of the view before the camera moves.
    pub dead_zone: IVec2,
    /// It shows nothing outside this, at first the playfield's area. A smaller one is centred.
    pub bounds: Option<Rect>,
    /// The middle of the view, in fine units.
    focus: IVec2,
    #[serde(skip)]
    previous: Option<IVec2>,
}

impl Camera {
    pub(super) fn new(area: Rect) -> Self {
        let focus = (area.pos() + area.size() / 2) * FINE;
        Self { target: None, dead_zone: IVec2::ZERO, bounds: Some(area), focus, previous: None }
    }

    /// Follows nothing, and goes to `point` in the course of this tick.
    pub fn look_at(&mut self, point: IVec2) {
        (self.target, self.focus) = (None, bounded(point) * FINE);
    }

    /// The pixels shown in a view of `size`, `blend` of the way through the last tick.
    pub fn view(&self, size: IVec2, blend: f32) -> Rect {
        let mut origin = blended(self.previous, self.focus, blend) - size / 2;
        if let Some(bounds) = self.bounds {
            let spare = bounds.size() - size;
            let within = origin.min(bounds.pos() + spare).max(bounds.pos());
            origin = IVec2::select(spare.cmplt(IVec2::ZERO), bounds.pos() + spare / 2, within);
        }
        Rect::at(origin, size)
    }

    pub(super) fn begin_tick(&mut self) {
        self.previous = Some(self.focus);
    }

    pub(super) fn follow(&mut self, target: &Body) {
        let middle = middle_of(target);
        let slack = bounded(self.dead_zone).max(IVec2::ZERO) * FINE;
        self.focus = self.focus.clamp(middle.saturating_sub(slack), middle.saturating_add(slack));
    }

    /// Jumps to the target, with no movement on the way.
    pub(super) fn cut_to(&mut self, target: &Body) {
        (self.focus, self.previous) = (middle_of(target), None);
    }
}

/// A whole number of pixels from the body's corner, so that it and the camera round alike.
fn middle_of(body: &Body) -> IVec2 {
    body.fine_pos() + body.size() / 2 * FINE
}

/// The pixel nearest to the point `blend` of the way between two fine positions.
#[inline]
pub(crate) fn blended(previous: Option<IVec2>, now: IVec2, blend: f32) -> IVec2 {
    let back = i64::from(FINE - (blend.clamp(0.0, 1.0) * FINE as f32) as i32);
    let previous = previous.unwrap_or(now);
    IVec2::from_array([0, 1].map(|axis| {
        let (previous, now) = (i64::from(previous[axis]), i64::from(now[axis]));
        let fine = now + (previous - now) * back / i64::from(FINE);
        (fine + i64::from(FINE / 2)).div_euclid(FINE.into()) as i32
    }))
}
