use super::{Exit, Hazard, Pickup};
use crate::{Behaviour, Event, Id, Name, Playfield, Shared, Signal, Tags, Tile, Unhashed, state};
use glam::{IVec2, Vec2};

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
    /// It follows from the tiles, and holds names, which differ between copies of a level.
    left: Unhashed<Shared<Vec<(Name, IVec2)>>>,
}

impl Course {
    /// The course that `player` starts where it is now, with the pickups that `field` has.
    pub fn new<B: Behaviour, T: Tile>(field: &Playfield<B, T>, player: Id) -> Self {
        let checkpoint = field[player].pos;
        let mut course = Self {
            player,
            checkpoint,
            pickups: 0,
            taken: 0,
            won: false,
            left: Unhashed::default(),
        };
        course.include(field);
        course
    }

    /// Adds the pickups of another room.
    pub fn include<B: Behaviour, T: Tile>(&mut self, room: &Playfield<B, T>) {
        let middle = |cell| (room.level_name(), room.tiles.rect(cell).centre().floor().as_ivec2());
        let (before, left) = (self.left().len(), self.left.0.make_mut());
        left.extend(room.tiles.tagged(Tags::PICKUP).map(middle));
        self.pickups += (left.len() - before) as u32;
    }

    /// The level and the middle of each pickup that has not been taken.
    pub fn left(&self) -> &[(Name, IVec2)] {
        &self.left.0
    }

    /// Whether every pickup has been taken, so that the exit is open.
    pub fn is_open(&self) -> bool {
        self.taken >= self.pickups
    }

    /// Puts the checkpoint at the foot of the sprite `flag`, and says whether it was elsewhere.
    pub fn check_in<B: Behaviour, T: Tile>(&mut self, field: &Playfield<B, T>, flag: Id) -> bool {
        let Some((flag, player)) = field.body(flag).zip(field.body(self.player)) else {
            return false;
        };
        let foot = flag.hitbox().end()
            - IVec2::new((flag.size().x + player.size().x) / 2, player.size().y);
        std::mem::replace(&mut self.checkpoint, foot) != foot
    }

    /// Applies the rules to the events of the last tick, which stay for the game to take.
    /// If it sends the player back, it returns where the player's middle was.
    pub fn follow<B: Behaviour, T: Tile>(&mut self, field: &mut Playfield<B, T>) -> Option<Vec2> {
        let (mut at_exit, mut sent_back) = (false, false);
        for event in field.events() {
            match *event {
                // Whoever takes a pickup, it is gone.
                Event::Signal(Signal { name, at, .. }) if name == Pickup::TAKEN => {
                    let taken = (field.level_name(), at.floor().as_ivec2());
                    self.taken += 1;
                    self.left.0.make_mut().retain(|&pickup| pickup != taken);
                }
                Event::Signal(Signal { name, by, .. }) if by == Some(self.player) => {
                    at_exit |= name == Exit::REACHED;
                    sent_back |= name == Hazard::HURT;
                }
                Event::Crushed { id, .. } => sent_back |= id == self.player,
                _ => {}
            }
        }
        self.won |= at_exit && self.is_open();
        let was = field.body(self.player).filter(|_| sent_back)?.centre();
        field.teleport(self.player, self.checkpoint);
        Some(was)
    }
}
