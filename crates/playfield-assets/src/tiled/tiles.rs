//! The tiles that a map uses, numbered as they are met.

use super::tileset::{GID_MASK, Gids, Tile, TileId, Tileset, flip_of};
use crate::loader::Loader;
use crate::parse::nearest;
use crate::terrain::{Piece, fit, role_of};
use playfield_core::level::{Flip, Region, Role, TileArt, TileRef};
use playfield_core::{IVec2, Rect, Result, Vec2, ivec2, vec2};
use std::collections::BTreeMap;

/// Global ids below this, which are all that real maps have, are looked up in a table.
const TABLED_GIDS: usize = 1 << 18;

pub struct Tiles<'t> {
    pub sets: &'t [Tileset],
    cell: IVec2,
    /// In the order of the scenery's tiles.
    pub used: Vec<Used<'t>>,
    /// How many cells of tile layers hold a tile.
    pub placed: u64,
    by_id: BTreeMap<TileId, Option<usize>>,
    /// By global id, and then by the three flags above it.
    by_gid: Vec<Option<[TileRef; 8]>>,
}

pub struct Used<'t> {
    pub id: TileId,
    pub art: TileArt,
    pub details: Option<&'t Tile>,
    /// The size of its pixels, which its collision outlines are drawn on.
    pub natural_size: IVec2,
    pub has_image: bool,
    /// Whether a tile layer has it, and not only objects.
    pub is_on_grid: bool,
}

impl<'t> Tiles<'t> {
    pub fn new(sets: &'t [Tileset], cell: IVec2) -> Self {
        let by_gid = vec![Some([TileRef::NONE; 8])];
        Self { sets, cell, used: Vec::new(), placed: 0, by_id: BTreeMap::new(), by_gid }
    }

    /// What a tile layer's cell holds.
    #[inline]
    pub fn cell(&mut self, loader: &mut Loader, gids: &Gids, gid: u32) -> Result<TileRef> {
        let plain = (gid & GID_MASK) as usize;
        self.placed += u64::from(plain != 0);
        match self.by_gid.get(plain) {
            Some(Some(flipped)) => Ok(flipped[(gid >> 29) as usize]),
            _ => self.untabled_cell(loader, gids, gid),
        }
    }

    #[cold]
    fn untabled_cell(&mut self, loader: &mut Loader, gids: &Gids, gid: u32) -> Result<TileRef> {
        loader.work.spend(8)?;
        let tile = self.tile(loader, gids.tile(gid)?, flip_of(gid))?;
        let plain = (gid & GID_MASK) as usize;
        let Some(index) = tile.index() else { return Ok(tile) };
        self.used[index].is_on_grid = true;
        if plain < TABLED_GIDS {
            self.by_gid.resize(self.by_gid.len().max(plain + 1), None);
            let flipped = |flags| TileRef::new(index, flip_of((flags as u32) << 29));
            self.by_gid[plain] = Some(std::array::from_fn(flipped));
        }
        Ok(tile)
    }

    /// A tile, or none and a warning if its tileset has no such tile.
    pub fn tile(&mut self, loader: &mut Loader, id: TileId, flip: Flip) -> Result<TileRef> {
        let index = match self.by_id.get(&id) {
            Some(&known) => known,
            None => {
                let used = self.describe(loader, id);
                let frames = used.as_ref().map_or(0, |used| size_of_val(&used.art.frames[..]));
                loader.memory.spend(4 * size_of::<Used>() + 2 * frames)?;
                let index = used.is_some().then_some(self.used.len());
                self.used.extend(used);
                self.by_id.insert(id, index);
                index
            }
        };
        Ok(index.map_or(TileRef::NONE, |index| TileRef::new(index, flip)))
    }

    /// The index in `used` of a tile that has been asked for.
    pub fn index(&self, id: TileId) -> Option<usize> {
        *self.by_id.get(&id)?
    }

    fn describe(&self, loader: &mut Loader, id: TileId) -> Option<Used<'t>> {
        let set = &self.sets[id.set];
        let mut region = |id| -> Option<(Region, bool)> {
            let region = set.region(id);
            if region.is_none() {
                loader
                    .warn(format_args!("tileset {} has no tile {id}, so it is left out", set.name));
            }
            region
        };
        let (still, has_image) = region(id.id)?;
        let details = set.tiles.get(&id.id);
        let animation = details.iter().flat_map(|tile| &tile.animation);
        let mut frames: Vec<_> =
            animation.filter_map(|&(id, ms)| Some((region(id)?.0, ms))).collect();
        if frames.is_empty() {
            frames.push((still, 0));
        }
        let natural_size = still.rect.size();
        let mut art = TileArt { frames, size: natural_size, offset: set.offset };
        if set.fills_cell {
            let (margin, size) = set.fitted(natural_size.as_vec2(), self.cell.as_vec2());
            art.size = nearest(size);
            art.offset += nearest(margin) * ivec2(1, -1);
        }
        Some(Used { id, art, details, natural_size, has_image, is_on_grid: false })
    }
}

impl Used<'_> {
    /// The role that its class and properties give it.
    pub fn role(&self) -> Option<Role> {
        self.details.and_then(|tile| role_of(&tile.class, &tile.properties))
    }

    pub fn has_shape(&self) -> bool {
        self.details.is_some_and(|tile| !tile.outlines.is_empty())
    }

    /// Where it is drawn in a cell whose top-left corner is (0, 0).
    pub fn rect(&self, cell: IVec2, is_diagonal: bool) -> Rect {
        let TileArt { size, offset, .. } = self.art;
        let size = if is_diagonal { ivec2(size.y, size.x) } else { size };
        Rect::at(offset + IVec2::Y * (cell.y - size.y), size)
    }

    /// Its collision outlines, flipped. `place` is given points from (0, 0) to (1, 1) across it.
    pub fn outlines(&self, flip: Flip, place: impl Fn(Vec2) -> Vec2) -> Vec<Vec<Vec2>> {
        let flipped = |&point: &Vec2| {
            let unit = point / self.natural_size.max(IVec2::ONE).as_vec2();
            let unit = if flip.diagonal { vec2(unit.y, unit.x) } else { unit };
            place(Vec2::select([flip.x, flip.y].into(), 1.0 - unit, unit))
        };
        let outlines = self.details.iter().flat_map(|tile| &tile.outlines);
        outlines.map(|outline| outline.iter().map(flipped).collect()).collect()
    }

    /// What it covers when it lies in cell (0, 0): its collision shapes, or else that cell.
    pub fn pieces(&self, loader: &mut Loader, flip: Flip, cell: IVec2) -> Result<Vec<Piece>> {
        if !self.has_shape() {
            return Ok(vec![Piece::WHOLE]);
        }
        let rect = self.rect(cell, flip.diagonal);
        let outlines =
            self.outlines(flip, |unit| rect.pos().as_vec2() + unit * rect.size().as_vec2());
        // What reaches cells that the picture does not is a slip of the hand.
        let cells =
            Rect::between(rect.pos().div_euclid(cell), (rect.end() - 1).div_euclid(cell) + 1);
        fit(loader, &outlines, cell, cells)
    }
}
