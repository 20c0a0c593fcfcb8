use crate::{Rect, Shape, Tile};
use glam::IVec2;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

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

/// Dividing by a multiply and this shift is exact for 2²⁴ pixels and cells of up to 2¹².
const SHIFT: u32 = 36;

/// The map as movers see it: its geometry and a byte for each cell, with no tile type.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Grid {
    pub area: Rect,
    pub cell: IVec2,
    pub size: IVec2,
    /// For each axis, 2^[`SHIFT`] over the cell's size, rounded up.
    reciprocals: [i64; 2],
    /// A clone shares them, and a change copies one.
    rows: Arc<[Arc<[Class]>]>,
    /// The classes that any cell has or has had. Movers skip the work for the others.
    pub classes: Class,
}

impl Grid {
    pub fn new(origin: IVec2, cell: IVec2, size: IVec2, class: impl Fn(IVec2) -> Class) -> Self {
        let mut classes = Class::default();
        let row = |y| {
            let row = (0..size.x).map(|x| class(IVec2::new(x, y)));
            row.inspect(|&class| classes = classes.and(class)).collect()
        };
        let rows = (0..size.y).map(row).collect();
        let reciprocals = cell.to_array().map(|side| ((1 << SHIFT) - 1) / i64::from(side) + 1);
        Self { area: Rect::at(origin, cell * size), cell, size, reciprocals, rows, classes }
    }

    /// The column (axis 0) or row (axis 1) that holds `pixel`. Far off the map it may be one out.
    #[inline]
    pub fn line(&self, axis: usize, pixel: i32) -> i32 {
        ((i64::from(pixel - self.area.pos()[axis]) * self.reciprocals[axis]) >> SHIFT) as i32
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

    /// The class of a cell of the map.
    #[inline]
    pub fn class(&self, cell: IVec2) -> Class {
        self.rows[cell.y as usize][cell.x as usize]
    }

    /// The class of any cell. Those off the map are empty.
    #[inline]
    pub fn class_or_empty(&self, cell: IVec2) -> Class {
        let row = self.rows.get(cell.y as u32 as usize);
        row.and_then(|row| row.get(cell.x as u32 as usize)).copied().unwrap_or_default()
    }

    pub fn set_class(&mut self, cell: IVec2, class: Class) {
        if self.class(cell) != class {
            let row = &mut Arc::make_mut(&mut self.rows)[cell.y as usize];
            Arc::make_mut(row)[cell.x as usize] = class;
            self.classes = self.classes.and(class);
        }
    }

    /// Whether any cell that `area` reaches into is of `class`.
    #[inline]
    pub fn any(&self, area: Rect, class: Class) -> bool {
        self.classes.has(class) && self.search(area, class)
    }

    fn search(&self, area: Rect, class: Class) -> bool {
        let Rect { x, y, w, h } = self.cells_in(area);
        let any_in =
            |row: &Arc<[Class]>| row[x as usize..][..w as usize].iter().any(|cell| cell.has(class));
        self.rows[y as usize..][..h as usize].iter().any(any_in)
    }
}
