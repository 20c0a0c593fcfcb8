use super::{BulletStyle, Walls};
use crate::{Angle, Color};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What an [`Emitter`](crate::stock::Emitter) fires, and when: data that nests.
///
/// Angles are in degrees, clockwise, and times in ticks. A step that holds another changes where
/// and how that one fires. `Aimed` and `Random` act anew each time that it does.
///
/// ```
/// # use playfield_core::Pattern;
/// let flower = Pattern::shot("orb", 2.0).ring(12).aimed().then_wait(20).repeat(3);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pattern {
    /// A bullet of this name, at this speed.
    Shot(String, f32),
    /// The same, but as it flies it fires a pattern along its heading, and goes when that ends.
    Carrier(String, f32, Box<Self>),
    /// A [laser](crate::Laser) of this bullet's style, of this length, after so long a warning.
    Laser(String, f32, u32),
    /// So many, evenly all round.
    Ring(u32, Box<Self>),
    /// So many, evenly over so wide an arc.
    Fan(u32, f32, Box<Self>),
    /// So many, each faster than the last by so much.
    Line(u32, f32, Box<Self>),
    /// So many, one after the other, each turned further by so much.
    Spiral(u32, f32, Box<Self>),
    /// Toward the nearest sprite that the patterns' bullets hit, if there is one.
    Aimed(Box<Self>),
    /// Anywhere within so wide an arc, and faster by anything up to so much.
    Random(f32, f32, Box<Self>),
    /// Turned by so much.
    Turn(f32, Box<Self>),
    /// From so far to the right and down.
    Offset(f32, f32, Box<Self>),
    /// Nothing, for so long.
    Wait(u32),
    /// So many, one after the other. With no `Wait` inside, that is all at once.
    Repeat(u32, Box<Self>),
    /// Again and again, at most once a tick.
    Forever(Box<Self>),
    /// Each when the one before has ended.
    Sequence(Vec<Self>),
    /// All from the same tick.
    Together(Vec<Self>),
    /// The pattern of this name. Only by way of a `Carrier` can a pattern use itself.
    Use(String),
}

#[allow(missing_docs, reason = "each wraps the pattern in the variant of its name")]
impl Pattern {
    pub fn shot(bullet: &str, speed: f32) -> Self {
        Self::Shot(bullet.into(), speed)
    }

    pub fn carried_by(self, bullet: &str, speed: f32) -> Self {
        Self::Carrier(bullet.into(), speed, self.into())
    }

    pub fn ring(self, count: u32) -> Self {
        Self::Ring(count, self.into())
    }

    pub fn fan(self, count: u32, arc: f32) -> Self {
        Self::Fan(count, arc, self.into())
    }

    pub fn line(self, count: u32, faster: f32) -> Self {
        Self::Line(count, faster, self.into())
    }

    pub fn spiral(self, count: u32, turn: f32) -> Self {
        Self::Spiral(count, turn, self.into())
    }

    pub fn aimed(self) -> Self {
        Self::Aimed(self.into())
    }

    pub fn random(self, arc: f32, faster: f32) -> Self {
        Self::Random(arc, faster, self.into())
    }

    pub fn turn(self, turn: f32) -> Self {
        Self::Turn(turn, self.into())
    }

    pub fn repeat(self, count: u32) -> Self {
        Self::Repeat(count, self.into())
    }

    pub fn forever(self) -> Self {
        Self::Forever(self.into())
    }

    /// This, and then a wait.
    pub fn then_wait(self, ticks: u32) -> Self {
        Self::Sequence(vec![self, Self::Wait(ticks)])
    }

    /// A wait, and then this.
    pub fn after(self, ticks: u32) -> Self {
        Self::Sequence(vec![Self::Wait(ticks), self])
    }

    /// Its own speeds, angles and lengths, or zeros.
    pub(super) fn numbers(&self) -> [f32; 2] {
        use Pattern::*;
        match *self {
            Random(a, b, _) | Offset(a, b, _) => [a, b],
            Shot(_, a) | Carrier(_, a, _) | Laser(_, a, _) | Turn(a, _) => [a, 0.0],
            Fan(_, a, _) | Line(_, a, _) | Spiral(_, a, _) => [a, 0.0],
            _ => [0.0; 2],
        }
    }
}

/// Kinds of bullet and patterns by name, for [`Bullets::load`](crate::Bullets::load).
/// A RON file holds just this.
///
/// ```
/// # use playfield_core::*;
/// let patterns = Patterns::default()
///     .bullet("orb", BulletSpec { radius: Some(3.0), ..Default::default() })
///     .pattern("rings", Pattern::shot("orb", 1.5).ring(8).then_wait(30).forever());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Patterns {
    /// The file that they came from, for messages.
    #[serde(skip)]
    pub file: String,
    /// The kinds of bullet.
    pub bullets: BTreeMap<String, BulletSpec>,
    /// The patterns.
    pub patterns: BTreeMap<String, Pattern>,
}

impl Patterns {
    /// The same with one more kind of bullet.
    pub fn bullet(mut self, name: &str, spec: BulletSpec) -> Self {
        self.bullets.insert(name.into(), spec);
        self
    }

    /// The same with one more pattern.
    pub fn pattern(mut self, name: &str, pattern: Pattern) -> Self {
        self.patterns.insert(name.into(), pattern);
        self
    }
}

/// How a kind of bullet differs from the [`BulletStyle`] that its patterns are loaded with.
/// Angles are in degrees.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[allow(missing_docs, reason = "each is the style's or the look's field of its name")]
pub struct BulletSpec {
    pub sheet: Option<String>,
    pub clip: Option<String>,
    /// `0xRRGGBB`.
    pub tint: Option<u32>,
    pub additive: Option<bool>,
    pub turns: Option<bool>,
    pub radius: Option<f32>,
    pub damage: Option<i32>,
    pub margin: Option<f32>,
    pub walls: Option<Walls>,
    pub gravity: Option<(f32, f32)>,
    pub accel: Option<f32>,
    pub min_speed: Option<f32>,
    pub max_speed: Option<f32>,
    pub curve: Option<f32>,
    pub homing: Option<f32>,
    pub lifetime: Option<u32>,
    pub pierces: Option<bool>,
    pub graze: Option<f32>,
}

impl BulletSpec {
    pub(super) fn numbers(&self) -> impl Iterator<Item = f32> {
        let Self { radius, margin, accel, min_speed, max_speed, curve, homing, graze, .. } = *self;
        let (x, y) = self.gravity.unzip();
        [radius, margin, accel, min_speed, max_speed, curve, homing, graze, x, y]
            .into_iter()
            .flatten()
    }

    pub(super) fn over(&self, base: BulletStyle) -> BulletStyle {
        let mut look = self.sheet.as_deref().map_or(base.look, |sheet| base.look.on_sheet(sheet));
        self.clip.iter().for_each(|clip| look.play(clip.as_str()));
        look.tint = self.tint.map_or(look.tint, Color::hex);
        look.additive = self.additive.unwrap_or(look.additive);
        BulletStyle {
            look,
            turns: self.turns.unwrap_or(base.turns),
            radius: self.radius.unwrap_or(base.radius),
            damage: self.damage.unwrap_or(base.damage),
            margin: self.margin.unwrap_or(base.margin),
            walls: self.walls.unwrap_or(base.walls),
            gravity: self.gravity.map_or(base.gravity, Into::into),
            accel: self.accel.unwrap_or(base.accel),
            min_speed: self.min_speed.unwrap_or(base.min_speed),
            max_speed: self.max_speed.unwrap_or(base.max_speed),
            curve: self.curve.map_or(base.curve, Angle::degrees),
            homing: self.homing.map_or(base.homing, Angle::degrees),
            lifetime: self.lifetime.or(base.lifetime),
            pierces: self.pierces.unwrap_or(base.pierces),
            graze: self.graze.unwrap_or(base.graze),
            ..base
        }
    }
}
