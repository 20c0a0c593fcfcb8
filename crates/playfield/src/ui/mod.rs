//! The screens around a game.

mod menu;
mod pause;
mod pointer;
mod scenes;

pub use menu::{Menu, Pick};
pub(crate) use pause::{Closed, PauseMenu};
pub use pointer::Pointer;
pub use scenes::{Scenes, Transition};

use crate::{Align, Canvas, Color, Rect, TextStyle, ivec2};

pub(crate) fn draw_trouble(canvas: &mut Canvas, trouble: &str) {
    let size = canvas.size();
    let style = TextStyle::new(Color::WHITE).wrapped(size.x - 8);
    let top = (size.y - canvas.measure(style, trouble).y - 6).max(size.y / 2);
    canvas.rect(Rect::new(0, top, size.x, size.y), Color::hex(0x7a1626));
    canvas.text(ivec2(4, top + 4), style, trouble);
}

pub(crate) fn draw_rewind(canvas: &mut Canvas, ticks: u64) {
    let size = canvas.size();
    canvas.rect(Rect::new(0, 0, size.x, size.y), Color::hex(0x2a4aa0).with_alpha(48));
    for y in (-((ticks % 24) as i32) * 2..size.y).step_by(48) {
        canvas.rect(Rect::new(0, y, size.x, 2), Color::WHITE.with_alpha(20));
    }
    canvas.text(
        ivec2(size.x / 2, size.y - 28),
        TextStyle::new(Color::WHITE).aligned(Align::Centre).scaled(2).shadowed(),
        "◀◀",
    );
}
