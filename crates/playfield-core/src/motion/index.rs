use crate::{Body, Rect};
use glam::IVec2;
use smallvec::SmallVec;
use std::cell::RefCell;

/// Finds bodies by place: solids in one table, all bodies in another.
///
/// A table is built when it is first searched in a tick, and kept current from then on.
/// It is no part of the state: answers are sorted, so they don't depend on its history.
#[derive(Debug)]
pub(crate) struct Indexes {
    /// False only if it is certain that no body is solid.
    pub any_solid: bool,
    solids: RefCell<Table>,
    all: RefCell<Table>,
}

impl Default for Indexes {
    fn default() -> Self {
        Self { any_solid: true, solids: RefCell::default(), all: RefCell::default() }
    }
}

impl Clone for Indexes {
    fn clone(&self) -> Self {
        Self::default()
    }

    fn clone_from(&mut self, _: &Self) {
        self.reset(true);
    }
}

impl Indexes {
    /// Any body may have moved.
    pub fn reset(&mut self, any_solid: bool) {
        self.any_solid = any_solid;
        (self.solids.get_mut().built, self.all.get_mut().built) = (false, false);
        self.all.get_mut().scans = 0;
    }

    /// Whether there is no solid, and no table that a move would have to be filed in.
    #[inline]
    pub fn is_idle(&mut self) -> bool {
        !(self.any_solid | self.all.get_mut().built)
    }

    /// The body at this place may have moved.
    #[inline]
    pub fn changed(&mut self, at: usize, maybe_solid: bool) {
        self.all.get_mut().changed(at);
        if maybe_solid {
            self.any_solid = true;
            self.solids.get_mut().changed(at);
        }
    }

    pub fn solids_in(&self, bodies: &[Body], area: Rect) -> SmallVec<[u32; 16]> {
        self.solids.borrow_mut().find(bodies, Area::new(area), is_solid)
    }

    /// False only if it is certain that no solid overlaps `area`. It is quicker than a search.
    pub fn may_have_solids(&self, bodies: &[Body], area: Rect) -> bool {
        let mut table = self.solids.borrow_mut();
        if !table.built || !table.changed.is_empty() {
            table.update(bodies, is_solid);
        }
        let area = Area::new(area);
        table.any(area, |at| area.meets(&bodies[at as usize]))
    }

    /// Visits each body that overlaps `area`, in any order and maybe more than once.
    pub fn visit_in(&self, bodies: &[Body], area: Rect, mut visit: impl FnMut(usize)) {
        let (mut table, area) = (self.all.borrow_mut(), Area::new(area));
        if !table.built && table.scans < SCANS {
            table.scans += 1;
            return (0..bodies.len()).filter(|&at| area.meets(&bodies[at])).for_each(visit);
        }
        table.update(bodies, |body| !body.removed);
        table.any(area, |at| {
            if area.meets(&bodies[at as usize]) {
                visit(at as usize);
            }
            false
        });
    }
}

fn is_solid(body: &Body) -> bool {
    body.solid && !body.removed
}

/// A hash table of 64-pixel cells. A body that moves is filed again, and its old entries stay.
#[derive(Debug, Default)]
struct Table {
    built: bool,
    scans: u32,
    changed: Vec<u32>,
    /// For each body, the cells that it was last filed in.
    filed: Vec<Rect>,
    members: Vec<u32>,
    /// Members that cover too many cells to be filed in each.
    large: Vec<u32>,
    /// Chains of entries, each a body and one more than the index of the next entry.
    heads: Vec<u32>,
    entries: Vec<(u32, u32)>,
}

/// Building the table of all bodies takes as long as looking at each of them so many times.
const SCANS: u32 = 12;
const CELL_SHIFT: i32 = 6;
const LARGE: i64 = 256;

impl Table {
    #[inline]
    fn changed(&mut self, at: usize) {
        if self.built {
            self.changed.push(at as u32);
            // Past this, building anew is cheaper, and memory stays bounded between ticks.
            self.built = self.changed.len() <= 4 * self.filed.len();
        }
    }

    fn find(
        &mut self,
        bodies: &[Body],
        area: Area,
        belongs: impl Fn(&Body) -> bool,
    ) -> SmallVec<[u32; 16]> {
        self.update(bodies, &belongs);
        let mut found = SmallVec::new();
        self.any(area, |at| {
            let body = &bodies[at as usize];
            if area.meets(body) && belongs(body) {
                found.push(at);
            }
            false
        });
        found.sort_unstable();
        found.dedup();
        found
    }

    #[inline]
    fn update(&mut self, bodies: &[Body], belongs: impl Fn(&Body) -> bool) {
        if !self.built {
            self.reset(bodies, &belongs);
        }
        self.filed.resize(bodies.len(), Rect::default());
        while let Some(at) = self.changed.pop() {
            if belongs(&bodies[at as usize]) {
                self.file(at, Area::new(bodies[at as usize].hitbox()).cells());
            }
        }
    }

    /// Shows `check` at least each member that overlaps `area`, until it says yes.
    #[inline]
    fn any(&self, area: Area, mut check: impl FnMut(u32) -> bool) -> bool {
        let cells = area.cells();
        if self.members.len() <= 4 || count(cells) * 2 > self.members.len() as i64 {
            return self.members.iter().copied().any(check);
        }
        for y in cells.y..cells.y + cells.h {
            for x in cells.x..cells.x + cells.w {
                let mut next = self.heads[self.slot(IVec2::new(x, y))];
                while let Some(&(at, after)) = self.entries.get((next as usize).wrapping_sub(1)) {
                    if check(at) {
                        return true;
                    }
                    next = after;
                }
            }
        }
        self.large.iter().copied().any(check)
    }

    fn reset(&mut self, bodies: &[Body], belongs: impl Fn(&Body) -> bool) {
        for list in [&mut self.changed, &mut self.members, &mut self.large, &mut self.heads] {
            list.clear();
        }
        self.filed.clear();
        self.entries.clear();
        self.changed.extend((0..).zip(bodies).filter(|(_, body)| belongs(body)).map(|(at, _)| at));
        self.heads.resize((4 * self.changed.len()).next_power_of_two().max(64), 0);
        self.built = true;
    }

    fn file(&mut self, at: u32, cells: Rect) {
        let before = std::mem::replace(&mut self.filed[at as usize], cells);
        if before.is_empty() {
            self.members.push(at);
        }
        if count(cells) > LARGE {
            self.large.extend((count(before) <= LARGE).then_some(at));
        } else if cells != before {
            cells.points().for_each(|cell| {
                let slot = self.slot(cell);
                self.entries.push((at, self.heads[slot]));
                self.heads[slot] = self.entries.len() as u32;
            });
        }
    }

    fn slot(&self, cell: IVec2) -> usize {
        let row = (cell.y as u32).wrapping_mul(0x9e37_79b1) >> 8;
        row.wrapping_add(cell.x as u32) as usize & (self.heads.len() - 1)
    }
}

/// The corners of a box that is searched, so that each test is four comparisons.
#[derive(Clone, Copy)]
struct Area {
    min: IVec2,
    max: IVec2,
}

impl Area {
    #[inline]
    fn new(rect: Rect) -> Self {
        let max = if rect.is_empty() { IVec2::MIN + 1 } else { rect.end() };
        Self { min: rect.pos(), max }
    }

    #[inline]
    fn meets(self, body: &Body) -> bool {
        let (pos, size) = (body.hitbox().pos(), body.size());
        (pos.cmplt(self.max) & (pos + size).cmpgt(self.min)).all()
    }

    #[inline]
    fn cells(self) -> Rect {
        let first = self.min >> CELL_SHIFT;
        Rect::at(first, (((self.max - 1) >> CELL_SHIFT) + 1 - first).max(IVec2::ZERO))
    }
}

fn count(cells: Rect) -> i64 {
    i64::from(cells.w) * i64::from(cells.h)
}
