use super::targets::Target;
use crate::Rect;
use glam::{IVec2, Vec2};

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

impl TargetGrid {
    pub fn clear(&mut self) {
        self.heads.clear();
    }

    /// Visits the targets listed along a bullet's way, unless it is quicker to try all `count`.
    #[inline]
    pub fn visit(&self, from: Vec2, by: Vec2, count: usize, mut visit: impl FnMut(usize)) -> bool {
        if self.heads.is_empty() {
            return false;
        }
        if by.abs().max_element() <= self.pace {
            self.listed(self.cell(from + by * 0.5)).for_each(visit);
            return true;
        }
        let cells = self.cells(from.min(from + by), from.max(from + by));
        let is_quicker = cells.w as usize * cells.h as usize <= count;
        if is_quicker {
            cells.points().for_each(|cell| self.listed(cell).for_each(&mut visit));
        }
        is_quicker
    }

    pub fn build(&mut self, targets: &[Target], bullets: usize, pace: f32, graze: f32) {
        let pace = pace.min(TOP_PACE);
        // The extra pixel covers rounding, which differs between the search and the exact test.
        let reach = |target: &Target| target.half + (graze + pace / 2.0 + 1.0);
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
