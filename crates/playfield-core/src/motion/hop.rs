use super::travel::Leg;
use super::{Obstacle, Obstacles};
use crate::field::World;
use crate::tile::Class;
use crate::{Body, Rect};
use glam::IVec2;
use std::hint::select_unpredictable;

/// A move along one axis, in whole pixels.
#[derive(Clone, Copy)]
pub(super) struct Stride {
    pub axis: usize,
    pub forward: bool,
    /// How far it goes, negative if not `forward`.
    pub pixels: i32,
    /// The same, or a pixel further if it has a fraction to go: that must never lie within an
    /// obstacle, so it is stopped by what it ends up flush against.
    pub reach: i32,
}

impl Obstacles<'_> {
    /// Most moves enter at most two cells, each empty or a plain block. This answers those as a
    /// sweep would, with no branch on the direction, and declines the rest.
    #[inline(always)]
    pub(super) fn hop(&self, world: &World, mover: &Body, stride: Stride) -> Option<Leg> {
        let (grid, Stride { axis: along, forward, pixels, reach }) = (self.grid, stride);
        let (across, mut pos, size) = (1 - along, mover.pos, mover.size());
        let from = pos[along].wrapping_add(select_unpredictable(forward, size[along] - 1, 0));
        let to = from.wrapping_add(reach);

        let is_walled = |axis: usize, pixel: i32| {
            (pixel.wrapping_sub(world.walls.pos()[axis]) as u32) < world.walls.size()[axis] as u32
        };
        let is_bare = !world.bodies.indexes.any_solid && !grid.classes.has(Class::SHAPED);
        if !is_walled(along, to) || !is_bare && self.is_cluttered(world, mover, reach.abs()) {
            return None;
        }
        let line = grid.line(along, to);
        let lines = line - grid.line(along, from);
        if lines != 0 {
            if !is_walled(across, pos[across]) {
                return None;
            }
            let [first, second] =
                [0, size[across] - 1].map(|side| grid.line(across, pos[across] + side));
            let cell =
                |other| if along == 0 { IVec2::new(line, other) } else { IVec2::new(other, line) };
            if lines.abs() > 1
                || second - first > 1
                || !grid.holds(cell(first))
                || !grid.holds(cell(second))
            {
                return None;
            }
            let classes = [grid.class(cell(first)), grid.class(cell(second))];
            if classes[0].and(classes[1]).has(Class::FILLED) {
                if classes[0].and(classes[1]).has(Class::ASKED) {
                    return None;
                }
                let beside = select_unpredictable(forward, -size[along], grid.cell[along]);
                pos[along] = grid.area.pos()[along] + line * grid.cell[along] + beside;
                let named = select_unpredictable(classes[0].has(Class::FILLED), first, second);
                return Some(Leg { pos, stop: Some(Obstacle::Tile(cell(named))) });
            }
        }
        pos[along] += pixels;
        Some(Leg { pos, stop: None })
    }

    /// Whether a solid sprite, or a tile that fills part of its cell, may be within `reach`.
    #[inline(never)]
    fn is_cluttered(&self, world: &World, mover: &Body, reach: i32) -> bool {
        let (near, bodies): (Rect, _) = (mover.hitbox().grown(reach), &world.bodies);
        self.grid.any(near, Class::SHAPED)
            || bodies.indexes.any_solid && bodies.indexes.may_have_solids(&bodies.list, near)
    }
}
