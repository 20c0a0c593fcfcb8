//! Tiles that answer a touch: they hurt, go away, or tell the game.

use crate::{Dir, Name, Place, Shape, Step, Tags, Tile, TileLook, Touch, state};

/// [Hurts](crate::Body::hurt) a mover that it stops or that is within it, and signals
/// [`Hazard::HURT`]. Stacked with [`Passable`](super::Passable) it is spikes or lava.
#[state]
#[derive(Copy, Debug, PartialEq)]
pub struct Hazard {
    /// How much it hurts.
    pub damage: i32,
}

impl Hazard {
    /// Its signal, sent unless the mover is invulnerable.
    pub const HURT: Name = Name::new("hurt");
}

impl Tile for Hazard {
    fn touched(&mut self, _: Dir, touch: &mut Touch) {
        self.overlapped(touch);
    }

    fn overlapped(&mut self, touch: &mut Touch) {
        if touch.mover().hurt(self.damage) {
            touch.signal(Self::HURT);
        }
    }

    fn look(&self) -> TileLook {
        TileLook::colored(0xd9474f)
    }
}

/// Gives way some time after it is stood on, signals [`Crumbling::CRUMBLED`], and may grow back.
#[state]
#[derive(Copy, Debug, PartialEq)]
pub struct Crumbling {
    holds: u32,
    returns: Option<u32>,
    stage: Stage,
}

#[state]
#[derive(Copy, Debug, PartialEq)]
enum Stage {
    Whole,
    Cracked,
    Gone,
}

impl Crumbling {
    /// Its signal.
    pub const CRUMBLED: Name = Name::new("crumbled");

    /// A tile that `holds` for so many ticks, and `returns` after so many, once its cell is free.
    pub fn new(holds: u32, returns: Option<u32>) -> Self {
        Self { holds, returns, stage: Stage::Whole }
    }
}

impl Default for Crumbling {
    fn default() -> Self {
        Self::new(30, Some(150))
    }
}

impl Tile for Crumbling {
    fn shape(&self) -> Shape {
        if self.stage == Stage::Gone { Shape::Empty } else { Shape::Full }
    }

    fn touched(&mut self, dir: Dir, touch: &mut Touch) {
        if dir == Dir::Down && self.stage == Stage::Whole {
            self.stage = Stage::Cracked;
            touch.wake_in(self.holds);
        }
    }

    fn wake(&mut self, place: &mut Place) {
        match self.stage {
            Stage::Cracked => {
                self.stage = Stage::Gone;
                place.signal(Self::CRUMBLED);
                self.returns.into_iter().for_each(|ticks| place.wake_in(ticks));
            }
            Stage::Gone if place.is_occupied() => place.wake_in(1),
            _ => self.stage = Stage::Whole,
        }
    }

    fn look(&self) -> TileLook {
        let (hidden, shakes) = (self.stage == Stage::Gone, self.stage == Stage::Cracked);
        TileLook { hidden, shakes, ..TileLook::colored(0x9c8b7a) }
    }
}

/// Breaks when it has been hit from below or shot often enough, and signals [`Breakable::BROKEN`].
#[state]
#[derive(Copy, Debug, PartialEq)]
pub struct Breakable {
    /// How many more hits it takes.
    pub hits: u16,
}

impl Breakable {
    /// Its signal.
    pub const BROKEN: Name = Name::new("broken");
}

impl Tile for Breakable {
    fn shape(&self) -> Shape {
        if self.hits == 0 { Shape::Empty } else { Shape::Full }
    }

    fn touched(&mut self, dir: Dir, touch: &mut Touch) {
        if dir == Dir::Up {
            self.shot(touch);
        }
    }

    fn shot(&mut self, place: &mut Place) {
        if self.hits == 1 {
            place.signal(Self::BROKEN);
        }
        self.hits = self.hits.saturating_sub(1);
    }

    fn look(&self) -> TileLook {
        TileLook { hidden: self.hits == 0, ..TileLook::colored(0xb5603f) }
    }
}

/// Goes away when a [player](Tags::PLAYER) is in its cell, and signals [`Pickup::TAKEN`].
#[state]
#[derive(Copy, Debug, Default, PartialEq)]
pub struct Pickup {
    taken: bool,
}

impl Pickup {
    /// Its signal.
    pub const TAKEN: Name = Name::new("taken");
}

impl Tile for Pickup {
    fn shape(&self) -> Shape {
        if self.taken { Shape::Empty } else { Shape::Full }
    }

    fn refuses(&self, _: &Step) -> bool {
        false
    }

    fn tags(&self) -> Tags {
        if self.taken { Tags::NONE } else { Tags::PICKUP }
    }

    fn overlapped(&mut self, touch: &mut Touch) {
        if touch.mover().has(Tags::PLAYER) {
            self.taken = true;
            touch.signal(Self::TAKEN);
        }
    }

    fn look(&self) -> TileLook {
        TileLook { hidden: self.taken, ..TileLook::colored(0xf2c84b) }
    }
}

/// Signals [`Exit::REACHED`] in each tick that a [player](Tags::PLAYER) is in its cell.
#[state]
#[derive(Copy, Debug, Default, PartialEq)]
pub struct Exit;

impl Exit {
    /// Its signal.
    pub const REACHED: Name = Name::new("exit");
}

impl Tile for Exit {
    fn refuses(&self, _: &Step) -> bool {
        false
    }

    fn overlapped(&mut self, touch: &mut Touch) {
        if touch.mover().has(Tags::PLAYER) {
            touch.signal(Self::REACHED);
        }
    }

    fn look(&self) -> TileLook {
        TileLook::colored(0x8f6fd1)
    }
}
