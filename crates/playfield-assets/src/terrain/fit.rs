//! Cutting hand-drawn outlines into the shapes that cells can have.

use crate::limits;
use crate::loader::Loader;
use crate::parse::nearest;
use playfield_core::{IVec2, Rect, Result, Shape, Vec2, ivec2, vec2};

/// A corner this near to a cell's edge, as a share of the cell, was meant to be on it.
const SNAP: f32 = 0.04;
/// A shape fits if its area is off by less than this share of the cell's.
const TOLERANCE: f32 = 0.02;

/// What outlines cover of one cell.
#[derive(Clone, Copy)]
pub struct Piece {
    pub cell: IVec2,
    pub shape: Shape,
    /// Whether `shape` is what was drawn, or only the nearest to it.
    pub is_exact: bool,
}

impl Piece {
    /// All of cell (0, 0).
    pub const WHOLE: Self = Self { cell: IVec2::ZERO, shape: Shape::Full, is_exact: true };
}

/// The corners of a box.
pub fn box_outline(pos: Vec2, size: Vec2) -> Vec<Vec2> {
    [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| pos + corner * size).into()
}

/// The pieces that closed `outlines` make together in the cells `within` a grid that starts at 0.
pub fn fit(
    loader: &mut Loader,
    outlines: &[Vec<Vec2>],
    cell: IVec2,
    within: Rect,
) -> Result<Vec<Piece>> {
    let outlines: Vec<_> = outlines.iter().map(|outline| snapped(outline, cell)).collect();
    let (min, max) = extent(outlines.iter().flatten());
    let [min, max] = [min, max].map(|corner| corner / cell.as_vec2());
    let cells = Rect::between(min.floor().as_ivec2(), max.ceil().as_ivec2()).intersection(within);
    let corners = outlines.iter().map(Vec::len).sum::<usize>() as u64;
    loader.work.spend(8 * corners)?;
    if cells.is_empty() {
        return Ok(Vec::new());
    }
    let pixel_columns = cells.w as u64 * cell.x as u64;
    loader.work.spend(pixel_columns.saturating_mul(4 * (corners + cells.h as u64)))?;
    loader.memory.spend(limits::area(cells.size()) * 2 * size_of::<Piece>() as u64)?;

    let mut pieces = Vec::new();
    let mut scanner = Scanner::default();
    let height = cell.y as f32;
    for column in cells.x..cells.right() {
        let mut covers: Vec<Option<Cover>> = vec![None; cells.h as usize];
        for x in 0..cell.x {
            for &(top, bottom) in scanner.spans(&outlines, (column * cell.x + x) as f32 + 0.5) {
                let first_row = ((top / height).floor() as i32).max(cells.y);
                for row in first_row..((bottom / height).ceil() as i32).min(cells.bottom()) {
                    let in_cell = |y: f32| (y - row as f32 * height).clamp(0.0, height);
                    let strip = Strip { x, top: in_cell(top), bottom: in_cell(bottom) };
                    covers[(row - cells.y) as usize].get_or_insert(Cover::new(strip)).add(strip);
                }
            }
        }
        for (row, cover) in (cells.y..).zip(covers) {
            if let Some((shape, is_exact)) = cover.and_then(|cover| cover.shape(cell)) {
                pieces.push(Piece { cell: ivec2(column, row), shape, is_exact });
            }
        }
    }
    Ok(pieces)
}

/// The least and the greatest coordinates of some points.
pub fn extent<'a>(points: impl IntoIterator<Item = &'a Vec2>) -> (Vec2, Vec2) {
    let corners = points.into_iter().map(|&point| (point, point));
    corners.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default()
}

fn snapped(outline: &[Vec2], cell: IVec2) -> Vec<Vec2> {
    let cell = cell.as_vec2();
    let snap = |&point: &Vec2| {
        let edge = (point / cell).round() * cell;
        Vec2::select((point - edge).abs().cmple(cell * SNAP), edge, point)
    };
    let snapped: Vec<_> = outline.iter().map(snap).collect();
    // A thin ledge along an edge would be snapped away.
    let (min, max) = extent(&snapped);
    if min.cmplt(max).all() { snapped } else { outline.to_vec() }
}

/// Finds where vertical lines run inside outlines, and keeps its buffers from line to line.
#[derive(Default)]
struct Scanner {
    crossings: Vec<f32>,
    spans: Vec<(f32, f32)>,
}

impl Scanner {
    /// The stretches of the line at `x` that lie inside any outline, from the top down.
    fn spans(&mut self, outlines: &[Vec<Vec2>], x: f32) -> &[(f32, f32)] {
        self.spans.clear();
        for outline in outlines {
            let edges = outline.iter().zip(outline.iter().cycle().skip(1));
            let crossed = edges.filter(|(a, b)| (a.x <= x) != (b.x <= x));
            self.crossings.clear();
            self.crossings
                .extend(crossed.map(|(a, b)| a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x)));
            self.crossings.sort_by(f32::total_cmp);
            self.spans.extend(self.crossings.as_chunks().0.iter().map(|&[top, end]| (top, end)));
        }
        self.spans.sort_by(|a, b| a.0.total_cmp(&b.0));
        self.spans.dedup_by(|next, kept| {
            let overlaps = next.0 <= kept.1;
            if overlaps {
                kept.1 = kept.1.max(next.1);
            }
            overlaps
        });
        &self.spans
    }
}

/// A covered part of one column of a cell's pixels.
#[derive(Clone, Copy)]
struct Strip {
    x: i32,
    top: f32,
    bottom: f32,
}

/// The strips of one cell, summed up from left to right.
#[derive(Clone, Copy)]
struct Cover {
    first: Strip,
    last: Strip,
    top: f32,
    bottom: f32,
    area: f32,
}

impl Cover {
    fn new(strip: Strip) -> Self {
        Self { first: strip, last: strip, top: strip.top, bottom: strip.bottom, area: 0.0 }
    }

    fn add(&mut self, strip: Strip) {
        self.last = strip;
        self.top = self.top.min(strip.top);
        self.bottom = self.bottom.max(strip.bottom);
        self.area += strip.bottom - strip.top;
    }

    /// The box or slope nearest in area and whether it fits, unless that is thinner than a pixel.
    fn shape(&self, cell: IVec2) -> Option<(Shape, bool)> {
        let Self { first, last, .. } = *self;
        let size = cell.as_vec2();
        let (min, max) = (vec2(first.x as f32, self.top), vec2(last.x as f32 + 1.0, self.bottom));
        let rect = Some(Rect::between(nearest(min), nearest(max))).filter(|r| !r.is_empty())?;
        let mut best = (part(rect, cell), (max - min).element_product() - self.area);

        let on_floor = first.bottom.min(last.bottom) > size.y - 0.5;
        let on_ceiling = first.top.max(last.top) < 0.5;
        for is_floor in [true, false] {
            if first.x == last.x || !(if is_floor { on_floor } else { on_ceiling }) {
                continue;
            }
            // Strips are measured in the middle of a pixel, and slopes at the sides of the cell.
            let (from, to) = (first.bottom - first.top, last.bottom - last.top);
            let rise = (to - from) / (last.x - first.x) as f32;
            let at = |x: f32| (from + rise * (x - first.x as f32 - 0.5)).clamp(0.0, size.y);
            let error = ((at(0.0) + at(size.x)) / 2.0 * size.x - self.area).abs();
            let (left, right) = nearest(vec2(at(0.0), at(size.x))).into();
            if left != right && error < best.1 {
                let floor = Shape::Floor { left, right };
                best = (if is_floor { floor } else { Shape::Ceiling { left, right } }, error);
            }
        }
        Some((best.0, best.1 <= TOLERANCE * size.element_product()))
    }
}

/// A box within a cell as a shape.
pub fn part(rect: Rect, cell: IVec2) -> Shape {
    if rect.size() == cell { Shape::Full } else { Shape::Part(rect) }
}
