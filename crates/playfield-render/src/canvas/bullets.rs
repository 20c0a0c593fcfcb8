use super::Canvas;
use super::shapes::filled;
use crate::list::Mark;
use playfield_core::{Angle, Batch, IVec2, Look, Rect, Vec2, vec2, with_simd};

/// How many ways a bullet that turns can be drawn.
const HEADINGS: usize = 64;
/// A bullet's picture is cut off this far from its middle.
const REACH: i32 = 2048;
/// [`pixel`] rounds halves to even, which would make a bullet on half pixels stutter.
const HALF_UP: f32 = 1.0 / 128.0;

impl Canvas {
    /// Draws bullets back along their speed, as one run of marks with few stamps among them.
    pub(super) fn bullets(&mut self, batch: &Batch, ticks: u64) {
        let style = batch.style();
        if batch.is_empty() || !style.look.visible {
            return;
        }
        self.check_names(&style.look);
        self.list.set_depth((style.layer, i16::MIN));
        let (back, origin) = (1.0 - self.blend, self.origin.as_vec2());
        if style.turns {
            let mut stamps = [None; HEADINGS];
            for (at, vel) in batch.iter() {
                let heading = heading(vel);
                let (stamp, offset) = *stamps[heading].get_or_insert_with(|| {
                    let angle = style.look.angle + Angle::of(heading_vector(heading)) - Angle::UP;
                    let mut look = style.look;
                    look.angle = angle;
                    self.bullet_stamp(&look, style.radius, ticks)
                });
                let pos = at - vel * back + (offset - origin);
                self.list.marks.push(Mark { pos: [pixel(pos.x), pixel(pos.y)], stamp });
            }
        } else {
            let (stamp, offset) = self.bullet_stamp(&style.look, style.radius, ticks);
            let ([x, y, dx, dy], shift) = (batch.columns(), offset - origin);
            let start = self.list.marks.len();
            self.list.marks.resize(start + x.len(), Mark { pos: [0; 2], stamp });
            let marks: &mut [u64] = bytemuck::cast_slice_mut(&mut self.list.marks[start..]);
            with_simd!(_ => {
                for (mark, ((x, dx), (y, dy))) in marks.iter_mut().zip(x.iter().zip(dx).zip(y.iter().zip(dy))) {
                    let pos = [pixel(x - dx * back + shift.x), pixel(y - dy * back + shift.y)];
                    *mark = bytemuck::cast(Mark { pos, stamp });
                }
            });
        }
    }

    /// A stamp, and where its corner is from the bullet's middle.
    fn bullet_stamp(&mut self, look: &Look, radius: f32, ticks: u64) -> (u32, Vec2) {
        let sheet = self.pictures.find(look.sheet()).map(|i| &self.pictures.list[i as usize].sheet);
        let played =
            sheet.filter(|_| !look.paused).map_or(0, |sheet| sheet.frame_after(look.clip(), ticks));
        let (stamp, offset) =
            match self.patch(look, usize::from(look.frame()) + played, IVec2::ZERO) {
                Ok(patch) => patch
                    .stamp(Rect::default().grown(REACH))
                    .unwrap_or((filled(IVec2::ZERO, 0), IVec2::ZERO)),
                Err(tint) => {
                    let size = IVec2::splat(((2.0 * radius).round() as i32).clamp(1, REACH));
                    return (
                        self.list.add_stamp(filled(size, tint)),
                        HALF_UP - size.as_vec2() / 2.0,
                    );
                }
            };
        (self.list.add_stamp(stamp), offset.as_vec2() + HALF_UP)
    }
}

/// The nearest pixel or, for what is far out of view, another that is. It vectorises, unlike `as`.
#[inline(always)]
fn pixel(position: f32) -> i16 {
    /// Adding this leaves the nearest whole number in the low bits.
    const ROUNDER: f32 = 12_582_912.0;
    let position = if position > -20_000.0 { position } else { -20_000.0 };
    let position = if position < 20_000.0 { position } else { 20_000.0 };
    (position + ROUNDER).to_bits() as i16
}

/// Headings are spaced evenly round a diamond, which takes no trigonometry for each bullet.
#[inline]
fn heading(vel: Vec2) -> usize {
    let across = vel.x / (vel.x.abs() + vel.y.abs());
    let quarters = if vel.y < 0.0 { 3.0 + across } else { 1.0 - across };
    (quarters * (HEADINGS / 4) as f32 + 0.5) as usize % HEADINGS
}

fn heading_vector(heading: usize) -> Vec2 {
    let quarters = heading as f32 / (HEADINGS / 4) as f32;
    let (across, down) =
        if quarters <= 2.0 { (1.0 - quarters, 1.0) } else { (quarters - 3.0, -1.0) };
    vec2(across, (1.0 - across.abs()) * down)
}
