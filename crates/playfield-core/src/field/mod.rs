//! The playfield: sprites, tiles and bullets, and the order in which they tick.

mod camera;
mod rooms;
mod surroundings;
mod tick;
mod turn;
mod world;

pub use camera::Camera;
pub(crate) use camera::blended;
pub use rooms::Rooms;
pub(crate) use world::World;

use crate::art::{BoxRole, Sheets};
use crate::level::{CellKind, Level, Scenery, Terrain};
use crate::motion::Obstacles;
use crate::overlap::Overlaps;
use crate::state::{Scratch, clone_in_place};
use crate::stock::StockTile;
use crate::{
    Behaviour, Body, Bullets, Effects, Error, Event, Id, Look, Name, Rect, Result, Rng, Scene,
};
use crate::{Tags, Tile, TileMap, Unhashed};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// What a playfield starts from, beside its level. A game's `Setup` dereferences to one.
#[derive(Clone, Debug, Default)]
pub struct Kit {
    /// The seed of the playfield's random numbers.
    pub seed: u64,
    /// The game's sprite sheets.
    pub sheets: Sheets,
}

/// Sprites that run stacks of type `B`, on a map of tiles of type `T`, with bullets and a camera.
///
/// ```
/// # use playfield_core::{stock::*, *};
/// let mut field = Playfield::new(&Kit::default(), Rect::new(0, 0, 320, 180));
/// let rock = field.spawn(Body::new(Rect::new(0, 0, 8, 8)).moving(vec2(1.5, 0.0)), Drift);
/// for _ in 0..10 {
///     field.tick(&Input::default());
/// }
/// assert_eq!(field[rock].pos, ivec2(15, 0));
/// ```
#[derive(Serialize, Deserialize)]
pub struct Playfield<B, T = StockTile> {
    world: World,
    stacks: Vec<B>,
    overlaps: Overlaps,
    /// The map.
    pub tiles: TileMap<T>,
    /// The bullets.
    pub bullets: Bullets,
    /// What is shown of it.
    pub camera: Camera,
    /// Whether the level's tile objects and entities are drawn as scenery. Turn it off if the
    /// game spawns them as sprites.
    pub shows_objects: bool,
    level_name: Unhashed<Name>,
    /// The middle of the player's feet at the start.
    start: IVec2,
    exact_start: bool,
    scenery: Unhashed<Arc<Scenery>>,
    #[serde(skip)]
    lists: Scratch<tick::Lists>,
}

clone_in_place!(Playfield<B, T> {
    world, stacks, overlaps, tiles, bullets, camera, shows_objects, level_name, start, exact_start, scenery, lists
});

impl<B: Behaviour> Playfield<B> {
    /// A playfield with no tiles, whose sprites can leave its `area`.
    pub fn new(kit: &Kit, area: Rect) -> Self {
        Self::empty(kit, area)
    }

    /// A playfield of `level`, with the [stock tile](StockTile::of) for each cell.
    pub fn from_level(kit: &Kit, level: &Level) -> Result<Self> {
        Self::with_tiles(kit, level, StockTile::of)
    }
}

impl<B: Behaviour, T: Tile> Playfield<B, T> {
    fn empty(kit: &Kit, area: Rect) -> Self {
        let area = area.intersection(Rect::default().grown(Terrain::MAX_COORDINATE));
        Self {
            world: World::new(kit, area),
            stacks: Vec::new(),
            overlaps: Overlaps::default(),
            tiles: TileMap::default(),
            bullets: Bullets::default(),
            camera: Camera::new(area),
            start: area.pos() + area.size() / 2,
            exact_start: false,
            shows_objects: true,
            level_name: Unhashed::default(),
            scenery: Unhashed::default(),
            lists: Scratch::default(),
        }
    }

    /// A playfield of `tiles`, outside which all is solid.
    pub fn on_map(kit: &Kit, tiles: TileMap<T>) -> Self {
        let mut field = Self::empty(kit, tiles.grid.0.area);
        (field.world.walls, field.tiles) = (field.world.area, tiles);
        field
    }

    /// A playfield of `level`, with the tile that `tile` makes of each kind of cell.
    pub fn with_tiles(
        kit: &Kit,
        level: &Level,
        tile: impl FnMut(&CellKind) -> Result<T>,
    ) -> Result<Self> {
        let in_file = |error: Error| error.in_file(&level.file);
        let mut field = Self::empty(kit, level.area);
        field.tiles = TileMap::from_terrain(&level.terrain, tile).map_err(in_file)?;
        (field.world.walls, field.scenery) = (field.world.area, Unhashed(level.scenery.clone()));
        field.level_name = Unhashed(Name::new(&level.name));
        (field.start, field.exact_start) = (level.start.unwrap_or(field.start), level.exact_start);
        Ok(field)
    }

    /// A player's body of `w` by `h`, with its feet at the level's start or else at the middle.
    /// A start that an editor put within a wall is moved to the nearest free place.
    pub fn start(&self, w: i32, h: i32) -> Body {
        let mut body = Body::new(Rect::new(0, 0, w, h)).mover().tagged(Tags::PLAYER);
        body.pos = self.start - IVec2::new(body.size().x / 2, body.size().y);
        if !self.exact_start {
            body.pos = body.pos.min(self.area().end() - body.size()).max(self.area().pos());
            body.pos += self.scene().way_out(&body, i32::MAX).unwrap_or_default();
        }
        body
    }

    /// A body that shows `sheet` with its hitbox's middle at `centre`. The hitbox is the sheet's
    /// `body` slice, or else the whole picture.
    pub fn body_of(&self, sheet: impl Into<Name>, centre: Vec2) -> Body {
        let mut look = Look::new(sheet);
        let sheet = self.sheets().get(look.sheet());
        let picture = sheet.map_or(IVec2::splat(16), |sheet| sheet.size);
        let frame = sheet.and_then(|sheet| sheet.frames.first());
        let slice =
            frame.and_then(|frame| frame.boxes.iter().find(|named| named.role == BoxRole::Body));
        let hitbox = slice.map_or(Rect::at(IVec2::ZERO, picture), |named| named.rect);
        let doubled_pivot = frame.and_then(|frame| frame.pivot).map_or(picture, |pivot| pivot * 2);
        look.offset = -hitbox.pos() - ((hitbox.size() - doubled_pivot) >> 1_i32);
        Body::centred(centre, hitbox.w, hitbox.h).showing(look)
    }

    /// Adds a sprite, which first runs in the next tick.
    pub fn spawn(&mut self, body: Body, stack: B) -> Id {
        let id = self.world.bodies.push(body);
        self.stacks.push(stack);
        self.world.follow_parent(self.stacks.len() - 1);
        if body.has(Tags::PLAYER) && self.camera.target.is_none_or(|old| self.body(old).is_none()) {
            self.camera.target = Some(id);
            self.camera.cut_to(&self.world.bodies[self.stacks.len() - 1]);
        }
        id
    }

    /// Puts a sprite somewhere else at once, at rest, with what is attached to it and the camera
    /// if that follows it.
    pub fn teleport(&mut self, id: Id, pos: IVec2) {
        let Some(body) = self.body_mut(id) else { return };
        body.teleport(pos);
        body.vel = Vec2::ZERO;
        let body = *body;
        (0..self.stacks.len()).for_each(|at| self.world.follow_parent(at));
        if self.camera.target == Some(id) {
            self.camera.cut_to(&body);
        }
    }

    /// Removes a sprite and what is attached to it. Says whether it was there.
    pub fn remove(&mut self, id: Id) -> bool {
        self.world.bodies.find_live(id).map(|at| self.world.bodies.remove(at)).is_some()
    }

    /// A sprite's body, unless it has been removed. Indexing by the id panics in that case.
    #[inline]
    pub fn body(&self, id: Id) -> Option<&Body> {
        self.world.bodies.find_live(id).map(|at| &self.world.bodies[at])
    }

    /// A sprite's body, to change. A solid that is moved this way carries and pushes nothing.
    #[inline]
    pub fn body_mut(&mut self, id: Id) -> Option<&mut Body> {
        let at = self.world.bodies.find_live(id)?;
        self.world.bodies.indexes.changed(at, true);
        Some(&mut self.world.bodies[at])
    }

    /// A sprite's stack.
    pub fn stack(&self, id: Id) -> Option<&B> {
        self.world.bodies.find_live(id).map(|at| &self.stacks[at])
    }

    /// A sprite's stack, to change a layer or swap it for another.
    pub fn stack_mut(&mut self, id: Id) -> Option<&mut B> {
        self.world.bodies.find_live(id).map(|at| &mut self.stacks[at])
    }

    /// A sprite's body and stack, even if it has been removed since the last tick began.
    pub fn remains(&self, id: Id) -> Option<(&Body, &B)> {
        self.world.bodies.find(id).map(|at| (&self.world.bodies[at], &self.stacks[at]))
    }

    /// Each sprite, in the order of spawning.
    pub fn sprites(&self) -> impl Iterator<Item = (Id, &Body, &B)> {
        let bodies = &self.world.bodies;
        let all = bodies.ids.iter().zip(&bodies.list).zip(&self.stacks);
        all.filter(|((_, body), _)| !bodies.is_gone(body))
            .map(|((&id, body), stack)| (id, body, stack))
    }

    /// The next event of the last tick that the game has not taken yet.
    #[inline]
    pub fn next_event(&mut self) -> Option<Event> {
        let event = *self.world.events.get(self.world.events_taken as usize)?;
        self.world.events_taken += 1;
        Some(event)
    }

    /// All events of the last tick, in order, whether taken or not.
    pub fn events(&self) -> &[Event] {
        &self.world.events
    }

    /// Queries by point, box and ray.
    pub fn scene(&self) -> Scene<'_> {
        let obstacles = Obstacles::new(&self.tiles, &self.stacks);
        Scene { world: &self.world, obstacles, asker: usize::MAX }
    }

    /// The pixels that play takes place in.
    pub fn area(&self) -> Rect {
        self.world.area
    }

    /// Lets movers through the level's edge into `area`, which adjoins it: the next room, say.
    pub fn open_edge(&mut self, area: Rect) {
        self.world.openings.push(area);
    }

    /// How many ticks it has run.
    pub fn ticks(&self) -> u64 {
        self.world.ticks
    }

    /// Its random numbers.
    pub fn rng(&mut self) -> &mut Rng {
        &mut self.world.rng
    }

    /// Sounds, particles, flashes and shakes.
    pub fn effects(&mut self) -> &mut Effects {
        &mut self.world.effects
    }

    /// What there is to draw and to play of its effects. It is not for a tick to read.
    #[doc(hidden)]
    pub fn shown(&self) -> &crate::effects::Shown {
        self.world.effects.shown()
    }

    /// Hit-stop: in the next `ticks` only effects move. An action that is pressed meanwhile, and
    /// still held, counts as pressed in the tick after.
    pub fn freeze(&mut self, ticks: u32) {
        self.world.frozen = self.world.frozen.max(ticks);
    }

    /// The sheets that its sprites animate by.
    pub fn sheets(&self) -> &Sheets {
        &self.world.sheets
    }

    /// The name of its level.
    pub fn level_name(&self) -> Name {
        self.level_name.0
    }

    /// What its level looks like.
    pub fn scenery(&self) -> &Scenery {
        &self.scenery.0
    }
}

impl<B: Behaviour, T: Tile> std::ops::Index<Id> for Playfield<B, T> {
    type Output = Body;

    #[track_caller]
    fn index(&self, id: Id) -> &Body {
        self.body(id).expect("the sprite has been removed")
    }
}

impl<B: Behaviour, T: Tile> std::ops::IndexMut<Id> for Playfield<B, T> {
    #[track_caller]
    fn index_mut(&mut self, id: Id) -> &mut Body {
        self.body_mut(id).expect("the sprite has been removed")
    }
}
