use super::BulletStyle;
use super::grid::TargetGrid;
use crate::Id;
use crate::field::World;
use crate::overlap::{Figure, hurt_figures, line_entry};
use glam::Vec2;

/// What one kind of bullet can hit.
#[derive(Default)]
pub(super) struct Targets {
    /// In the order of spawning.
    pub list: Vec<Target>,
    /// Built only where it is quicker than testing each target.
    pub grid: TargetGrid,
    pub graze: f32,
    radius: f32,
}

/// A hurt box or a form's bounds, grown by the bullet's radius.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub centre: Vec2,
    pub half: Vec2,
    pub id: Id,
    /// The place of its body, if the form is more than a box.
    formed: Option<u32>,
}

impl Targets {
    pub fn gather(&mut self, world: &World, places: &[u32], style: &BulletStyle) {
        let sane = |length: f32| if length > 0.0 { length.min(1e6) } else { 0.0 };
        (self.radius, self.graze) = (sane(style.radius), sane(style.graze));
        self.list.clear();
        self.grid.clear();
        for &at in places {
            let body = &world.bodies[at as usize];
            if body.removed || !body.groups.has(style.hits) {
                continue;
            }
            let id = world.bodies.ids[at as usize];
            let mut add = |figure: Figure| {
                let (bounds, formed) = (figure.bounds(), !matches!(figure, Figure::Box(_)));
                let half = bounds.size().as_vec2() / 2.0 + self.radius;
                if !bounds.is_empty() {
                    self.list.push(Target {
                        centre: bounds.centre(),
                        half,
                        id,
                        formed: formed.then_some(at),
                    });
                }
            };
            match body.look.boxed {
                true => hurt_figures(body, &world.sheets).for_each(|(_, figure)| add(figure)),
                false => add(Figure::of(body, &world.sheets)),
            }
        }
    }

    /// Prepares for so many bullets, which are likely to be no faster than `pace`.
    pub fn index(&mut self, bullets: usize, pace: f32) {
        if self.list.len() > 4 && bullets > 16 {
            self.grid.build(&self.list, bullets, pace, self.graze);
        }
    }

    /// Visits at least the targets that a bullet hits or grazes on its way, some more than once.
    /// `visit` returns true if it has no use for any that was spawned later.
    #[inline(always)]
    pub fn near(&self, from: Vec2, by: Vec2, mut visit: impl FnMut(&Target) -> bool) {
        if !self.grid.visit(
            from,
            by,
            self.list.len(),
            #[inline(always)]
            |i| visit(&self.list[i]),
        ) {
            self.list.iter().any(visit);
        }
    }

    /// How far along its way a bullet that is larger by `slack` meets `target`.
    #[inline(always)]
    pub fn entry(
        &self,
        world: &World,
        target: &Target,
        from: Vec2,
        by: Vec2,
        slack: f32,
    ) -> Option<f32> {
        let time = line_entry(from - target.centre, by, target.half + slack)?;
        let Some(at) = target.formed else { return Some(time) };
        Figure::of(&world.bodies[at as usize], &world.sheets).entry(from, by, self.radius + slack)
    }

    /// How far along a bullet's way its first target is, and which that is.
    /// Of two that it meets at once, it is the one spawned first.
    #[inline]
    pub fn first(&self, world: &World, from: Vec2, by: Vec2) -> Option<(f32, Id)> {
        let mut first = None;
        self.near(
            from,
            by,
            #[inline(always)]
            |target| {
                let Some(time) = self.entry(world, target, from, by, 0.0) else { return false };
                if first.is_none_or(|soonest| (time, target.id) < soonest) {
                    first = Some((time, target.id));
                }
                time == 0.0
            },
        );
        first
    }
}
