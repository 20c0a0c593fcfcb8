//! What a level looks like.

use super::definitions::Definitions;
use super::entity_art;
use super::schema::{self, LayerKind, Level};
use crate::limits::{self, in_reach};
use crate::loader::Loader;
use crate::parse::{self, alpha, nearest, quoted};
use crate::path;
use crate::terrain::is_in_front;
use playfield_core::level::{
    Content, Flip, Layer, Placed, Properties, Region, Scenery, TileArt, TileGrid, TileRef,
};
use playfield_core::{Angle, Color, Error, IVec2, Name, Rect, Result, Vec2, vec2};
use std::collections::HashMap;

/// The scenery: the background image if there is one, then one layer for each of `layers`.
pub fn build(
    loader: &mut Loader,
    definitions: &Definitions,
    level: &Level,
    layers: &[&schema::Layer],
) -> Result<Scenery> {
    let bounds = Rect::new(0, 0, level.px_wid, level.px_hei);
    let mut painter = Painter { loader, definitions, tiles: Vec::new(), indexes: HashMap::new() };
    let mut shown = Vec::from_iter(painter.background(level).map_err(|e| e.at("background"))?);
    for layer in layers {
        shown.push(painter.layer(layer).map_err(|error| Error::new(error).at(layer.label()))?);
    }
    let color = |text| {
        parse::color(text).ok_or_else(|| Error::new(format!("{} is not a colour", quoted(text))))
    };
    Ok(Scenery {
        bounds,
        background: level.bg_color.as_deref().map(color).transpose()?,
        parallax_origin: bounds.centre(),
        tiles: painter.tiles,
        layers: shown,
    })
}

struct Painter<'p, 'f> {
    loader: &'p mut Loader<'f>,
    definitions: &'p Definitions<'p>,
    tiles: Vec<TileArt>,
    /// Indexes into `tiles`.
    indexes: HashMap<(Name, Rect), usize>,
}

impl Painter<'_, '_> {
    fn layer(&mut self, layer: &schema::Layer) -> Result<Layer> {
        let shows_objects = layer.kind == LayerKind::Entities;
        let content =
            if shows_objects { Content::Loose(self.entities(layer)?) } else { self.tiles(layer)? };
        let def = self.definitions.layer(layer);
        let depth =
            def.map_or(Vec2::ZERO, |def| vec2(def.parallax_factor_x, def.parallax_factor_y));
        if depth != Vec2::ZERO && def.is_some_and(|def| def.parallax_scaling) {
            self.loader
                .warn(format_args!("{}: parallax moves it, but does not scale it", layer.label()));
        }
        Ok(Layer {
            visible: layer.visible.unwrap_or(true),
            shows_objects,
            in_front: is_in_front(&layer.name, &Properties::new()).unwrap_or(false),
            offset: layer.offset(),
            parallax: 1.0 - depth.clamp(Vec2::NEG_ONE, Vec2::ONE),
            tint: Color::WHITE.with_alpha(alpha(layer.opacity.unwrap_or(1.0))),
            ..plain_layer(&layer.name, content)
        })
    }

    fn tiles(&mut self, layer: &schema::Layer) -> Result<Content> {
        let tileset = self.definitions.tileset(layer);
        let Some((picture, size)) = tileset.and_then(|set| Some((set.picture?, set.tile_size)))
        else {
            if layer.tile_count() > 0 {
                self.loader.warn(format_args!("{}: its tileset has no image file", layer.label()));
            }
            return Ok(Content::Loose(Vec::new()));
        };
        let size = IVec2::splat(size);
        self.loader.memory.spend(layer.tile_count() * size_of::<Placed>())?;
        let mut placed = Vec::with_capacity(layer.tile_count());
        for tile in layer.tiles() {
            let flip = Flip { x: tile.flips & 1 != 0, y: tile.flips & 2 != 0, diagonal: false };
            let (source, rect) =
                (picture.region(Rect::at(tile.src, size)), Rect::at(tile.px, size));
            placed.push(self.place(source, flip, rect, tile.opacity)?);
        }
        Ok(match self.on_grid(layer, &placed) {
            Some(grid) => Content::Grid(grid),
            None => Content::Loose(placed),
        })
    }

    /// The same tiles as a grid, which is quicker to draw, if none is stacked, moved or faded.
    fn on_grid(&mut self, layer: &schema::Layer, placed: &[Placed]) -> Option<TileGrid> {
        let (cell, size) = (IVec2::splat(layer.grid_size), layer.size());
        let area = limits::area(size);
        // A grid that is nearly all empty would only waste memory.
        if placed.is_empty() || area > 64 * placed.len() as u64 {
            return None;
        }
        self.loader.cells.spend(area).ok()?;
        let mut cells = vec![TileRef::NONE; area as usize];
        for &Placed { tile, rect, alpha, .. } in placed {
            let at = rect.pos() / cell;
            let fits =
                rect == Rect::at(at * cell, cell) && Rect::at(IVec2::ZERO, size).contains(at);
            if !fits || alpha != 255 {
                return None;
            }
            if std::mem::replace(&mut cells[(at.y * size.x + at.x) as usize], tile) != TileRef::NONE
            {
                return None;
            }
        }
        Some(TileGrid { cell, size, cells, ..TileGrid::default() })
    }

    fn entities(&mut self, layer: &schema::Layer) -> Result<Vec<Placed>> {
        let mut placed = Vec::new();
        for entity in &layer.entity_instances {
            let Some(tile) = &entity.tile else { continue };
            let tileset = self.definitions.tilesets.get(&tile.tileset_uid);
            let Some(picture) = tileset.and_then(|set| set.picture) else {
                self.loader.warn("entities whose tiles are LDtk's built-in icons are not drawn");
                continue;
            };
            let def = self.definitions.entities.get(&entity.def_uid).copied();
            let opacity = def.and_then(|def| def.tile_opacity);
            let pieces = in_reach(tile.rect())
                .and_then(|source| entity_art::pieces(entity, def, source, &mut self.loader.memory))
                .map_err(|error| error.at(entity.label()))?;
            for (source, rect) in pieces {
                placed.push(self.place(picture.region(source), Flip::default(), rect, opacity)?);
            }
        }
        Ok(placed)
    }

    fn background(&mut self, level: &Level) -> Result<Option<Layer>> {
        let Some(reference) = &level.bg_rel_path else { return Ok(None) };
        // Even in a level file, the path starts from the project.
        let path = path::resolve(self.loader.path, reference)?;
        let picture = self.loader.picture(&path, None, IVec2::ZERO)?;
        let Some(placement) = &level.bg_placement else { return Ok(None) };
        let ([x, y, w, h], pos) = (placement.crop_rect, nearest(placement.top_left_px.into()));
        let source = picture.region(in_reach(Rect::at(nearest(vec2(x, y)), nearest(vec2(w, h))))?);
        let rect = in_reach(Rect::at(pos, nearest(vec2(w, h) * Vec2::from(placement.scale))))?;
        Ok(Some(match picture.size {
            Some(size) if level.bg_pos.as_deref() == Some("Repeat") => {
                let region = picture.region(Rect::at(IVec2::ZERO, size));
                let content = Content::Image { region, repeat: [true; 2] };
                Layer { offset: pos, ..plain_layer("background", content) }
            }
            _ => {
                let placed = self.place(source, Flip::default(), rect, None)?;
                plain_layer("background", Content::Loose(vec![placed]))
            }
        }))
    }

    fn place(
        &mut self,
        source: Region,
        flip: Flip,
        rect: Rect,
        opacity: Option<f32>,
    ) -> Result<Placed> {
        let index = *self.indexes.entry((source.picture, source.rect)).or_insert(self.tiles.len());
        if index == self.tiles.len() {
            self.loader.memory.spend(4 * size_of::<TileArt>())?;
            let size = in_reach(source.rect)?.size();
            self.tiles.push(TileArt { frames: vec![(source, 0)], size, offset: IVec2::ZERO });
        }
        let (tile, alpha) = (TileRef::new(index, flip), opacity.map_or(255, alpha));
        Ok(Placed { tile, rect: in_reach(rect)?, angle: Angle::ZERO, alpha })
    }
}

fn plain_layer(name: &str, content: Content) -> Layer {
    Layer {
        name: name.to_owned(),
        visible: true,
        shows_objects: false,
        in_front: false,
        offset: IVec2::ZERO,
        parallax: Vec2::ONE,
        tint: Color::WHITE,
        additive: false,
        content,
    }
}
