use crate::{BulletKind, Dir, Id, Name, Obstacle};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Something that happened in a tick.
///
/// The sprite in a variant's `id` hears of it in [`Behaviour::react`](crate::Behaviour::react).
/// The game hears of all of them from [`Playfield::next_event`](crate::Playfield::next_event).
///
/// ```
/// # use playfield_core::{stock::*, *};
/// # let mut field = Playfield::new(&Kit::default(), Rect::new(0, 0, 320, 180));
/// let moth = field.spawn(Body::new(Rect::new(40, 8, 8, 8)).fighting(0, 0), Health);
/// field.tick(&Input::default());
/// assert_eq!(field.next_event(), Some(Event::Died { id: moth }));
/// assert_eq!(field.remains(moth).unwrap().0.pos, ivec2(40, 8));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Event {
    /// A sprite or a tile has something to tell the game.
    Signal(Signal),
    /// A [`Weapon`](crate::stock::Weapon) fired one bullet, which is the game's to spawn.
    Fired {
        /// Who fired.
        by: Id,
        /// The weapon's name.
        weapon: Name,
        /// The muzzle.
        at: Vec2,
        /// The bullet's speed.
        vel: Vec2,
    },
    /// A sprite overlaps, or no longer overlaps, one whose groups are in its mask.
    Overlap {
        /// The one that notices.
        id: Id,
        /// The one noticed.
        other: Id,
        /// Whether the overlap is new, lasting or over.
        phase: Phase,
    },
    /// A hit box is on a sprite that notices the box's owner.
    Struck {
        /// The one struck.
        id: Id,
        /// The hit box's owner.
        by: Id,
        /// The hit box.
        hit: Name,
        /// The hurt box that it is on; [`Name::NONE`] if the sprite's sheet has none.
        hurt: Name,
    },
    /// A bullet or a laser hit a sprite.
    Shot {
        /// The one hit.
        id: Id,
        /// The bullet's kind.
        kind: BulletKind,
        /// Where the bullet's middle was.
        at: Vec2,
        /// The damage of its kind.
        damage: i32,
    },
    /// A bullet passed within its kind's [`graze`](crate::BulletStyle::graze) of a sprite.
    Grazed {
        /// The one nearly hit.
        id: Id,
        /// The bullet's kind.
        kind: BulletKind,
        /// Where the bullet's middle was.
        at: Vec2,
    },
    /// Patterns fired less than was due, as there are as many bullets as their
    /// [`cap`](crate::Bullets::cap).
    Capped,
    /// A bullet stopped or bounced at an obstacle.
    Ricochet {
        /// The bullet's kind.
        kind: BulletKind,
        /// Where the bullet's middle was.
        at: Vec2,
        /// What it met.
        on: Obstacle,
    },
    /// A sprite came down on something.
    Landed {
        /// The one that fell.
        id: Id,
        /// What stopped it.
        on: Obstacle,
    },
    /// A solid sprite stopped a mover.
    Bumped {
        /// The solid.
        id: Id,
        /// The mover.
        by: Id,
        /// The way that the mover was going.
        dir: Dir,
    },
    /// A solid pushed a sprite against something, and now overlaps it or has passed it.
    Crushed {
        /// The one caught.
        id: Id,
        /// The solid that pushed.
        by: Id,
        /// What it was pushed against.
        against: Obstacle,
    },
    /// An animation reached a frame that has a cue.
    Cue {
        /// The sprite.
        id: Id,
        /// The cue.
        name: Name,
    },
    /// A clip that does not loop ran out.
    Finished {
        /// The sprite.
        id: Id,
        /// The clip.
        clip: Name,
    },
    /// A sprite [died](crate::Me::die). [`Playfield::remains`](crate::Playfield::remains) has it.
    Died {
        /// The sprite, which is removed.
        id: Id,
    },
}

impl Event {
    /// The sprite that hears of it.
    #[inline]
    pub fn sprite(&self) -> Option<Id> {
        match *self {
            Self::Signal(_) | Self::Fired { .. } | Self::Ricochet { .. } | Self::Capped => None,
            Self::Overlap { id, .. }
            | Self::Struck { id, .. }
            | Self::Shot { id, .. }
            | Self::Grazed { id, .. }
            | Self::Landed { id, .. }
            | Self::Bumped { id, .. }
            | Self::Crushed { id, .. }
            | Self::Cue { id, .. }
            | Self::Finished { id, .. }
            | Self::Died { id } => Some(id),
        }
    }
}

/// Where an overlap stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// It began in this tick.
    Enter,
    /// It was there in the last tick too.
    Stay,
    /// It was there in the last tick only. The other sprite may have been removed.
    Leave,
}

/// A message to the game, in words of the sender's choosing.
///
/// ```
/// # use playfield_core::{stock::*, *};
/// fn points(event: Event) -> u32 {
///     match event {
///         Event::Signal(Signal { name: Pickup::TAKEN, .. }) => 10,
///         _ => 0,
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Signal {
    /// What it is about.
    pub name: Name,
    /// The sprite that sent it, or that touched the tile that did.
    pub by: Option<Id>,
    /// The middle of the sprite or cell that sent it.
    pub at: Vec2,
}
