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
fn a_window_of_any_size_shows_sharp_pixels_with_black_around_them() {
    let (mut canvas, mut renderer, view) = (canvas(), CpuRenderer::default(), ivec2(7, 5));
    let rgb = |at: IVec2| (0x80_0000 + at.x * 256 + at.y) as u32;
    canvas.frame(view, 1.0, |canvas| {
        for at in Rect::at(IVec2::ZERO, view).points() {
            canvas.rect(Rect::at(at, IVec2::ONE), Color::hex(rgb(at)));
        }
    });
    renderer.draw(&canvas);
    for (size, fit) in
        Rect::new(0, 0, 40, 30).points().flat_map(|it| [(it, Fit::Whole), (it, Fit::Fill)])
    {
        let (port, mut window) =
            (fit.viewport(view, size), vec![1; size.element_product() as usize]);
        renderer.present(fit, size, &mut window);
        for (at, found) in Rect::at(IVec2::ZERO, size).points().zip(window) {
            let under = ((at - port.pos()) * 2 + 1) * view / (port.size() * 2);
            assert_eq!(found, if port.contains(at) { rgb(under) } else { 0 }, "{at} of {size}");
        }
    }
}
