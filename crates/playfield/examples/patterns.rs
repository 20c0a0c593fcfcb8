//! Bullet patterns from a RON file. In a debug build, save `assets/patterns.ron` and they change.

use playfield::prelude::*;

const SHIPS: Groups = Groups::custom(0);

#[state]
#[derive(Behaviour)]
enum Actor {
    Ship(Keys, Glide, KeepInField),
    Boss(Emitter),
}

fn main() -> playfield::Result<()> {
    let app = App::new(|setup| {
        let mut field = Playfield::new(setup, Rect::new(0, 0, 320, 180));
        field.bullets.load(
            &setup.patterns("patterns.ron")?,
            BulletStyle { hits: SHIPS, ..Default::default() },
        )?;
        let ship = Body::centred(vec2(160.0, 160.0), 6, 6).in_groups(SHIPS);
        field.spawn(ship, Actor::Ship(Keys::default(), Glide { speed: 2.0 }, KeepInField::Whole));
        field.spawn(Body::centred(vec2(160.0, 60.0), 12, 12), Actor::Boss(Emitter::new("boss")));
        Ok(field)
    });
    app.assets(assets!("examples/assets")).run()
}
