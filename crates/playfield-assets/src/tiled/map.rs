//! A whole map, and the level that it becomes.

use super::element::Element;
use super::layer::{Body, Layer, Style};
use super::tiles::Tiles;
use super::tileset::{Gids, Tileset};
use super::{Reader, collision, properties, scenery};
use crate::loader::Loader;
use crate::parse::quoted;
use crate::terrain::find_start;
use crate::world::Contents;
use crate::{limits, path};
use playfield_core::level::{Level, Object, Outline, Properties, Scenery};
use playfield_core::{Error, IVec2, Rect, Result, ivec2};
use std::sync::Arc;

pub struct Map<'e> {
    pub element: &'e Element<'e>,
    /// The size of a cell in pixels.
    pub cell: IVec2,
    /// Its grid, or the extent of its chunks.
    pub cells: Rect,
    /// The same in pixels.
    pub area: Rect,
    pub gids: Gids,
    pub layers: Vec<Layer<'e>>,
    is_infinite: bool,
    properties: Properties,
}

impl Reader<'_, '_> {
    /// Reads all but the cells, and checks that those will be within the limits.
    pub(super) fn map<'e>(&mut self, element: &'e Element<'e>) -> Result<Map<'e>> {
        let at_map = |error| element.place(error);
        for name in ["width", "height", "tilewidth", "tileheight"] {
            element.required(name)?;
        }
        let cell = element.size("tilewidth", "tileheight")?;
        let mut cells = Rect::at(IVec2::ZERO, element.size("width", "height")?);
        let is_infinite = element.flag("infinite", false)?;
        limits::grid_pixels(if is_infinite { Rect::default() } else { cells }, cell)
            .map_err(at_map)?;

        let gids = self.gids(element)?;
        let mut layers = Vec::new();
        self.layers(element, Style::PLAIN, &gids, &mut layers)?;
        let mut extents = Vec::new();
        for layer in &mut layers {
            let extent = layer.reserve(self.loader, cell, is_infinite);
            extents.extend(extent.map_err(|error| layer.error(layer.element, error))?);
        }
        if is_infinite {
            cells = extents.into_iter().reduce(Rect::union).unwrap_or(cells);
        }
        if cells.is_empty() {
            return Err(element.error("the map's width or height is 0"));
        }
        let area = limits::grid_pixels(cells, cell).map_err(at_map)?;
        self.loader.cells.spend(limits::area(cells.size())).map_err(at_map)?;
        let properties = properties::read(self.loader, element)?;
        Ok(Map { element, cell, cells, area, gids, layers, is_infinite, properties })
    }
}

impl Layer<'_> {
    /// An error about this layer, at one of its elements.
    pub fn error(&self, at: &Element, error: Error) -> Error {
        at.error(format!("layer {}: {error}", quoted(self.name)))
    }

    /// Pays for a tile layer's cells, and returns their extent if it has any.
    fn reserve(
        &mut self,
        loader: &mut Loader,
        cell: IVec2,
        infinite: bool,
    ) -> Result<Option<Rect>> {
        let Body::Tiles(chunks) = &mut self.body else { return Ok(None) };
        chunks.retain(|chunk| !(infinite && chunk.is_blank()));
        let Some(extent) = chunks.iter().map(|chunk| chunk.cells).reduce(Rect::union) else {
            return Ok(None);
        };
        limits::grid_pixels(extent, cell)?;
        let listed: u64 = chunks.iter().map(|chunk| limits::area(chunk.cells.size())).sum();
        loader.cells.spend(listed.max(limits::area(extent.size())))?;
        Ok(Some(extent))
    }
}

impl Map<'_> {
    pub fn contents(self, loader: &mut Loader, tilesets: &[Tileset]) -> Result<Contents> {
        let mut tiles = Tiles::new(tilesets, self.cell);
        let scenery = scenery::build(loader, &self, &mut tiles)?;
        let objects = self.objects(loader)?;
        let (tile_count, object_count) = (Some(tiles.placed), Some(objects.len() as u64));
        let size = (!self.is_infinite).then(|| self.pixel_size()).transpose()?;
        let levels = match self.element.get("orientation").unwrap_or("orthogonal") {
            "orthogonal" => Ok(vec![self.level(loader, &tiles, scenery, objects)?]),
            other => {
                let cause =
                    format!("the map is {}; only orthogonal maps are supported", quoted(other));
                Err(Error::new(cause).at("orientation"))
            }
        };
        Ok(Contents { levels, size, tiles: tile_count, objects: object_count })
    }

    fn level(
        self,
        loader: &mut Loader,
        tiles: &Tiles,
        scenery: Scenery,
        objects: Vec<Object>,
    ) -> Result<Level> {
        Ok(Level {
            exact_start: false,
            name: path::stem(loader.path).to_owned(),
            file: loader.path.to_owned(),
            area: self.area,
            site: None,
            start: find_start(&objects),
            terrain: collision::terrain(loader, &self, tiles, &scenery, &objects)?,
            scenery: Arc::new(scenery),
            objects,
            properties: self.properties,
        })
    }

    fn objects(&self, loader: &mut Loader) -> Result<Vec<Object>> {
        let mut all = Vec::new();
        for layer in &self.layers {
            let Body::Objects(objects) = &layer.body else { continue };
            let offset = crate::parse::nearest(layer.style.offset);
            for object in objects {
                if matches!(object.outline, Outline::Text(_)) {
                    loader.warn(format_args!("{}: its text is not drawn", object.label()));
                }
                let paid = loader.memory.spend(layer.name.len() + loader.path.len());
                let placed = paid.and_then(|()| object.in_level(layer.name, offset, loader.path));
                all.push(placed.map_err(|error| error.at(object.label()))?);
            }
        }
        Ok(all)
    }

    /// The pixels that the grid covers, whichever way it is laid out.
    fn pixel_size(&self) -> Result<IVec2> {
        let (size, cell) = (self.cells.size(), self.cell);
        let side = match self.element.string("orientation") {
            "isometric" => return Ok(cell.saturating_mul(IVec2::splat(size.x + size.y)) / 2),
            "hexagonal" => self.element.number("hexsidelength", 0.0)? as i32,
            "staggered" => 0,
            _ => return Ok(self.area.size()),
        };
        // Worked out for staggered rows. Staggered columns are the same, turned over.
        let by_columns = self.element.string("staggeraxis") == "x";
        let turn = |v: IVec2| if by_columns { ivec2(v.y, v.x) } else { v };
        let (size, cell) = (turn(size), turn(cell) / 2 * 2);
        let side = side.clamp(0, cell.y);
        let tip = (cell.y - side) / 2;
        let stagger = if size.y > 1 { cell.x / 2 } else { 0 };
        Ok(turn(ivec2(size.x * cell.x + stagger, size.y * (tip + side) + tip)))
    }
}
