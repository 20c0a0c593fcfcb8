use super::Canvas;
use super::sprites::{MISSING, Patch};
use playfield_core::art::Pose;
use playfield_core::{Color, Look, Name, Rect, Vec2};

impl Canvas {
    /// Draws a nine-slice panel over `rect`. The sheet's first frame is cut in three each way: the
    /// corners keep their size, and the rest is stretched.
    pub fn panel(&mut self, sheet: impl Into<Name>, rect: Rect) {
        let look = Look::new(sheet);
        self.check_names(&look);
        let picture = self.pictures.find(look.sheet());
        let frame = picture.and_then(|picture| {
            Some((picture, self.pictures.list[picture as usize].cuts.first()?.rect))
        });
        let Some((picture, frame)) = frame else { return self.rect(rect, MISSING) };
        if !rect.overlaps(self.visible()) {
            return;
        }
        let corner = (frame.size() / 3).min(rect.size() / 2);
        let lines = |rect: Rect| [rect.pos(), rect.pos() + corner, rect.end() - corner, rect.end()];
        for cell in Rect::new(0, 0, 3, 3).points() {
            let (x, y) = (cell.x as usize, cell.y as usize);
            let [source, to] = [frame, rect]
                .map(lines)
                .map(|at| Rect::between(at[x].with_y(at[y].y), at[x + 1].with_y(at[y + 1].y)));
            let scale = to.size().as_vec2() / source.size().as_vec2();
            let pose = Pose { pivot: Vec2::ZERO, origin: Vec2::ZERO, scale, turn: Vec2::X };
            self.lay(Patch { picture, source, pose, tint: u32::MAX }, to.pos());
        }
    }

    /// Draws a framed bar that is `part` full, from 0 to 1. Only 0 looks empty, and only 1 full.
    pub fn bar(&mut self, rect: Rect, part: f32, color: Color) {
        let inside = rect.grown(-1);
        let filled = match (inside.w as f32 * part.clamp(0.0, 1.0)) as i32 {
            0 if part > 0.0 => 1,
            width => width,
        };
        self.rect(rect, Color::hex(0x14121d));
        self.rect(inside, color.tinted(Color::hex(0x404040)));
        self.rect(Rect { w: filled.min(inside.w), ..inside }, color);
        self.rect(
            Rect { w: filled.min(inside.w), h: inside.h.min(1), ..inside },
            Color::WHITE.with_alpha(96),
        );
    }
}
