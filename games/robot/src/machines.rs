//! The sprites that a map places, by the class of its objects.

use crate::{Actor, Cell};
use playfield::prelude::*;

pub(crate) const ROBOTS: Groups = Groups::custom(0);

type Field = Playfield<Actor, Cell>;

#[state]
enum Machine {
    Lift(Route),
    Drone(Route),
    Checkpoint,
    #[serde(other)]
    Other,
}

/// A machine goes so many pixels and back.
#[state]
#[derive(Default)]
#[serde(default)]
struct Route {
    dx: i32,
    dy: i32,
}

impl Route {
    /// All machines keep one beat, which a player can learn: two seconds each way, and a rest.
    fn path(&self) -> Path {
        let way = ivec2(self.dx, self.dy);
        Path::back_and_forth([way], way.as_vec2().length() / 119.99).waiting(30)
    }
}

/// A beacon notices a robot that flies this far above it.
const BEACON_REACH: i32 = 64;

/// Pistons come first.
pub(crate) fn spawn_all(field: &mut Field, level: &Level) -> playfield::Result<()> {
    let mut machines = level
        .objects
        .iter()
        .map(|object| Ok((object.parse()?, object.rect)))
        .collect::<playfield::Result<Vec<_>>>()?;
    machines.sort_by_key(|(machine, _)| !matches!(machine, Machine::Lift(_)));
    for (machine, rect) in machines {
        let (body, stack) = match machine {
            Machine::Lift(route) => {
                let (sheet, size) = if rect.h > rect.w {
                    ("piston-tall", vec2(16.0, 48.0))
                } else {
                    ("piston", vec2(48.0, 16.0))
                };
                let mut body = Body::new(rect).showing(Look::new(sheet)).solid();
                body.look.scale = body.size().as_vec2() / size;
                (body, Actor::Piston(route.path()))
            }
            Machine::Drone(route) => {
                let body =
                    Body::centred(rect.centre(), 12, 12).showing(Look::new("drone").playing("fly"));
                (body.noticing(ROBOTS), Actor::Drone(route.path(), Sting))
            }
            Machine::Checkpoint => {
                let trigger = Rect::between(rect.pos() - ivec2(0, BEACON_REACH), rect.end());
                let look = Look::new("beacon").playing("off").offset_by(0, BEACON_REACH / 2);
                (Body::new(trigger).showing(look).on_layer(-3).noticing(ROBOTS), Actor::Beacon)
            }
            Machine::Other => continue,
        };
        field.spawn(body, stack);
    }
    Ok(())
}

/// Lights one beacon, and puts out the others.
pub(crate) fn light_beacon(field: &mut Field, lit: Id) {
    let beacons: Vec<_> = field
        .sprites()
        .filter(|(.., stack)| matches!(stack, Actor::Beacon))
        .map(|it| it.0)
        .collect();
    for beacon in beacons {
        field[beacon].look.play(if beacon == lit { "on" } else { "off" });
    }
    field.effects().sound("beacon");
}

/// Hurts what it notices, as spikes do.
#[state]
pub struct Sting;

impl Behaviour for Sting {
    fn react(&mut self, me: &mut Me, event: &Event) {
        if let Event::Overlap { other, phase: Phase::Enter | Phase::Stay, .. } = *event {
            me.emit(Event::Signal(Signal { name: Hazard::HURT, by: Some(other), at: me.centre() }));
        }
    }
}
