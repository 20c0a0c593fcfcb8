//! A player that dodges by trying its moves on copies of the stage.

use anansi::{Act, Actor, MISSILE, Stage};
use playfield::prelude::*;

/// For how many ticks it holds a move.
pub const HOLD: u64 = 4;
/// How many moves it looks ahead.
const DEPTH: u32 = 7;
/// How many it tries before it gives up and takes a hit.
const TRIES: u32 = 400;

const MOVES: [&[Action]; 9] = [
    &[],
    &[LEFT],
    &[RIGHT],
    &[UP],
    &[DOWN],
    &[LEFT, UP],
    &[RIGHT, UP],
    &[LEFT, DOWN],
    &[RIGHT, DOWN],
];

/// What to hold next.
pub fn choose(stage: &Stage) -> Input {
    let idle = Input::default();
    if stage.act == Act::Cleared {
        return idle;
    }
    safe_move(stage, DEPTH, &mut { TRIES }).unwrap_or(idle.then([FIRE]))
}

/// The move toward its goal, or the next best, after which it can stay unhurt for `depth` moves.
fn safe_move(stage: &Stage, depth: u32, tries: &mut u32) -> Option<Input> {
    let ship = stage.ship(0)?;
    let way = goal(stage, ship.centre()) - ship.centre();
    let mut inputs = MOVES.map(|held| Input::default().then([held, &[FIRE, MISSILE]].concat()));
    inputs.sort_by_key(|input| way.distance_squared(input.pad(0).xy() * 4.0 * HOLD as f32) as i32);
    inputs.into_iter().find(|input| {
        let Some(left) = tries.checked_sub(1) else { return false };
        *tries = left;
        let mut future = stage.clone();
        let is_unhurt = (0..HOLD).all(|_| {
            future.tick(input);
            future.ship(0).is_some_and(|it| it.health >= ship.health)
        });
        is_unhurt && (depth == 1 || safe_move(&future, depth - 1, tries).is_some())
    })
}

/// A pickup that has come low enough, or else a place under the nearest enemy.
fn goal(stage: &Stage, from: Vec2) -> Vec2 {
    let wish = |(_, body, stack): (Id, &Body, &Actor)| {
        let at = body.centre();
        match stack {
            Actor::Gift(..) if at.y > 170.0 => Some((0, at)),
            Actor::Foe(_) | Actor::Boss(..) if (50.0..250.0).contains(&at.y) => {
                Some((1 + from.distance(at) as i32, vec2(at.x.clamp(24.0, 296.0), 296.0)))
            }
            _ => None,
        }
    };
    stage
        .field
        .sprites()
        .filter_map(wish)
        .min_by_key(|it| it.0)
        .map_or(vec2(160.0, 296.0), |it| it.1)
}
