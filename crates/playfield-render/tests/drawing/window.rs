//! Fitting the view into a window.

use crate::easel::*;
use playfield::*;
use playfield_render::{CpuRenderer, Fit};

#[test]
fn the_view_is_centred_and_keeps_its_shape() {
    for (fit, window, expected) in [
        (Fit::Whole, ivec2(1280, 720), Rect::new(0, 0, 1280, 720)),
        (Fit::Whole, ivec2(1001, 777), Rect::new(20, 118, 960, 540)),
        (Fit::Fill, ivec2(1001, 777), Rect::new(0, 107, 1001, 563)),
        (Fit::Whole, ivec2(161, 999), Rect::new(0, 454, 161, 90)),
        (Fit::Fill, ivec2(0, -3), Rect::new(0, 0, 1, 1)),
    ] {
        assert_eq!(fit.viewport(ivec2(320, 180), window), expected);
    }
}

#[test]
fn by_default_a_whole_scale_is_given_up_where_it_would_waste_the_window() {
    for (view, window, expected) in [
        (ivec2(320, 360), ivec2(1013, 617), ivec2(548, 617)),
        (ivec2(320, 360), ivec2(1280, 720), ivec2(640, 720)),
        (ivec2(426, 240), ivec2(1013, 617), ivec2(1013, 570)),
        (ivec2(426, 240), ivec2(1280, 720), ivec2(1278, 720)),
        (ivec2(320, 180), ivec2(1013, 617), ivec2(960, 540)),
        (ivec2(320, 180), ivec2(319, 617), ivec2(319, 179)),
    ] {
        assert_eq!(Fit::default().viewport(view, window).size(), expected, "{view} in {window}");
    }
}

#[test]
fn each_pixel_of_a_window_of_any_size_is_the_mean_of_what_it_covers() {
    let (mut canvas, mut renderer, view) = (canvas(), CpuRenderer::default(), ivec2(7, 5));
    let rgb = |at: IVec2| [at.x % 2 * 255, at.y % 2 * 255, at.x * 30 + at.y * 9];
    let pixels = || Rect::at(IVec2::ZERO, view).points();
    canvas.frame(view, 1.0, |canvas| {
        for at in pixels() {
            let [r, g, b] = rgb(at).map(|channel| channel as u8);
            canvas.rect(Rect::at(at, IVec2::ONE), Color::rgba(r, g, b, 255));
        }
    });
    renderer.draw(&canvas);
    for (size, fit) in
        Rect::new(0, 0, 40, 30).points().flat_map(|it| [(it, Fit::Whole), (it, Fit::Fill)])
    {
        let (port, mut window) =
            (fit.viewport(view, size), vec![1; size.element_product() as usize]);
        renderer.present(fit, size, &mut window);
        let slack = if port.size() % view == IVec2::ZERO { 0 } else { 2 };
        for (at, found) in Rect::at(IVec2::ZERO, size).points().zip(window) {
            if !port.contains(at) {
                assert_eq!(found, 0, "{at} of {size}");
            } else if port.size().cmpge(view).all() {
                // In units that divide the pixels of both.
                let covered = Rect::at((at - port.pos()) * view, view);
                let area = |pixel: IVec2| {
                    let both = Rect::at(pixel * port.size(), port.size()).intersection(covered);
                    both.size().max(IVec2::ZERO).element_product()
                };
                for (channel, &found) in found.to_be_bytes()[1..].iter().enumerate() {
                    let sum: i32 = pixels().map(|it| area(it) * rgb(it)[channel]).sum();
                    let mean = sum / view.element_product();
                    assert!((mean - i32::from(found)).abs() <= slack, "{at} of {size}");
                }
            }
        }
    }
}
