//! Bullets are not sprites: they lie in columns, and are stepped and tested many at a time.

mod batch;
mod fire;
mod flight;
mod grid;
mod kernel;
mod laser;
mod pattern;
mod program;
mod steer;
mod style;
mod targets;

pub use batch::Batch;
pub(crate) use fire::Volley;
pub use laser::Laser;
pub use pattern::{BulletSpec, Pattern, Patterns};
pub use style::{BulletKind, BulletStyle, Walls};

use crate::motion::Scene;
use crate::state::{Scratch, clone_in_place};
use crate::{Event, Groups, Rect, Shared};
use flight::{Contact, Flight, Meeting};
use glam::Vec2;
use program::Program;
use serde::{Deserialize, Serialize};
use targets::Targets;

/// All the bullets of a playfield.
///
/// Each tick, after the sprites, a bullet steers and moves by its speed. The first sprite that it
/// meets on the way uses it up and is [shot](Event::Shot), at any speed.
///
/// ```
/// # use playfield_core::*;
/// const ENEMIES: Groups = Groups::custom(0);
/// let mut field = Playfield::<()>::new(&Kit::default(), Rect::new(0, 0, 320, 180));
/// let shot = field.bullets.add_kind(BulletStyle { hits: ENEMIES, ..BulletStyle::default() });
/// field.bullets.spawn(shot, vec2(160.0, 170.0), vec2(0.0, -8.0));
/// assert_eq!(field.bullets.len(), 1);
/// ```
#[derive(Serialize, Deserialize)]
pub struct Bullets {
    /// [Patterns](Pattern) fire nothing while there are this many bullets and lasers, and report
    /// [`Event::Capped`]. At first it is [`Bullets::CAP`].
    pub cap: u32,
    batches: Vec<Batch>,
    lasers: Vec<Laser>,
    program: Shared<Program>,
    #[serde(skip)]
    work: Scratch<Work>,
}

clone_in_place!(Bullets { cap, batches, lasers, program, work });

#[derive(Default)]
struct Work {
    targets: Targets,
    suspects: Option<Box<kernel::Suspects>>,
    contacts: Vec<Contact>,
    met: Vec<Meeting>,
    carried: Vec<fire::Cursor>,
}

impl Default for Bullets {
    fn default() -> Self {
        let (batches, lasers, program, work) = Default::default();
        Self { cap: Self::CAP, batches, lasers, program, work }
    }
}

impl Bullets {
    /// The default [`cap`](Self::cap).
    pub const CAP: u32 = 1 << 21;

    /// Makes a kind of bullet. Its methods panic if given a kind from another playfield.
    pub fn add_kind(&mut self, style: BulletStyle) -> BulletKind {
        self.batches.push(Batch::new(style));
        BulletKind(self.batches.len() as u32 - 1)
    }

    /// Adds a bullet with its middle at `at`. It first moves in the next tick.
    /// One whose place or speed is not finite hits nothing, and is removed then.
    #[inline]
    pub fn spawn(&mut self, kind: BulletKind, at: Vec2, vel: Vec2) {
        self.batches[kind.index()].push(at, vel);
    }

    /// Adds a laser, which first hits in the next tick.
    pub fn add_laser(&mut self, laser: Laser) {
        self.lasers.push(laser);
    }

    /// The bullets of one kind.
    #[inline]
    pub fn of(&self, kind: BulletKind) -> &Batch {
        &self.batches[kind.index()]
    }

    /// The style of a kind, to change for all of its bullets.
    pub fn style_mut(&mut self, kind: BulletKind) -> &mut BulletStyle {
        &mut self.batches[kind.index()].style
    }

    /// The bullets of each kind, in the order that the kinds were added.
    pub fn batches(&self) -> &[Batch] {
        &self.batches
    }

    /// The lasers, oldest first.
    pub fn lasers(&self) -> &[Laser] {
        &self.lasers
    }

    /// How many bullets and lasers there are of all kinds.
    pub fn len(&self) -> usize {
        self.lasers.len() + self.batches.iter().map(Batch::len).sum::<usize>()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Removes all of one kind.
    pub fn clear(&mut self, kind: BulletKind) {
        self.batches[kind.index()].clear();
        self.lasers.retain(|laser| laser.kind != kind);
    }

    /// Removes the bullets in `area`, and the lasers that start there, of each kind that hits any
    /// of `hitting`. With `into`, each bullet leaves one of that kind, which is itself spared, at
    /// the same speed: a homing, harmless kind makes pickups. Returns how many bullets it removed.
    pub fn clear_area(&mut self, area: Rect, hitting: Groups, into: Option<BulletKind>) -> usize {
        let within = |at: Vec2| area.contains(at.floor().as_ivec2());
        let mut removed = 0;
        for kind in (0..self.batches.len() as u32).map(BulletKind) {
            if Some(kind) == into || !self.of(kind).style.hits.has(hitting) {
                continue;
            }
            self.lasers.retain(|laser| laser.kind != kind || !within(laser.start()));
            self.batches[kind.index()].enrol();
            for i in (0..self.of(kind).len()).rev() {
                let (at, vel) = self.of(kind).get(i);
                if within(at) {
                    self.batches[kind.index()].remove(i);
                    into.into_iter().for_each(|into| self.spawn(into, at, vel));
                    removed += 1;
                }
            }
        }
        removed
    }

    /// Moves them all, and tests them against the bodies at `places`.
    pub(crate) fn step(&mut self, scene: Scene, places: &[u32], events: &mut Vec<Event>) {
        let Work { targets, suspects, contacts, met, .. } = &mut *self.work;
        for (kind, batch) in (0..).map(BulletKind).zip(&mut self.batches) {
            batch.age(&self.program);
            if batch.is_empty() {
                continue;
            }
            targets.gather(scene.world, places, &batch.style);
            steer::steer(batch, &targets.list);
            targets.index(batch.len(), batch.pace);
            Flight { scene, kind, style: batch.style, targets, contacts, met, events }
                .fly(batch, suspects.get_or_insert_default());
        }
        let mut gathered = None;
        self.lasers.retain_mut(|laser| {
            let style = &self.batches[laser.kind.index()].style;
            if gathered.replace(laser.kind) != Some(laser.kind) {
                targets.gather(scene.world, places, style);
            }
            laser.shine(scene, style, targets, events)
        });
    }
}
