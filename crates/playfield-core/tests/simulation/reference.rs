//! A slow mover that knows only pixels. It shares no code with the engine's.

use playfield::{Dir, IVec2, Rect, Shape, ivec2};

/// A tile, or a solid sprite with a full shape.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    pub rect: Rect,
    pub shape: Shape,
    pub one_way: bool,
}

impl Block {
    /// The rows that it fills in its column `x`, from the first to one past the last.
    fn rows(&self, x: i32) -> (i32, i32) {
        let Rect { w, h, .. } = self.rect;
        let thickness = |left: i32, right: i32| {
            let at = |x: i32| left * (w - x) + right * x;
            (at(x).max(at(x + 1)) + w - 1) / w
        };
        match self.shape {
            Shape::Full => (0, h),
            Shape::Part(part) if (part.x..part.right()).contains(&x) => (part.y, part.bottom()),
            Shape::Floor { left, right } => (h - thickness(left, right), h),
            Shape::Ceiling { left, right } => (0, thickness(left, right)),
            _ => (0, 0),
        }
    }

    pub fn overlaps(&self, area: Rect) -> bool {
        let area = area.intersection(self.rect).moved(-self.rect.pos());
        let mut columns = (area.x..area.right()).map(|x| self.rows(x));
        area.h > 0 && columns.any(|(top, end)| top.max(area.y) < end.min(area.bottom()))
    }

    /// For a slope that thickens toward `dir`: the way onto its face, and its greatest step.
    fn face(&self, dir: Dir) -> Option<(Dir, i32)> {
        let (onto, rise) = match self.shape {
            Shape::Floor { left, right } => (Dir::Down, (right - left) * dir.unit().x),
            Shape::Ceiling { left, right } => (Dir::Up, (right - left) * dir.unit().x),
            _ => return None,
        };
        (rise > 0).then(|| (onto, (rise + self.rect.w - 1) / self.rect.w))
    }

    /// Whether it refuses a step of one pixel, and if so the climb that would get round that.
    fn refusal(&self, rect: Rect, dir: Dir) -> Option<Option<(Dir, i32)>> {
        let next = rect.moved(dir.unit());
        if !self.overlaps(next) || self.overlaps(rect) {
            return None;
        }
        let climb = self.face(dir).and_then(|(onto, most)| {
            let clears = |&depth: &i32| !self.overlaps(next.moved(-onto.unit() * depth));
            Some((onto.opposite(), (1..=most).find(clears)?))
        });
        let asked = climb.map_or(dir, |(away, _)| away.opposite());
        (!self.one_way || asked == Dir::Down).then_some(climb)
    }
}

pub struct Reference {
    pub area: Rect,
    pub cell: IVec2,
    /// Every cell, row by row.
    pub tiles: Vec<Block>,
    pub lifts: Vec<Block>,
    pub body: Rect,
    pub fraction: [f32; 2],
    /// Whether the body follows slopes down and rides lifts.
    pub walks: bool,
}

impl Reference {
    pub fn tiles_near(&self, area: Rect) -> impl Iterator<Item = &Block> {
        let area = area.grown(1).intersection(self.area);
        let cells = Rect::between(area.pos() / self.cell, (area.end() - 1) / self.cell + 1);
        cells.points().map(|at| &self.tiles[(at.y * (self.area.w / self.cell.x) + at.x) as usize])
    }

    fn refusals(&self, rect: Rect, dir: Dir) -> impl Iterator<Item = (&Block, Option<(Dir, i32)>)> {
        let blocks = self.tiles_near(rect).chain(&self.lifts);
        blocks.filter_map(move |block| Some((block, block.refusal(rect, dir)?)))
    }

    /// One pixel, straight.
    fn nudge(&self, rect: Rect, dir: Dir) -> Option<Rect> {
        let next = rect.moved(dir.unit());
        let inside = self.area.intersection(next) == next;
        (inside && self.refusals(rect, dir).next().is_none()).then_some(next)
    }

    /// One pixel, along slopes.
    fn step(&self, rect: Rect, dir: Dir, sticks: bool) -> Option<Rect> {
        let Some(next) = self.nudge(rect, dir) else {
            let (away, depth) = self.refusals(rect, dir).find_map(|(_, climb)| climb)?;
            return self.nudge((0..depth).try_fold(rect, |rect, _| self.nudge(rect, away))?, dir);
        };
        if !sticks || dir.axis() == 1 {
            return Some(next);
        }
        let ground = self.refusals(rect, Dir::Down).filter_map(|(it, _)| it.face(dir.opposite()));
        let most = ground.filter(|&(onto, _)| onto == Dir::Down).map(|(_, step)| step).max();
        let mut lower = (0..=most.unwrap_or(0)).map(|drop| next.moved(ivec2(0, drop)));
        Some(lower.find(|&rect| self.nudge(rect, Dir::Down).is_none()).unwrap_or(next))
    }

    /// Says whether the body went all the way.
    fn walk(&mut self, dir: Dir, pixels: i32, sticks: bool) -> bool {
        let free = (0..pixels)
            .all(|_| self.step(self.body, dir, sticks).map(|to| self.body = to).is_some());
        if !free {
            self.fraction[dir.axis()] = 0.0;
        }
        free
    }

    /// Moves the body, and says whether it was stopped.
    pub fn move_along(&mut self, axis: usize, delta: f32) -> bool {
        if delta == 0.0 {
            return false;
        }
        let (dir, total) = (Dir::along(axis, delta > 0.0), self.fraction[axis] + delta);
        let leans = total.fract() * delta > 0.0;
        let stopped = !self.walk(dir, total.abs() as i32, self.walks)
            || leans && self.step(self.body, dir, false).is_none();
        self.fraction[axis] = if stopped { 0.0 } else { total.fract() };
        stopped
    }

    /// Moves a lift along one axis, and says whether it crushed the body.
    pub fn move_lift(&mut self, lift: usize, dir: Dir, pixels: i32) -> bool {
        let block = self.lifts[lift];
        let rides = self.walks && block.refusal(self.body, Dir::Down).is_some();
        let after = |pixels| Block { rect: block.rect.moved(dir.unit() * pixels), ..block };
        let meets = (0..pixels).find(|&n| after(n).refusal(self.body, dir.opposite()).is_some());
        let stuck = meets.is_some_and(|n| !self.walk(dir, pixels - n, self.walks));
        self.lifts[lift] = after(pixels);
        if rides && dir != Dir::Up {
            self.walk(dir, pixels, false);
        }
        stuck && !block.one_way
    }
}
