use super::stride::Stride;
use super::travel::Leg;
use super::{Obstacle, Scene};
use crate::tile::{Class, Grid};
use crate::{Body, Rect};
use glam::IVec2;
use std::hint::select_unpredictable;

impl Scene<'_> {
    /// A [hop](Grid::hop), unless a solid sprite or a tile that fills part of its cell is near.
    #[inline(always)]
    pub(super) fn hop(&self, mover: &Body, stride: Stride) -> Option<Leg> {
        let (grid, bodies) = (self.obstacles.grid, &self.world.bodies);
        let leg = grid.hop(self.world.walls, mover, stride)?;
        let mut margin = IVec2::ONE;
        margin[stride.axis] = stride.reach.abs();
        let near = Rect::between(mover.hitbox().pos() - margin, mover.hitbox().end() + margin);
        let is_cluttered = grid.any(near, Class::SHAPED)
            || bodies.indexes.any_solid && bodies.indexes.may_have_solids(&bodies.list, near);
        (!is_cluttered).then_some(leg)
    }
}

impl Grid {
    /// Most moves enter at most two cells, each empty or a plain block. This answers those as a
    /// sweep would, with no branch on the direction, and declines the rest.
    #[inline(always)]
    pub(super) fn hop(&self, walls: Rect, mover: &Body, stride: Stride) -> Option<Leg> {
        let Stride { axis: along, forward, pixels, reach } = stride;
        let (across, mut pos, size) = (1 - along, mover.pos, mover.size());
        let from = pos[along].wrapping_add(select_unpredictable(forward, size[along] - 1, 0));
        let to = from.wrapping_add(reach);

        let is_walled = |axis: usize, pixel: i32| {
            (pixel.wrapping_sub(walls.pos()[axis]) as u32) < walls.size()[axis] as u32
        };
        if !is_walled(along, to) {
            return None;
        }
        let line = self.line(along, to);
        let lines = line - self.line(along, from);
        if lines != 0 {
            if !is_walled(across, pos[across]) {
                return None;
            }
            let first = self.line(across, pos[across]);
            let second = self.line(across, pos[across] + size[across] - 1);
            if lines.abs() > 1 || second - first > 1 {
                return None;
            }
            let cell =
                |other| if along == 0 { IVec2::new(line, other) } else { IVec2::new(other, line) };
            let class = self.class_or_empty(cell(first));
            let both = class.and(self.class_or_empty(cell(second)));
            if both.has(Class::FILLED) {
                if both.has(Class::ASKED) {
                    return None;
                }
                let beside = select_unpredictable(forward, -size[along], self.cell[along]);
                pos[along] = self.area.pos()[along] + line * self.cell[along] + beside;
                let named = select_unpredictable(class.has(Class::FILLED), first, second);
                return Some(Leg { pos, stop: Some(Obstacle::Tile(cell(named))) });
            }
        }
        pos[along] += pixels;
        Some(Leg { pos, stop: None })
    }
}
