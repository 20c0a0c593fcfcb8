//! The tiles that a map uses, numbered as they are met.

use super::tileset::{GID_MASK, Gids, Tile, TileId, Tileset, flip_of};
use crate::loader::Loader;
use crate::parse::nearest;
use playfield_core::level::{Flip, Region, TileArt, TileRef};
use playfield_core::{IVec2, Result, ivec2};
use std::collections::BTreeMap;

/// Global ids below this, which are all that real maps have, are looked up in a table.
const TABLED_GIDS: usize = 1 << 20;

pub struct Tiles<'t> {
    pub sets: &'t [Tileset],
    cell: IVec2,
    /// In the order of the scenery's tiles.
    pub used: Vec<Used<'t>>,
    /// How many cells of tile layers hold a tile.
    pub placed: u64,
    by_id: BTreeMap<TileId, Option<usize>>,
    /// One more than an index into `used`, by global id; 0 where there is none yet.
    by_gid: Vec<u32>,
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
        Self { sets, cell, used: Vec::new(), placed: 0, by_id: BTreeMap::new(), by_gid: Vec::new() }
    }

    /// What a tile layer's cell holds.
    #[inline]
    pub fn cell(&mut self, loader: &mut Loader, gids: &Gids, gid: u32) -> Result<TileRef> {
        let plain = (gid & GID_MASK) as usize;
        if plain == 0 {
            return Ok(TileRef::NONE);
        }
        self.placed += 1;
        match self.by_gid.get(plain) {
            Some(&known @ 1..) => Ok(TileRef::new(known as usize - 1, flip_of(gid))),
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
            self.by_gid.resize(self.by_gid.len().max(plain + 1), 0);
            self.by_gid[plain] = index as u32 + 1;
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
