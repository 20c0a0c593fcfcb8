use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Mul, Neg, Sub};

/// An angle, clockwise on screen. As a direction, zero points right.
///
/// Use it in place of `f32::sin` and its kin, whose last bits differ between machines.
///
/// ```
/// # use playfield_core::{Angle, vec2};
/// assert_eq!(Angle::degrees(90.0).unit(), vec2(0.0, 1.0));
/// assert_eq!(Angle::of(vec2(0.0, -3.0)), Angle::UP);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Angle(f32);

impl Angle {
    /// No turn, or the direction to the right.
    pub const ZERO: Self = Self(0.0);
    /// The direction up the screen.
    pub const UP: Self = Self(-90.0);
    /// The direction down the screen.
    pub const DOWN: Self = Self(90.0);

    /// An angle of so many degrees.
    pub const fn degrees(degrees: f32) -> Self {
        Self(degrees)
    }

    /// The direction of `vector`; zero for a zero vector.
    pub fn of(vector: Vec2) -> Self {
        // Adding zero turns −0 into 0, so states with one checksum give one angle.
        Self(libm::atan2f(vector.y + 0.0, vector.x + 0.0).to_degrees())
    }

    /// The angle in degrees.
    pub const fn to_degrees(self) -> f32 {
        self.0
    }

    /// The same direction, within −180°…180°.
    pub fn wrapped(self) -> Self {
        Self(libm::remainderf(self.0, 360.0))
    }

    /// The vector of length 1 in this direction: `(cos, sin)`, exact at quarter turns.
    pub fn unit(self) -> Vec2 {
        let (rest, quarters) = libm::remquof(self.0, 90.0);
        let (sin, cos) = libm::sincosf(rest.to_radians());
        match quarters & 3 {
            0 => vec2(cos, sin),
            1 => vec2(-sin, cos),
            2 => vec2(-cos, -sin),
            _ => vec2(sin, -cos),
        }
    }

    /// `vector`, turned by this angle.
    pub fn rotate(self, vector: Vec2) -> Vec2 {
        self.unit().rotate(vector)
    }

    /// Turns the short way toward `goal`, by at most `limit`.
    pub fn toward(self, goal: Self, limit: Self) -> Self {
        let limit = limit.0.abs();
        Self(self.0 + (goal - self).wrapped().0.max(-limit).min(limit))
    }
}

impl Add for Angle {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Angle {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Angle {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Angle {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<f32> for Angle {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor)
    }
}
