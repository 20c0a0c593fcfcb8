use super::{Class, Grid, Place, Tile};
use crate::field::World;
use crate::level::{CellKind, Terrain};
use crate::state::{Scratch, clone_in_place};
use crate::{Id, Rect, Result, Shared, Tags, Unhashed, checksum};
use glam::IVec2;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// A grid of tiles. A clone shares it, and a change copies only a small part.
///
/// ```
/// # use playfield_core::{Shape, TileMap, ivec2};
/// let floor = |cell: playfield_core::IVec2| usize::from(cell.y == 9);
/// let kinds = vec![Shape::Empty, Shape::Full];
/// let mut map = TileMap::from_fn(ivec2(16, 16), ivec2(20, 10), kinds, floor);
/// map.set(ivec2(3, 9), Shape::Empty);
/// assert_eq!(map.get(map.cell_at(ivec2(70, 150))), Some(&Shape::Full));
/// ```
#[derive(Serialize, Deserialize)]
pub struct TileMap<T> {
    pub(crate) grid: Unhashed<Grid>,
    made: Shared<Made<T>>,
    /// By chunk, then by the cell's index in the map.
    changes: Table<Table<Change<T>>>,
    /// The tick at which each waiting cell wakes, and the soonest of them or an earlier one.
    alarms: Table<u64>,
    next_alarm: u64,
    now: u64,
    #[serde(skip)]
    due: Scratch<Vec<u32>>,
}

clone_in_place!(TileMap<T> { grid, made, changes, alarms, next_alarm, now, due });

type Table<T> = Shared<BTreeMap<u32, T>>;

/// The map as it was made.
#[derive(Serialize, Deserialize)]
struct Made<T> {
    area: Rect,
    cell: IVec2,
    kinds: Vec<T>,
    /// For each kind, the scenery layer that shows it.
    art: Unhashed<Vec<Option<u16>>>,
    cells: Vec<u16>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Change<T> {
    tile: T,
    /// Whether the game put another tile here, as opposed to the tile changing itself.
    replaced: bool,
}

impl<T: Tile> Default for TileMap<T> {
    fn default() -> Self {
        Self::from_fn(IVec2::splat(16), IVec2::ZERO, Vec::new(), |_| 0)
    }
}

impl<T: Tile> TileMap<T> {
    /// A map of `size` cells of `cell` pixels, from (0, 0), each of them `kinds[kind(cell)]`.
    ///
    /// # Panics
    ///
    /// If an index is not within `kinds` or below 65,536, or the map is past [`Terrain`]'s limits.
    pub fn from_fn(
        cell: IVec2,
        size: IVec2,
        kinds: Vec<T>,
        mut kind: impl FnMut(IVec2) -> usize,
    ) -> Self {
        let index = |cell| u16::try_from(kind(cell)).expect("a map has at most 65,536 kinds");
        let cells = Rect::at(IVec2::ZERO, size).points().map(index).collect();
        let (area, art) =
            (Rect::at(IVec2::ZERO, cell.saturating_mul(size)), vec![None; kinds.len()]);
        Self::new(Made { area, cell, kinds, art: Unhashed(art), cells })
    }

    /// A map of `cell` pixels to a character of `text`, with the tile that `tile` makes of each
    /// different one. Empty lines before and after are left out, and short lines end in spaces.
    ///
    /// ```
    /// # use playfield_core::*;
    /// let tile = |symbol| if symbol == '#' { Shape::Full } else { Shape::Empty };
    /// let map = TileMap::from_text(ivec2(16, 8), "#.#\n###", tile);
    /// assert_eq!(map.get(map.cell_at(ivec2(20, 4))), Some(&Shape::Empty));
    /// ```
    ///
    /// # Panics
    ///
    /// As [`from_fn`](Self::from_fn) does.
    pub fn from_text(cell: IVec2, text: &str, tile: impl FnMut(char) -> T) -> Self {
        let lines = text.trim_matches(['\r', '\n']).lines();
        let rows: Vec<Vec<char>> = lines.map(|line| line.chars().collect()).collect();
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        let size = IVec2::new(columns as i32, rows.len() as i32);
        let symbol = |at: IVec2| *rows[at.y as usize].get(at.x as usize).unwrap_or(&' ');
        let symbols: BTreeSet<_> = Rect::at(IVec2::ZERO, size).points().map(symbol).collect();
        let symbols = Vec::from_iter(symbols);
        let kinds = symbols.iter().copied().map(tile).collect();
        Self::from_fn(cell, size, kinds, |at| symbols.partition_point(|&it| it < symbol(at)))
    }

    /// A level's terrain, with the tile that `tile` makes of each kind of cell.
    pub fn from_terrain(
        terrain: &Terrain,
        mut tile: impl FnMut(&CellKind) -> Result<T>,
    ) -> Result<Self> {
        let placed = |kind: &CellKind| match tile(kind) {
            Err(error) if !kind.place.is_empty() => Err(error.at(&kind.place)),
            result => result,
        };
        let cell = terrain.cell.max(IVec2::ONE);
        Ok(Self::new(Made {
            area: Rect::at(terrain.origin, cell.saturating_mul(terrain.size)),
            cell,
            kinds: terrain.kinds.iter().map(placed).collect::<Result<_>>()?,
            art: Unhashed(terrain.kinds.iter().map(|kind| kind.art).collect()),
            cells: terrain.cells.clone(),
        }))
    }

    fn new(made: Made<T>) -> Self {
        let Made { area, cell, kinds, cells, .. } = &made;
        let limit = Rect::default().grown(Terrain::MAX_COORDINATE);
        let fits = cell.min_element() >= 1 && cell.max_element() <= Terrain::MAX_CELL;
        assert!(fits && limit.union(*area) == limit, "the map or its cells are too large");
        let size = area.size() / *cell;
        let classes: Vec<_> = kinds.iter().map(Class::of).collect();
        let class = |at: IVec2| classes[usize::from(cells[(at.y * size.x + at.x) as usize])];
        let mut alarms = BTreeMap::new();
        if kinds.iter().any(|kind| kind.first_wake().is_some()) {
            let alarm =
                |(i, &kind): (_, &u16)| Some((i, kinds[usize::from(kind)].first_wake()?.into()));
            alarms.extend((0..).zip(cells).filter_map(alarm));
        }
        Self {
            grid: Unhashed(Grid::new(area.pos(), *cell, size, class)),
            made: Shared::new(made),
            changes: Shared::default(),
            alarms: Shared::new(alarms),
            next_alarm: 0,
            now: 0,
            due: Scratch::default(),
        }
    }

    /// Columns and rows.
    pub fn size(&self) -> IVec2 {
        self.grid.0.size
    }

    /// The cell that holds `pixel`, or the nearest one just off the map.
    pub fn cell_at(&self, pixel: IVec2) -> IVec2 {
        let grid = &self.grid.0;
        let pixel = pixel.clamp(grid.area.pos() - 1, grid.area.end());
        IVec2::new(grid.line(0, pixel.x), grid.line(1, pixel.y))
    }

    /// The columns and rows of the map that `area` reaches into.
    pub fn cells_in(&self, area: Rect) -> Rect {
        self.grid.0.cells_in(area)
    }

    /// The pixels of `cell`.
    pub fn rect(&self, cell: IVec2) -> Rect {
        self.grid.0.rect(cell)
    }

    /// The tile in `cell`, if that is on the map.
    #[inline]
    pub fn get(&self, cell: IVec2) -> Option<&T> {
        self.grid.0.holds(cell).then(|| self.at(cell))
    }

    /// Puts `tile` in `cell`, if that is on the map, and takes away the level's picture of it.
    pub fn set(&mut self, cell: IVec2, tile: T) {
        if self.grid.0.holds(cell) {
            self.set_alarm(cell, tile.first_wake());
            self.store(cell, Change { tile, replaced: true });
        }
    }

    /// How many tiles have any of `tags`.
    pub fn count(&self, tags: Tags) -> usize {
        self.tagged(tags).count()
    }

    /// The cells whose tiles have any of `tags`, row by row.
    pub fn tagged(&self, tags: Tags) -> impl Iterator<Item = IVec2> {
        let could =
            !self.changes.is_empty() || self.made.kinds.iter().any(|kind| kind.tags().has(tags));
        let searched = Rect::at(IVec2::ZERO, if could { self.size() } else { IVec2::ZERO });
        searched.points().filter(move |&cell| self.at(cell).tags().has(tags))
    }

    /// Each cell that is not as it was made, unless it was a pickup.
    pub(crate) fn changes_but_pickups(&self) -> impl Iterator<Item = (u32, &T)> {
        let changes = self
            .changes
            .values()
            .flat_map(|chunk| chunk.iter())
            .map(|(&index, change)| (index, &change.tile));
        changes.filter(|&(index, tile)| {
            let made = &self.made.kinds[usize::from(self.made.cells[index as usize])];
            !made.tags().has(Tags::PICKUP) && checksum(made) != checksum(tile)
        })
    }

    /// Each cell that is to wake, and in how many ticks.
    pub(crate) fn waits(&self) -> impl Iterator<Item = (u32, u64)> {
        self.alarms.iter().map(|(&index, due)| (index, due.saturating_sub(self.now)))
    }

    /// The scenery layer that has a picture of `cell`, and whether that picture still shows.
    pub fn art(&self, cell: IVec2) -> Option<(usize, bool)> {
        let look = self.get(cell)?.look();
        let layer = self.made.art.0[usize::from(self.made.cells[self.index(cell) as usize])]?;
        let replaced = self.change(cell).is_some_and(|change| change.replaced);
        let covered = look.hidden || look.skin.is_some_and(|skin| skin.over_art);
        Some((layer.into(), !replaced && !covered))
    }

    #[inline]
    fn index(&self, cell: IVec2) -> u32 {
        (cell.y * self.size().x + cell.x) as u32
    }

    #[inline]
    fn chunk_of(&self, cell: IVec2) -> u32 {
        const SIDE: u32 = 32;
        cell.y as u32 / SIDE * (self.size().x as u32).div_ceil(SIDE) + cell.x as u32 / SIDE
    }

    #[inline]
    fn change(&self, cell: IVec2) -> Option<&Change<T>> {
        if !self.grid.0.class(cell).has(Class::CHANGED) {
            return None;
        }
        self.changes.get(&self.chunk_of(cell))?.get(&self.index(cell))
    }

    #[inline]
    pub(crate) fn at(&self, cell: IVec2) -> &T {
        match self.change(cell) {
            Some(change) => &change.tile,
            None => &self.made.kinds[usize::from(self.made.cells[self.index(cell) as usize])],
        }
    }

    fn store(&mut self, cell: IVec2, change: Change<T>) {
        let (chunk, index) = (self.chunk_of(cell), self.index(cell));
        self.grid.0.set_class(cell, Class::of(&change.tile).and(Class::CHANGED));
        self.changes.make_mut().entry(chunk).or_default().make_mut().insert(index, change);
    }

    fn set_alarm(&mut self, cell: IVec2, ticks: Option<u32>) {
        let index = self.index(cell);
        if let Some(ticks) = ticks {
            let due = self.now + u64::from(ticks);
            self.next_alarm = self.next_alarm.min(due);
            self.alarms.make_mut().insert(index, due);
        } else if self.alarms.contains_key(&index) {
            self.alarms.make_mut().remove(&index);
        }
    }

    /// Lets the tile in `cell` react. The map is written to only if the tile changed.
    pub(crate) fn react(
        &mut self,
        cell: IVec2,
        world: &mut World,
        by: Option<Id>,
        react: impl FnOnce(&mut T, &mut Place),
    ) {
        let mut place = Place { world, cell, rect: self.rect(cell), by, wake_in: None };
        let mut tile = self.at(cell).clone();
        react(&mut tile, &mut place);
        if place.wake_in.is_some() {
            self.set_alarm(cell, place.wake_in);
        }
        if checksum(&tile) != checksum(self.at(cell)) {
            let replaced = self.change(cell).is_some_and(|change| change.replaced);
            self.store(cell, Change { tile, replaced });
        }
    }

    /// Lets a tick pass and wakes the cells that are due, row by row.
    pub(crate) fn wake(&mut self, world: &mut World) {
        self.now += 1;
        if self.now < self.next_alarm {
            return;
        }
        let (mut due, now) = (std::mem::take(&mut *self.due), self.now);
        due.extend(self.alarms.iter().filter(|(_, tick)| **tick <= now).map(|(&cell, _)| cell));
        for index in due.drain(..).map(|index| index as i32) {
            let cell = IVec2::new(index % self.size().x, index / self.size().x);
            self.set_alarm(cell, None);
            self.react(cell, world, None, T::wake);
        }
        *self.due = due;
        self.next_alarm = self.alarms.values().copied().min().unwrap_or(u64::MAX);
    }
}
