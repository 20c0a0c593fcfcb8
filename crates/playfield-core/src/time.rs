//! Timers and tweens: data with a cursor, so that they snapshot.

use serde::{Deserialize, Serialize};
use std::ops::{Add, Mul, Sub};

/// Counts ticks down, once or over and over.
///
/// ```
/// # use playfield_core::Timer;
/// let mut timer = Timer::every(3);
/// assert_eq!([(); 6].map(|()| timer.tick()), [false, false, true, false, false, true]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    left: u32,
    period: u32,
}

impl Timer {
    /// Rings once, in the last of so many ticks, and at the soonest in the first.
    pub fn after(ticks: u32) -> Self {
        Self { left: ticks.max(1), period: 0 }
    }

    /// Rings every so many ticks.
    pub fn every(ticks: u32) -> Self {
        Self { left: ticks.max(1), period: ticks.max(1) }
    }

    /// Lets a tick pass, and says whether it rings.
    pub fn tick(&mut self) -> bool {
        let rings = self.left == 1;
        self.left = if rings { self.period } else { self.left.saturating_sub(1) };
        rings
    }

    /// In how many ticks it rings; 0 if it won't, which is the default.
    pub fn left(&self) -> u32 {
        self.left
    }
}

/// A number, vector or angle on its way from one value to another.
///
/// ```
/// # use playfield_core::*;
/// let mut drop = Tween::new(vec2(0.0, -40.0), vec2(0.0, 60.0), 2, Ease::In);
/// assert_eq!([drop.tick().y, drop.tick().y], [-15.0, 60.0]);
/// assert!(drop.is_done());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tween<T> {
    from: T,
    to: T,
    ticks: u32,
    passed: u32,
    ease: Ease,
}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>> Tween<T> {
    /// Goes from `from` to `to` in so many ticks.
    pub fn new(from: T, to: T, ticks: u32, ease: Ease) -> Self {
        Self { from, to, ticks, passed: 0, ease }
    }

    /// Lets a tick pass, and returns the new value.
    pub fn tick(&mut self) -> T {
        self.passed += u32::from(!self.is_done());
        self.value()
    }

    /// Where it has got to. At the end it is exactly `to`.
    pub fn value(&self) -> T {
        match self.is_done() {
            true => self.to,
            false => {
                self.from
                    + (self.to - self.from) * self.ease.at(self.passed as f32 / self.ticks as f32)
            }
        }
    }

    /// Whether it has arrived.
    pub fn is_done(&self) -> bool {
        self.passed >= self.ticks
    }
}

/// How a [`Tween`] spreads its way over its time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ease {
    /// At one speed.
    #[default]
    Linear,
    /// Slowly at first.
    In,
    /// Slowly at last.
    Out,
    /// Slowly at both ends.
    InOut,
    /// Past the end by a tenth, and back.
    Back,
    /// To the end, with two smaller bounces off it.
    Bounce,
}

impl Ease {
    /// How much of the way is behind after `time`, both from 0 to 1.
    pub fn at(self, time: f32) -> f32 {
        let time = time.clamp(0.0, 1.0);
        let left = 1.0 - time;
        // A parabola under one gravity, which is at the end at both of these times.
        let hop = |start: f32, end: f32| 1.0 - 6.25 * (time - start) * (end - time);
        match self {
            Self::Linear => time,
            Self::In => time * time,
            Self::Out => 1.0 - left * left,
            Self::InOut => time * time * (3.0 - 2.0 * time),
            Self::Back => 1.0 - left * left * (1.0 - 2.7 * time),
            Self::Bounce if time < 0.4 => 6.25 * time * time,
            Self::Bounce if time < 0.8 => hop(0.4, 0.8),
            Self::Bounce => hop(0.8, 1.0),
        }
    }
}
