//! The sprites that a level places: by object class in an editor, or by character in text.

use crate::hero::HEROES;
use crate::trail::{Actor, Field};
use playfield::prelude::*;

/// A crate, a checkpoint, a lift, where a lift goes to, a crusher and a turret.
pub(crate) const SYMBOLS: &str = "ok=+VT";

#[state]
enum Thing {
    Crate,
    Checkpoint,
    /// It goes so many pixels and back.
    Lift {
        #[serde(default)]
        dx: i32,
        #[serde(default)]
        dy: i32,
    },
    Crusher,
    Turret,
    #[serde(other)]
    Other,
}

pub(crate) fn spawn_all(field: &mut Field, level: &Level) -> playfield::Result<()> {
    for object in &level.objects {
        spawn(field, object.parse()?, object.rect);
    }
    let marks: Vec<_> =
        level.terrain.find(|kind| kind.symbol == Some('+')).map(|(cell, _)| cell).collect();
    for (cell, kind) in level.terrain.find(|kind| kind.role == Role::Unknown) {
        let thing = match kind.symbol {
            Some('o') => Thing::Crate,
            Some('k') => Thing::Checkpoint,
            Some('V') => Thing::Crusher,
            Some('T') => Thing::Turret,
            Some('=') => {
                let in_line = marks
                    .iter()
                    .map(|mark| mark.pos() - cell.pos())
                    .filter(|way| way.x == 0 || way.y == 0);
                let way = in_line.min_by_key(|way| way.abs().element_sum()).unwrap_or_default();
                Thing::Lift { dx: way.x, dy: way.y }
            }
            _ => Thing::Other,
        };
        spawn(field, thing, cell);
    }
    Ok(())
}

fn spawn(field: &mut Field, thing: Thing, place: Rect) {
    let (middle, top) = (place.centre(), place.y as f32);
    let (body, stack) = match thing {
        Thing::Crate => {
            let body = field.body_of("crate", middle).solid().mover().tagged(Tags::PUSHABLE);
            (body, Actor::Crate(Fall::default()))
        }
        Thing::Checkpoint => {
            let mut flag = field.body_of("checkpoint", middle).noticing(HEROES);
            flag.look.play("off");
            (flag, Actor::Checkpoint)
        }
        Thing::Lift { dx, dy } => {
            let path = Path::back_and_forth([ivec2(dx, dy)], 1.0).waiting(30);
            (field.body_of("lift", middle.with_y(top + 4.0)).solid(), Actor::Lift(path, OneWay))
        }
        Thing::Crusher => {
            let body = field.body_of("crusher", vec2(place.right() as f32, top + 16.0)).solid();
            let underside = ivec2(body.pos.x, body.hitbox().bottom() - 1);
            let floor = field.scene().ray(underside, underside.with_y(field.area().bottom()));
            let drop = floor.map_or(IVec2::ZERO, |floor| floor.at - underside);
            (body, Actor::Crusher(Path::back_and_forth([drop], 2.0).waiting(45)))
        }
        Thing::Turret => {
            let gun = Weapon { trigger: None, charge_time: 100.0, ..Weapon::default() };
            let gun =
                Weapon { speed: 1.5, aim: Angle::degrees(180.0), muzzle: vec2(-8.0, 0.0), ..gun };
            (field.body_of("turret", middle).solid(), Actor::Turret(gun))
        }
        Thing::Other => return,
    };
    field.spawn(body, stack);
}

/// A turret's bullet, which stops at walls and breaks bricks.
pub(crate) fn pellet() -> BulletStyle {
    BulletStyle {
        look: Look::new("pellet"),
        hits: HEROES,
        walls: Walls::Stop,
        ..BulletStyle::default()
    }
}
