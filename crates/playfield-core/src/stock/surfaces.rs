//! Tiles that block or move a body, and never change.

use crate::{Behaviour, Dir, Name, Step, Tags, Tile, TileLook, Touch, state};

/// A block.
#[state]
#[derive(Copy, Debug, Default, PartialEq)]
pub struct Solid;

impl Tile for Solid {
    fn is_plain(&self) -> bool {
        true
    }
}

/// Stops nothing. As a layer, it makes a tile something to be in rather than to run into.
#[state]
#[derive(Copy, Debug, Default, PartialEq)]
pub struct Passable;

impl Tile for Passable {
    fn refuses(&self, _: &Step) -> bool {
        false
    }
}

/// Stops only what comes down on it and is not [dropping](Tags::DROPPING).
/// It is a tile, and a behaviour for a solid sprite.
#[state]
#[derive(Copy, Debug, Default, PartialEq)]
pub struct OneWay;

impl Tile for OneWay {
    fn refuses(&self, step: &Step) -> bool {
        step.dir == Dir::Down && !step.mover.has(Tags::DROPPING)
    }

    fn look(&self) -> TileLook {
        TileLook::colored(0xb0804f)
    }
}

impl Behaviour for OneWay {
    fn refuses(&self, step: &Step) -> bool {
        Tile::refuses(self, step)
    }
}

/// Carries what it stops from falling.
#[state]
#[derive(Copy, Debug, PartialEq)]
pub struct Conveyor {
    /// Pixels a tick to the right.
    pub speed: f32,
}

impl Tile for Conveyor {
    fn touched(&mut self, dir: Dir, touch: &mut Touch) {
        if dir == Dir::Down {
            touch.carry(self.speed);
        }
    }

    fn look(&self) -> TileLook {
        TileLook::colored(0x4f8f9e)
    }
}

/// Gives what stands on it less [`grip`](crate::Body::grip).
#[state]
#[derive(Copy, Debug, PartialEq)]
pub struct Ice {
    /// Its grip, where ordinary ground has 1.
    pub grip: f32,
}

impl Default for Ice {
    fn default() -> Self {
        Self { grip: 0.08 }
    }
}

impl Tile for Ice {
    fn touched(&mut self, dir: Dir, touch: &mut Touch) {
        if dir == Dir::Down {
            touch.mover().grip = touch.mover().grip.min(self.grip);
        }
    }

    fn look(&self) -> TileLook {
        TileLook::colored(0xa9dcec)
    }
}

/// Throws up what lands on it, and signals [`Spring::SPRUNG`].
#[state]
#[derive(Copy, Debug, PartialEq)]
pub struct Spring {
    /// The upward speed that it gives.
    pub speed: f32,
}

impl Spring {
    /// Its signal.
    pub const SPRUNG: Name = Name::new("sprung");
}

impl Default for Spring {
    fn default() -> Self {
        Self { speed: 7.5 }
    }
}

impl Tile for Spring {
    fn touched(&mut self, dir: Dir, touch: &mut Touch) {
        if dir == Dir::Down && touch.mover().vel.y > -self.speed {
            touch.mover().vel.y = -self.speed;
            touch.signal(Self::SPRUNG);
        }
    }

    fn look(&self) -> TileLook {
        TileLook::colored(0x6fbf5a)
    }
}

/// Makes a body within it feel [`Tags::CLIMBABLE`]. The top of a ladder is a one-way floor,
/// which lets a [climbing](Tags::CLIMBING) body down.
#[state]
#[derive(Copy, Debug, Default, PartialEq)]
pub struct Ladder;

impl Tile for Ladder {
    fn refuses(&self, step: &Step) -> bool {
        Tile::refuses(&OneWay, step)
            && !step.mover.has(Tags::CLIMBING | Tags::BULLET)
            && !step.tags_beside(Dir::Up).has(Tags::CLIMBABLE)
    }

    fn tags(&self) -> Tags {
        Tags::CLIMBABLE
    }

    fn overlapped(&mut self, touch: &mut Touch) {
        if touch.mover().hitbox().overlaps(touch.rect()) {
            touch.mover().felt |= Tags::CLIMBABLE;
        }
    }

    fn look(&self) -> TileLook {
        TileLook::colored(0x6b4a32)
    }
}
