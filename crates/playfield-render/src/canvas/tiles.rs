use super::Canvas;
use playfield_core::{Color, Dir, IVec2, Look, Rect, Shape, Skin, Tile, TileMap, ivec2};

impl Canvas {
    /// Draws the tiles that the level has no picture of.
    pub(super) fn tiles<T: Tile>(&mut self, tiles: &TileMap<T>, ticks: u64) {
        for cell in tiles.cells_in(self.visible()).points() {
            let Some(tile) = tiles.get(cell) else { continue };
            let (look, rect) = (tile.look(), tiles.rect(cell).moved(tremor(tiles, cell, ticks)));
            if look.hidden || tiles.art(cell).is_some_and(|(_, shows)| shows) {
                continue;
            }
            match look.skin {
                Some(skin) => self.skin(skin, tiles, cell, rect, ticks),
                None => self.shape(tile.shape(), rect, look.color.unwrap_or(Color::hex(0x6c6f85))),
            }
        }
    }

    fn skin<T: Tile>(
        &mut self,
        skin: Skin,
        tiles: &TileMap<T>,
        cell: IVec2,
        rect: Rect,
        ticks: u64,
    ) {
        let mut look = Look::new(skin.sheet).playing(skin.clip);
        self.check_names(&look);
        if let Some(picture) = self.pictures.find(skin.sheet) {
            let sheet = &self.pictures.list[picture as usize].sheet;
            let frame = if skin.by_neighbours {
                let joined = Dir::ALL.into_iter().filter(|&side| joins(tiles, cell, side, skin));
                joined.map(|side| 1 << side as i64).sum()
            } else {
                sheet.frame_after(skin.clip, ticks) as i64
                    + i64::from(cell.x) * i64::from(skin.phase)
            };
            look.set_frame(frame.rem_euclid(sheet.clip_len(skin.clip).max(1) as i64) as u16);
            look.scale = rect.size().as_vec2() / sheet.size.as_vec2();
        }
        self.framed(&look, rect);
    }

    pub(super) fn shape(&mut self, shape: Shape, cell: Rect, color: Color) {
        let sloped = matches!(shape, Shape::Floor { .. } | Shape::Ceiling { .. });
        let width = if sloped { 1 } else { cell.w };
        for x in (0..cell.w).step_by(width as usize) {
            self.rect(
                shape.within(cell.size(), Rect::new(x, 0, width, cell.h)).moved(cell.pos()),
                color,
            );
        }
    }
}

pub(super) fn tremor<T: Tile>(tiles: &TileMap<T>, cell: IVec2, ticks: u64) -> IVec2 {
    let shakes = tiles.get(cell).is_some_and(|tile| tile.look().shakes);
    if shakes { ivec2([0, 1, 0, -1][ticks as usize / 2 % 4], 0) } else { IVec2::ZERO }
}

/// Whether the neighbour on this `side` is off the map, or a wall with a skin from the same sheet
/// that fills the edge between the two.
fn joins<T: Tile>(tiles: &TileMap<T>, cell: IVec2, side: Dir, skin: Skin) -> bool {
    tiles.get(cell + side.unit()).is_none_or(|tile| {
        let whole = Rect::at(IVec2::ZERO, tiles.rect(cell).size());
        let edge = whole.intersection(whole.moved(-side.unit() * (whole.size() - 1)));
        let is_alike = |it: Skin| it.sheet == skin.sheet && (it.set_in_wall || tile.is_plain());
        tile.look().skin.is_some_and(is_alike) && tile.shape().within(whole.size(), edge) == edge
    })
}
