//! Extreme positions, sizes and scales.

use crate::easel::*;
use playfield::*;
use playfield_render::{Align, Canvas, TextStyle};

const WHOLE: [i32; 12] =
    [i32::MIN, i32::MIN + 1, -70_000, -11, -1, 0, 1, 5, 20, 40_000, 1 << 28, i32::MAX];
const REAL: [f32; 12] =
    [f32::NAN, f32::INFINITY, -1e30, -1.0, 0.0, 1e-30, 0.001, 0.3, 1.0, 9.0, 7e4, 1e30];

/// Draws one of everything, from numbers that the seed picks.
pub fn draw_odd_things(canvas: &mut Canvas, seed: u64) {
    let (mut a, mut b) = (Rng::new(seed), Rng::new(!seed));
    let mut whole = || IVec2::from([(); 2].map(|()| WHOLE[a.int(0..12) as usize]));
    let mut real = || REAL[b.int(0..12) as usize];
    let mut look = Look::new(["flag", "pivoted", "atlas", ""][seed as usize % 4]);
    (look.scale, look.offset) =
        (vec2(real(), real()), if seed.is_multiple_of(3) { whole() } else { IVec2::ZERO });
    look.angle = Angle::degrees(if seed % 5 < 2 { real() } else { 0.0 });

    let mut field = open_field(33, 17);
    let id = field.spawn(Body::new(Rect::at(whole(), whole())).showing(look), ());
    field[id].pos = whole();
    let style = BulletStyle { look, radius: real(), turns: seed % 7 < 3, ..BulletStyle::default() };
    let kind = field.bullets.add_kind(style);
    let start = vec2(real(), real());
    field.bullets.add_laser(Laser::new(kind, start, Angle::degrees(real()), real()));
    let specks =
        Particles { speed: real(), gravity: real(), sheet: look.sheet(), ..Particles::PUFF };
    field.effects().burst(vec2(real(), real()), &specks).shake(real()).flash(id, RED, 9);
    run(&mut field, 1);
    field.bullets.spawn(kind, vec2(real(), real()), vec2(real(), real()));
    field.camera.zoom = real();
    if seed.is_multiple_of(11) {
        field.camera.bounds = Some(Rect::at(whole(), whole()));
    }
    canvas.shows_hitboxes = seed.is_multiple_of(13);
    canvas.field(&field);

    let (zoom, rect) = (real(), Rect::at(whole(), whole()));
    canvas.scrolled(if seed % 3 == 1 { whole() } else { IVec2::ZERO }, |canvas| {
        canvas.zoomed(zoom, |canvas| {
            canvas.sprite(&look, rect);
            canvas.silhouette(&Look::new("flag"), rect, RED);
            canvas.repeated(&look, whole(), [true, false]);
            canvas.outline(rect, RED);
            canvas.line(whole(), whole(), RED);
            canvas.panel("frame", rect);
            canvas.bar(rect, real(), RED);
            let style = TextStyle::new(RED).scaled(whole().x as u8).wrapped(whole().x);
            canvas.text(whole(), style.aligned(Align::Centre).shadowed(), "odd ёж\n\t字");
        });
    });
}

#[test]
fn extreme_numbers_draw_without_a_panic_and_leave_the_rest_alone() {
    let mut canvas = canvas();
    for seed in 0..4000 {
        let image = shot(&mut canvas, ivec2(33, 17), REAL[seed as usize % 12], |canvas| {
            draw_odd_things(canvas, seed);
            canvas.layer(i16::MAX);
            canvas.rect(Rect::new(3, 3, 1, 1), BLUE);
        });
        assert_eq!(image.pixel(ivec2(3, 3)), BLUE.premultiplied(), "seed {seed}");
    }
}

#[test]
fn a_view_of_any_size_is_within_the_limits() {
    assert_eq!(drawn(0, -5, |_| ()).size, IVec2::ONE);
    let wide = drawn(i32::MAX, 1, |canvas| canvas.backdrop("lights", IVec2::ZERO));
    assert_eq!(extent(&wide, RED), Some(Rect::new(0, 0, Canvas::MAX_SIDE, 1)));
}
