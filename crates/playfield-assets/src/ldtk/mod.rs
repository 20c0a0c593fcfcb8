//! LDtk projects: their worlds, and the levels in those.

mod collision;
mod definitions;
mod entity;
mod entity_art;
mod scenery;
mod schema;

use crate::limits::{self, in_reach};
use crate::loader::Loader;
use crate::parse::{file_text, quoted};
use crate::terrain::find_start;
use crate::world::Contents;
use crate::{json, path};
use definitions::Definitions;
use playfield_core::level::{Level, Site};
use playfield_core::{Error, IVec2, Rect, Result, ivec2};
use schema::{Layout, Project, World};
use std::sync::Arc;

pub fn read(loader: &mut Loader, text: &str) -> Result<Contents> {
    let Project { defs, levels, world_layout, worlds } =
        json::parse_within(text, &mut loader.nodes)?;
    let definitions = Definitions::new(loader, &defs)?;
    let mut reader = Reader { loader, definitions, tiles: 0 };
    // A project has either levels or worlds.
    let unnamed = World { identifier: String::new(), levels, world_layout };
    let mut levels = Vec::new();
    for world in [unnamed].iter().chain(&worlds) {
        let mut row_end = IVec2::ZERO;
        for listed in &world.levels {
            let level = reader.level_or_file(listed)?;
            let (pos, step) = match world.world_layout {
                Some(Layout::LinearHorizontal) => (row_end, IVec2::X),
                Some(Layout::LinearVertical) => (row_end, IVec2::Y),
                _ => (ivec2(listed.world_x, listed.world_y), IVec2::ZERO),
            };
            let in_world = in_reach(level.area.moved(pos)).map_err(|e| e.at(label(listed)))?;
            row_end = in_world.end() * step;
            reader.loader.memory.spend(4 * size_of::<Level>() + world.identifier.len())?;
            let site = Site { world: world.identifier.clone(), depth: listed.world_depth, pos };
            levels.push(Level { site: Some(site), ..level });
        }
    }
    let first = levels.first().ok_or_else(|| Error::new("the project has none").at("levels"))?;
    Ok(Contents {
        size: Some(first.area.size()),
        tiles: Some(reader.tiles),
        objects: Some(levels.iter().map(|level| level.objects.len() as u64).sum()),
        levels: Ok(levels),
    })
}

struct Reader<'r, 'f> {
    loader: &'r mut Loader<'f>,
    definitions: Definitions<'r>,
    /// How many tiles the levels so far have placed.
    tiles: u64,
}

impl Reader<'_, '_> {
    fn level_or_file(&mut self, listed: &schema::Level) -> Result<Level> {
        let (None, Some(reference)) = (&listed.layer_instances, &listed.external_rel_path) else {
            return self.level(listed, self.loader.path);
        };
        let path = path::resolve(self.loader.path, reference)?;
        let bytes = self.loader.read(&path).map_err(|error| {
            Error::new(format!("cannot open its file: {error}")).at(label(listed))
        })?;
        let level = file_text(&bytes).and_then(|text| {
            let level = json::parse_within(&text, &mut self.loader.nodes)?;
            self.level(&level, &path)
        });
        level.map_err(|error| error.in_file(&path))
    }

    fn level(&mut self, level: &schema::Level, file: &str) -> Result<Level> {
        // Errors within name the layer, entity or field.
        self.build(level, file).map_err(|error| Error::new(error).at(label(level)))
    }

    fn build(&mut self, level: &schema::Level, file: &str) -> Result<Level> {
        let Self { loader, definitions, tiles } = self;
        let area = in_reach(Rect::new(0, 0, level.px_wid, level.px_hei))?;
        if area.is_empty() {
            return Err(Error::new("its width or height is not above 0"));
        }
        let layers =
            level.layer_instances.as_ref().ok_or_else(|| Error::new("it has no layers"))?;
        limits::LAYERS.check(layers.len())?;
        let layers: Vec<_> = layers.iter().rev().collect();
        let mut objects = Vec::new();
        for layer in &layers {
            let at_layer = |error: Error| Error::new(error).at(layer.label());
            layer.check_size().map_err(at_layer)?;
            *tiles += layer.tile_count() as u64;
            for entity in &layer.entity_instances {
                objects.push(entity::object(loader, entity, layer, file).map_err(at_layer)?);
            }
        }
        let scenery = scenery::build(loader, definitions, level, &layers)?;
        let grid_size = layers.last().map_or(collision::DEFAULT_CELL, |layer| layer.grid_size);
        Ok(Level {
            exact_start: false,
            name: level.identifier.clone(),
            file: file.to_owned(),
            area,
            site: None,
            start: find_start(&objects),
            terrain: collision::terrain(loader, definitions, &layers, &scenery)?,
            scenery: Arc::new(scenery),
            objects,
            properties: entity::fields(loader, &level.field_instances, grid_size, IVec2::ZERO)?,
        })
    }
}

fn label(level: &schema::Level) -> String {
    format!("level {}", quoted(&level.identifier))
}

impl schema::Layer<'_> {
    fn check_size(&self) -> Result<()> {
        let cells = Rect::at(IVec2::ZERO, self.size());
        if cells.is_empty() {
            return Err(Error::new("it has no columns or no rows"));
        }
        let pixels = limits::grid_pixels(cells, IVec2::splat(self.grid_size))?;
        in_reach(pixels.moved(self.offset())).map(drop)
    }

    /// How messages refer to it.
    fn label(&self) -> String {
        format!("layer {}", quoted(&self.name))
    }
}
