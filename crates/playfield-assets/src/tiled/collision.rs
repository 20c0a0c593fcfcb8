//! What a map's cells are, from its tiles and from collision drawn as objects.

use super::layer::{Body, Layer};
use super::map::Map;
use super::object::Object;
use super::tiles::{Tiles, Used};
use crate::loader::Loader;
use crate::parse::{nearest, quoted};
use crate::terrain::{Builder, Clues, Intent, Piece, facing, fit, role_of, start_claim};
use playfield_core::level::{
    self, CellKind, Content, Flip, Role, Scenery, Terrain, TileGrid, TileRef,
};
use playfield_core::{IVec2, Rect, Result, Shape, Vec2, ivec2, vec2};

/// How many cells a tile's collision shapes may reach from its own.
const REACH: i32 = 1024;

pub fn terrain(
    loader: &mut Loader,
    map: &Map,
    tiles: &Tiles,
    scenery: &Scenery,
    mut objects: &[level::Object],
) -> Result<Terrain> {
    let clues = clues(loader, map, tiles, scenery)?;
    let is_seen = |layer: &level::Layer| layer.visible && !is_empty(&layer.content);
    let has_art =
        scenery.layers.iter().any(is_seen) && tiles.used.iter().any(|tile| tile.has_image);
    let mut builder = Builder::new(map.cells, map.cell);
    for (index, (layer, shown)) in (0..).zip(map.layers.iter().zip(&scenery.layers)) {
        let intent = intent(layer, &shown.content);
        let may_guess = is_seen(shown) && !shown.in_front;
        let mut pass = Pass {
            loader,
            builder: &mut builder,
            tiles,
            layer,
            intent,
            role: Role::Air,
            // Collision that is hidden, or drawn as boxes, is what other layers are a picture of.
            art: has_art.then_some(index),
        };
        let laid = match (&layer.body, &shown.content) {
            (_, Content::Grid(grid)) if shown.parallax == Vec2::ONE => {
                pass.role = clues.role(intent, may_guess);
                pass.lay_grid(grid)
            }
            (Body::Objects(own), _) => {
                let in_level = objects.split_off(..own.len()).unwrap_or_default();
                pass.role = clues.role(intent, false);
                let mut others = own.iter().zip(in_level).filter(|(_, o)| start_claim(o).is_none());
                others.try_for_each(|(object, _)| pass.lay_object(object))
            }
            _ => Ok(()),
        };
        laid.map_err(|error| layer.error(layer.element, error))?;
    }
    Ok(builder.finish(loader))
}

fn is_empty(content: &Content) -> bool {
    match content {
        Content::Grid(grid) => grid.cells.iter().all(|&tile| tile == TileRef::NONE),
        Content::Loose(placed) => placed.is_empty(),
        Content::Image { .. } => false,
    }
}

fn intent(layer: &Layer, content: &Content) -> Intent {
    let is_full = matches!(content, Content::Grid(grid) if !grid.cells.contains(&TileRef::NONE));
    layer.style.intent.seeing(layer.style.parallax, is_full)
}

fn clues(loader: &mut Loader, map: &Map, tiles: &Tiles, scenery: &Scenery) -> Result<Clues> {
    let mut clues = Clues::default();
    for (layer, shown) in map.layers.iter().zip(&scenery.layers) {
        let holds_any = match &layer.body {
            Body::Tiles(_) => !is_empty(&shown.content),
            Body::Objects(objects) => !objects.is_empty(),
            Body::Image(_) => false,
        };
        if holds_any {
            clues.add_layer(intent(layer, &shown.content));
        }
    }
    for tile in tiles.used.iter().filter(|tile| tile.is_on_grid) {
        let pieces = pieces(loader, tile, Flip::default(), map.cell)?;
        let has_shape = tile.details.is_some_and(|tile| !tile.outlines.is_empty());
        if own_role(tile).map_or(has_shape, |role| role == Role::Solid) {
            clues.add_solid_tile(pieces.iter().any(|piece| piece.shape == Shape::Full));
        }
    }
    Ok(clues)
}

fn own_role(tile: &Used) -> Option<Role> {
    tile.details.and_then(|tile| role_of(&tile.class, &tile.properties))
}

/// A tile's collision outlines, flipped, from (0, 0) to (1, 1) across its picture.
fn unit_outlines(tile: &Used, flip: Flip, place: impl Fn(Vec2) -> Vec2) -> Vec<Vec<Vec2>> {
    let flipped = |&point: &Vec2| {
        let unit = point / tile.natural_size.max(IVec2::ONE).as_vec2();
        let unit = if flip.diagonal { vec2(unit.y, unit.x) } else { unit };
        place(Vec2::select([flip.x, flip.y].into(), 1.0 - unit, unit))
    };
    let outlines = tile.details.iter().flat_map(|tile| &tile.outlines);
    outlines.map(|outline| outline.iter().map(flipped).collect()).collect()
}

/// What a tile in cell (0, 0) covers: its collision shapes, or else that cell.
fn pieces(loader: &mut Loader, tile: &Used, flip: Flip, cell: IVec2) -> Result<Vec<Piece>> {
    let size = if flip.diagonal { ivec2(tile.art.size.y, tile.art.size.x) } else { tile.art.size };
    let corner = tile.art.offset + IVec2::Y * (cell.y - size.y);
    let outlines = unit_outlines(tile, flip, |unit| corner.as_vec2() + unit * size.as_vec2());
    if outlines.is_empty() {
        return Ok(vec![Piece { cell: IVec2::ZERO, shape: Shape::Full, is_exact: true }]);
    }
    // What sticks out of the picture is a slip of the hand.
    let end = (corner + size - 1).div_euclid(cell) + 1;
    let picture = Rect::between(corner.div_euclid(cell), end);
    fit(loader, &outlines, cell, picture.intersection(Rect::default().grown(REACH)))
}

/// Lays one layer on the terrain.
struct Pass<'p, 'f> {
    loader: &'p mut Loader<'f>,
    builder: &'p mut Builder,
    tiles: &'p Tiles<'p>,
    layer: &'p Layer<'p>,
    intent: Intent,
    /// The role of what is unmarked.
    role: Role,
    art: Option<u16>,
}

/// The kinds that a tile lays on its own cell, and on others by their distance from it.
#[derive(Clone, Default)]
struct Footprint {
    own: u16,
    others: Vec<(IVec2, u16)>,
}

impl Pass<'_, '_> {
    fn lay_grid(&mut self, grid: &TileGrid) -> Result<()> {
        let offset = nearest(self.layer.style.offset);
        let first = grid.origin / grid.cell + self.builder.shift(offset);
        // One more than an index into `footprints` for each tile in each of its eight flips.
        self.loader.work.spend(self.tiles.used.len())?;
        let mut known = vec![0u32; 8 * self.tiles.used.len()];
        let mut footprints = Vec::new();
        for (y, row) in (first.y..).zip(grid.cells.chunks(grid.size.x.max(1) as usize)) {
            for (x, tile) in (first.x..).zip(row) {
                let (Some(index), flip) = (tile.index(), tile.flip()) else { continue };
                let turn =
                    usize::from(flip.x) + 2 * usize::from(flip.y) + 4 * usize::from(flip.diagonal);
                let (cell, slot) = (ivec2(x, y), &mut known[8 * index + turn]);
                if *slot == 0 {
                    footprints.push(self.footprint(&self.tiles.used[index], flip, cell)?);
                    *slot = footprints.len() as u32;
                }
                let footprint = &footprints[*slot as usize - 1];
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

    fn footprint(&mut self, tile: &Used, flip: Flip, first: IVec2) -> Result<Footprint> {
        let has_shape = tile.details.is_some_and(|tile| !tile.outlines.is_empty());
        let by_shape = has_shape.then(|| self.intent.said().unwrap_or(Role::Solid));
        let role = facing(own_role(tile).or(by_shape).unwrap_or(self.role), flip);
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
        let mut pieces = pieces(self.loader, tile, flip, self.builder.cell())?;
        if pieces.len() > 1 && matches!(role, Role::Pickup | Role::Air) {
            // A large coin is still one coin.
            pieces = vec![Piece { cell: IVec2::ZERO, shape: Shape::Full, is_exact: true }];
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
    fn lay_object(&mut self, object: &Object) -> Result<()> {
        let role = role_of(&object.class, &object.properties).unwrap_or(self.role);
        if [self.role, role]
            .iter()
            .any(|role| matches!(role, Role::Air | Role::Pickup | Role::Exit))
        {
            return Ok(());
        }
        let tile = object.tile.and_then(|(id, flip)| Some((self.tiles.index(id)?, flip)));
        let place = |unit: Vec2| object.locate(object.corner + unit * object.size);
        let shapes = tile.map(|(index, flip)| unit_outlines(&self.tiles.used[index], flip, place));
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

const APPROXIMATED: &str = "its collision shape is approximated by one box or slope to a cell";
