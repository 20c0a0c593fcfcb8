//! A million bullets that move and are tested against a ship. It prints how long a tick takes.
//!
//! Run it with `--release`, in a window or with `--headless --ticks 300`.

use playfield::prelude::*;
use std::time::Instant;

const VIEW: IVec2 = ivec2(1280, 720);
const BULLETS: usize = 1_000_000;
const SHIPS: Groups = Groups::custom(0);

#[state]
struct Swarm {
    field: Playfield<(Keys, Glide, KeepInField)>,
    kind: BulletKind,
    hits: u64,
}

impl Game for Swarm {
    fn tick(&mut self, input: &Input) {
        for _ in self.field.bullets.len()..BULLETS {
            let rng = self.field.rng();
            let at = vec2(rng.float(0.0..1.0), rng.float(0.0..1.0)) * VIEW.as_vec2();
            let vel = (at - VIEW.as_vec2() / 2.0).perp() / 400.0 + rng.angle().unit() * 0.2;
            self.field.bullets.spawn(self.kind, at, vel);
        }
        let start = Instant::now();
        self.field.tick(input);
        if self.field.ticks().is_multiple_of(60) {
            let (count, simd) = (self.field.bullets.len(), playfield::simd::name());
            println!(
                "{count} bullets: {:.2?} a tick on {simd}, {} hits",
                start.elapsed(),
                self.hits
            );
        }
        self.hits += self.field.events().len() as u64;
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.field(&self.field);
    }

    fn view(&self) -> IVec2 {
        VIEW
    }
}

fn main() -> playfield::Result<()> {
    playfield::run(|setup| {
        let mut field = Playfield::new(setup, Rect::at(IVec2::ZERO, VIEW));
        let ship = Body::new(Rect::new(800, 340, 40, 40)).in_groups(SHIPS);
        field.spawn(ship, (Keys::default(), Glide { speed: 5.0 }, KeepInField::Whole));
        let mut look = Look::default().tinted(Color::hex(0x28506e));
        look.additive = true;
        let kind = field.bullets.add_kind(BulletStyle {
            look,
            radius: 0.5,
            hits: SHIPS,
            ..Default::default()
        });
        Ok(Swarm { field, kind, hits: 0 })
    })
}
