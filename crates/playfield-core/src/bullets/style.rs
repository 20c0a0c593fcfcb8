use crate::{Angle, Groups, Look};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Names a kind of bullet of one playfield.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct BulletKind(pub(super) u32);

impl BulletKind {
    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// What all bullets of a kind have in common. A kind pays only for what it uses.
///
/// ```
/// # use playfield_core::*;
/// let seeker = BulletStyle { homing: Angle::degrees(3.0), lifetime: Some(90), ..Default::default() };
/// let drill = BulletStyle { pierces: true, accel: 0.1, max_speed: 9.0, ..Default::default() };
/// ```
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
    /// What is added to its speed each tick.
    pub gravity: Vec2,
    /// How much faster it gets each tick, or slower if this is negative.
    pub accel: f32,
    /// It slows no further than this, nor so far that it loses its heading.
    pub min_speed: f32,
    /// It gets no faster than this by `accel`.
    pub max_speed: f32,
    /// How far it turns each tick.
    pub curve: Angle,
    /// How far it can turn each tick toward the nearest sprite that it hits.
    pub homing: Angle,
    /// For how many ticks it moves, if it does not last until it leaves.
    pub lifetime: Option<u32>,
    /// Whether it flies on through sprites, and hits each once on its way through.
    pub pierces: bool,
    /// A sprite that it misses by less than this is [grazed](crate::Event::Grazed), once a pass.
    pub graze: f32,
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
            gravity: Vec2::ZERO,
            accel: 0.0,
            min_speed: 0.0,
            max_speed: crate::Body::MAX_SPEED,
            curve: Angle::ZERO,
            homing: Angle::ZERO,
            lifetime: None,
            pierces: false,
            graze: 0.0,
        }
    }
}

impl BulletStyle {
    /// Whether a bullet must remember whom it met in the last tick.
    #[inline]
    pub(super) fn remembers(&self) -> bool {
        self.pierces || self.graze > 0.0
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
