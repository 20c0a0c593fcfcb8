use crate::{Stage, VIEW};
use playfield::prelude::*;

pub(crate) const TEXT: TextStyle = TextStyle::new(Color::WHITE).shadowed();
pub(crate) const CENTRED: TextStyle = TEXT.aligned(Align::Centre);
pub(crate) const GOLD: Color = Color::hex(0xffc14f);
pub(crate) const SHADE: Color = Color::hex(0x14121d).with_alpha(190);

/// For how long the hint and the keys show.
pub(crate) const HINT_TICKS: u32 = 330;

/// Ticks as minutes, seconds and hundredths.
pub(crate) fn clock(ticks: u32) -> String {
    format!("{}:{:02}.{:02}", ticks / 3600, ticks / 60 % 60, ticks % 60 * 100 / 60)
}

pub(crate) fn draw(stage: &Stage, canvas: &mut Canvas) {
    let Course { taken, pickups, won, .. } = stage.course;
    if pickups > 0 {
        let (count, is_open) = (format!("{taken}/{pickups}"), stage.course.is_open() && !won);
        let text = if is_open { count + "  Find the exit!" } else { count };
        let width = canvas.measure(TEXT, &text).x;
        canvas.rect(Rect::new(2, 2, width + 26, 18), SHADE);
        canvas.sprite(&Look::new("factory").playing("cell"), Rect::new(4, 3, 16, 16));
        canvas.text(ivec2(22, 8), if is_open { TEXT.colored(GOLD) } else { TEXT }, text);
    }
    let time = clock(stage.time);
    let width = canvas.measure(TEXT, &time).x + 12;
    canvas.rect(Rect::new(VIEW.x - 2 - width, 2, width, 18), SHADE);
    canvas.text(ivec2(VIEW.x - 8, 8), TEXT.aligned(Align::Right), time);

    if won {
        canvas.rect(Rect::new(0, 44, VIEW.x, 30), SHADE);
        canvas.text(ivec2(VIEW.x / 2, 52), CENTRED.scaled(2).colored(GOLD), "LEVEL CLEAR");
    } else if stage.time < HINT_TICKS {
        let hint = stage.hint.0.as_str();
        let top = if hint.is_empty() { 28 } else { 40 };
        canvas.rect(Rect::new(0, 24, VIEW.x, top - 12), SHADE);
        canvas.text(ivec2(VIEW.x / 2, 28), CENTRED.colored(GOLD), hint);
        canvas.controls(ivec2(VIEW.x / 2, top), CENTRED);
    }
}
