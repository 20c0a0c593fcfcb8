use crate::{FLYING, ROBOT};
use playfield::prelude::*;

/// Stops a robot only when it falls onto it, and is solid for other sprites.
#[state]
pub struct Cross;

impl Tile for Cross {
    fn refuses(&self, step: &Step) -> bool {
        !step.mover.has(ROBOT) || (step.dir == Dir::Down && !step.mover.has(FLYING))
    }
}

/// What a cell can be.
#[state]
#[derive(Tile)]
pub enum Cell {
    /// A cross tile.
    Cross(Shape, Cross, Skin),
    /// Any other.
    Stock(StockTile, Skin),
}

impl Cell {
    /// The tile for a kind of cell. It has the factory's picture unless the level has its own.
    pub fn of(kind: &CellKind) -> playfield::Result<Self> {
        let skin = |clip| Skin::new("factory", clip);
        let skin = match (kind.role, kind.shape) {
            (Role::OneWay, shape) => {
                // An editor animates all of a kind in step, so the wave is drawn here.
                let wave = Skin { over_art: kind.class == "cross", ..skin("cross").with_phase(1) };
                return Ok(Self::Cross(shape, Cross, wave));
            }
            (Role::Solid, Shape::Full) => skin("wall").by_neighbours(),
            (Role::Solid, Shape::Floor { left: 0, right: 16 }) => skin("slope-right"),
            (Role::Solid, Shape::Floor { left: 16, right: 0 }) => skin("slope-left"),
            (Role::Conveyor(speed), _) => {
                skin(if speed < 0.0 { "belt-left" } else { "belt-right" })
            }
            (Role::Spikes, _) => skin("spikes"),
            (Role::Pickup, _) => skin("cell"),
            (Role::Exit, _) => skin("exit"),
            _ => Skin::default(),
        };
        Ok(Self::Stock(StockTile::of(kind)?, skin))
    }
}
