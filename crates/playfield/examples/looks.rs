//! Particles, a flash, hit-stop, a palette swap, a nine-slice panel and a bar.

use playfield::prelude::*;

const SPARKS: Particles = Particles {
    count: 60,
    speed: 4.0,
    gravity: 0.1,
    ticks: 50,
    color: Color::hex(0xffd24f),
    end_color: Some(Color::hex(0xa02c48)),
    ..Particles::PUFF
};

#[state]
struct Duel {
    field: Playfield<()>,
    rival: Id,
}

impl Game for Duel {
    fn tick(&mut self, input: &Input) {
        self.field.tick(input);
        if input.pressed(JUMP) {
            let rival = &mut self.field[self.rival];
            rival.health = (rival.health + 9) % 10;
            let at = rival.centre();
            self.field.effects().burst(at, &SPARKS).flash(self.rival, Color::WHITE, 6).shake(3.0);
            self.field.freeze(5);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.field(&self.field);
        canvas.panel("panel", Rect::new(90, 10, 140, 44));
        canvas.text(ivec2(102, 21), Color::WHITE, "Space: strike");
        canvas.bar(
            Rect::new(102, 34, 116, 8),
            self.field[self.rival].health as f32 / 9.0,
            Color::hex(0xe8444f),
        );
    }
}

fn main() -> playfield::Result<()> {
    let app = App::new(|setup| {
        setup.recolor(
            "hero",
            "rival",
            &[(0xf58a3c, 0x2f9bc0), (0xc2562d, 0x23608a), (0xffc14f, 0x5fdde0)],
        )?;
        let mut field = Playfield::new(setup, Rect::new(0, 0, 320, 180));
        field.camera.zoom = 3.0;
        let [_, rival] = [("hero", 144.0), ("rival", 176.0)].map(|(sheet, x)| {
            let mut body = field.body_of(sheet, vec2(x, 98.0)).fighting(9, 0);
            body.look.play("idle");
            body.look.flip_x = sheet == "rival";
            field.spawn(body, ())
        });
        Ok(Duel { field, rival })
    });
    app.assets(assets!("examples/assets")).run()
}
