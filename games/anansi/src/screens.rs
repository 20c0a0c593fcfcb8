//! How the screens around the stages look.

use crate::campaign::DEAF_TICKS;
use crate::hud::{self, CENTRED, DIM, GOLD, HEADING, SHADE, TEXT};
use crate::{Anansi, FIELD, Gift, HighScores, Initials, LEVELS, MIDDLE, PANEL, Screen, scene};
use playfield::prelude::*;

const STORY: &str = "Anansi paid the Sky God's price, and brought\n\
                     the box of stories down to everyone.";

pub(crate) fn draw(game: &Anansi, screen: &Screen, canvas: &mut Canvas) {
    match screen {
        Screen::Title(menu) => title(game, menu, canvas),
        Screen::Play(stage) => {
            scene::draw(stage, canvas);
            hud::draw(game, stage, canvas);
        }
        Screen::Ending { score, ticks } => {
            canvas.picture("anansi-ending", IVec2::ZERO);
            canvas.text(ivec2(MIDDLE, 256), HEADING, "THE STORIES ARE FREE");
            canvas.text(ivec2(MIDDLE, 282), CENTRED, STORY);
            canvas.text(ivec2(MIDDLE, 314), CENTRED.colored(GOLD), format_args!("{score} points"));
            if *ticks > DEAF_TICKS {
                hint(canvas, "Enter: go on");
            }
        }
        Screen::Initials(initials) => sign(game, initials, canvas),
        Screen::Scores(new) => table(game, *new, canvas),
    }
}

fn title(game: &Anansi, menu: &Menu, canvas: &mut Canvas) {
    backdrop(game, 0, canvas);
    // The spider of the logo hangs by this.
    canvas.rect(Rect::new(MIDDLE + 111, 0, 1, 48), Color::hex(0xf4f6f0));
    canvas.picture("anansi-logo", ivec2(MIDDLE - 132, 48));
    menu.draw(canvas, PANEL, game.title_items());
    canvas.rect(Rect::new(0, 256, FIELD.x, FIELD.y), SHADE.with_alpha(215));
    for (index, gift) in (0..).zip(Gift::ALL) {
        let (x, mut look) = (MIDDLE + 54 * (index - 2), gift.look());
        look.set_frame((game.ticks / 7 % 4) as u16);
        canvas.sprite(&look, Rect::new(x - 8, 263, 16, 16));
        canvas.text(ivec2(x, 283), CENTRED.colored(DIM), gift.name());
    }
    canvas.text(
        ivec2(MIDDLE, 302),
        CENTRED.colored(GOLD),
        "Only your body can be hit. Near misses score.",
    );
    canvas.controls(ivec2(MIDDLE, 316), CENTRED);
    hint(canvas, "↑↓ choose  Enter pick");
}

fn sign(game: &Anansi, initials: &Initials, canvas: &mut Canvas) {
    backdrop(game, 2, canvas);
    canvas.text(ivec2(MIDDLE, 86), HEADING, "A HIGH SCORE!");
    canvas.panel(PANEL, Rect::new(MIDDLE - 84, 112, 168, 124));
    canvas.text(ivec2(MIDDLE, 126), CENTRED.scaled(2), format_args!("{:06}", initials.score));
    canvas.text(ivec2(MIDDLE, 148), CENTRED.colored(DIM), "Sign your initials");
    for (index, letter) in (0..).zip(initials.letters()) {
        let (x, is_lit) = (MIDDLE + 36 * (i32::from(index) - 1), index == initials.cursor);
        let style = if is_lit { CENTRED.colored(GOLD) } else { CENTRED };
        canvas.text(ivec2(x + 1, 182), style.scaled(3), letter);
        if is_lit {
            canvas.text(ivec2(x, 168), style, "↑");
            canvas.text(ivec2(x, 210), style, "↓");
        }
    }
    let confirm = if initials.cursor == 2 { "done" } else { "next" };
    hint(canvas, &format!("↑↓ letter  ←→ move  Enter {confirm}"));
}

fn table(game: &Anansi, new: Option<u8>, canvas: &mut Canvas) {
    backdrop(game, 2, canvas);
    canvas.text(ivec2(MIDDLE, 44), HEADING, "HIGH SCORES");
    let panel = Rect::new(MIDDLE - 132, 70, 264, 232);
    canvas.panel(PANEL, panel);
    let (top, label) = (panel.y + 14, TEXT.colored(DIM));
    canvas.text(ivec2(panel.x + 40, top), label, "NAME");
    canvas.text(ivec2(panel.x + 182, top), label.aligned(Align::Right), "SCORE");
    canvas.text(ivec2(panel.right() - 16, top), label.aligned(Align::Right), "REACHED");
    for (row, entry) in (0..).zip(&game.scores.0).take(HighScores::ROWS) {
        let color = if new == Some(row) { GOLD } else { Color::WHITE };
        let (y, style) = (panel.y + 33 + 24 * i32::from(row), TEXT.scaled(2).colored(color));
        canvas.text(
            ivec2(panel.x + 16, y),
            style,
            format_args!("{} {:.3}", row + 1, entry.initials),
        );
        canvas.text(ivec2(panel.x + 182, y), style.aligned(Align::Right), entry.score);
        let reached = LEVELS.get(usize::from(entry.bosses)).map_or("the end", |level| level.name);
        canvas.text(
            ivec2(panel.right() - 16, y + 6),
            TEXT.aligned(Align::Right).colored(color),
            reached,
        );
    }
    hint(canvas, "Enter: back to the title");
}

fn backdrop(game: &Anansi, level: usize, canvas: &mut Canvas) {
    scene::sky(&LEVELS[level], game.ticks, canvas);
    canvas.layer(Canvas::SCREEN_LAYER);
}

fn hint(canvas: &mut Canvas, text: &str) {
    canvas.rect(Rect::new(0, FIELD.y - 24, FIELD.x, 24), SHADE);
    canvas.text(ivec2(MIDDLE, FIELD.y - 16), CENTRED.colored(DIM), text);
}
