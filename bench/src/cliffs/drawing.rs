//! Nanoseconds for each thing drawn on the CPU, from the first call to the last pixel.

use crate::draw_cpu::{COUNT, SPRITE, VIEW, discs, placements};
use crate::race::{Report, plain};
use playfield::art::Art;
use playfield::*;
use playfield_render::{Canvas, CpuRenderer};

pub fn run(report: &mut Report) {
    let (mut canvas, mut renderer) = (Canvas::default(), CpuRenderer::default());
    let names: Vec<_> = (0..500).map(|i| Name::new(&format!("discs-{i}"))).collect();
    names.iter().for_each(|&name| canvas.pictures.insert(name, Art::grid(discs(true), SPRITE)));
    let mut time = |case: &str, count, draw: &mut dyn FnMut(&mut Canvas)| {
        let frame = plain("playfield", || {
            canvas.frame(VIEW, 1.0, &mut *draw);
            renderer.draw(&canvas);
        });
        report.race(case, count, vec![frame]);
    };

    type Vary<'a> = &'a dyn Fn(usize, &mut Look, &mut IVec2, &mut Canvas);
    let variations: [(_, Vary); 7] = [
        ("flipped", &|_, look, _, _| look.flip_x = true),
        ("tinted", &|i, look, _, _| look.tint = Color::hex(i as u32 * 997)),
        ("rotated", &|i, look, _, _| look.angle = Angle::degrees(i as f32)),
        ("scaled 2×", &|_, look, _, _| look.scale = Vec2::splat(2.0)),
        ("clipped", &|_, _, pos, _| pos.x = -8),
        ("on 1,000 layers", &|i, _, _, canvas| canvas.layer((i * 7 % 1000) as i16)),
        ("of 500 sheets", &|i, look, _, _| *look = Look::new(names[i % 500])),
    ];
    let placements = placements();
    for (case, vary) in variations {
        time(&format!("10k sprites, {case}"), COUNT, &mut |canvas| {
            for (i, &[x, y, frame]) in placements.iter().enumerate() {
                let (mut look, mut pos) = (Look::new(names[0]), ivec2(x.into(), y.into()));
                look.set_frame(frame);
                vary(i, &mut look, &mut pos, canvas);
                canvas.sprite(&look, Rect::at(pos, SPRITE));
            }
        });
    }

    let line = "Pack my box with five dozen liquor jugs. ".repeat(3)[..106].to_owned() + "\n";
    for (case, lines) in [("a page of text, a letter", 36), ("100 pages of text, a letter", 3600)] {
        let text = line.repeat(lines);
        time(case, text.len(), &mut |canvas| canvas.text(IVec2::ZERO, Color::WHITE, &text));
    }
    time("an empty frame", 1, &mut |_| {});

    let mut field = crate::walkers::map::<()>(IVec2::splat(4096), &[Shape::Full]);
    time("a view of 4096×4096 cells", 1, &mut |canvas| _ = canvas.field(&field));
    field.tiles = TileMap::default();
    field.camera.look_at(VIEW / 2);
    let spray = Particles { count: 1300, ticks: 100, speed: 3.0, drag: 0.0, ..Particles::PUFF };
    time("100k particles, moved and drawn", 100_000, &mut |canvas| {
        field.effects().burst(VIEW.as_vec2() / 2.0, &spray);
        field.tick(&Input::default());
        canvas.field(&field);
    });
}
