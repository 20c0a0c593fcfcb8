use super::sweep::Sweep;
use super::{Contact, Obstacle, Scene};
use crate::sprite::bounded;
use crate::tile::Class;
use crate::{Body, Dir, Groups, Id, Rect, Shape};
use glam::{IVec2, Vec2, vec2};

/// Where a ray was stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RayHit {
    /// The last free pixel.
    pub at: IVec2,
    /// The direction that the surface faces, of length 1.
    pub normal: Vec2,
    /// What refused.
    pub by: Obstacle,
}

/// How many pixels of a ray are skipped at once where nothing is near.
const STRIDE: i64 = 32;

impl Scene<'_> {
    /// The first obstacle that would stop a pixel on its way from `from` to `to`.
    ///
    /// Obstacles are asked about the sprite that casts the ray, or else about a plain body.
    /// A ray leaves what it starts in, and never slips between two corners that meet.
    pub fn ray(&self, from: IVec2, to: IVec2) -> Option<RayHit> {
        let plain = Body::new(Rect::at(from, IVec2::ONE));
        self.ray_for(self.world.bodies.list.get(self.asker).unwrap_or(&plain), from, to)
    }

    /// The first sprite in `groups` on the line from `from` to `to`, and where the line enters it.
    /// Obstacles don't stop the line: cut it short with [`ray`](Self::ray) for that.
    pub fn ray_to_sprite(&self, from: Vec2, to: Vec2, groups: Groups) -> Option<(Id, Vec2)> {
        let area = Rect::between(from.min(to).as_ivec2(), from.max(to).as_ivec2()).grown(1);
        let entered = self.figures_in(area, groups);
        let entered = entered.filter_map(|(id, it)| Some((it.entry(from, to - from, 0.0)?, id)));
        let (time, id) = entered.min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some((id, from + (to - from) * time))
    }

    pub(crate) fn ray_for(&self, mover: &Body, from: IVec2, to: IVec2) -> Option<RayHit> {
        let (from, delta) = (bounded(from), bounded(to) - bounded(from));
        let (sideways, steps) = (i64::from(delta.x.abs()), i64::from(delta.abs().element_sum()));
        let after = |step: i64| {
            let x = (2 * step * sideways + steps) / (2 * steps);
            from + IVec2::new(x as i32, (step - x) as i32) * delta.signum()
        };
        let mut at = from;
        for start in (0..steps).step_by(STRIDE as usize) {
            let end = (start + STRIDE).min(steps);
            let goal = if end == steps { from + delta } else { after(end) };
            if self.is_open(Rect::between(at.min(goal), at.max(goal) + 1)) {
                at = goal;
                continue;
            }
            for next in (start + 1..=end).map(after) {
                let dir = Dir::along(usize::from(next.y != at.y), (next - at).element_sum() > 0);
                let sweep = Sweep { mover, rect: Rect::at(at, IVec2::ONE), dir, reach: 1 };
                if let Some(contact) = self.first_contact(sweep) {
                    let normal =
                        self.slope_normal(contact, dir).filter(|n| n.dot(delta.as_vec2()) < 0.0);
                    let normal = normal.unwrap_or(dir.opposite().unit().as_vec2());
                    return Some(RayHit { at, normal, by: contact.by });
                }
                at = next;
            }
        }
        None
    }

    fn is_open(&self, area: Rect) -> bool {
        let bodies = &self.world.bodies;
        self.world.walls.intersection(area) == area
            && !self.obstacles.grid.any(area, Class::FILLED)
            && (!bodies.indexes.any_solid || bodies.solids_in(area).is_empty())
    }

    fn slope_normal(&self, contact: Contact, dir: Dir) -> Option<Vec2> {
        let Obstacle::Tile(cell) = contact.by else { return None };
        let (rise, onto_face) = match self.obstacles.tiles.at(cell).shape() {
            Shape::Floor { left, right } => (right as f32 - left as f32, Dir::Down),
            Shape::Ceiling { left, right } => (right as f32 - left as f32, Dir::Up),
            _ => return None,
        };
        let run = (self.obstacles.grid.cell.x * onto_face.sign()) as f32;
        (dir == onto_face || contact.climb != 0).then(|| vec2(-rise, -run).normalize())
    }
}
