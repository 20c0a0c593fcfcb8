use super::{Batch, Flight, Walls};
use crate::{Body, Event, Rect, Tags};

/// Steps bullets that meet obstacles, one at a time.
pub(super) fn step(batch: &mut Batch, flight: &mut Flight) {
    let mut mover = Body::new(Rect::default()).tagged(Tags::BULLET);
    batch.pace = 0.0;
    for i in (0..batch.len()).rev() {
        let (from, mut vel) = batch.get(i);
        batch.pace = batch.pace.max(vel.abs().max_element());
        let mut to = from + vel;
        (mover.pos, mover.vel) = (from.floor().as_ivec2(), vel);
        let wall =
            to.is_finite().then(|| flight.scene.ray_for(&mover, mover.pos, to.floor().as_ivec2()));
        let wall = wall.flatten();
        if let Some(wall) = wall {
            to = wall.at.as_vec2() + 0.5;
        }
        let mut ends = flight.ends(to, to - from);
        if let Some(wall) = wall.filter(|_| !ends) {
            flight.events.push(Event::Ricochet { kind: flight.kind, at: to, on: wall.by });
            vel = vel.reflect(wall.normal);
            ends = flight.style.walls == Walls::Stop;
        }
        (batch.x[i], batch.y[i], batch.dx[i], batch.dy[i]) = (to.x, to.y, vel.x, vel.y);
        if ends {
            batch.remove(i);
        }
    }
}
