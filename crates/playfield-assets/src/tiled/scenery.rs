//! What a map looks like.

use super::data::Chunk;
use super::layer::{Body, Layer};
use super::map::Map;
use super::object::Object;
use super::tiles::Tiles;
use crate::limits::{self, in_reach};
use crate::loader::Loader;
use crate::parse::{alpha, nearest};
use playfield_core::level::{self, Content, Placed, Scenery, TileGrid, TileRef};
use playfield_core::{Color, IVec2, Rect, Result, Vec2};

/// The scenery, with one layer for each of the map's.
pub fn build(loader: &mut Loader, map: &Map, tiles: &mut Tiles) -> Result<Scenery> {
    let mut layers = Vec::new();
    let mut bounds = map.area;
    for layer in &map.layers {
        let content = match &layer.body {
            Body::Tiles(chunks) => Content::Grid(grid(loader, map, layer, chunks, tiles)?),
            Body::Objects(objects) => Content::Loose(placed(loader, layer, objects, tiles)?),
            Body::Image(None) => Content::Loose(Vec::new()),
            Body::Image(Some((picture, size))) => Content::Image {
                region: picture.region(Rect::at(IVec2::ZERO, *size)),
                repeat: [
                    layer.element.flag("repeatx", false)?,
                    layer.element.flag("repeaty", false)?,
                ],
            },
        };
        let style = layer.style;
        bounds = in_reach(bounds.union(canvas(map.area, style.offset, &content)))
            .map_err(|error| layer.error(layer.element, error))?;
        layers.push(level::Layer {
            name: layer.name.to_owned(),
            visible: style.visible,
            shows_objects: matches!(layer.body, Body::Objects(_)),
            in_front: style.in_front,
            offset: nearest(style.offset),
            parallax: style.parallax,
            tint: style.tint.tinted(Color::WHITE.with_alpha(alpha(style.opacity))),
            additive: style.additive,
            content,
        });
    }
    Ok(Scenery {
        bounds,
        background: map.element.color("backgroundcolor")?,
        parallax_origin: map.element.vector("parallaxoriginx", "parallaxoriginy", Vec2::ZERO)?,
        tiles: tiles.used.iter().map(|used| used.art.clone()).collect(),
        layers,
    })
}

/// The pixels that Tiled's export takes in for a layer's sake.
fn canvas(area: Rect, offset: Vec2, content: &Content) -> Rect {
    let moved = |rect: Rect| {
        rect.moved(offset.floor().as_ivec2()).union(rect.moved(offset.ceil().as_ivec2()))
    };
    match content {
        Content::Grid(_) => moved(area),
        Content::Image { region, repeat } if !region.rect.is_empty() => {
            let (image, repeat) = (moved(region.rect), (*repeat).into());
            let pos = IVec2::select(repeat, area.pos(), image.pos());
            Rect::at(pos, IVec2::select(repeat, area.size(), image.size()))
        }
        _ => area,
    }
}

fn grid(
    loader: &mut Loader,
    map: &Map,
    layer: &Layer,
    chunks: &[Chunk],
    tiles: &mut Tiles,
) -> Result<TileGrid> {
    let extent = chunks.iter().map(|chunk| chunk.cells).reduce(Rect::union).unwrap_or_default();
    let mut decode = |chunk: &Chunk| {
        let cells = chunk.decode().and_then(|gids| {
            gids.into_iter()
                .map(|gid| tiles.cell(loader, &map.gids, gid))
                .collect::<Result<Vec<_>>>()
        });
        cells.map_err(|error| layer.error(chunk.element, error))
    };
    let cells = if let [only] = chunks {
        decode(only)?
    } else {
        let mut cells = vec![TileRef::NONE; limits::area(extent.size()) as usize];
        for chunk in chunks {
            let IVec2 { x, y } = chunk.cells.pos() - extent.pos();
            for (y, row) in (y..).zip(decode(chunk)?.chunks(chunk.cells.w.max(1) as usize)) {
                cells[(y * extent.w + x) as usize..][..row.len()].copy_from_slice(row);
            }
        }
        cells
    };
    let order = map.element.string("renderorder");
    Ok(TileGrid {
        origin: extent.pos() * map.cell,
        cell: map.cell,
        size: extent.size(),
        overhang: overhang(&cells, tiles, map.cell),
        cells,
        reversed: [order.starts_with("left"), order.ends_with("up")],
    })
}

fn overhang(cells: &[TileRef], tiles: &Tiles, cell: IVec2) -> i32 {
    let of_tile = |index: usize, is_turned: bool| {
        let rect = tiles.used[index].rect(cell, is_turned);
        (-rect.pos()).max(rect.end() - cell).max_element().max(0)
    };
    // Most maps have no such tile, and their cells need not be looked at.
    let is_few = tiles.used.len() < cells.len();
    if is_few
        && (0..tiles.used.len()).all(|index| of_tile(index, false) + of_tile(index, true) == 0)
    {
        return 0;
    }
    let overhangs =
        cells.iter().filter_map(|tile| Some(of_tile(tile.index()?, tile.flip().diagonal)));
    overhangs.max().unwrap_or(0)
}

fn placed(
    loader: &mut Loader,
    layer: &Layer,
    objects: &[Object],
    tiles: &mut Tiles,
) -> Result<Vec<Placed>> {
    let mut objects: Vec<_> = objects.iter().collect();
    if layer.element.string("draworder") != "index" {
        objects.sort_by(|a, b| a.pos.y.total_cmp(&b.pos.y));
    }
    let mut placed = Vec::new();
    for object in objects {
        let Some((id, flip)) = object.tile else { continue };
        let tile = tiles.tile(loader, id, flip)?;
        let Some(index) = tile.index().filter(|_| !object.is_hidden) else { continue };
        let natural_size = tiles.used[index].natural_size.as_vec2();
        let (margin, size) = tiles.sets[id.set].fitted(natural_size, object.size);
        let rect = in_reach(object.rect(object.corner + margin, size));
        let rect = rect.map_err(|error| error.at(object.label()))?;
        placed.push(Placed { tile, rect, angle: object.angle, alpha: alpha(object.opacity) });
    }
    Ok(placed)
}
