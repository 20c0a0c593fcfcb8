use super::Canvas;
use super::sprites::{Patch, tint};
use crate::list::Stamp;
use crate::pictures::WHITE;
use playfield_core::art::Pose;
use playfield_core::effects::Particle;
use playfield_core::{Behaviour, Color, IVec2, Look, Name, Playfield, Rect, Tile, Vec2, vec2};

impl Canvas {
    pub(super) fn particles(&mut self, particles: &[Particle]) {
        let back = 1.0 - self.blend;
        for particle in particles {
            let Particle { age, ticks, colors: [from, to], additive, sheet, .. } = *particle;
            let part = (i32::from(age) << 8) / i32::from(ticks);
            let mix = |from: u8, to: u8| {
                (i32::from(from) + (((i32::from(to) - i32::from(from)) * part) >> 8)) as u8
            };
            let color = Color::rgba(
                mix(from.r, to.r),
                mix(from.g, to.g),
                mix(from.b, to.b),
                mix(from.a, to.a),
            );
            let size = IVec2::splat(particle.size.into());
            let rect = Rect::at(
                (particle.pos - particle.vel * back - size.as_vec2() / 2.0 + 0.5)
                    .floor()
                    .as_ivec2(),
                size,
            );
            self.list.set_depth((particle.layer, i16::MAX));
            if sheet == Name::NONE {
                self.fill(rect, tint(color, additive));
                continue;
            }
            self.check_particles(sheet);
            let frames = self
                .pictures
                .find(sheet)
                .map_or(1, |it| self.pictures.list[it as usize].cuts.len());
            let mut look = Look::new(sheet).tinted(color);
            look.additive = additive;
            look.set_frame(((frames * part as usize) >> 8) as u16);
            self.sprite(&look, rect);
        }
    }

    /// Fills the outline of what [`sprite`](Self::sprite) would draw with one colour: a flash, or a shadow.
    pub fn silhouette(&mut self, look: &Look, hitbox: Rect, color: Color) {
        let start = self.list.marks.len();
        self.sprite(&look.tinted(color), hitbox);
        if let Some(&mark) = self.list.marks.get(start) {
            let flat = Stamp { flat: 1, ..self.list.stamps[mark.stamp as usize] };
            self.list.marks[start].stamp = self.list.add_stamp(flat);
        }
    }

    pub(super) fn lasers<B: Behaviour, T: Tile>(&mut self, field: &Playfield<B, T>) {
        // Any thinner, a warning could fall between the pixels of a view that is zoomed out.
        let thinnest = field.camera.scale().recip().ceil();
        for laser in field.bullets.lasers() {
            let style = field.bullets.of(laser.kind).style();
            if !style.look.visible {
                continue;
            }
            // It stays on its holder, which is drawn between two ticks.
            let holder = laser.holder.and_then(|(id, _)| field.body(id));
            let lag = holder.map_or(IVec2::ZERO, |it| it.drawn_at(self.blend) - it.hitbox().pos());
            let origin = laser.start() + lag.as_vec2();
            self.list.set_depth((style.layer, i16::MIN));
            let mut beam = |width: f32, color: Color| {
                let scale = vec2(laser.reach(), width.max(thinnest));
                let pose = Pose {
                    pivot: vec2(0.0, 0.5),
                    origin: origin - origin.floor(),
                    scale,
                    turn: laser.aim.unit(),
                };
                let patch = Patch {
                    picture: WHITE,
                    source: Rect::new(0, 0, 1, 1),
                    pose,
                    tint: tint(color, style.look.additive),
                };
                self.long_patch(patch, origin);
            };
            let color = style.look.tint;
            if laser.is_lit() {
                beam(2.0 * style.radius + 4.0, color.with_alpha(color.a / 3));
                beam(2.0 * style.radius, color);
                beam(style.radius * 0.8, Color::WHITE);
            } else {
                beam(2.0 * style.radius, color.with_alpha(70));
                beam(1.0, color.with_alpha(if laser.warning % 8 < 4 { 200 } else { 110 }));
            }
        }
    }

    /// Draws a long, thin patch in pieces: a stamp covers the whole box around what it draws, and
    /// its steps are too coarse for one texel to span the view.
    fn long_patch(&mut self, mut patch: Patch, start: Vec2) {
        const PIECE: f32 = 32.0;
        let (length, heading) = (patch.pose.scale.x, patch.pose.turn);
        let (view, middle) = (self.visible(), (self.visible().centre() - start).dot(heading));
        let reach = view.size().as_vec2().length() / 2.0;
        let first = ((middle - reach).max(0.0) / PIECE).floor() as i32;
        for piece in first..((middle + reach).min(length) / PIECE).ceil() as i32 {
            let along = piece as f32 * PIECE;
            let at = start + heading * along;
            (patch.pose.origin, patch.pose.scale.x) =
                (at - at.floor(), (length - along).min(PIECE));
            self.lay(patch, at.floor().as_ivec2());
        }
    }
}
