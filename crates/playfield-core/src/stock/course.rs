use super::{Exit, Hazard, Pickup};
use crate::{Behaviour, Event, Id, Playfield, Signal, Tags, Tile, state};
use glam::IVec2;

/// The usual rules of a level: take every pickup, then reach the exit.
/// A hazard or a crush sends the player back to the last checkpoint.
#[state]
#[derive(Debug)]
pub struct Course {
    /// Whose course it is.
    pub player: Id,
    /// Where the player's hitbox is sent back to; at first, where it started.
    pub checkpoint: IVec2,
    /// How many pickups there are.
    pub pickups: u32,
    /// How many of them have been taken.
    pub taken: u32,
    /// Whether it has been won. It stays so.
    pub won: bool,
}

impl Course {
    /// The course that `player` starts where it is now, with the pickups that `field` has.
    pub fn new<B: Behaviour, T: Tile>(field: &Playfield<B, T>, player: Id) -> Self {
        let pickups = field.tiles.count(Tags::PICKUP) as u32;
        Self { player, checkpoint: field[player].pos, pickups, taken: 0, won: false }
    }

    /// Whether every pickup has been taken, so that the exit is open.
    pub fn is_open(&self) -> bool {
        self.taken >= self.pickups
    }

    /// Applies the rules to the events of the last tick, which stay for the game to take.
    pub fn follow<B: Behaviour, T: Tile>(&mut self, field: &mut Playfield<B, T>) {
        let (mut at_exit, mut sent_back) = (false, false);
        for event in field.events() {
            match *event {
                Event::Signal(Signal { name, by, .. }) if by == Some(self.player) => {
                    self.taken += u32::from(name == Pickup::TAKEN);
                    at_exit |= name == Exit::REACHED;
                    sent_back |= name == Hazard::HURT;
                }
                Event::Crushed { id, .. } => sent_back |= id == self.player,
                _ => {}
            }
        }
        self.won |= at_exit && self.is_open();
        if sent_back {
            field.teleport(self.player, self.checkpoint);
        }
    }
}
