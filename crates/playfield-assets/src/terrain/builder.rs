//! Merging layers into one grid.

use super::fit::part;
use crate::limits;
use crate::loader::Loader;
use crate::parse::{nearest, quoted};
use playfield_core::level::{CellKind, Properties, Role, Terrain};
use playfield_core::{IVec2, Rect, Result, Shape};
use std::collections::BTreeMap;
use std::collections::hash_map::{Entry, HashMap};
use std::mem::{Discriminant, discriminant};

/// A terrain that layers are laid on, bottom first.
pub struct Builder {
    terrain: Terrain,
    /// Its top-left cell, counted from the level's pixel (0, 0).
    first: IVec2,
    by_identity: HashMap<Identity, u16>,
    reshaped: HashMap<(u16, Shape), u16>,
    /// The kinds of pickup and exit that something was laid over, each with the first such cell.
    buried: BTreeMap<u16, IVec2>,
}

/// All of a [`CellKind`] but its place, in a form that can be hashed.
type Identity = ((Discriminant<Role>, u32), Shape, [String; 2], i32, Properties, Option<u16>);

impl Builder {
    /// An empty grid over a box of `cells`, which the caller has paid for.
    pub fn new(cells: Rect, cell: IVec2) -> Self {
        let terrain = Terrain {
            origin: cells.pos() * cell,
            cell,
            size: cells.size(),
            cells: vec![0; limits::area(cells.size()) as usize],
            kinds: vec![CellKind::default()],
        };
        let (by_identity, reshaped, buried) = Default::default();
        Self { terrain, first: cells.pos(), by_identity, reshaped, buried }
    }

    /// The size of a cell.
    pub fn cell(&self) -> IVec2 {
        self.terrain.cell
    }

    /// The cells of the grid, counted from the level's pixel (0, 0).
    pub fn cells(&self) -> Rect {
        Rect::at(self.first, self.terrain.size)
    }

    /// A layer's offset in whole cells.
    pub fn shift(&self, offset: IVec2) -> IVec2 {
        nearest(offset.as_vec2() / self.cell().as_vec2())
    }

    /// Warns if a layer's cells do not lie where its tiles are drawn.
    pub fn warn_if_shifted(&self, loader: &mut Loader, layer: &str, offset: IVec2) {
        if offset % self.cell() != IVec2::ZERO {
            let layer = quoted(layer);
            loader.warn(format_args!("layer {layer}: for collisions, it is moved onto the grid"));
        }
    }

    /// The index of a kind. Air that tells a game nothing is 0.
    pub fn kind(&mut self, loader: &mut Loader, kind: CellKind) -> Result<u16> {
        let CellKind { role, shape, class, value, properties, layer, art, .. } = &kind;
        let texts = class.len() + layer.len();
        loader.memory.spend(3 * (size_of::<CellKind>() + texts + limits::weight(properties)))?;
        if *role == Role::Air && class.is_empty() && *value == 0 && properties.is_empty() {
            return Ok(0);
        }
        let speed = if let Role::Conveyor(speed) = role { speed.to_bits() } else { 0 };
        let (role, names) = ((discriminant(role), speed), [class.clone(), layer.clone()]);
        match self.by_identity.entry((role, *shape, names, *value, properties.clone(), *art)) {
            Entry::Occupied(known) => Ok(*known.get()),
            Entry::Vacant(new) => {
                self.terrain.kinds.push(kind);
                limits::KINDS.check(self.terrain.kinds.len())?;
                Ok(*new.insert((self.terrain.kinds.len() - 1) as u16))
            }
        }
    }

    /// The index of a kind that differs from another only in its shape.
    pub fn reshape(&mut self, loader: &mut Loader, kind: u16, shape: Shape) -> Result<u16> {
        if let Some(&known) = self.reshaped.get(&(kind, shape)) {
            return Ok(known);
        }
        let new = self.kind(loader, CellKind { shape, ..self.get(kind).clone() })?;
        self.reshaped.insert((kind, shape), new);
        Ok(new)
    }

    /// Lays a kind on a cell. It replaces what is there, unless it is air and that is not.
    #[inline]
    pub fn put(&mut self, cell: IVec2, kind: u16) {
        let Some(index) = self.index(cell) else { return };
        let below = self.terrain.cells[index];
        if below != 0 {
            match (self.get(below).role, self.get(kind).role) {
                (Role::Air, _) if kind != 0 => {}
                (_, Role::Air) => return,
                (lost @ (Role::Pickup | Role::Exit), role) if lost != role => {
                    self.buried.entry(below).or_insert(cell);
                }
                _ => {}
            }
        }
        self.terrain.cells[index] = kind;
    }

    /// Lays down one piece of a larger shape. Where it meets another of its role, the cell gets
    /// the box around both. Returns whether the result is exactly the two together.
    pub fn join(&mut self, loader: &mut Loader, cell: IVec2, mut kind: u16) -> Result<bool> {
        let Some(index) = self.index(cell) else { return Ok(true) };
        let (below, above) = (self.get(self.terrain.cells[index]), self.get(kind));
        let mut is_exact = true;
        if below.role == above.role && below.role != Role::Air && below.shape != above.shape {
            let shape;
            (shape, is_exact) = union(below.shape, above.shape, self.cell());
            kind = self.reshape(loader, kind, shape)?;
        }
        self.put(cell, kind);
        Ok(is_exact)
    }

    /// The terrain, without the kinds that later layers have covered everywhere.
    pub fn finish(mut self, loader: &mut Loader) -> Terrain {
        for (&kind, IVec2 { x, y }) in &self.buried {
            let layer = quoted(&self.get(kind).layer);
            loader.warn(format_args!(
                "layer {layer}: a pickup or exit is lost under a higher layer, first at cell ({x}, {y})"
            ));
        }
        let Terrain { cells, kinds, .. } = &mut self.terrain;
        let mut occurs = vec![false; kinds.len()];
        cells.iter().chain(&[0]).for_each(|&kind| occurs[usize::from(kind)] = true);
        if occurs.contains(&false) {
            let mut renumbered = Vec::new();
            for (kind, occurs) in std::mem::take(kinds).into_iter().zip(occurs) {
                renumbered.push(kinds.len() as u16);
                kinds.extend(occurs.then_some(kind));
            }
            cells.iter_mut().for_each(|kind| *kind = renumbered[usize::from(*kind)]);
        }
        self.terrain
    }

    fn get(&self, kind: u16) -> &CellKind {
        &self.terrain.kinds[usize::from(kind)]
    }

    #[inline]
    fn index(&self, cell: IVec2) -> Option<usize> {
        let (at, size) = (cell - self.first, self.terrain.size);
        (at.cmpge(IVec2::ZERO) & at.cmplt(size)).all().then(|| (at.y * size.x + at.x) as usize)
    }
}

/// One shape that covers two, and whether it covers no more than they do.
fn union(a: Shape, b: Shape, cell: IVec2) -> (Shape, bool) {
    match (a, b) {
        (Shape::Full, _) | (_, Shape::Full) => (Shape::Full, true),
        (Shape::Part(a), Shape::Part(b)) => {
            let area = |rect: Rect| limits::area(rect.size());
            let covered = area(a) + area(b) - area(a.intersection(b));
            (part(a.union(b), cell), covered == area(a.union(b)))
        }
        // A slope that meets a box is kept, so that it can still be walked up.
        (slope, Shape::Part(_)) | (_, slope) => (slope, false),
    }
}
