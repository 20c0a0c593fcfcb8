//! What a level's cells are, from its IntGrid values and its tagged tiles.

use super::definitions::{Definitions, Mark};
use super::schema::{Layer, LayerKind};
use crate::limits;
use crate::loader::Loader;
use crate::parse::{cell_numbers, nearest};
use crate::terrain::{Builder, Clues, Intent, facing, role_in_name, role_of};
use playfield_core::level::{self, CellKind, Flip, Properties, Role, Scenery, Terrain};
use playfield_core::{Error, IVec2, Rect, Result, Vec2};
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

/// The side of a cell in a level that has no layer to take it from.
pub const DEFAULT_CELL: i32 = 16;

/// One of a level's layers, with the scenery layer that was made from it.
struct Source<'s> {
    layer: &'s Layer<'s>,
    shown: &'s level::Layer,
    /// Its index in the scenery, if its tiles can be seen.
    art: Option<u16>,
    index: u16,
    intent: Intent,
}

pub fn terrain(
    loader: &mut Loader,
    definitions: &Definitions,
    layers: &[&Layer],
    scenery: &Scenery,
) -> Result<Terrain> {
    let shown = (0..).zip(&scenery.layers).skip(scenery.layers.len() - layers.len());
    let source = |(&layer, (index, shown))| Source::new(definitions, layer, shown, index);
    let sources: Vec<_> = layers.iter().zip(shown).map(source).collect();
    sources.iter().for_each(|source| source.warn_if_adrift(loader));
    let has_int_grid = layers.iter().any(|layer| layer.kind == LayerKind::IntGrid);
    let mut clues = Clues::default();
    for source in sources.iter().filter(|source| source.layer.tile_count() > 0) {
        clues.add_layer(source.intent);
        if source.marks(definitions).any(|mark| mark.role() == Some(Role::Solid)) {
            clues.add_solid_tile(true);
        }
    }
    // Where there is an IntGrid, tiles are only a picture of it, whatever their layers are named.
    let role_of_tiles = |source: &Source| match source.layer.kind {
        LayerKind::Tiles if !has_int_grid => {
            clues.role(source.intent, source.shown.visible && !source.shown.in_front)
        }
        _ => Role::Air,
    };
    let counts = |source: &&Source| {
        source.shown.parallax == Vec2::ONE
            && (source.layer.kind == LayerKind::IntGrid
                || role_of_tiles(source) != Role::Air
                || source.marks(definitions).next().is_some())
    };

    let finest = sources.iter().filter(counts).map(|source| source.layer.grid_size).min();
    let cell = IVec2::splat(finest.or(layers.first().map(|l| l.grid_size)).unwrap_or(DEFAULT_CELL));
    let cells = Rect::at(IVec2::ZERO, (scenery.bounds.size() + cell - 1) / cell);
    limits::grid_pixels(cells, cell)?;
    loader.cells.spend(limits::area(cells.size()))?;
    let mut grid = Grid { loader, definitions, builder: Builder::new(cells, cell) };
    for source in sources.iter().filter(counts) {
        let layer = source.layer;
        // A grid that is no multiple of the terrain's is out of step with it, too.
        let slip = layer.offset().abs() % cell + layer.grid_size % cell.x;
        grid.builder.warn_if_shifted(grid.loader, &layer.name, slip.min(cell - 1));
        let laid = grid.lay_values(source, &sources);
        laid.and_then(|()| grid.lay_tiles(source, role_of_tiles(source)))
            .map_err(|error| error.at(layer.label()))?;
    }
    Ok(grid.builder.finish(grid.loader))
}

impl<'s> Source<'s> {
    fn new(defs: &Definitions, layer: &'s Layer, shown: &'s level::Layer, index: u16) -> Self {
        let has_image = defs.tileset(layer).and_then(|set| set.picture?.size).is_some();
        let art = (shown.visible && has_image && layer.tile_count() > 0).then_some(index);
        let is_full = layer.kind == LayerKind::Tiles
            && layer.tile_count() as u64 >= limits::area(layer.size());
        let intent = Intent::of(&layer.name, "", &Properties::new());
        Self { layer, shown, art, index, intent: intent.seeing(shown.parallax, is_full) }
    }

    fn warn_if_adrift(&self, loader: &mut Loader) {
        let Layer { name, kind, .. } = self.layer;
        let intent = match Intent::of(name, "", &Properties::new()) {
            Intent::Ground | Intent::Silent if *kind == LayerKind::IntGrid => {
                Intent::Said(Role::Solid)
            }
            intent => intent,
        };
        intent.warn_if_adrift(loader, name, self.shown.parallax);
    }

    /// What is said about each of its tiles that anything is said about.
    fn marks<'d>(&self, definitions: &'d Definitions) -> impl Iterator<Item = &'d Mark> {
        let tileset = definitions.tileset(self.layer);
        self.layer.tiles().filter_map(move |tile| tileset?.marks.get(&tile.id))
    }

    /// A kind of cell on this layer that first occurs at a pixel.
    fn blank(&self, pixel: IVec2) -> CellKind {
        let IVec2 { x, y } = pixel / self.layer.grid_size;
        let place = format!("{}, cell ({x}, {y})", self.layer.label());
        CellKind { layer: self.layer.name.clone(), art: self.art, place, ..CellKind::default() }
    }
}

impl Mark {
    fn role(&self) -> Option<Role> {
        role_of(&self.class, &self.properties)
    }
}

struct Grid<'g, 'f> {
    loader: &'g mut Loader<'f>,
    definitions: &'g Definitions<'g>,
    builder: Builder,
}

impl Grid<'_, '_> {
    fn lay_values(&mut self, source: &Source, all: &[Source]) -> Result<()> {
        let layer = source.layer;
        if layer.kind != LayerKind::IntGrid {
            return Ok(());
        }
        let count = limits::area(layer.size());
        self.loader.cells.spend(count)?;
        let text = layer.int_grid_csv.ok_or_else(|| Error::new("it has no intGridCsv"))?.get();
        let values = cell_numbers(text, count as usize)?;
        let is_finest = layer.grid_size == self.builder.cell().x;
        let shift = self.builder.shift(layer.offset());
        let mut kinds = BTreeMap::new();
        for (cell, value) in Rect::at(IVec2::ZERO, layer.size()).points().zip(values) {
            let pixel = cell * layer.grid_size;
            let kind = match kinds.get(&value) {
                _ if value == 0 => continue,
                Some(&known) => known,
                None => *kinds.entry(value).or_insert(self.value_kind(source, all, value, pixel)?),
            };
            if is_finest {
                self.builder.put(cell + shift, kind);
            } else {
                self.fill(layer, pixel, kind)?;
            }
        }
        Ok(())
    }

    fn value_kind(
        &mut self,
        source: &Source,
        all: &[Source],
        value: u32,
        at: IVec2,
    ) -> Result<u16> {
        let name = self.definitions.value_names.get(&(source.layer.layer_def_uid, value));
        let class = name.copied().unwrap_or_default().to_owned();
        let role = role_in_name(&class).or(source.intent.said()).unwrap_or(Role::Solid);
        let art =
            source.art.map_or_else(|| self.picture_of(source, all, at), |art| Ok(Some(art)))?;
        let value = value.try_into().map_err(|_| Error::new(format!("{value} is too great")))?;
        self.builder.kind(self.loader, CellKind { role, class, value, art, ..source.blank(at) })
    }

    /// The layer that shows an IntGrid with no tiles of its own: one that its values drive, or
    /// one painted over them. An IntGrid that is hidden behind other art is meant to stay so.
    fn picture_of(&mut self, source: &Source, all: &[Source], at: IVec2) -> Result<Option<u16>> {
        let seen = || all.iter().rev().filter(|other| other.art.is_some());
        self.loader
            .work
            .spend(all.iter().map(|other| 8 + other.layer.grid_tiles.len()).sum::<usize>())?;
        let driver =
            |other: &Source| self.definitions.layer(other.layer)?.auto_source_layer_def_uid;
        let driven = seen().find(|other| driver(other) == Some(source.layer.layer_def_uid));
        let painted = || seen().find(|other| other.layer.grid_tiles.iter().any(|t| t.px == at));
        let hidden = || seen().next().and(Some(source)).filter(|source| !source.shown.visible);
        Ok(driven.or_else(painted).or_else(hidden).map(|source| source.index))
    }

    /// Lays down the tiles that are marked, and the others too if they have a `role`.
    fn lay_tiles(&mut self, source: &Source, role: Role) -> Result<()> {
        let Some(tileset) = self.definitions.tileset(source.layer) else { return Ok(()) };
        let (mut kinds, unmarked) = (BTreeMap::new(), Mark::default());
        for tile in source.layer.tiles() {
            let mark = tileset.marks.get(&tile.id);
            if mark.is_none() && role == Role::Air {
                continue;
            }
            let flip = Flip { x: tile.flips & 1 != 0, ..Flip::default() };
            let kind = match kinds.entry((mark.map(|_| tile.id), flip.x)) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => {
                    let mark = mark.unwrap_or(&unmarked);
                    source.intent.warn_if_guessed(self.loader, &source.layer.name, role);
                    let role = facing(mark.role().unwrap_or(role), flip);
                    let (class, properties) = (mark.class.clone(), mark.properties.clone());
                    let kind = CellKind { role, class, properties, ..source.blank(tile.px) };
                    *new.insert(self.builder.kind(self.loader, kind)?)
                }
            };
            self.fill(source.layer, tile.px, kind)?;
        }
        Ok(())
    }

    /// Lays a kind on the terrain's cells under one of a layer's, which may be larger.
    fn fill(&mut self, layer: &Layer, pixel: IVec2, kind: u16) -> Result<()> {
        let (cell, corner) =
            (self.builder.cell().as_vec2(), pixel.as_vec2() + layer.offset().as_vec2());
        let end = corner + layer.grid_size as f32;
        let cells = Rect::between(nearest(corner / cell), nearest(end / cell));
        let cells = cells.intersection(self.builder.cells());
        if !cells.is_empty() {
            self.loader.work.spend(2 * limits::area(cells.size()))?;
            cells.points().for_each(|cell| self.builder.put(cell, kind));
        }
        Ok(())
    }
}
