//! Bullets are not sprites: they lie in columns, and are stepped and tested many at a time.

mod kernel;
mod targets;
mod walls;

use crate::motion::Scene;
use crate::state::{Scratch, clone_in_place};
use crate::{Event, Groups, Look};
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use targets::Targets;

/// All the bullets of a playfield.
///
/// Each tick, after the sprites, a bullet moves by its speed. The first sprite that it meets on
/// the way uses it up and is [shot](Event::Shot), at any speed.
///
/// ```
/// # use playfield_core::*;
/// const ENEMIES: Groups = Groups::custom(0);
/// let mut field = Playfield::<()>::new(&Kit::default(), Rect::new(0, 0, 320, 180));
/// let shot = field.bullets.add_kind(BulletStyle { hits: ENEMIES, ..BulletStyle::default() });
/// field.bullets.spawn(shot, vec2(160.0, 170.0), vec2(0.0, -8.0));
/// assert_eq!(field.bullets.len(), 1);
/// ```
#[derive(Default, Serialize, Deserialize)]
pub struct Bullets {
    batches: Vec<Batch>,
    #[serde(skip)]
    work: Scratch<Work>,
}

clone_in_place!(Bullets { batches, work });

#[derive(Default)]
struct Work {
    targets: Targets,
    suspects: Vec<u32>,
}

/// Names a kind of bullet of one playfield.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct BulletKind(u32);

/// What all bullets of a kind have in common.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BulletStyle {
    /// The picture, whose clip loops. With no sheet a bullet is a square of its tint.
    pub look: Look,
    /// Whether the picture, drawn pointing up, turns to where the bullet is going.
    pub turns: bool,
    /// The layer that it is drawn on.
    pub layer: i16,
    /// Half its width: it hits a box as a square, and a circle as a circle.
    pub radius: f32,
    /// The groups of the sprites that it hits.
    pub hits: Groups,
    /// How much it hurts.
    pub damage: i32,
    /// How far its middle can leave the playfield's area before it is removed.
    pub margin: f32,
    /// What it does when its middle meets an obstacle.
    pub walls: Walls,
}

impl Default for BulletStyle {
    fn default() -> Self {
        Self {
            look: Look::default(),
            turns: false,
            layer: 0,
            radius: 2.0,
            hits: Groups::NONE,
            damage: 1,
            margin: 16.0,
            walls: Walls::Pass,
        }
    }
}

/// What a bullet does at tiles, solid sprites and the level's edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Walls {
    /// It flies through, which is by far the fastest.
    Pass,
    /// It is used up.
    Stop,
    /// It is reflected, and rests there until the next tick.
    Bounce,
}

/// The bullets of one kind. Removing one moves the last into its place.
#[derive(Serialize, Deserialize)]
pub struct Batch {
    style: BulletStyle,
    x: Vec<f32>,
    y: Vec<f32>,
    dx: Vec<f32>,
    dy: Vec<f32>,
    /// The top speed along an axis in the last tick. Only the speed of the search depends on it.
    #[serde(skip)]
    pace: f32,
}

clone_in_place!(Batch { style, x, y, dx, dy, pace });

impl Batch {
    /// What they have in common.
    pub fn style(&self) -> &BulletStyle {
        &self.style
    }

    /// How many there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.x.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.x.is_empty()
    }

    /// The middle and the speed of each.
    pub fn iter(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        (0..self.len()).map(|i| self.get(i))
    }

    /// The x and y of all their middles, then the x and y of their speeds.
    pub fn columns(&self) -> [&[f32]; 4] {
        [&self.x, &self.y, &self.dx, &self.dy]
    }

    #[inline]
    fn columns_mut(&mut self) -> [&mut Vec<f32>; 4] {
        [&mut self.x, &mut self.y, &mut self.dx, &mut self.dy]
    }

    #[inline]
    fn get(&self, i: usize) -> (Vec2, Vec2) {
        (vec2(self.x[i], self.y[i]), vec2(self.dx[i], self.dy[i]))
    }

    #[inline]
    fn remove(&mut self, i: usize) {
        for column in self.columns_mut() {
            column.swap_remove(i);
        }
    }
}

impl Bullets {
    /// Makes a kind of bullet. Its methods panic if given a kind from another playfield.
    pub fn add_kind(&mut self, style: BulletStyle) -> BulletKind {
        let [x, y, dx, dy] = Default::default();
        self.batches.push(Batch { style, x, y, dx, dy, pace: 0.0 });
        BulletKind(self.batches.len() as u32 - 1)
    }

    /// Adds a bullet with its middle at `at`. It first moves in the next tick.
    /// One whose place or speed is not finite hits nothing, and is removed then.
    #[inline]
    pub fn spawn(&mut self, kind: BulletKind, at: Vec2, vel: Vec2) {
        let columns = self.batches[kind.0 as usize].columns_mut();
        for (column, value) in columns.into_iter().zip([at.x, at.y, vel.x, vel.y]) {
            column.push(value);
        }
    }

    /// The bullets of one kind.
    #[inline]
    pub fn of(&self, kind: BulletKind) -> &Batch {
        &self.batches[kind.0 as usize]
    }

    /// The style of a kind, to change for all of its bullets.
    pub fn style_mut(&mut self, kind: BulletKind) -> &mut BulletStyle {
        &mut self.batches[kind.0 as usize].style
    }

    /// The bullets of each kind, in the order that the kinds were added.
    pub fn batches(&self) -> &[Batch] {
        &self.batches
    }

    /// How many there are of all kinds.
    pub fn len(&self) -> usize {
        self.batches.iter().map(Batch::len).sum()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Removes all of one kind.
    pub fn clear(&mut self, kind: BulletKind) {
        self.batches[kind.0 as usize].columns_mut().into_iter().for_each(Vec::clear);
    }

    /// Moves them all, and tests them against the bodies at `places`.
    pub(crate) fn step(&mut self, scene: Scene, places: &[u32], events: &mut Vec<Event>) {
        let Work { targets, suspects } = &mut *self.work;
        for (kind, batch) in (0..).map(BulletKind).zip(&mut self.batches) {
            if batch.is_empty() {
                continue;
            }
            targets.gather(scene.world, places, batch);
            let (area, margin) = (scene.world.area, batch.style.margin);
            let bounds = [area.pos().as_vec2() - margin, area.end().as_vec2() + margin];
            let mut flight = Flight { scene, kind, style: batch.style, bounds, targets, events };
            match batch.style.walls {
                Walls::Pass => kernel::step(batch, &mut flight, suspects),
                Walls::Stop | Walls::Bounce => walls::step(batch, &mut flight),
            }
        }
    }
}

/// What the bullets of one kind meet in one tick.
struct Flight<'a> {
    scene: Scene<'a>,
    kind: BulletKind,
    style: BulletStyle,
    bounds: [Vec2; 2],
    targets: &'a Targets,
    events: &'a mut Vec<Event>,
}

impl Flight<'_> {
    /// Whether a bullet that came to `at` by `by` is used up or gone. It reports a hit.
    #[inline]
    fn ends(&mut self, at: Vec2, by: Vec2) -> bool {
        let from = at - by;
        if let Some((id, time)) = self.targets.first(self.scene.world, from, by) {
            let (kind, damage) = (self.kind, self.style.damage);
            self.events.push(Event::Shot { id, kind, at: from + by * time, damage });
            return true;
        }
        let [min, max] = self.bounds;
        !((at.x >= min.x) & (at.y >= min.y) & (at.x < max.x) & (at.y < max.y))
    }
}
