//! How the screens around the levels look.

use crate::campaign::TITLE_ITEMS;
use crate::hud::{CENTRED, GOLD, HINT_TICKS, SHADE, clock};
use crate::{LEVELS, PANEL, RobotGame, Screen, VIEW};
use playfield::prelude::*;

const MIDDLE: i32 = VIEW.x / 2;
const DIM: Color = Color::hex(0xb4c0d8);

pub(crate) fn draw(game: &RobotGame, screen: &Screen, canvas: &mut Canvas) {
    match screen {
        Screen::Title(menu) => {
            skyline(game, canvas);
            canvas.picture("robot-logo", ivec2(MIDDLE - 126, 30));
            menu.draw(canvas, PANEL, TITLE_ITEMS);
            hint(canvas, "↑↓ choose  Enter pick");
        }
        Screen::Levels(menu) => {
            skyline(game, canvas);
            canvas.text(ivec2(MIDDLE, 50), CENTRED.scaled(2).colored(GOLD), "LEVELS");
            let line = |number: usize| {
                let unwon = if game.best.is_open(number) { "-:--.--" } else { "locked" };
                format!(
                    "{} {}\t{}",
                    number + 1,
                    title(number),
                    game.best.of(number).map_or(unwon.into(), clock)
                )
            };
            menu.draw(
                canvas,
                PANEL,
                (0..LEVELS.len()).map(line).chain(["Back".into()]).collect::<Vec<_>>(),
            );
            let chosen = menu.chosen as usize;
            let is_locked = chosen < LEVELS.len() && !game.best.is_open(chosen);
            hint(
                canvas,
                if is_locked {
                    "Win the level before it first"
                } else {
                    "↑↓ choose  Enter pick"
                },
            );
        }
        Screen::Play { number, stage, cleared } => {
            stage.draw(canvas);
            let number = usize::from(*number);
            match cleared {
                None if stage.time < HINT_TICKS => {
                    canvas.rect(Rect::new(MIDDLE - 40, 2, 80, 18), SHADE);
                    canvas.text(
                        ivec2(MIDDLE, 8),
                        CENTRED,
                        format_args!("{} {}", number + 1, title(number)),
                    );
                }
                None => {}
                Some((_, is_best)) => {
                    let best = clock(game.best.of(number).unwrap_or(stage.time));
                    let verdict =
                        if *is_best { "A new best time!".into() } else { format!("Best {best}") };
                    canvas.panel(PANEL, Rect::new(MIDDLE - 70, 80, 140, 40));
                    canvas.text(
                        ivec2(MIDDLE, 90),
                        CENTRED,
                        format_args!("Time {}\n{verdict}", clock(stage.time)),
                    );
                }
            }
        }
        Screen::Single(stage) => stage.draw(canvas),
        Screen::Ending => {
            canvas.picture("robot-ending", IVec2::ZERO);
            let total = (0..LEVELS.len())
                .filter_map(|number| game.best.of(number))
                .fold(0, u32::saturating_add);
            canvas.text(ivec2(MIDDLE, 176), CENTRED.scaled(2).colored(GOLD), "THE SKY IS YOURS");
            canvas.text(
                ivec2(MIDDLE, 200),
                CENTRED,
                format_args!("Your best times add up to {}", clock(total)),
            );
            hint(canvas, "Enter: back to the title");
        }
    }
}

fn hint(canvas: &mut Canvas, text: &str) {
    canvas.text(ivec2(MIDDLE, 220), CENTRED.colored(DIM), text);
}

fn title(number: usize) -> String {
    let (first, rest) = LEVELS[number].split_at(1);
    first.to_uppercase() + rest
}

fn skyline(game: &RobotGame, canvas: &mut Canvas) {
    canvas.backdrop("factory-dusk", ivec2(-(canvas.time(game.ticks) / 6.0) as i32, -100));
}
