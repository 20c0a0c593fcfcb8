use super::moves::MAX_NUDGE;
use super::{Obstacle, Scene, Step};
use crate::art::{BoxRole, Sheets};
use crate::overlap::{Figure, named_boxes};
use crate::tile::Class;
use crate::{Body, Dir, Groups, Id, Name, Rect, Tags};
use glam::{IVec2, Vec2};

/// Searches for sprites take the groups to look in; [`Groups::ALL`] also finds sprites in none.
/// They look at a sprite's [form](crate::Form) within its hitbox, and answer in spawning order.
impl<'a> Scene<'a> {
    /// A sprite's body, unless it has been removed.
    pub fn body(&self, id: Id) -> Option<&'a Body> {
        self.world.bodies.find_live(id).map(|at| &self.world.bodies[at])
    }

    /// The sheets that sprites animate by.
    pub fn sheets(&self) -> &'a Sheets {
        &self.world.sheets
    }

    /// What would refuse a sprite a move of one pixel in `dir`: [`Me::touching`](crate::Me::touching).
    pub fn touching(&self, id: Id, dir: Dir) -> Option<Obstacle> {
        let asker = self.world.bodies.find_live(id)?;
        Scene { asker, ..*self }.travel(&self.world.bodies[asker], dir, 1, false).stop
    }

    /// The sprites that have a pixel in `area`. The answer borrows nothing.
    pub fn sprites_in(&self, area: Rect, groups: Groups) -> impl Iterator<Item = Id> + use<> {
        let found = self.figures_in(area, groups).filter(|(_, it)| it.overlaps(&Figure::Box(area)));
        found.map(|(id, _)| id).collect::<smallvec::SmallVec<[Id; 8]>>().into_iter()
    }

    /// The sprites that cover the pixel at `point`.
    pub fn sprites_at(&self, point: IVec2, groups: Groups) -> impl Iterator<Item = Id> + use<> {
        self.sprites_in(Rect::at(point, IVec2::ONE), groups)
    }

    /// The sprite whose middle is nearest to `point`.
    pub fn nearest(&self, point: Vec2, groups: Groups) -> Option<Id> {
        let bodies = &self.world.bodies;
        // A sprite's middle is within its hitbox, so none outside the square can be nearer.
        (6..26).step_by(2).find_map(|shift| {
            let reach = 1 << shift;
            let square = Rect::at(point.as_ivec2(), IVec2::ONE).grown(reach + 1);
            let mut nearest = None;
            bodies.visit_in(square, |at, body| {
                let this = (body.centre().distance_squared(point), at);
                if self.is_member(at, body, groups) && nearest.is_none_or(|best| this < best) {
                    nearest = Some(this);
                }
            });
            let (distance, at) = nearest?;
            (distance <= reach as f32 * reach as f32).then(|| bodies.ids[at])
        })
    }

    /// The cells whose tiles have a pixel in `area`, row by row.
    pub fn tiles_in(&self, area: Rect) -> impl Iterator<Item = IVec2> + use<'a> {
        let scene = *self;
        let cells = self.obstacles.grid.cells_in(area).points();
        cells.filter(move |&cell| !scene.tile_within(cell, area).is_empty())
    }

    /// The cell whose tile covers the pixel at `point`.
    pub fn tile_at(&self, point: IVec2) -> Option<IVec2> {
        self.tiles_in(Rect::at(point, IVec2::ONE)).next()
    }

    /// The tags of all tiles that have a pixel in `area`.
    pub fn tile_tags(&self, area: Rect) -> Tags {
        self.tiles_in(area)
            .fold(Tags::NONE, |tags, cell| tags | self.obstacles.tiles.at(cell).tags())
    }

    /// Where a box of the frame that a sprite shows lies on the playfield.
    pub fn named_box(&self, id: Id, name: impl Into<Name>) -> Option<Rect> {
        let name = name.into();
        self.named_boxes(id).find(|(named, ..)| *named == name).map(|(.., rect)| rect)
    }

    /// The name, role and place on the playfield of each box of the frame that a sprite shows.
    pub fn named_boxes(&self, id: Id) -> impl Iterator<Item = (Name, BoxRole, Rect)> + use<'a> {
        let sheets = &self.world.sheets;
        let boxes = self.body(id).into_iter().flat_map(move |body| named_boxes(body, sheets));
        boxes.map(|named| (named.name, named.role, named.rect))
    }

    /// The smallest box around the pixels that the tile in `cell` has in `area`.
    pub(crate) fn tile_within(&self, cell: IVec2, area: Rect) -> Rect {
        if !self.obstacles.grid.class(cell).has(Class::FILLED) {
            return Rect::default();
        }
        let (rect, shape) = (self.obstacles.grid.rect(cell), self.obstacles.tiles.at(cell).shape());
        shape.within_cell(rect, area)
    }

    fn is_member(&self, at: usize, body: &Body, groups: Groups) -> bool {
        at != self.asker && (groups == Groups::ALL || body.groups.has(groups))
    }

    pub(super) fn figures_in(
        &self,
        area: Rect,
        groups: Groups,
    ) -> impl Iterator<Item = (Id, Figure<'a>)> {
        let (bodies, sheets) = (&self.world.bodies, &self.world.sheets);
        let members = bodies.all_in(area, |at, body| self.is_member(at, body, groups));
        let places = members.into_iter().map(|at| at as usize);
        places.map(|at| (bodies.ids[at], Figure::of(&bodies[at], sheets)))
    }

    /// The shortest shift along an axis, of at most `reach`, after which `body` is not stuck.
    pub(crate) fn way_out(&self, body: &Body, reach: i32) -> Option<IVec2> {
        let dirs = [Dir::Up, Dir::Left, Dir::Right, Dir::Down];
        let mut shifts = (0..=reach.min(MAX_NUDGE)).flat_map(|d| dirs.map(|dir| dir.unit() * d));
        shifts.find(|&shift| !self.is_stuck(body, body.hitbox().moved(shift)))
    }

    /// Whether `rect` is outside the walls, or in something that would refuse `mover` on all sides.
    fn is_stuck(&self, mover: &Body, rect: Rect) -> bool {
        let obstacles = self.obstacles;
        let tile_holds = |cell| {
            let step = |dir| Step { mover, dir, rect: obstacles.grid.rect(cell), obstacles };
            Dir::ALL.into_iter().all(|dir| obstacles.tiles.at(cell).refuses(&step(dir)))
        };
        let sprite_holds = |at: usize| {
            at != self.asker && Dir::ALL.into_iter().all(|dir| self.sprite_refuses(at, mover, dir))
        };
        self.world.walls.intersection(rect) != rect
            || self.tiles_in(rect).any(tile_holds)
            || self.world.bodies.solids_in(rect).into_iter().any(|at| sprite_holds(at as usize))
    }
}
