//! What the data model promises its users, asserted. The tests and the fuzzers share this file.

use playfield_core::art::{Art, Image};
use playfield_core::level::{CellKind, Content, Level, Role, Scenery, Terrain, TileRef};
use playfield_core::{IVec2, Rect, Shape};

pub fn assert_sound_level(level: &Level) {
    let Terrain { origin, cell, size, cells, kinds } = &level.terrain;
    assert!(!level.area.is_empty());
    assert!(cell.min_element() >= 1 && cell.max_element() <= Terrain::MAX_CELL);
    assert_in_reach(Rect::at(*origin, size * cell));
    assert_eq!(cells.len(), size.element_product() as usize);
    assert!(cells.iter().max().is_some_and(|&kind| usize::from(kind) < kinds.len()));
    assert_eq!(kinds[0], CellKind::default());
    for kind in kinds {
        assert!(kind.art.is_none_or(|layer| usize::from(layer) < level.scenery.layers.len()));
        assert!(!matches!(kind.role, Role::Conveyor(speed) if !speed.is_finite()));
        match kind.shape {
            Shape::Part(rect) => assert!(!rect.is_empty() && is_within(rect, *cell)),
            Shape::Floor { left, right } | Shape::Ceiling { left, right } => {
                assert!(left.min(right) >= 0 && left.max(right) <= cell.y);
            }
            Shape::Empty | Shape::Full => {}
        }
    }
    let start = Rect::at(level.start.unwrap_or_default(), IVec2::ZERO);
    let objects = level.objects.iter().map(|object| object.rect);
    objects.chain([level.area, start]).for_each(assert_in_reach);
    assert_sound_scenery(&level.scenery);
}

fn assert_sound_scenery(scenery: &Scenery) {
    let exists = |tile: &TileRef| tile.index().is_none_or(|index| index < scenery.tiles.len());
    assert_in_reach(scenery.bounds);
    assert!(scenery.tiles.iter().all(|tile| !tile.frames.is_empty()));
    for layer in &scenery.layers {
        assert!(layer.parallax.is_finite());
        match &layer.content {
            Content::Grid(grid) => {
                assert_eq!(grid.cells.len(), grid.size.element_product() as usize);
                assert!(grid.cells.iter().all(exists));
            }
            Content::Loose(placed) => placed.iter().for_each(|placed| {
                assert!(exists(&placed.tile));
                assert_in_reach(placed.rect);
            }),
            Content::Image { region, .. } => assert_in_reach(region.rect),
        }
    }
}

pub fn assert_sound_art(Art { sheet, image, cuts }: &Art) {
    for size in [sheet.size, image.size] {
        assert!(size.min_element() >= 1 && size.max_element() <= Image::MAX_SIDE);
    }
    assert_eq!(image.pixels.len(), image.size.element_product() as usize);
    assert!((1..=65_535).contains(&cuts.len()) && cuts.len() == sheet.frames.len());
    assert!(cuts.iter().all(|cut| is_within(cut.rect, image.size)));
    for clip in &sheet.clips {
        assert!(clip.frames.iter().max().is_some_and(|&frame| usize::from(frame) < cuts.len()));
    }
    sheet.frames.iter().flat_map(|frame| &frame.boxes).for_each(|b| assert_in_reach(b.rect));
}

fn is_within(rect: Rect, size: IVec2) -> bool {
    rect.pos().min(rect.size()).min_element() >= 0 && rect.end().cmple(size).all()
}

fn assert_in_reach(rect: Rect) {
    let furthest = rect.pos().abs().max(rect.end().abs()).max_element();
    assert!(furthest <= Terrain::MAX_COORDINATE, "{rect:?}");
}
