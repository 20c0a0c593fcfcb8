//! A camera with a dead zone, look-ahead, bounds, zoom and shake, over a parallax layer.

use playfield::prelude::*;

const LEVEL: &str = "
..................................................
..................................................
..................................................
..................................................
..................................................
..............................----................
..............---......................##.........
.......................###.............##.........
.P......./##\\.........#####............##....S....
##################################################
##################################################
##################################################";

#[state]
struct Walk(Playfield<(Keys, Platformer)>);

impl Game for Walk {
    fn tick(&mut self, input: &Input) {
        self.0.tick(input);
        self.0.camera.zoom = (self.0.camera.zoom - 0.02 * input.pad(0).y()).clamp(1.0, 3.0);
        if self.0.events().iter().any(|event| matches!(event, Event::Landed { .. })) {
            self.0.effects().shake(2.0);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let half_way = canvas.view_of(&self.0).pos() / 2;
        canvas.scrolled(half_way, |canvas| {
            (0..16).for_each(|i| {
                canvas.rect(Rect::new(40 * i, 30 + i * 37 % 60, 28, 200), Color::hex(0x262440))
            });
        });
        canvas.field(&self.0);
        canvas.text(ivec2(4, 4), Color::WHITE, "←→ run  Space jump  ↑↓ zoom");
    }
}

fn main() -> playfield::Result<()> {
    playfield::run(|setup| {
        let level = setup.level_or(LEVEL)?;
        let mut field = Playfield::from_level(setup, &level)?;
        field.spawn(field.start(12, 14), Default::default());
        (field.camera.dead_zone, field.camera.look_ahead) = (ivec2(12, 32), ivec2(40, 0));
        Ok(Walk(field))
    })
}
