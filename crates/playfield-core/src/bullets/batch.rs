use super::BulletStyle;
use super::flight::Contact;
use super::program::Program;
use crate::state::clone_in_place;
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// The bullets of one kind. Removing one moves the last into its place.
#[derive(Serialize, Deserialize)]
pub struct Batch {
    pub(super) style: BulletStyle,
    pub(super) x: Vec<f32>,
    pub(super) y: Vec<f32>,
    pub(super) dx: Vec<f32>,
    pub(super) dy: Vec<f32>,
    /// Empty for a kind that needs none. Bullets spawned since the last tick have none yet.
    pub(super) lives: Vec<Life>,
    serials: u32,
    /// Whom its bullets pierced or grazed in the last tick, sorted.
    pub(super) contacts: Vec<Contact>,
    /// The top speed along an axis in the last tick. Only the speed of the search depends on it.
    #[serde(skip)]
    pub(super) pace: f32,
}

clone_in_place!(Batch { style, x, y, dx, dy, lives, serials, contacts, pace });

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Life {
    pub serial: u32,
    /// How many ticks it has moved.
    pub age: u32,
    /// The step of the program that it fires as it flies; it is removed when that is over.
    pub carries: Option<u16>,
}

impl Batch {
    pub(super) fn new(style: BulletStyle) -> Self {
        let ([x, y, dx, dy], lives, contacts) = Default::default();
        Self { style, x, y, dx, dy, lives, serials: 0, contacts, pace: 0.0 }
    }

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
    pub(super) fn columns_mut(&mut self) -> [&mut Vec<f32>; 4] {
        [&mut self.x, &mut self.y, &mut self.dx, &mut self.dy]
    }

    #[inline]
    pub(super) fn get(&self, i: usize) -> (Vec2, Vec2) {
        (vec2(self.x[i], self.y[i]), vec2(self.dx[i], self.dy[i]))
    }

    #[inline]
    pub(super) fn push(&mut self, at: Vec2, vel: Vec2) {
        for (column, value) in self.columns_mut().into_iter().zip([at.x, at.y, vel.x, vel.y]) {
            column.push(value);
        }
    }

    /// Adds a bullet that fires the program's step `carries`.
    pub(super) fn push_carrier(&mut self, at: Vec2, vel: Vec2, carries: u16) {
        self.push(at, vel);
        self.give_lives();
        self.lives[self.x.len() - 1].carries = Some(carries);
    }

    /// Each bullet must have been [enrolled](Self::enrol).
    #[inline]
    pub(super) fn remove(&mut self, i: usize) {
        for column in self.columns_mut() {
            column.swap_remove(i);
        }
        if !self.lives.is_empty() {
            self.lives.swap_remove(i);
        }
    }

    pub(super) fn clear(&mut self) {
        self.columns_mut().into_iter().for_each(Vec::clear);
        self.lives.clear();
    }

    /// Gives the newest bullets their lives, if this kind has any.
    pub(super) fn enrol(&mut self) {
        if !self.lives.is_empty() || self.style.lifetime.is_some() || self.style.remembers() {
            self.give_lives();
        }
    }

    fn give_lives(&mut self) {
        self.lives.resize_with(self.x.len(), || {
            self.serials = self.serials.wrapping_add(1);
            Life { serial: self.serials, age: 0, carries: None }
        });
    }

    /// Lets a tick pass for those that count them, and removes those whose time is up.
    pub(super) fn age(&mut self, program: &Program) {
        self.enrol();
        let lifetime = self.style.lifetime.unwrap_or(u32::MAX);
        let mut end = self.lives.len();
        while let Some(i) = self.lives[..end].iter_mut().rposition(|life| {
            life.age = life.age.saturating_add(1);
            life.age > lifetime || life.carries.is_some_and(|it| program.is_over(it, life.age - 1))
        }) {
            self.remove(i);
            end = i;
        }
    }
}
