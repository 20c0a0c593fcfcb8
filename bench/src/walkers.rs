//! Boxes that walk, fall, jump now and then and turn at walls.

use crate::race::{Report, plain};
use macroquad_platformer::{Actor, World};
use playfield::*;

pub const MAP: IVec2 = ivec2(512, 256);
pub const SIZE: IVec2 = ivec2(12, 14);
pub const GRAVITY: f32 = 0.375;
const TOP_FALL: f32 = 8.0;
const JUMP: f32 = -6.0;

#[state]
#[derive(Copy)]
pub struct Walker {
    pub number: u32,
    pub gravity: f32,
}

impl Behaviour for Walker {
    #[inline]
    fn tick(&mut self, me: &mut Me) {
        if me.move_x(me.vel.x).is_some() {
            me.vel.x = -me.vel.x;
        }
        me.vel.y = (me.vel.y + self.gravity).min(TOP_FALL);
        if me.move_y(me.vel.y).is_some() {
            me.vel.y = rebound(me.vel.y, self.number, me.ticks());
        }
    }
}

/// The speed after a stop along y: one landing in 64 is a jump.
#[inline]
pub fn rebound(speed: f32, walker: u32, tick: u64) -> f32 {
    let roll = walker.wrapping_mul(0x9e37_79b1) ^ (tick as u32).wrapping_mul(0x85eb_ca6b);
    if speed > 0.0 && roll.wrapping_mul(0xc2b2_ae35) >> 26 == 0 { JUMP } else { 0.0 }
}

/// Which cells are solid, row by row: a border, and floors and walls until 15% are.
pub fn cells(size: IVec2) -> Vec<bool> {
    let (whole, mut rng) = (Rect::at(IVec2::ZERO, size), Rng::new(1));
    let mut cells: Vec<_> = whole.points().map(|cell| !whole.grown(-1).contains(cell)).collect();
    let mut solid = cells.iter().filter(|&&solid| solid).count();
    while solid < cells.len() * 15 / 100 {
        let corner = ivec2(rng.int(1..size.x - 1), rng.int(1..size.y - 1));
        let extent =
            if rng.chance(0.25) { ivec2(1, rng.int(3..11)) } else { ivec2(rng.int(4..21), 1) };
        for cell in Rect::at(corner, extent).intersection(whole).points() {
            solid += usize::from(!std::mem::replace(
                &mut cells[(cell.y * size.x + cell.x) as usize],
                true,
            ));
        }
    }
    cells
}

/// An empty playfield whose solid cells are each one of `solids`.
pub fn map<B: Behaviour>(size: IVec2, solids: &[Shape]) -> Playfield<B, Shape> {
    let (cells, kinds) = (cells(size), [&[Shape::Empty], solids].concat());
    let kind = |cell: IVec2| match (cell.y * size.x + cell.x) as usize {
        i if cells[i] => 1 + i % solids.len(),
        _ => 0,
    };
    Playfield::on_map(&Kit::default(), TileMap::from_fn(IVec2::splat(16), size, kinds, kind))
}

/// A walker's body in a random free cell.
pub fn body<B: Behaviour>(field: &mut Playfield<B, Shape>) -> Body {
    loop {
        let size = field.tiles.size();
        let cell = ivec2(field.rng().int(1..size.x - 1), field.rng().int(1..size.y - 1));
        if field.tiles.get(cell) == Some(&Shape::Empty) {
            let speed = field.rng().int(256..769) * (field.rng().int(0..2) * 2 - 1);
            return Body::new(Rect::at(cell * 16 + ivec2(2, 1), SIZE))
                .moving(vec2(speed as f32 / 256.0, 0.0));
        }
    }
}

/// Adds walkers and lets them settle, so that every rival starts in the steady state.
pub fn settled(mut field: Playfield<Walker, Shape>, count: usize) -> Playfield<Walker, Shape> {
    for number in 0..count as u32 {
        let body = body(&mut field);
        field.spawn(body, Walker { number, gravity: GRAVITY });
    }
    (0..300).for_each(|_| field.tick(&Input::default()));
    field
}

/// The same walkers in macroquad-platformer.
pub struct Peer {
    world: World,
    walkers: Vec<(Actor, Vec2)>,
    ticks: u64,
}

impl Peer {
    pub fn new(field: &Playfield<Walker, Shape>) -> Self {
        use macroquad_platformer::Tile::{Empty, Solid};
        let (mut world, size) = (World::new(), field.tiles.size());
        let tiles = cells(size).into_iter().map(|solid| if solid { Solid } else { Empty });
        world.add_static_tiled_layer(tiles.collect(), 16.0, 16.0, size.x as usize, 1);
        let walker = |(_, body, _): (Id, &Body, _)| {
            (world.add_actor(body.pos.as_vec2().to_array().into(), SIZE.x, SIZE.y), body.vel)
        };
        let walkers = field.sprites().map(walker).collect();
        Self { world, walkers, ticks: field.ticks() }
    }

    pub fn tick(&mut self, gravity: f32) {
        self.ticks += 1;
        for (number, (actor, vel)) in (0..).zip(&mut self.walkers) {
            if !self.world.move_h(*actor, vel.x) {
                vel.x = -vel.x;
            }
            vel.y = (vel.y + gravity).min(TOP_FALL);
            if !self.world.move_v(*actor, vel.y) {
                vel.y = rebound(vel.y, number, self.ticks);
            }
        }
    }
}

/// The two round fractions differently, so they are compared at whole speeds.
fn agree() -> bool {
    let mut field = map(MAP, &[Shape::Full]);
    for number in 0..1000 {
        let body = body(&mut field);
        field.spawn(body.moving(body.vel.round()), Walker { number, gravity: 1.0 });
    }
    let mut peer = Peer::new(&field);
    (0..600).all(|_| {
        field.tick(&Input::default());
        peer.tick(1.0);
        let theirs = peer.walkers.iter().map(|(actor, _)| peer.world.actor_pos(*actor).to_array());
        field.sprites().map(|(_, body, _)| body.pos.as_vec2().to_array()).eq(theirs)
    })
}

pub fn race(report: &mut Report, case: &str, size: IVec2, count: usize) {
    let mut field = settled(map(size, &[Shape::Full]), count);
    let mut peer = Peer::new(&field);
    let ours = plain("playfield", || field.tick(&Input::default()));
    report.race(case, count, vec![ours, plain("macroquad-platformer", || peer.tick(GRAVITY))]);
}

pub fn run(report: &mut Report) {
    if !agree() {
        report.disagree("at whole speeds", "macroquad-platformer differs");
    }
    race(report, "1k", MAP, 1000);
    race(report, "10k", MAP, 10_000);
}
