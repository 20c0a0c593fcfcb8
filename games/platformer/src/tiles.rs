use crate::things;
use playfield::prelude::*;

/// The tile for a kind of cell. It has the meadow's picture unless the level has its own.
pub(crate) fn tile(kind: &CellKind) -> playfield::Result<(StockTile, Skin)> {
    let ramp = |left, right| StockTile::Ledge(Shape::Floor { left, right }, OneWay);
    let tile = match kind.symbol {
        Some('(') => ramp(0, 16),
        Some(')') => ramp(16, 0),
        Some(symbol) if things::SYMBOLS.contains(symbol) => StockTile::Air,
        _ => StockTile::of(kind)?,
    };
    let skin = clip(tile).map_or(Skin::default(), |(sheet, clip)| Skin::new(sheet, clip));
    let by_neighbours = tile == StockTile::Wall(Shape::Full);
    let set_in_wall =
        matches!(tile, StockTile::Belt(..) | StockTile::Ice(..) | StockTile::Spring(..));
    Ok((tile, Skin { by_neighbours, set_in_wall, ..skin }))
}

fn clip(tile: StockTile) -> Option<(&'static str, &'static str)> {
    use Shape::{Ceiling, Floor, Full, Part};
    let clip = match tile {
        StockTile::Ledge(Floor { left: 0, right: 16 }, _) => return Some(("ramp", "right")),
        StockTile::Ledge(Floor { left: 16, right: 0 }, _) => return Some(("ramp", "left")),
        StockTile::Wall(Full) => "wall",
        StockTile::Wall(Part(Rect { x: 0, y: 8, w: 16, h: 8 })) => "half",
        StockTile::Wall(Floor { left: 0, right: 16 }) => "slope-right",
        StockTile::Wall(Floor { left: 16, right: 0 }) => "slope-left",
        StockTile::Wall(Floor { left: 0, right: 8 }) => "gentle-right-low",
        StockTile::Wall(Floor { left: 8, right: 16 }) => "gentle-right-high",
        StockTile::Wall(Floor { left: 16, right: 8 }) => "gentle-left-high",
        StockTile::Wall(Floor { left: 8, right: 0 }) => "gentle-left-low",
        StockTile::Wall(Ceiling { left: 0, right: 16 }) => "roof-right",
        StockTile::Wall(Ceiling { left: 16, right: 0 }) => "roof-left",
        StockTile::Ledge(Full, _) => "ledge",
        StockTile::Belt(_, belt) if belt.speed < 0.0 => "belt-left",
        StockTile::Belt(..) => "belt-right",
        StockTile::Ladder(_) => "ladder",
        StockTile::Ice(..) => "ice",
        StockTile::Spring(..) => "spring",
        StockTile::Spikes(..) => "spikes",
        StockTile::Crumbling(..) => "crumble",
        StockTile::Breakable(..) => "brick",
        StockTile::Pickup(_) => "coin",
        StockTile::Exit(_) => "exit",
        StockTile::Air | StockTile::Wall(_) | StockTile::Ledge(..) => return None,
    };
    Some(("meadow", clip))
}
