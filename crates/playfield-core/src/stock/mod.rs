//! Behaviours and tiles that come in the box. They use nothing that a game's own could not.

mod combat;
mod course;
mod movers;
mod path;
mod platformer;
mod reactive;
mod surfaces;
mod tile;
mod top_down;
mod tuning;

pub use combat::{Emitter, Flinch, Health, Stunned, Weapon};
pub use course::Course;
pub use movers::{Drift, Fall, Glide, KeepInField, Keys, RemoveWhenFinished, RemoveWhenGone};
pub use path::Path;
pub use platformer::Platformer;
pub use reactive::{Breakable, Crumbling, Exit, Hazard, Pickup};
pub use surfaces::{Conveyor, Ice, Ladder, OneWay, Passable, Solid, Spring};
pub use tile::StockTile;
pub use top_down::TopDown;
pub use tuning::PlatformerTuning;

use crate::{Dir, Me, Obstacle, Tags};

/// `value`, changed by at most `step` toward `goal`.
pub fn approach(value: f32, goal: f32, step: f32) -> f32 {
    if value < goal { (value + step).min(goal) } else { (value - step).max(goal) }
}

/// Whether a pushable solid is right up against the sprite in `dir`.
fn faces_crate(me: &Me, dir: Dir) -> bool {
    let is_crate = |id| me.other(id).is_some_and(|body| body.has(Tags::PUSHABLE));
    matches!(me.touching(dir), Some(Obstacle::Sprite(id)) if is_crate(id))
}

fn facing(me: &Me) -> Dir {
    Dir::along(0, !me.has(Tags::FACING_LEFT))
}
