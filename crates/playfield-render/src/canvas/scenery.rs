use super::Canvas;
use super::sprites::{Patch, tint};
use playfield_core::art::{Frame, Pose};
use playfield_core::level::{
    Content, Flip, Layer, Placed, Region, Scenery, TileArt, TileGrid, TileRef,
};
use playfield_core::{Angle, Color, IVec2, Rect, Vec2, ivec2, vec2};

impl Canvas {
    /// Draws a level's visible layers as its editor shows them, with no parallax and with tiles
    /// animated for `ticks`. A playfield draws its own level.
    pub fn scenery(&mut self, scenery: &Scenery, ticks: u64, with_objects: bool) {
        for layer in &scenery.layers {
            if layer.visible && (with_objects || !layer.shows_objects) {
                self.scenery_layer(scenery, layer, ticks, |_| Some(IVec2::ZERO));
            }
        }
    }

    /// Draws one layer. Given a pixel of a tile's place, `nudge` hides the tile or shifts it.
    pub(super) fn scenery_layer(
        &mut self,
        scenery: &Scenery,
        layer: &Layer,
        ticks: u64,
        nudge: impl Fn(IVec2) -> Option<IVec2>,
    ) {
        let painter = Painter { scenery, layer, ticks };
        match &layer.content {
            Content::Grid(grid) => self.tile_grid(&painter, grid, nudge),
            Content::Loose(tiles) => {
                let visible = self.visible();
                for &Placed { tile, rect, angle, alpha } in tiles {
                    let rect = rect.moved(layer.offset);
                    let reach = if angle == Angle::ZERO { 0 } else { rect.size().max_element() };
                    if rect.grown(reach).overlaps(visible)
                        && let Some(art) = painter.art(tile)
                        && let Some(shift) = nudge(rect.pos() + rect.size() / 2)
                    {
                        let look = painter.look(tile.flip(), angle, alpha);
                        self.region(painter.frame(art), rect.moved(shift), look);
                    }
                }
            }
            &Content::Image { region, repeat } => {
                let look = painter.look(Flip::default(), Angle::ZERO, 255);
                let rect = Rect::at(layer.offset, region.rect.size());
                if !rect.is_empty() {
                    self.copies(rect, repeat, |canvas, rect| canvas.region(region, rect, look));
                }
            }
        }
    }

    fn tile_grid(
        &mut self,
        painter: &Painter,
        grid: &TileGrid,
        nudge: impl Fn(IVec2) -> Option<IVec2>,
    ) {
        let origin = grid.origin + painter.layer.offset;
        let near = self.visible().grown(grid.overhang + 1).moved(-origin);
        let cells =
            Rect::between(near.pos().div_euclid(grid.cell), near.end().div_euclid(grid.cell) + 1);
        let cells = cells.intersection(Rect::at(IVec2::ZERO, grid.size));
        for mut cell in cells.points() {
            for axis in [0, 1].into_iter().filter(|&axis| grid.reversed[axis]) {
                cell[axis] = cells.pos()[axis] + cells.end()[axis] - 1 - cell[axis];
            }
            let (tile, pos) =
                (grid.cells[(cell.y * grid.size.x + cell.x) as usize], origin + cell * grid.cell);
            if let Some(art) = painter.art(tile)
                && let Some(shift) = nudge(pos + grid.cell / 2)
            {
                let size =
                    if tile.flip().diagonal { ivec2(art.size.y, art.size.x) } else { art.size };
                let rect =
                    Rect::at(pos + ivec2(0, grid.cell.y - size.y) + art.offset + shift, size);
                self.region(painter.frame(art), rect, painter.look(tile.flip(), Angle::ZERO, 255));
            }
        }
    }

    /// Stretches a part of a picture over `rect`. A picture that is not there is left out.
    #[inline]
    fn region(&mut self, region: Region, rect: Rect, RegionLook { flip, angle, tint }: RegionLook) {
        let Some(picture) = self.pictures.find(region.picture) else { return };
        let sign = |flipped| if flipped { -1.0 } else { 1.0 };
        let size = rect.size().as_vec2() * vec2(sign(flip.x), sign(flip.y));
        // A diagonal flip is a mirror and then a quarter turn.
        let (size, turn) =
            if flip.diagonal { (vec2(size.y, -size.x), Vec2::Y) } else { (size, Vec2::X) };
        let turn = if angle == Angle::ZERO { turn } else { angle.rotate(turn) };
        let source = region.rect.size().as_vec2();
        let pose = Pose {
            pivot: source / 2.0,
            origin: rect.size().as_vec2() / 2.0,
            scale: size / source,
            turn,
        };
        self.lay(
            self.within_picture(Patch { picture, source: region.rect, pose, tint }),
            rect.pos(),
        );
    }
}

#[derive(Clone, Copy)]
struct RegionLook {
    flip: Flip,
    angle: Angle,
    tint: u32,
}

struct Painter<'a> {
    scenery: &'a Scenery,
    layer: &'a Layer,
    ticks: u64,
}

impl Painter<'_> {
    fn art(&self, tile: TileRef) -> Option<&TileArt> {
        self.scenery.tiles.get(tile.index()?).filter(|art| !art.frames.is_empty())
    }

    fn frame(&self, art: &TileArt) -> Region {
        match art.frames[..] {
            [(region, _)] => region,
            _ => art.frames[Frame::showing(art.frames.iter().map(|frame| frame.1), self.ticks)].0,
        }
    }

    fn look(&self, flip: Flip, angle: Angle, alpha: u8) -> RegionLook {
        let color = self.layer.tint.tinted(Color::WHITE.with_alpha(alpha));
        RegionLook { flip, angle, tint: tint(color, self.layer.additive) }
    }
}
