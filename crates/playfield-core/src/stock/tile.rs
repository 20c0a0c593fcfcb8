use super::{
    Breakable, Conveyor, Crumbling, Exit, Hazard, Ice, Ladder, OneWay, Passable, Pickup, Spring,
};
use crate::level::{CellKind, Role};
use crate::{Error, Result, Shape, Tile, state};

/// The tiles that a level gets by default: one for each [`Role`].
#[state]
#[derive(Copy, Debug, PartialEq, Tile)]
#[allow(missing_docs, reason = "each variant is the sum of its layers")]
pub enum StockTile {
    Air,
    Wall(Shape),
    Ledge(Shape, OneWay),
    Belt(Shape, Conveyor),
    Ladder(Ladder),
    Ice(Shape, Ice),
    Spring(Shape, Spring),
    Spikes(Shape, Passable, Hazard),
    Crumbling(Shape, Crumbling),
    Breakable(Shape, Breakable),
    Pickup(Pickup),
    Exit(Exit),
}

impl StockTile {
    /// The tile for a kind of cell. It fails for a character that has no stock meaning.
    pub fn of(kind: &CellKind) -> Result<Self> {
        let shape = kind.shape;
        Ok(match kind.role {
            Role::Air => Self::Air,
            Role::Solid => Self::Wall(shape),
            Role::OneWay => Self::Ledge(shape, OneWay),
            Role::Conveyor(speed) => Self::Belt(shape, Conveyor { speed }),
            Role::Ladder => Self::Ladder(Ladder),
            Role::Ice => Self::Ice(shape, Ice::default()),
            Role::Spring => Self::Spring(shape, Spring::default()),
            Role::Spikes => Self::Spikes(shape, Passable, Hazard { damage: 1 }),
            Role::Crumbling => Self::Crumbling(shape, Crumbling::default()),
            Role::Breakable => Self::Breakable(shape, Breakable { hits: 1 }),
            Role::Pickup => Self::Pickup(Pickup::default()),
            Role::Exit => Self::Exit(Exit),
            Role::Unknown => {
                let symbol = kind.symbol.unwrap_or(char::REPLACEMENT_CHARACTER);
                return Err(Error::new(format!(
                    "{symbol:?} is not a cell that this game knows; the usual ones are . # - > < / \\ ^ * E P"
                )));
            }
        })
    }
}
