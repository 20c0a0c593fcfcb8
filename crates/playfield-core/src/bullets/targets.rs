use super::Batch;
use crate::field::World;
use crate::overlap::{Figure, hurt_figures, line_entry};
use crate::{Id, Rect};
use glam::{IVec2, Vec2};

/// What one kind of bullet can hit.
#[derive(Default)]
pub(super) struct Targets {
    pub list: Vec<Target>,
    /// Built only where it is quicker than testing each target.
    pub grid: TargetGrid,
    radius: f32,
}

/// A hurt box or a form's bounds, grown by the bullet's radius.
pub(super) struct Target {
    pub centre: Vec2,
    pub half: Vec2,
    id: Id,
    /// The place of its body, if the form is more than a box.
    formed: Option<u32>,
}

/// Lists in each cell the targets that a bullet can hit if the middle of its way is there.
/// The outermost cells list none, and stand for all that lies beyond.
#[derive(Default)]
pub(super) struct TargetGrid {
    pub origin: Vec2,
    pub cells_per_pixel: f32,
    pub size: IVec2,
    /// It holds for bullets no faster than this along either axis.
    pub pace: f32,
    /// For each cell, 0 or one more than the index of its first entry. Empty if it is not built.
    pub heads: Vec<u32>,
    /// A target, and the next entry as in `heads`.
    entries: Vec<(u32, u32)>,
}

/// Planning for faster bullets would make the grid useless for all of their kind.
const TOP_PACE: f32 = 48.0;

impl Targets {
    pub fn gather(&mut self, world: &World, places: &[u32], batch: &Batch) {
        self.radius = batch.style.radius.max(0.0).min(1e6);
        self.list.clear();
        for &at in places {
            let body = &world.bodies[at as usize];
            if body.removed || !body.groups.has(batch.style.hits) {
                continue;
            }
            let id = world.bodies.ids[at as usize];
            let mut add = |figure: Figure| {
                let (bounds, formed) = (figure.bounds(), !matches!(figure, Figure::Box(_)));
                let half = bounds.size().as_vec2() / 2.0 + self.radius;
                let target =
                    Target { centre: bounds.centre(), half, id, formed: formed.then_some(at) };
                self.list.extend((!bounds.is_empty()).then_some(target));
            };
            match body.look.boxed {
                true => hurt_figures(body, &world.sheets).for_each(|(_, figure)| add(figure)),
                false => add(Figure::of(body, &world.sheets)),
            }
        }
        self.grid.heads.clear();
        if self.list.len() > 4 && batch.len() > 16 {
            self.grid.build(&self.list, batch.len(), batch.pace.min(TOP_PACE));
        }
    }

    /// The first target on a bullet's way, and how far along the way it is.
    /// Of two that it meets at once, it is the one spawned first.
    #[inline]
    pub fn first(&self, world: &World, from: Vec2, by: Vec2) -> Option<(Id, f32)> {
        let mut first = None;
        let mut test = |target: &Target| {
            let mut time = line_entry(from - target.centre, by, target.half);
            if let (Some(_), Some(at)) = (time, target.formed) {
                time = Figure::of(&world.bodies[at as usize], &world.sheets).entry(
                    from,
                    by,
                    self.radius,
                );
            }
            if let Some(time) = time
                && first.is_none_or(|(id, soonest)| (time, target.id) < (soonest, id))
            {
                first = Some((target.id, time));
            }
        };
        let grid = &self.grid;
        let mut test_cell = |cell| grid.listed(cell).for_each(|i| test(&self.list[i]));
        if grid.heads.is_empty() {
            self.list.iter().for_each(test);
        } else if by.abs().max_element() <= grid.pace {
            test_cell(grid.cell(from + by * 0.5));
        } else {
            let cells = grid.cells(from.min(from + by), from.max(from + by));
            match cells.w as usize * cells.h as usize > self.list.len() {
                true => self.list.iter().for_each(test),
                false => cells.points().for_each(test_cell),
            }
        }
        first
    }
}

impl TargetGrid {
    fn build(&mut self, targets: &[Target], bullets: usize, pace: f32) {
        // The extra pixel covers rounding, which differs between the search and the exact test.
        let reach = |target: &Target| target.half + (pace / 2.0 + 1.0);
        let (mut min, mut max, mut sides, mut areas) = (Vec2::MAX, Vec2::MIN, 0.0, 0.0);
        for target in targets {
            (min, max) =
                (min.min(target.centre - reach(target)), max.max(target.centre + reach(target)));
            sides += 2.0 * reach(target).element_sum();
            areas += 4.0 * reach(target).element_product();
        }
        // The finest cells that take no longer to fill than the bullets take to step.
        let budget = (bullets + 8 * targets.len()).min(1 << 22) as f32;
        let work = |cell: f32| {
            ((max - min) / cell + 3.0).element_product() + (areas / cell + sides) / cell
        };
        let cell = (3..30).map(|shift| (1 << shift) as f32).find(|&cell| work(cell) <= budget);
        let cell = cell.unwrap_or(f32::MAX);

        (self.origin, self.cells_per_pixel, self.pace) = (min - cell, 1.0 / cell, pace);
        self.size = ((max - self.origin) / cell).as_ivec2() + 2;
        self.heads.resize(self.size.element_product() as usize, 0);
        self.entries.clear();
        for (i, target) in (0..).zip(targets) {
            let cells = self.cells(target.centre - reach(target), target.centre + reach(target));
            for y in cells.y..cells.bottom() {
                let row =
                    &mut self.heads[(y * self.size.x + cells.x) as usize..][..cells.w as usize];
                for head in row {
                    self.entries.push((i, *head));
                    *head = self.entries.len() as u32;
                }
            }
        }
    }

    #[inline]
    fn cell(&self, point: Vec2) -> IVec2 {
        ((point - self.origin) * self.cells_per_pixel).as_ivec2().clamp(IVec2::ZERO, self.size - 1)
    }

    #[inline]
    fn cells(&self, min: Vec2, max: Vec2) -> Rect {
        Rect::between(self.cell(min), self.cell(max).max(self.cell(min)) + 1)
    }

    #[inline]
    fn listed(&self, cell: IVec2) -> impl Iterator<Item = usize> {
        let entry = |next: u32| self.entries.get((next as usize).wrapping_sub(1));
        let first = entry(self.heads[(cell.y * self.size.x + cell.x) as usize]);
        std::iter::successors(first, move |&&(_, next)| entry(next)).map(|&(i, _)| i as usize)
    }
}
