use super::Playfield;
use crate::level::Level;
use crate::state::clone_in_place;
use crate::stock::StockTile;
use crate::{Behaviour, Body, Dir, Error, Id, Name, Rect, Result, Shape, Tile};
use glam::IVec2;
use serde::{Deserialize, Serialize};
use std::ops::{Deref, DerefMut};

/// Several playfields, of which one runs at a time. The others wait just as they were left.
///
/// It dereferences to the room that runs. Rooms that adjoin in an LDtk world are open to each
/// other wherever the far side is not a wall.
///
/// ```
/// # use playfield_core::{level::Level, *};
/// # let level = |name: &str| Level { name: name.into(), area: Rect::new(0, 0, 99, 99), ..Level::default() };
/// # let (kit, levels) = (Kit::default(), [level("hall"), level("cellar")]);
/// let mut rooms = Rooms::<()>::new(&levels, |level| Playfield::from_level(&kit, level))?;
/// let body = rooms.start(12, 14);
/// let mut player = rooms.spawn(body, ());
/// rooms.tick(&Input::default());
/// player = rooms.follow(player).unwrap_or(player);
/// player = rooms.send(player, "cellar", None).unwrap_or(player);
/// assert_eq!(rooms.level_name(), "cellar".into());
/// # Ok::<(), Error>(())
/// ```
#[derive(Serialize, Deserialize)]
pub struct Rooms<B, T = StockTile> {
    fields: Vec<Playfield<B, T>>,
    sites: Vec<Option<Site>>,
    current: u32,
}

clone_in_place!(Rooms<B, T> { fields, sites, current });

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Site {
    plane: (Name, i32),
    pos: IVec2,
}

impl<B: Behaviour, T: Tile> Rooms<B, T> {
    /// The playfield that `build` makes of each level. The first level with a start runs first.
    pub fn new(
        levels: &[Level],
        build: impl FnMut(&Level) -> Result<Playfield<B, T>>,
    ) -> Result<Self> {
        if levels.is_empty() {
            return Err(Error::new("there must be at least one room"));
        }
        let site = |level: &Level| {
            let site = level.site.as_ref()?;
            Some(Site { plane: (Name::new(&site.world), site.depth), pos: site.pos })
        };
        let mut rooms = Self {
            fields: levels.iter().map(build).collect::<Result<_>>()?,
            sites: levels.iter().map(site).collect(),
            current: levels.iter().position(|level| level.start.is_some()).unwrap_or(0) as u32,
        };
        for room in 0..levels.len() {
            let doors = rooms.neighbours(room).flat_map(|(other, shift)| {
                let (here, there) = (rooms.fields[room].area().moved(-shift), &rooms.fields[other]);
                doorways(here, there).into_iter().map(move |door| door.moved(shift))
            });
            rooms.fields[room].world.openings = doors.collect();
        }
        Ok(rooms)
    }

    /// Every room, in the order of the levels.
    pub fn all(&self) -> &[Playfield<B, T>] {
        &self.fields
    }

    /// If the sprite's middle has crossed into an adjoining room, takes it there and runs that
    /// room from now on. Returns its id in that room. Call it after each tick.
    pub fn follow(&mut self, id: Id) -> Option<Id> {
        let body = *self.body(id)?;
        let (pos, half) = (body.hitbox().pos(), body.size() / 2);
        let holds =
            |&(room, shift): &(usize, IVec2)| self.fields[room].area().contains(pos + half - shift);
        let outside = (!self.area().contains(pos + half)).then_some(self.current as usize)?;
        let (room, shift) = self.neighbours(outside).find(holds)?;
        if !body.mover {
            return self.transfer(id, room, pos - shift, pos - shift);
        }
        // This room knew nothing of that one's obstacles, so the part of the move that lay there is
        // made again. It went along x first.
        let area = self.fields[room].area().moved(shift - half);
        let came_sideways = !(self.area().x..self.area().right()).contains(&(pos + half).x);
        let set_out = body.previous.map_or(pos, |(from, _)| from);
        let from = if came_sideways { set_out } else { set_out.with_x(pos.x) };
        self.transfer(id, room, from.clamp(area.pos(), area.end() - 1) - shift, pos - shift)
    }

    /// Takes a sprite to the level of this name, with its feet at `feet` or else at that level's
    /// start, and runs that room from now on. Returns its id there, if there is such a room.
    pub fn send(&mut self, id: Id, level: impl Into<Name>, feet: Option<IVec2>) -> Option<Id> {
        let (level, size) = (level.into(), self.body(id)?.size());
        let room = self.fields.iter().position(|field| field.level_name() == level)?;
        let at_feet = |feet: IVec2| feet.saturating_sub(IVec2::new(size.x / 2, size.y));
        let pos = feet.map_or_else(|| self.fields[room].start(size.x, size.y).pos, at_feet);
        self.transfer(id, room, pos, pos)
    }

    /// Puts a sprite at `entry` with all that is attached to it, and moves it on toward `goal`.
    fn transfer(&mut self, id: Id, room: usize, entry: IVec2, goal: IVec2) -> Option<Id> {
        let mut family: Vec<(Id, Body, B)> = Vec::new();
        for (member, body, stack) in self.sprites() {
            if member == id || family.iter().any(|&(parent, ..)| body.parent() == Some(parent)) {
                family.push((member, *body, stack.clone()));
            }
        }
        self.remove(id);
        self.current = room as u32;
        let mut moved: Vec<(Id, Id)> = Vec::new();
        for (old, mut body, stack) in family {
            let new_id = |parent| Some(moved.iter().find(|ids| ids.0 == parent)?.1);
            body.parent = body.parent.and_then(|(parent, offset)| Some((new_id(parent)?, offset)));
            body.pos = entry;
            let new = self.spawn(body, stack);
            if old == id && entry != goal {
                self.act(new, |me| {
                    me.move_x((goal.x - me.pos.x) as f32);
                    me.move_y((goal.y - me.pos.y) as f32);
                });
            }
            moved.push((old, new));
        }
        Some(moved.first()?.1)
    }

    /// The rooms that touch `room`, each with where its pixel (0, 0) is in `room`.
    fn neighbours(&self, room: usize) -> impl Iterator<Item = (usize, IVec2)> {
        (0..self.fields.len()).filter(move |&other| other != room).filter_map(move |other| {
            let (here, there) = (self.sites[room]?, self.sites[other]?);
            let shift = there.pos.saturating_sub(here.pos);
            let touches =
                self.fields[room].area().grown(1).overlaps(self.fields[other].area().moved(shift));
            (here.plane == there.plane && touches).then_some((other, shift))
        })
    }
}

/// The strips of `room` that can be entered from `here`, which adjoins it.
fn doorways<B: Behaviour, T: Tile>(here: Rect, room: &Playfield<B, T>) -> Vec<Rect> {
    let (area, tiles) = (room.area(), &room.tiles);
    let facing = |&dir: &Dir| here.edge(dir) == area.edge(dir.opposite());
    let Some(dir) = Dir::ALL.into_iter().find(facing) else { return Vec::new() };
    let border = here.moved(dir.unit()).intersection(area);
    let is_wall = |tile: &T| tile.is_plain() && tile.shape() == Shape::Full;
    let open =
        tiles.cells_in(border).points().filter(|&cell| !tiles.get(cell).is_some_and(is_wall));
    let strip = |cell| match (tiles.rect(cell), dir.axis()) {
        (cell, 0) => Rect { x: area.x, w: area.w, ..cell },
        (cell, _) => Rect { y: area.y, h: area.h, ..cell },
    };
    if tiles.cells_in(border).is_empty() { vec![area] } else { open.map(strip).collect() }
}

impl<B, T> Deref for Rooms<B, T> {
    type Target = Playfield<B, T>;

    fn deref(&self) -> &Self::Target {
        &self.fields[self.current as usize]
    }
}

impl<B, T> DerefMut for Rooms<B, T> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.fields[self.current as usize]
    }
}
