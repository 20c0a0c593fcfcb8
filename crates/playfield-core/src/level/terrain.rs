use super::Properties;
use crate::{Rect, Shape};
use glam::IVec2;

/// One grid that says what each cell of a level is, merged from the level's layers.
#[derive(Clone, Debug, Default)]
pub struct Terrain {
    /// The top-left pixel of the first cell.
    pub origin: IVec2,
    /// The size of a cell in pixels, 1 to [`Terrain::MAX_CELL`] each way.
    pub cell: IVec2,
    /// Columns and rows.
    pub size: IVec2,
    /// For each cell, row by row, an index into `kinds`.
    pub cells: Vec<u16>,
    /// The different cells that occur. The first is always [`CellKind::default`]: nothing.
    pub kinds: Vec<CellKind>,
}

impl Terrain {
    /// The longest side of a cell.
    pub const MAX_CELL: i32 = 4096;
    /// No pixel of a level, and no sprite, lies further than this from (0, 0) on either axis.
    pub const MAX_COORDINATE: i32 = 4_000_000;

    /// The pixels and the kind of each cell whose kind is `wanted`, row by row.
    pub fn find(
        &self,
        wanted: impl Fn(&CellKind) -> bool,
    ) -> impl Iterator<Item = (Rect, &CellKind)> {
        let wanted: Vec<_> = self.kinds.iter().map(wanted).collect();
        let cells = if wanted.contains(&true) { &self.cells[..] } else { &[] };
        (0..).zip(cells).filter(move |(_, kind)| wanted[usize::from(**kind)]).map(|(i, &kind)| {
            let cell = IVec2::new(i % self.size.x, i / self.size.x);
            (Rect::at(self.origin + cell * self.cell, self.cell), &self.kinds[usize::from(kind)])
        })
    }
}

/// All that a level file says about one kind of cell. The game turns it into a tile.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CellKind {
    /// What the engine takes it for, from the fields below.
    pub role: Role,
    /// Its collision shape, turned as the tile is; the whole cell if it has none.
    pub shape: Shape,
    /// The character, in a text level.
    pub symbol: Option<char>,
    /// The Tiled tile's class, or the name of the LDtk IntGrid value or tile enum tag.
    pub class: String,
    /// The LDtk IntGrid value, or 0.
    pub value: i32,
    /// The Tiled tile's properties, or the LDtk tile's custom data.
    pub properties: Properties,
    /// The name of the layer that it is on.
    pub layer: String,
    /// The scenery layer that shows it, whose picture goes when the cell changes in play.
    /// With `None` the level has no picture for it, and the tile's own look is drawn.
    pub art: Option<u16>,
    /// Where it first occurs in the file, for messages.
    pub place: String,
}

/// What a cell does by default.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Role {
    /// Nothing: empty, or decoration.
    #[default]
    Air,
    /// Blocks from all sides.
    Solid,
    /// Blocks only what comes down on it.
    OneWay,
    /// Solid, and carries what stands on it so many pixels a tick to the right.
    Conveyor(f32),
    /// Can be climbed.
    Ladder,
    /// Solid and slippery.
    Ice,
    /// Solid, and throws up what lands on it.
    Spring,
    /// Hurts what is in it.
    Spikes,
    /// Solid until it has been stood on.
    Crumbling,
    /// Solid until it is hit from below or shot.
    Breakable,
    /// Taken by the player.
    Pickup,
    /// Where the level ends.
    Exit,
    /// A character of a text level that only the game can give a meaning.
    Unknown,
}
