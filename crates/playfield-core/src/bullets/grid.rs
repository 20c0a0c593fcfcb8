use super::Batch;
use super::targets::Target;
use crate::Rect;
use glam::{IVec2, Vec2, Vec4};
use std::hint::select_unpredictable;

/// Lists in each cell the targets that a bullet can meet if the middle of its way is there.
/// The outermost cells list none, and stand for all that lies beyond.
#[derive(Default)]
pub(super) struct TargetGrid {
    pub origin: Vec2,
    pub cells_per_pixel: f32,
    pub size: IVec2,
    /// It holds for bullets no faster than this along either axis.
    pub pace: f32,
    /// For each cell, its first entry, and then [`ANY`]. Empty if it is not built.
    heads: Vec<u32>,
    /// A box and the next entry. The first entry ends each list, and its box is nowhere.
    entries: Vec<[u32; 2]>,
    /// That box, and then each target's, as `[left, top, −right, −bottom]` with some to spare.
    boxes: Vec<Vec4>,
}

/// Stands for all targets.
pub(super) const ANY: u32 = u32::MAX;
/// Planning for faster bullets would make the grid useless for all of their kind.
const TOP_PACE: f32 = 48.0;

impl TargetGrid {
    pub fn clear(&mut self) {
        self.heads.clear();
    }

    #[inline]
    pub fn is_built(&self) -> bool {
        !self.heads.is_empty()
    }

    pub fn build(&mut self, targets: &[Target], bullets: usize, pace: f32, graze: f32) {
        // The extra covers rounding, which differs between the search and the exact test.
        let spare = |target: &Target| target.half + (graze + 0.01) + target.centre.abs() / 1e6;
        let pace = pace.min(TOP_PACE);
        let reach = |target: &Target| spare(target) + pace / 2.0;
        let (mut min, mut max, mut sides, mut areas) = (Vec2::MAX, Vec2::MIN, 0.0, 0.0);
        self.boxes.clear();
        self.boxes.push(Vec4::INFINITY);
        for target in targets {
            let (centre, reach) = (target.centre, reach(target));
            (min, max) = (min.min(centre - reach), max.max(centre + reach));
            (sides, areas) =
                (sides + 2.0 * reach.element_sum(), areas + 4.0 * reach.element_product());
            self.boxes.push((centre - spare(target), -centre - spare(target)).into());
        }
        // The finest cells that take less time to fill than the bullets take to step.
        let budget = (bullets / 2 + 8 * targets.len()).min(1 << 22) as f32;
        let work = |cell: f32| {
            ((max - min) / cell + 3.0).element_product() / 8.0 + (areas / cell + sides) / cell
        };
        let cell = (2..30).map(|shift| (1 << shift) as f32).find(|&cell| work(cell) <= budget);
        let cell = cell.unwrap_or(f32::MAX);

        (self.origin, self.cells_per_pixel, self.pace) = (min - cell, 1.0 / cell, pace);
        self.size = ((max - self.origin) / cell).as_ivec2() + 2;
        self.heads.resize(self.size.element_product() as usize, 0);
        self.heads.push(ANY);
        let mut len = 1;
        // Backward, so that each list is in the order of spawning.
        for (i, target) in (1..targets.len() as u32 + 1).zip(targets).rev() {
            let cells = self.cells(target.centre - reach(target), target.centre + reach(target));
            let room = len + (cells.w * cells.h) as usize + 1;
            self.entries.resize(self.entries.len().max(room), [0, 0]);
            let (heads, entries, mut rest) = (&mut self.heads[..], &mut self.entries[..], ANY);
            for y in cells.y..cells.y + cells.h {
                for head in &mut heads[(y * self.size.x + cells.x) as usize..][..cells.w as usize] {
                    // Cells that have the same list so far share the entry that is put before it.
                    entries[len] = [i, *head];
                    len += usize::from(std::mem::replace(&mut rest, *head) != *head);
                    *head = len as u32 - 1;
                }
            }
        }
    }

    /// Turns each cell into its first entry. [`ANY`] stays.
    #[inline(always)]
    pub fn look_up(&self, cells: &mut [u32]) {
        let Some((_, heads)) = self.heads.split_last() else { return };
        let (last, heads) = (heads.len(), &self.heads[..]);
        cells.iter_mut().for_each(|cell| *cell = heads[(*cell as usize).min(last)]);
    }

    /// Keeps those of `count` suspects whose way's box overlaps a target, and turns each lead from
    /// an entry into that target. Returns how many are left. No branch depends on a bullet.
    #[inline(always)]
    pub fn narrow(
        &self,
        batch: &Batch,
        bullets: &mut [u32],
        leads: &mut [u32],
        count: usize,
    ) -> usize {
        let (bullets, leads, mut kept) = (&mut bullets[..count], &mut leads[..count], 0);
        let (len, entries, boxes) = (batch.len(), &self.entries[..], &self.boxes[..]);
        let (x, y, dx, dy) = (&batch.x[..len], &batch.y[..len], &batch.dx[..len], &batch.dy[..len]);
        for i in 0..count {
            let (bullet, lead) = (bullets[i], leads[i]);
            let at = bullet as usize;
            let (at, vel) = (Vec2::new(x[at], y[at]), Vec2::new(dx[at], dy[at]));
            let [to, from] = [at, at - vel].map(|end| Vec4::from((end, -end)));
            let way = to.max(from);
            let [first, next] = entries[select_unpredictable(lead == ANY, 0, lead) as usize];
            let [second, more] = entries[next as usize];
            let [meets_first, meets_second] =
                [first, second].map(|it| way.cmpge(boxes[it as usize]).all());
            let unsure = (lead == ANY) | (more != 0) | (meets_first & meets_second);
            let only = select_unpredictable(meets_first, first, second).wrapping_sub(1);
            (bullets[kept], leads[kept]) = (bullet, select_unpredictable(unsure, ANY, only));
            kept += usize::from(unsure | meets_first | meets_second);
        }
        kept
    }

    /// Visits the targets listed along a bullet's way, unless it is quicker to try all `count`.
    /// When `visit` returns true, it skips the rest of that cell's list.
    #[inline]
    pub fn visit(
        &self,
        from: Vec2,
        by: Vec2,
        count: usize,
        mut visit: impl FnMut(usize) -> bool,
    ) -> bool {
        if !self.is_built() {
            return false;
        }
        let (to, middle) = (from + by, from + by * 0.5);
        let cells = match by.abs().max_element() <= self.pace {
            true => Rect::at(self.cell(middle), IVec2::ONE),
            false => self.cells(from.min(to), from.max(to)),
        };
        if cells.w as usize * cells.h as usize > count {
            return false;
        }
        for y in cells.y..cells.y + cells.h {
            for mut next in self.heads[(y * self.size.x + cells.x) as usize..][..cells.w as usize]
                .iter()
                .copied()
            {
                while next != 0 {
                    let [target, after] = self.entries[next as usize];
                    next = if visit(target as usize - 1) { 0 } else { after };
                }
            }
        }
        true
    }

    #[inline]
    fn cell(&self, point: Vec2) -> IVec2 {
        ((point - self.origin) * self.cells_per_pixel)
            .as_ivec2()
            .max(IVec2::ZERO)
            .min(self.size - 1)
    }

    #[inline]
    fn cells(&self, min: Vec2, max: Vec2) -> Rect {
        Rect::at(self.cell(min), (self.cell(max) - self.cell(min)).max(IVec2::ZERO) + 1)
    }
}
