//! What holds in any world. Raise `PLAYFIELD_MOVES` for a longer search.

use crate::random::*;
use crate::reference::{Block, Reference};
use crate::stage::*;
use playfield::{stock::*, *};

const MOVES_PER_WORLD: u64 = 200;

/// One body and some lifts, in the reference, in the engine and in the engine's mirror image.
struct Trial {
    reference: Reference,
    stages: [Stage; 2],
    body: Id,
    lifts: Vec<Id>,
}

impl Trial {
    fn new(rng: &mut Rng) -> Self {
        let map = Map::new(rng);
        let area = Rect::at(IVec2::ZERO, map.cell * map.size);
        let tile = |(at, tile): (IVec2, &StockTile)| Block {
            rect: Rect::at(at * map.cell, map.cell),
            shape: tile.shape(),
            one_way: matches!(tile, StockTile::Ledge(..)),
        };
        let tiles = Rect::at(IVec2::ZERO, map.size).points().zip(&map.tiles).map(tile).collect();
        let count = rng.int(0..5);
        let lift = |_| Block {
            rect: rect_in(rng, area.size(), 120),
            shape: Shape::Full,
            one_way: rng.chance(0.4),
        };
        let (lifts, walks) = ((0..count).map(lift).collect(), rng.chance(0.9));
        let mut reference =
            Reference { area, cell: map.cell, tiles, lifts, body: area, fraction: [0.0; 2], walks };
        while reference.body == area || in_solid_tile(&reference, reference.body) {
            reference.body = rect_in(rng, area.size(), 64);
        }

        let mut stages = [false, true].map(|mirrored| map.stage(mirrored));
        let mut spawn =
            |body, actor: Actor| stages.each_mut().map(|it| it.spawn(body, actor.clone()))[0];
        let mut body = Body::new(reference.body).mover();
        body.walks = walks;
        let body = spawn(body, Actor::Prop);
        let lift = |lift: &Block| {
            let actor =
                if lift.one_way { Actor::OneWayDrifter(Drift, OneWay) } else { Actor::Prop };
            spawn(Body::new(lift.rect).solid(), actor)
        };
        let lifts = reference.lifts.iter().map(lift).collect();
        Self { reference, stages, body, lifts }
    }

    fn move_body(&mut self, delta: Vec2) {
        let expected = [0, 1].map(|axis| self.reference.move_along(axis, delta[axis]));
        for stage in &mut self.stages {
            let (before, delta) = (checksum(&stage.field), stage.vec(delta));
            let probed = stage.act(self.body, |me| (me.probe(delta), me.destination(delta)));
            assert_eq!(checksum(&stage.field), before, "the probe changed something");
            let stops = stage.act(self.body, |me| me.move_by(delta));
            assert_eq!((stops, stage.field[self.body].pos), probed);
            assert_eq!([stops.x.is_some(), stops.y.is_some()], expected, "{stops:?}");
        }
    }

    /// Says whether the lift crushed the body.
    fn move_lift(&mut self, lift: usize, delta: IVec2) -> bool {
        let [x, y] = [0, 1].map(|axis| {
            self.reference.move_lift(lift, Dir::along(axis, delta[axis] > 0), delta[axis].abs())
        });
        for stage in &mut self.stages {
            stage.wait(1);
            let delta = stage.vec(delta.as_vec2());
            stage.act(self.lifts[lift], |me| me.glide(delta));
            let crushed = stage.field.events().iter().any(|it| matches!(it, Event::Crushed { .. }));
            assert_eq!(crushed, x || y, "whether it was crushed");
        }
        x || y
    }

    fn random_move(&mut self, rng: &mut Rng) {
        let Reference { body: from, area, .. } = self.reference;
        let lifts = self.reference.lifts.clone();
        let (mut delta, mut crusher) = (vec2(speed(rng), speed(rng)), None);
        if !lifts.is_empty() && rng.chance(0.3) {
            let lift = rng.int(0..lifts.len() as i32) as usize;
            let pos = lifts[lift].rect.pos();
            if rng.chance(0.3) {
                // Left to chance, a lift seldom meets the body.
                delta += from.centre() - lifts[lift].rect.centre();
            }
            let goal = (pos + delta.as_ivec2()).clamp(area.pos() - 60, area.end());
            crusher = self.move_lift(lift, goal - pos).then_some(lift);
        } else {
            self.move_body(delta);
        }

        // The reference takes single pixels, so to end where it does is to pass through nothing.
        let to = self.reference.body;
        assert_eq!(
            self.stages.each_ref().map(|it| it.rect(self.body)),
            [to; 2],
            "from {from:?} by {delta}"
        );
        assert!(!in_solid_tile(&self.reference, to) && area.intersection(to) == to);
        for (lift, (was, now)) in lifts.iter().zip(&self.reference.lifts).enumerate() {
            let entered = !now.one_way && now.overlaps(to) && !was.overlaps(from);
            assert!(!entered || crusher == Some(lift), "it is in a lift, and was not crushed");
        }
    }
}

fn in_solid_tile(reference: &Reference, rect: Rect) -> bool {
    reference.tiles_near(rect).any(|tile| !tile.one_way && tile.overlaps(rect))
}

/// Names the seed if the test fails while it is held.
struct Seed(u64);

impl Drop for Seed {
    fn drop(&mut self) {
        if std::thread::panicking() {
            println!("the world of seed {} failed", self.0);
        }
    }
}

#[test]
fn the_mover_agrees_with_one_that_steps_a_pixel_at_a_time() {
    for seed in (0..moves().div_ceil(MOVES_PER_WORLD)).map(Seed) {
        let rng = &mut Rng::new(seed.0);
        let mut trial = Trial::new(rng);
        (0..MOVES_PER_WORLD).for_each(|_| trial.random_move(rng));
    }
}

/// Each mover with each solid that it is within, but for one-way lifts.
fn intrusions(field: &Field) -> Vec<(Id, Id)> {
    let solids = field
        .sprites()
        .filter(|(_, it, stack)| it.solid && !matches!(stack, Actor::OneWayLift(..)));
    let within = solids.flat_map(|(solid, body, _)| {
        field.scene().sprites_in(body.hitbox(), Groups::ALL).map(move |id| (id, solid))
    });
    within.filter(|&(id, solid)| id != solid && field[id].mover).collect()
}

#[test]
fn in_a_crowd_nothing_enters_a_solid_unless_it_is_crushed() {
    for seed in (0..moves().div_ceil(2500)).map(Seed) {
        let mut stage = crowd(seed.0, false);
        for tick in 0..200 {
            let before = intrusions(&stage.field);
            stage.log.clear();
            stage.hold(&actions(seed.0, tick), 1);
            for (a, b) in intrusions(&stage.field).into_iter().filter(|it| !before.contains(it)) {
                let names_them = |event: &Event| matches!(*event, Event::Crushed { id, by, .. } if [(a, b), (b, a)].contains(&(id, by)));
                let (mover, solid) = (stage.rect(a), stage.rect(b));
                assert!(
                    stage.log.iter().any(names_them),
                    "tick {tick}: {a:?} {mover:?} is in {b:?} {solid:?}"
                );
            }
            let mut movers = stage.field.sprites().filter(|(_, body, _)| body.mover);
            assert!(
                !movers.any(|(_, body, _)| in_wall(&stage.field, body.hitbox())),
                "tick {tick}"
            );
        }
    }
}

#[test]
fn a_mirrored_crowd_runs_the_mirrored_run() {
    for seed in (0..moves().div_ceil(2500)).map(Seed) {
        let mut stages = [false, true].map(|mirrored| crowd(seed.0, mirrored));
        for tick in 0..200 {
            stages.iter_mut().for_each(|stage| stage.hold(&actions(seed.0, tick), 1));
            for (id, ..) in stages[0].field.sprites() {
                let [plain, mirrored] = stages.each_ref().map(|it| (it.rect(id), it.vel(id)));
                assert_eq!(plain, mirrored, "tick {tick}: {id:?}");
            }
        }
    }
}
