//! Rectangles, lines, panels and bars.

use crate::easel::*;
use playfield::*;

#[test]
fn rectangles_and_outlines_cover_just_their_pixels_once() {
    assert_draws("RR.. RR.. ...G", |canvas| {
        canvas.rect(Rect::new(-5, -5, 7, 7), RED);
        canvas.rect(Rect::new(3, 2, 99, 99), GREEN);
        canvas.rect(Rect::new(3, 1, -2, 1), BLUE);
    });
    assert_draws("RRRR R..R RRRR", |canvas| canvas.outline(Rect::new(0, 0, 4, 3), RED));
    let faint = drawn(4, 3, |canvas| canvas.outline(Rect::new(0, 0, 4, 3), RED.with_alpha(100)));
    assert_eq!(faint.pixels.iter().filter(|pixel| pixel[0] == 100).count(), 10);
}

#[test]
fn a_line_has_both_ends_and_is_the_same_from_either() {
    for (from, to, expected) in [
        (ivec2(0, 0), ivec2(5, 2), "RR.... ..RR.. ....RR"),
        (ivec2(1, 0), ivec2(0, 3), ".R .R R. R."),
        (ivec2(1, 0), ivec2(1, 0), ".R."),
        (IVec2::MIN, IVec2::MAX, "R.. .R. ..R"),
    ] {
        assert_draws(expected, |canvas| canvas.line(from, to, RED));
        assert_draws(expected, |canvas| canvas.line(to, from, RED));
    }
}

#[test]
fn a_panel_keeps_its_corners_and_stretches_the_rest() {
    assert_draws("RGGGR BWWWB BWWWB RGGGR", |it| it.panel("frame", Rect::new(0, 0, 5, 4)));
    assert_draws("RR RR", |canvas| canvas.panel("frame", Rect::new(0, 0, 2, 2)));
    assert_draws("... ...", |canvas| canvas.panel("frame", Rect::new(9, 9, -11, -11)));
}

#[test]
fn a_panel_of_any_width_has_no_gap() {
    let mut canvas = canvas();
    for w in 3..2000 {
        let image =
            shot(&mut canvas, ivec2(w, 3), 1.0, |it| it.panel("frame", Rect::new(0, 0, w, 3)));
        assert_eq!(extent(&image, Color::BLACK), None, "{w} wide");
    }
}

#[test]
fn a_bar_is_empty_only_at_0_and_full_only_at_1() {
    let parts = [f32::NAN, -1.0, 0.0, 0.001, 0.5, 0.999, 1.0, 7.0];
    let filled = parts.map(|part| {
        let image = drawn(22, 5, |canvas| canvas.bar(Rect::new(0, 0, 22, 5), part, RED));
        extent(&image, RED).map_or(0, |rect| rect.w)
    });
    assert_eq!(filled, [0, 0, 0, 1, 10, 19, 20, 20]);
}
