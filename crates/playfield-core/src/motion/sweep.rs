use super::{Obstacle, Scene, Step};
use crate::field::World;
use crate::level::Terrain;
use crate::tile::Class;
use crate::{Body, Dir, Rect, Shape};
use glam::IVec2;

/// An obstacle that refuses a straight move.
#[derive(Clone, Copy)]
pub(crate) struct Contact {
    pub by: Obstacle,
    /// The free pixels before it.
    pub gap: i32,
    /// How many pixels of the mover's edge it stops.
    pub width: i32,
    pub priority: i16,
    /// For the face of a slope: the pixels along y that would clear it sideways.
    pub climb: i32,
    /// For a floor come down on: how much higher it gets with each pixel to the right.
    pub steepness: i32,
}

impl Contact {
    #[inline]
    fn new(by: Obstacle, gap: i32, width: i32) -> Self {
        Self { by, gap, width, priority: 0, climb: 0, steepness: 0 }
    }
}

/// A box about to move up to `reach` pixels in `dir`, on behalf of `mover`.
#[derive(Clone, Copy)]
pub(super) struct Sweep<'a> {
    pub mover: &'a Body,
    pub rect: Rect,
    pub dir: Dir,
    pub reach: i32,
}

impl Sweep<'_> {
    /// The pixels that it would enter.
    #[inline]
    pub fn lane(&self) -> Rect {
        let (mut pos, mut size) = (self.rect.pos(), self.rect.size());
        pos[self.dir.axis()] = self.rect.edge(self.dir) + self.dir.sign().min(0) * self.reach;
        size[self.dir.axis()] = self.reach;
        Rect::at(pos, size)
    }

    /// The free pixels before `obstacle`; negative if the box is in it or past it already.
    #[inline]
    fn gap(&self, obstacle: Rect) -> i32 {
        (obstacle.edge(self.dir.opposite()) - self.rect.edge(self.dir)) * self.dir.sign()
    }

    /// The free pixels before the far side of `walls`. A box that sticks out can go no further.
    #[inline]
    fn gap_within(&self, walls: Rect) -> i32 {
        ((walls.edge(self.dir) - self.rect.edge(self.dir)) * self.dir.sign()).max(0)
    }

    #[inline]
    fn width(&self, obstacle: Rect) -> i32 {
        self.rect.intersection(obstacle).size()[1 - self.dir.axis()]
    }
}

impl Scene<'_> {
    /// The nearest obstacle that refuses the sweep, chosen as [`Stop`](super::Stop) says.
    #[inline(always)]
    pub(super) fn first_contact(&self, sweep: Sweep) -> Option<Contact> {
        let mut first: Option<Contact> = None;
        self.contacts(
            sweep,
            #[inline(always)]
            |contact| match &mut first {
                Some(first) if contact.gap > first.gap => {}
                Some(first) if contact.gap == first.gap => {
                    let climb = if first.climb != 0 { first.climb } else { contact.climb };
                    let named = if contact.priority > first.priority { contact } else { *first };
                    *first = Contact { climb, ..named };
                }
                _ => first = Some(contact),
            },
        );
        first
    }

    /// Tells `found` of obstacles that refuse the sweep: all the nearest ones, and maybe others.
    #[inline(always)]
    pub(super) fn contacts(&self, sweep: Sweep, mut found: impl FnMut(Contact)) {
        if self.world.bodies.indexes.any_solid {
            for contact in self.sprite_contacts(sweep) {
                found(contact);
            }
        }
        self.tile_contacts(sweep, &mut found);
        if sweep.gap_within(self.world.walls) < sweep.reach
            && let Some(contact) = self.edge_contact(sweep)
        {
            found(contact);
        }
    }

    #[inline(never)]
    fn sprite_contacts(&self, sweep: Sweep) -> smallvec::SmallVec<[Contact; 4]> {
        let bodies = &self.world.bodies;
        let contact = |at: usize| {
            let (rect, id) = (bodies[at].hitbox(), bodies.ids[at]);
            let refuses = at != self.asker
                && sweep.gap(rect) >= 0
                && self.sprite_refuses(at, sweep.mover, sweep.dir);
            let contact = Contact::new(Obstacle::Sprite(id), sweep.gap(rect), sweep.width(rect));
            refuses.then_some(Contact { priority: bodies[at].priority, ..contact })
        };
        bodies.solids_in(sweep.lane()).into_iter().filter_map(|at| contact(at as usize)).collect()
    }

    pub(super) fn sprite_refuses(&self, at: usize, mover: &Body, dir: Dir) -> bool {
        let (rect, obstacles) = (self.world.bodies[at].hitbox(), self.obstacles);
        obstacles.stacks.refuses(at, &Step { mover, dir, rect, obstacles })
    }

    /// Visits only the lines of cells that the leading edge enters, up to the first that refuses.
    #[inline(always)]
    fn tile_contacts(&self, sweep: Sweep, found: &mut impl FnMut(Contact)) {
        let (grid, Sweep { rect, dir, reach, .. }) = (self.obstacles.grid, sweep);
        let (along, across, sign) = (dir.axis(), 1 - dir.axis(), dir.sign());
        let leading = rect.edge(dir) - sign.max(0);
        let last = grid.line(along, leading + sign * reach);
        // A tile that fills part of its cell can lie ahead in the line that the edge is in.
        let mut line = match grid.classes.has(Class::SHAPED) {
            true => grid.line(along, leading + sign) - sign,
            false => grid.line(along, leading),
        };
        if line == last {
            return;
        }
        let first_across = grid.line(across, rect.pos()[across]).max(0);
        let last_across = grid.line(across, rect.end()[across] - 1).min(grid.size[across] - 1);
        let mut stopped = false;
        while line != last && !stopped {
            line += sign;
            if line as u32 >= grid.size[along] as u32 {
                continue;
            }
            for other in first_across..last_across + 1 {
                let cell =
                    if along == 0 { IVec2::new(line, other) } else { IVec2::new(other, line) };
                if let Some(contact) = self.tile_contact(sweep, cell) {
                    stopped = true;
                    found(contact);
                }
            }
        }
    }

    #[inline(always)]
    fn tile_contact(&self, sweep: Sweep, cell: IVec2) -> Option<Contact> {
        let class = self.obstacles.grid.class(cell);
        if !class.has(Class::FILLED) {
            return None;
        }
        if class.has(Class::SHAPED.and(Class::ASKED)) {
            return self.ask_tile(sweep, cell);
        }
        let rect = self.obstacles.grid.rect(cell);
        let gap = sweep.gap(rect);
        (gap >= 0).then(|| Contact::new(Obstacle::Tile(cell), gap, sweep.width(rect)))
    }

    #[inline(never)]
    fn ask_tile(&self, sweep: Sweep, cell: IVec2) -> Option<Contact> {
        let (tile, rect) = (self.obstacles.tiles.at(cell), self.obstacles.grid.rect(cell));
        let (shape, along) = (tile.shape(), sweep.dir.axis());
        let (mut pos, mut size) = (sweep.rect.pos(), sweep.rect.size());
        (pos[along], size[along]) = (rect.pos()[along], rect.size()[along]);
        let ahead = shape.within_cell(rect, Rect::at(pos, size));
        let gap = sweep.gap(ahead);
        if ahead.is_empty() || !(0..sweep.reach).contains(&gap) {
            return None;
        }

        let flush = sweep.rect.moved(sweep.dir.unit() * gap);
        let entered = Sweep { rect: flush, reach: 1, ..sweep }.lane();
        let mut contact = Contact::new(
            Obstacle::Tile(cell),
            gap,
            shape.within_cell(rect, entered).size()[1 - along],
        );
        let (steepness, floor) =
            (shape.steepness(rect.size()), matches!(shape, Shape::Floor { .. }));
        let onto_face = if floor { Dir::Down } else { Dir::Up };
        let mut dir = sweep.dir;
        if along == 0 && steepness * dir.sign() > 0 {
            let column = shape.within_cell(rect, Rect { y: rect.y, h: rect.h, ..entered });
            let depth = -Sweep { rect: flush, dir: onto_face, ..sweep }.gap(column);
            if depth <= steepness.abs() {
                (dir, contact.climb) = (onto_face, -onto_face.sign() * depth);
            }
        } else if floor && dir == Dir::Down {
            contact.steepness = steepness;
        }
        contact.priority = tile.priority();
        let step = Step { mover: sweep.mover, dir, rect, obstacles: self.obstacles };
        tile.refuses(&step).then_some(contact)
    }

    #[cold]
    fn edge_contact(&self, sweep: Sweep) -> Option<Contact> {
        let World { walls, openings, .. } = self.world;
        let flush = sweep.rect.moved(sweep.dir.unit() * sweep.gap_within(*walls));
        let beyond = Sweep { rect: flush, reach: 1, ..sweep }.lane();
        let entered = openings.iter().filter(|opening| opening.overlaps(beyond));
        let parts = entered.clone().map(|opening| opening.intersection(beyond));
        let open = parts.map(|part| part.w * part.h).sum::<i32>() >= beyond.w * beyond.h;
        let limit = Rect::default().grown(Terrain::MAX_COORDINATE);
        let depths = entered.map(|opening| sweep.gap_within(opening.intersection(limit)));
        let gap = depths.min().filter(|_| open).unwrap_or(sweep.gap_within(*walls));
        (gap < sweep.reach).then(|| Contact::new(Obstacle::Edge, gap, sweep.width(sweep.rect)))
    }
}
