//! What is written over the level. It all has a shade behind it, as the sky has white clouds.

use crate::Trail;
use playfield::prelude::*;

const TEXT: TextStyle = TextStyle::new(Color::WHITE).shadowed();
const CENTRED: TextStyle = TEXT.aligned(Align::Centre);
const GOLD: Color = Color::hex(0xffe070);
const SHADE: Color = Color::hex(0x14121d).with_alpha(170);

/// For how long the keys show.
const KEYS_TICKS: u64 = 300;

pub(crate) fn draw(trail: &Trail, canvas: &mut Canvas) {
    let (size, Course { taken, pickups, won, .. }) = (canvas.size(), &trail.course);
    if *pickups > 0 {
        let text = format!("{taken}/{pickups}");
        let width = canvas.measure(TEXT, &text).x;
        canvas.rect(Rect::new(2, 2, width + 25, 18), SHADE);
        canvas.sprite(&Look::new("meadow").playing("coin"), Rect::new(4, 3, 16, 16));
        canvas.text(
            ivec2(22, 8),
            if trail.course.is_open() { TEXT.colored(GOLD) } else { TEXT },
            text,
        );
    }
    let middle = size.x / 2;
    if *won {
        canvas.rect(Rect::new(0, 28, size.x, 30), SHADE);
        canvas.text(ivec2(middle, 36), CENTRED.scaled(2).colored(GOLD), "WELL DONE");
    } else if !trail.course.is_open() && trail.is_at_exit() {
        hint(canvas, 2, "Take every coin first");
    } else if trail.rooms.ticks() < KEYS_TICKS {
        canvas.rect(Rect::new(middle - 104, 2, 208, 28), SHADE);
        canvas.controls(ivec2(middle, 7), CENTRED);
        canvas.text(ivec2(middle, 18), CENTRED, "Down + jump drops through planks");
    }
}

/// Writes a line, centred, on a shade that starts at `top`.
pub(crate) fn hint(canvas: &mut Canvas, top: i32, text: &str) {
    let (middle, width) = (canvas.size().x / 2, canvas.measure(TEXT, text).x + 12);
    canvas.rect(Rect::new(middle - width / 2, top, width, 18), SHADE);
    canvas.text(ivec2(middle, top + 6), CENTRED, text);
}
