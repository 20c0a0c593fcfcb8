//! Laying one layer's tiles or objects on the terrain.

use super::layer::Layer;
use super::object::Object;
use super::tiles::Tiles;
use crate::loader::Loader;
use crate::parse::{nearest, quoted};
use crate::terrain::{Builder, Intent, Piece, facing, fit, role_of};
use playfield_core::level::{CellKind, Flip, Role, TileGrid, TileRef};
use playfield_core::{IVec2, Result, Vec2, ivec2};

const APPROXIMATED: &str = "its collision shape is approximated by one box or slope to a cell";

pub struct Pass<'p, 'f> {
    pub loader: &'p mut Loader<'f>,
    pub builder: &'p mut Builder,
    pub tiles: &'p Tiles<'p>,
    pub layer: &'p Layer<'p>,
    pub intent: Intent,
    /// The role of what is unmarked.
    pub role: Role,
    pub art: Option<u16>,
}

/// The kinds that a tile lays on its own cell, and on others by their distance from it.
#[derive(Default)]
struct Footprint {
    own: u16,
    others: Vec<(IVec2, u16)>,
}

impl Pass<'_, '_> {
    pub fn lay_grid(&mut self, grid: &TileGrid) -> Result<()> {
        let offset = nearest(self.layer.style.offset);
        let first = grid.origin / grid.cell + self.builder.shift(offset);
        // Indexes into `footprints` by `slot`. The empty cell has one too, which saves a branch.
        self.loader.work.spend(self.tiles.used.len())?;
        let mut known = vec![None; 8 * (self.tiles.used.len() + 1)];
        let mut footprints = Vec::new();
        for (y, row) in (first.y..).zip(grid.cells.chunks(grid.size.x.max(1) as usize)) {
            for (x, &tile) in (first.x..).zip(row) {
                let cell = ivec2(x, y);
                let index = match &mut known[slot(tile)] {
                    Some(index) => *index,
                    unknown => {
                        footprints.push(self.footprint(tile, cell)?);
                        *unknown.insert(footprints.len() as u32 - 1)
                    }
                };
                let footprint = &footprints[index as usize];
                self.builder.put(cell, footprint.own);
                for &(distance, kind) in &footprint.others {
                    self.loader.work.spend(8)?;
                    self.builder.join(self.loader, cell + distance, kind)?;
                }
            }
        }
        if footprints.iter().any(|footprint| footprint.own != 0) {
            self.builder.warn_if_shifted(self.loader, self.layer.name, offset);
            self.intent.warn_if_guessed(self.loader, self.layer.name, self.role);
        }
        Ok(())
    }

    fn footprint(&mut self, tile: TileRef, first: IVec2) -> Result<Footprint> {
        let Some(index) = tile.index() else { return Ok(Footprint::default()) };
        let (tile, flip) = (&self.tiles.used[index], tile.flip());
        let by_shape = tile.has_shape().then(|| self.intent.said().unwrap_or(Role::Solid));
        let role = facing(tile.role().or(by_shape).unwrap_or(self.role), flip);
        let kind = CellKind {
            role,
            class: tile.details.map(|tile| tile.class.clone()).unwrap_or_default(),
            properties: tile.details.map(|tile| tile.properties.clone()).unwrap_or_default(),
            art: self.art.filter(|_| tile.has_image || !self.layer.style.visible),
            ..self.blank(format!("cell ({}, {})", first.x, first.y))
        };
        let kind = self.builder.kind(self.loader, kind)?;
        let mut footprint = Footprint::default();
        if kind == 0 {
            return Ok(footprint);
        }
        let mut pieces = tile.pieces(self.loader, flip, self.builder.cell())?;
        if pieces.len() > 1 && matches!(role, Role::Pickup | Role::Air) {
            // A large coin is still one coin.
            pieces = vec![Piece::WHOLE];
        }
        if role != Role::Air && (pieces.is_empty() || pieces.iter().any(|piece| !piece.is_exact)) {
            let (set, id) = (&self.tiles.sets[tile.id.set].name, tile.id.id);
            self.loader.warn(format_args!("tileset {set}, tile {id}: {APPROXIMATED}"));
        }
        for piece in pieces {
            match (piece.cell, self.builder.reshape(self.loader, kind, piece.shape)?) {
                (IVec2::ZERO, kind) => footprint.own = kind,
                other => footprint.others.push(other),
            }
        }
        Ok(footprint)
    }

    /// Lays down an object of a layer that stands for terrain. Pickups and exits stay objects.
    pub fn lay_object(&mut self, object: &Object) -> Result<()> {
        let role = role_of(&object.class, &object.properties).unwrap_or(self.role);
        if [self.role, role]
            .iter()
            .any(|role| matches!(role, Role::Air | Role::Pickup | Role::Exit))
        {
            return Ok(());
        }
        let tile = object.tile.and_then(|(id, flip)| Some((self.tiles.index(id)?, flip)));
        let place = |unit: Vec2| object.locate(object.corner + unit * object.size);
        let shapes = tile.map(|(index, flip)| self.tiles.used[index].outlines(flip, place));
        let mut outlines = shapes.unwrap_or_default();
        if outlines.is_empty() {
            outlines.extend(object.closed_outline());
        }
        if outlines.is_empty() {
            self.loader
                .warn(format_args!("{}: it has no area, so it blocks nothing", object.label()));
        }
        outlines.iter_mut().flatten().for_each(|point| *point += self.layer.style.offset);

        let (class, properties) = (object.class.clone(), object.properties.clone());
        let kind = CellKind { role, class, properties, ..self.blank(object.label()) };
        let kind = self.builder.kind(self.loader, kind)?;
        let mut is_exact = true;
        for piece in fit(self.loader, &outlines, self.builder.cell(), self.builder.cells())? {
            let kind = self.builder.reshape(self.loader, kind, piece.shape)?;
            is_exact &= self.builder.join(self.loader, piece.cell, kind)? & piece.is_exact;
        }
        if !is_exact {
            self.loader.warn(format_args!("{}: {APPROXIMATED}", object.label()));
        }
        Ok(())
    }

    fn blank(&self, place: String) -> CellKind {
        let (layer, place) =
            (self.layer.name, format!("layer {}, {place}", quoted(self.layer.name)));
        CellKind { layer: layer.to_owned(), art: self.art, place, ..CellKind::default() }
    }
}

/// A small number for each tile in each of its eight flips, and for no tile.
fn slot(tile: TileRef) -> usize {
    let Flip { x, y, diagonal } = tile.flip();
    let flips = usize::from(x) + 2 * usize::from(y) + 4 * usize::from(diagonal);
    8 * tile.index().map_or(0, |index| index + 1) + flips
}
