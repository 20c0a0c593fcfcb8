//! Seeded random worlds.

use crate::stage::*;
use playfield::input::*;
use playfield::{stock::*, *};

/// How many moves a random test makes: `PLAYFIELD_MOVES`, or else a quick number.
pub fn moves() -> u64 {
    std::env::var("PLAYFIELD_MOVES")
        .map_or(100_000, |moves| moves.parse().expect("PLAYFIELD_MOVES is a whole number"))
}

pub fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    *rng.pick(items).expect("there are items")
}

/// A number from 1 to `most`, more often small than large.
pub fn length(rng: &mut Rng, most: i32) -> i32 {
    let most = pick(rng, &[most / 8, most / 3, most]);
    rng.int(1..most + 1)
}

/// A box within `area` with sides of at most `most`.
pub fn rect_in(rng: &mut Rng, area: IVec2, most: i32) -> Rect {
    let size = ivec2(length(rng, most), length(rng, most)).min(area);
    Rect::at(ivec2(rng.int(0..area.x - size.x + 1), rng.int(0..area.y - size.y + 1)), size)
}

pub fn speed(rng: &mut Rng) -> f32 {
    let most = pick(rng, &[0.0, 1.0, 4.0, 4.0, 20.0, 20.0, 80.0, 500.0]);
    let speed = rng.float(-most..most);
    if rng.chance(0.3) { speed.round() } else { speed }
}

fn shape(rng: &mut Rng, cell: IVec2) -> Shape {
    let mut height = || {
        let any = rng.int(0..cell.y + 1);
        pick(rng, &[0, cell.y, any, any])
    };
    let (left, right) = (height(), height());
    match rng.int(0..5) {
        0 => Shape::Full,
        1 => Shape::Part(rect_in(rng, cell, cell.max_element())),
        2 => Shape::Ceiling { left, right },
        _ => Shape::Floor { left, right },
    }
}

/// A map of about 400 by 300 pixels, of walls and ledges of any shape.
pub struct Map {
    pub cell: IVec2,
    pub size: IVec2,
    pub tiles: Vec<StockTile>,
}

impl Map {
    pub fn new(rng: &mut Rng) -> Self {
        let cell = pick(rng, &[(16, 16), (16, 16), (8, 8), (7, 20), (24, 9), (32, 32)]).into();
        let (size, density) = (ivec2(400, 300) / cell, pick(rng, &[0.02, 0.08, 0.25]));
        // A map with no slopes, or no shapes at all, takes other paths through the engine.
        let variety = rng.int(0..8);
        let tile = |_| {
            let shape = match (variety, shape(rng, cell)) {
                (0, _) | (1, Shape::Floor { .. } | Shape::Ceiling { .. }) => Shape::Full,
                (_, shape) => shape,
            };
            let filled = pick(rng, &[StockTile::Wall(shape), StockTile::Ledge(shape, OneWay)]);
            if rng.chance(density) { filled } else { StockTile::Air }
        };
        Self { cell, size, tiles: (0..size.x * size.y).map(tile).collect() }
    }

    pub fn stage(&self, mirrored: bool) -> Stage {
        Stage::new(self.cell, self.size, &self.tiles, mirrored)
    }
}

/// Whether `rect` has a pixel in a tile that refuses from every side and never changes.
pub fn in_wall(field: &Field, rect: Rect) -> bool {
    let is_wall =
        |cell| matches!(field.tiles.get(cell), Some(StockTile::Wall(_) | StockTile::Belt(..)));
    field.scene().tiles_in(rect).any(is_wall)
}

/// A world crowded with players, crates, lifts and every stock tile, none within a wall.
pub fn crowd(seed: u64, mirrored: bool) -> Stage {
    let rng = &mut Rng::new(seed);
    let mut map = Map::new(rng);
    for _ in 0..map.tiles.len() / 20 {
        let at = rng.int(0..map.tiles.len() as i32) as usize;
        map.tiles[at] = tile(pick(rng, b"><HH~S^CB*").into());
    }
    let (mut stage, area) = (map.stage(mirrored), map.cell * map.size);
    let tuning = PlatformerTuning {
        air_jumps: 1,
        wall_slide: Some(1.0),
        wall_jump: Some(2.0),
        ..Default::default()
    };
    for _ in 0..60 {
        let body = Body::new(rect_in(rng, area, 48)).in_groups(Groups::ALL).noticing(Groups::ALL);
        let path = stage.path(rng.int(-150..150), rng.int(-150..150), rng.float(0.2..9.0));
        let (body, actor) = match rng.int(0..8) {
            0 => (body.solid(), Actor::Lift(path)),
            1 => (body.solid(), Actor::OneWayLift(path, OneWay)),
            2..5 => (body.mover().solid().tagged(Tags::PUSHABLE), faller()),
            5 => (body.mover().moving(vec2(speed(rng), speed(rng))), faller()),
            _ => (body.mover().tagged(Tags::PLAYER), hero(tuning)),
        };
        let place = stage.area(body.hitbox());
        let taken = stage.field.scene().sprites_in(place, Groups::ALL).next().is_some();
        if !taken && !in_wall(&stage.field, place) {
            stage.spawn(body, actor);
        }
    }
    stage
}

/// What the players of a crowd hold in a tick.
pub fn actions(seed: u64, tick: u64) -> Vec<Action> {
    let mut rng = Rng::new(seed << 20 | (tick / 12));
    [LEFT, RIGHT, UP, DOWN, JUMP].into_iter().filter(|_| rng.chance(0.4)).collect()
}
