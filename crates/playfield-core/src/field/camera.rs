use crate::sprite::{FINE, bounded};
use crate::{Body, Id, Rect};
use glam::IVec2;
use serde::{Deserialize, Serialize};

/// Which part of a playfield is shown. To shake it, see [`Effects::shake`](crate::Effects::shake).
///
/// ```
/// # use playfield_core::*;
/// let mut field = Playfield::<()>::new(&Kit::default(), Rect::new(0, 0, 640, 360));
/// field.camera.zoom = 2.0;
/// field.camera.look_at(ivec2(9999, 0));
/// assert_eq!(field.camera.view(ivec2(320, 180), 1.0), Rect::new(480, 0, 160, 90));
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Camera {
    /// The sprite that it follows: at first, the first one tagged [`PLAYER`](crate::Tags::PLAYER).
    pub target: Option<Id>,
    /// How far the target can get from the middle of the view before the camera moves.
    pub dead_zone: IVec2,
    /// How far ahead of a moving target it looks. It gets there by a pixel a tick.
    pub look_ahead: IVec2,
    /// How many times larger the playfield is shown, from ⅛ to 64.
    pub zoom: f32,
    /// It shows nothing outside this, at first the playfield's area. One that is no larger than
    /// the view is centred, and can be shaken past its edges.
    pub bounds: Option<Rect>,
    /// The middle of the view, in fine units.
    focus: IVec2,
    /// How far ahead it looks so far, and where the target was in the last tick.
    lead: IVec2,
    followed: IVec2,
    #[serde(skip)]
    previous: Option<IVec2>,
}

impl Camera {
    pub(super) fn new(area: Rect) -> Self {
        let focus = (area.pos() + area.size() / 2) * FINE;
        let [dead_zone, look_ahead, lead, followed] = [IVec2::ZERO; 4];
        Self {
            target: None,
            dead_zone,
            look_ahead,
            zoom: 1.0,
            bounds: Some(area),
            focus,
            lead,
            followed,
            previous: None,
        }
    }

    /// Follows nothing, and goes to `point` in the course of this tick.
    pub fn look_at(&mut self, point: IVec2) {
        (self.target, self.focus) = (None, bounded(point) * FINE);
    }

    /// Follows nothing, and goes toward `point` by at most `speed` pixels on each axis. Call it in
    /// each tick, to scroll from one screen to the next.
    pub fn pan_to(&mut self, point: IVec2, speed: i32) {
        let (from, reach) = (self.focus / FINE, IVec2::splat(speed.max(0)));
        self.look_at(point.clamp(from.saturating_sub(reach), from.saturating_add(reach)));
    }

    /// Its [`zoom`](Self::zoom), within the limits.
    pub fn scale(&self) -> f32 {
        if self.zoom.is_nan() { 1.0 } else { self.zoom.clamp(0.125, 64.0) }
    }

    /// The pixels shown on a screen of `size`, `blend` of the way through the last tick.
    pub fn view(&self, size: IVec2, blend: f32) -> Rect {
        let size = (size.as_vec2() / self.scale()).ceil().as_ivec2();
        let mut origin = blended(self.previous, self.focus, blend) - size / 2;
        if let Some(bounds) = self.bounds {
            let (corner, spare) = (bounds.pos(), bounds.size().saturating_sub(size));
            let within = origin.min(corner.saturating_add(spare)).max(corner);
            origin =
                IVec2::select(spare.cmplt(IVec2::ZERO), corner.saturating_add(spare / 2), within);
        }
        Rect::at(origin, size)
    }

    pub(super) fn begin_tick(&mut self) {
        self.previous = Some(self.focus);
    }

    pub(super) fn follow(&mut self, target: &Body) {
        let pos = target.hitbox().pos();
        let heading = (pos - std::mem::replace(&mut self.followed, pos)).signum();
        let reach = self.look_ahead.clamp(IVec2::ZERO, IVec2::splat(4096));
        self.lead = (self.lead + heading).clamp(-reach, reach);
        let middle = middle_of(target) + self.lead * FINE;
        let slack = bounded(self.dead_zone).max(IVec2::ZERO) * FINE;
        self.focus = self.focus.clamp(middle.saturating_sub(slack), middle.saturating_add(slack));
    }

    /// Jumps to the target, with no movement on the way.
    pub(super) fn cut_to(&mut self, target: &Body) {
        (self.focus, self.previous) = (middle_of(target), None);
        (self.lead, self.followed) = (IVec2::ZERO, target.hitbox().pos());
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
