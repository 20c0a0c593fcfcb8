use super::Canvas;
use crate::list::{DrawList, Stamp, TEXEL, narrow};
use crate::pictures::packed;
use playfield_core::art::Pose;
use playfield_core::{Angle, Color, IVec2, Look, Name, Rect, Vec2, ivec2};

/// What is drawn in place of a picture that is not there.
pub(super) const MISSING: Color = Color::hex(0xff00ff);

/// A part of a picture and how it is laid down. The pose counts from the part's own corner.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub picture: u32,
    pub source: Rect,
    pub pose: Pose,
    pub tint: u32,
}

impl Canvas {
    /// Draws `look` as on a sprite with this `hitbox`. A sheet that is not there shows magenta.
    #[inline]
    pub fn sprite(&mut self, look: &Look, hitbox: Rect) {
        self.check_names(look);
        if look.visible && self.plain_sprite(look, hitbox).is_none() {
            self.posed_sprite(look, hitbox);
        }
    }

    /// The commonest case, in whole numbers: not scaled or turned.
    #[inline(always)]
    fn plain_sprite(&mut self, look: &Look, hitbox: Rect) -> Option<()> {
        if look.scale != Vec2::ONE || look.angle != Angle::ZERO {
            return None;
        }
        let picture = self.pictures.find(look.sheet())?;
        let art = &self.pictures.list[picture as usize];
        let index = look.index_in(&art.sheet);
        let (cut, corner) =
            (art.cuts.get(index)?, Pose::corner(look, &art.sheet, index, hitbox.size()));
        let (mut inset, flip) = (corner.wrapping_add(cut.offset), [look.flip_x, look.flip_y]);
        if look.flip_x | look.flip_y {
            let mirrored = hitbox.size().wrapping_sub(inset).wrapping_sub(cut.rect.size());
            inset = IVec2::select(flip.into(), mirrored, inset);
        }
        let pos = hitbox.pos().wrapping_add(inset).wrapping_sub(self.origin);
        if (pos.cmpgt(-cut.rect.size()) & pos.cmplt(self.list.size)).all() {
            let tint = tint(look.tint, look.additive);
            // An odd factor spreads the frames over all of the table.
            let frame = index as u32 * 5 + u32::from(look.flip_x) + u32::from(look.flip_y) * 2;
            let stamp = || Stamp::plain(picture, cut.rect, tint).flipped(flip);
            self.list.put_shared([picture, frame, tint], stamp, pos);
        }
        Some(())
    }

    #[inline(never)]
    fn posed_sprite(&mut self, look: &Look, hitbox: Rect) {
        match self.patch(look, look.frame().into(), hitbox.size()) {
            Ok(patch) => self.lay(patch, hitbox.pos()),
            Err(tint) => self.fill(hitbox, tint),
        }
    }

    /// Draws the first frame of `sheet` with its top-left corner at `pos`.
    pub fn picture(&mut self, sheet: impl Into<Name>, pos: IVec2) {
        self.repeated(&Look::new(sheet), pos, [false; 2]);
    }

    /// Fills the view with copies of `sheet`, scrolled so that one has its corner at `pos`.
    pub fn backdrop(&mut self, sheet: impl Into<Name>, pos: IVec2) {
        self.repeated(&Look::new(sheet), pos, [true; 2]);
    }

    /// Draws `look` with its frame's corner at `pos`, and again without end along x, y or both.
    pub fn repeated(&mut self, look: &Look, pos: IVec2, repeat: [bool; 2]) {
        let sheet = self.pictures.find(look.sheet()).map(|i| &self.pictures.list[i as usize].sheet);
        let size = sheet.map_or(Vec2::splat(16.0), |sheet| sheet.size.as_vec2() * look.scale.abs());
        self.copies(Rect::at(pos, size.round().as_ivec2()), repeat, |canvas, rect| {
            canvas.framed(look, rect)
        });
    }

    /// Draws `look` with its frame's middle on that of `rect`, wherever its pivot is.
    #[inline]
    pub(super) fn framed(&mut self, look: &Look, rect: Rect) {
        let Some(picture) = self.pictures.find(look.sheet()).filter(|_| look.visible) else {
            return self.sprite(look, rect);
        };
        let sheet = &self.pictures.list[picture as usize].sheet;
        let pivot = sheet.frames.get(look.index_in(sheet)).and_then(|frame| frame.pivot);
        if pivot.is_none() && look.scale == Vec2::ONE {
            return self.sprite(look, rect);
        }
        let to_middle = pivot.map_or(Vec2::ZERO, |it| sheet.size.as_vec2() / 2.0 - it.as_vec2());
        match self.patch(look, look.frame().into(), rect.size()) {
            Ok(mut patch) => {
                let flip = patch.pose.scale.signum() * look.scale.signum();
                patch.pose.origin = rect.size().as_vec2() / 2.0 + look.offset.as_vec2() * flip;
                patch.pose.pivot += to_middle;
                self.lay(patch, rect.pos());
            }
            Err(tint) => self.fill(rect, tint),
        }
    }

    /// Calls `draw` for each copy of `rect` that is in view.
    pub(super) fn copies(
        &mut self,
        rect: Rect,
        repeat: [bool; 2],
        mut draw: impl FnMut(&mut Self, Rect),
    ) {
        let (visible, size) =
            (self.visible(), rect.size().clamp(IVec2::ONE, IVec2::splat(super::FAR)));
        let [(x, wide), (y, tall)] = [0, 1].map(|axis| {
            let behind = i64::from(visible.pos()[axis]) - i64::from(rect.pos()[axis]);
            let behind = behind.rem_euclid(size[axis].into()) as i32;
            let count = (behind + visible.size()[axis] - 1) / size[axis] + 1;
            if repeat[axis] { (visible.pos()[axis] - behind, count) } else { (rect.pos()[axis], 1) }
        });
        for copy in Rect::new(0, 0, wide, tall).points() {
            draw(self, Rect::at(ivec2(x, y) + copy * size, size));
        }
    }

    /// The patch for the clip's frame `number` on a hitbox of `size`, or else a tint to fill it.
    #[inline]
    pub(super) fn patch(&self, look: &Look, number: usize, size: IVec2) -> Result<Patch, u32> {
        let tint = tint(look.tint, look.additive);
        let plain = if look.sheet() == Name::NONE { tint } else { packed(MISSING) };
        let picture = self.pictures.find(look.sheet()).ok_or(plain)?;
        let art = &self.pictures.list[picture as usize];
        let index = art.sheet.index(look.clip(), number);
        let cut = art.cuts.get(index).ok_or(plain)?;
        let mut pose = Pose::new(look, &art.sheet, index, size);
        pose.pivot -= cut.offset.as_vec2();
        Ok(Patch { picture, source: cut.rect, pose, tint })
    }

    #[inline]
    pub(super) fn within_picture(&self, mut patch: Patch) -> Patch {
        let size = self.pictures.list[patch.picture as usize].size;
        let source = patch.source.intersection(Rect::at(IVec2::ZERO, size));
        patch.pose.pivot -= source.pos().saturating_sub(patch.source.pos()).as_vec2();
        Patch { source, ..patch }
    }

    /// Draws `patch`, whose pose is measured from `corner`.
    #[inline]
    pub(super) fn lay(&mut self, patch: Patch, corner: IVec2) {
        let visible = self.visible();
        patch.lay(&mut self.list, visible, corner);
    }
}

impl Patch {
    #[inline]
    pub fn lay(&self, list: &mut DrawList, visible: Rect, corner: IVec2) {
        let clip = visible.moved(IVec2::ZERO.saturating_sub(corner));
        if let Some((stamp, offset)) = self.stamp(clip) {
            list.put(stamp, offset - clip.pos());
        }
    }

    /// The stamp that covers at least its pixels within `clip`, and where that goes.
    #[inline]
    pub fn stamp(&self, clip: Rect) -> Option<(Stamp, IVec2)> {
        let (Pose { pivot, origin, scale, turn }, size) = (self.pose, self.source.size());
        let plain = Stamp::plain(self.picture, self.source, self.tint);
        if scale == Vec2::ONE && turn == Vec2::X {
            let pos = (origin - pivot).as_ivec2();
            return Rect::at(pos, size).overlaps(clip).then_some((plain, pos));
        }
        self.transformed(plain, clip)
    }

    fn transformed(&self, plain: Stamp, clip: Rect) -> Option<(Stamp, IVec2)> {
        let bounds = self.pose.bounds(Rect::at(IVec2::ZERO, self.source.size())).intersection(clip);
        let linear = Pose { pivot: Vec2::ZERO, origin: Vec2::ZERO, ..self.pose };
        let start = self.pose.unplace(bounds.pos().as_vec2() + 0.5);
        let steps = [start, linear.unplace(Vec2::X), linear.unplace(Vec2::Y)];
        if bounds.is_empty() || self.source.is_empty() || !steps.iter().all(|step| step.is_finite())
        {
            return None;
        }
        // A step that was rounded up would add up, and leave the picture before the last pixel.
        let [start, right, down] = steps.map(|step| (step * TEXEL as f32).as_ivec2().to_array());
        Some((Stamp { size: narrow(bounds.size()), start, right, down, ..plain }, bounds.pos()))
    }
}

#[inline]
pub(super) fn tint(color: Color, additive: bool) -> u32 {
    let is_white = u32::from_le_bytes([color.r, color.g, color.b, color.a]) == u32::MAX;
    let color = if is_white { u32::MAX } else { packed(color) };
    color & if additive { 0x00ff_ffff } else { u32::MAX }
}
