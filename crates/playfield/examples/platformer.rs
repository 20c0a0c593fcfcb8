//! A whole platformer, level included.

use playfield::prelude::*;

const LEVEL: &str = "
#..................#
#............----..#
#..................#
#........---.......#
#.P.###............#
########>>>#########";

#[state]
struct Hero;

impl Behaviour for Hero {
    fn tick(&mut self, me: &mut Me) {
        let pad = me.pad(0);
        me.vel.x = 1.5 * pad.x();
        me.vel.y += 0.25;
        if me.grounded() && pad.pressed(JUMP) {
            me.vel.y = -4.5;
        }
        me.slide();
    }
}

fn main() -> playfield::Result<()> {
    playfield::run(|setup| {
        let level = setup.level_or(LEVEL)?;
        let mut field = Playfield::from_level(setup, &level)?;
        field.spawn(field.start(12, 14), Hero);
        Ok(field)
    })
}
