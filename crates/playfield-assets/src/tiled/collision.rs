//! What a map's cells are, from its tiles and from collision drawn as objects.

use super::layer::{Body, Layer};
use super::map::Map;
use super::pass::Pass;
use super::tiles::Tiles;
use crate::loader::Loader;
use crate::terrain::{Builder, Clues, Intent, start_claim};
use playfield_core::level::{self, Content, Flip, Role, Scenery, Terrain, TileRef};
use playfield_core::{Result, Shape, Vec2};

/// The terrain of a map whose layers have become `scenery`, and its objects `objects`.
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
        layer.style.intent.warn_if_adrift(loader, layer.name, shown.parallax);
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
        if tile.role().map_or(tile.has_shape(), |role| role == Role::Solid) {
            let pieces = tile.pieces(loader, Flip::default(), map.cell)?;
            clues.add_solid_tile(pieces.iter().any(|piece| piece.shape == Shape::Full));
        }
    }
    Ok(clues)
}
