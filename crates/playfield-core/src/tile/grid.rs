use crate::level::Terrain;
use crate::{Rect, Shape, Shared, Tile};
use glam::IVec2;
use serde::{Deserialize, Serialize};

/// What a mover must know of a cell before it asks the tile.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Class(u8);

impl Class {
    pub const FILLED: Self = Self(1);
    /// It fills only part of its cell.
    pub const SHAPED: Self = Self(2);
    pub const SLOPED: Self = Self(4);
    /// It is not [plain](Tile::is_plain).
    pub const ASKED: Self = Self(8);
    /// It is no longer the tile that the map was made with.
    pub const CHANGED: Self = Self(16);

    pub fn of(tile: &impl Tile) -> Self {
        let shape = match tile.shape() {
            Shape::Empty => return Self::default(),
            Shape::Full => Self::FILLED,
            Shape::Part(_) => Self::FILLED.and(Self::SHAPED),
            _ => Self::FILLED.and(Self::SHAPED).and(Self::SLOPED),
        };
        if tile.is_plain() { shape } else { shape.and(Self::ASKED) }
    }

    #[inline]
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub const fn has(self, any: Self) -> bool {
        self.0 & any.0 != 0
    }
}

const CHUNK: usize = 32;
type Chunk = [[Class; CHUNK]; CHUNK];

/// The map as movers see it: its geometry and a byte for each cell, with no tile type.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Grid {
    pub area: Rect,
    pub cell: IVec2,
    pub size: IVec2,
    axes: [Divider; 2],
    chunks_wide: u32,
    chunks: Shared<Vec<Shared<Chunk>>>,
    /// The classes that any cell has or has had. Movers skip the work for the others.
    pub classes: Class,
}

impl Grid {
    pub fn new(origin: IVec2, cell: IVec2, size: IVec2, class: impl Fn(IVec2) -> Class) -> Self {
        let (count, whole) =
            ((size + (CHUNK as i32 - 1)) / CHUNK as i32, Rect::at(IVec2::ZERO, size));
        let mut classes = Class::default();
        let chunk = |at: IVec2| {
            let mut chunk = Chunk::default();
            let rect = Rect::at(at * CHUNK as i32, IVec2::splat(CHUNK as i32));
            rect.intersection(whole).points().for_each(|cell| {
                let class = class(cell);
                chunk[cell.y as usize % CHUNK][cell.x as usize % CHUNK] = class;
                classes = classes.and(class);
            });
            Shared::new(chunk)
        };
        let chunks = Shared::new(Rect::at(IVec2::ZERO, count).points().map(chunk).collect());
        let axes = [0, 1].map(|axis| Divider::new(origin[axis], cell[axis]));
        let area = Rect::at(origin, cell * size);
        Self { area, cell, size, axes, chunks_wide: count.x as u32, chunks, classes }
    }

    /// The column (axis 0) or row (axis 1) that holds `pixel`, which may be off the map.
    #[inline]
    pub fn line(&self, axis: usize, pixel: i32) -> i32 {
        self.axes[axis].divide(pixel)
    }

    /// The cells of the map that `area` reaches into.
    #[inline]
    pub fn cells_in(&self, area: Rect) -> Rect {
        let area = area.intersection(self.area);
        if area.is_empty() {
            return Rect::default();
        }
        let cell = |pixel: IVec2| IVec2::new(self.line(0, pixel.x), self.line(1, pixel.y));
        Rect::between(cell(area.pos()), cell(area.end() - 1) + 1)
    }

    #[inline]
    pub fn rect(&self, cell: IVec2) -> Rect {
        Rect::at(self.area.pos().saturating_add(cell.saturating_mul(self.cell)), self.cell)
    }

    #[inline]
    pub fn holds(&self, cell: IVec2) -> bool {
        (cell.x as u32) < self.size.x as u32 && (cell.y as u32) < self.size.y as u32
    }

    #[inline]
    pub fn chunk_of(&self, cell: IVec2) -> usize {
        cell.y as usize / CHUNK * self.chunks_wide as usize + cell.x as usize / CHUNK
    }

    /// The class of a cell of the map.
    #[inline]
    pub fn class(&self, cell: IVec2) -> Class {
        self.chunks[self.chunk_of(cell)][cell.y as usize % CHUNK][cell.x as usize % CHUNK]
    }

    pub fn set_class(&mut self, cell: IVec2, class: Class) {
        if self.class(cell) != class {
            let chunk = self.chunk_of(cell);
            let chunk = self.chunks.make_mut()[chunk].make_mut();
            chunk[cell.y as usize % CHUNK][cell.x as usize % CHUNK] = class;
            self.classes = self.classes.and(class);
        }
    }

    /// Whether any cell that `area` reaches into is of `class`.
    #[inline]
    pub fn any(&self, area: Rect, class: Class) -> bool {
        self.classes.has(class) && self.cells_in(area).points().any(|c| self.class(c).has(class))
    }
}

/// Divides a pixel's distance from the origin by the cell size, rounding down, in one multiply.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Divider {
    /// Whole cells added to make every distance positive, and the same in pixels less the origin.
    bias: i32,
    offset: i32,
    reciprocal: u64,
}

impl Divider {
    /// Exact for biased distances below 2²⁶ and cells of up to 2¹² pixels.
    const SHIFT: u32 = 38;

    fn new(origin: i32, cell: i32) -> Self {
        let bias = 4 * Terrain::MAX_COORDINATE / cell;
        Self {
            bias,
            offset: bias * cell - origin,
            reciprocal: (1 << Self::SHIFT) / cell as u64 + 1,
        }
    }

    #[inline]
    fn divide(self, pixel: i32) -> i32 {
        ((u64::from((pixel + self.offset) as u32) * self.reciprocal) >> Self::SHIFT) as i32
            - self.bias
    }
}
