//! What is written over a stage.

use crate::campaign::CLEARED_TICKS;
use crate::ship::SHEETS;
use crate::{Act, Anansi, FIELD, LEVELS, MIDDLE, Mode, Ship, Stage};
use playfield::prelude::*;

pub(crate) const TEXT: TextStyle = TextStyle::new(Color::WHITE).shadowed();
pub(crate) const CENTRED: TextStyle = TEXT.aligned(Align::Centre);
pub(crate) const HEADING: TextStyle = CENTRED.scaled(2).colored(GOLD);
pub(crate) const GOLD: Color = Color::hex(0xffc14f);
pub(crate) const DIM: Color = Color::hex(0xb4c0d8);
pub(crate) const SHADE: Color = Color::hex(0x14121d).with_alpha(170);
const RED: Color = Color::hex(0xe8444f);
const GREEN: Color = Color::hex(0x9bd355);

/// The height of the bar that has the score.
pub(crate) const BAR_HEIGHT: i32 = 24;

/// For how long a stage's name shows, and for how long the keys do.
const NAME_TICKS: u32 = 190;
const KEYS_TICKS: u32 = 420;

pub(crate) fn draw(game: &Anansi, stage: &Stage, canvas: &mut Canvas) {
    canvas.rect(Rect::new(0, 0, FIELD.x, BAR_HEIGHT), SHADE);
    canvas.text(ivec2(MIDDLE, 5), CENTRED.scaled(2), format_args!("{:06}", stage.score));
    (0..stage.pilots.len()).for_each(|player| pilot(stage, player, canvas));
    if stage.pilots.len() == 1 && game.mode != Mode::Single {
        let best = game.scores.best().max(stage.score);
        let style = TEXT.aligned(Align::Right).colored(DIM);
        canvas.text(ivec2(FIELD.x - 5, 3), style, format_args!("BEST\n{best:06}"));
    }
    boss_bar(stage, canvas);
    announce(stage, game.mode, canvas);
}

/// A ship's health and the spare ships, in the player's own corner.
fn pilot(stage: &Stage, player: usize, canvas: &mut Canvas) {
    let place = |index: i32| if player == 0 { 5 + 12 * index } else { FIELD.x - 16 - 12 * index };
    let health = stage.ship(player).map_or(0, |ship| ship.health);
    for cell in 0..Ship::HEALTH {
        let color = if health == 1 { RED } else { GREEN };
        canvas.bar(Rect::new(place(cell), 3, 11, 7), f32::from(cell < health), color);
    }
    for spare in 0..i32::from(stage.pilots[player].lives) - 1 {
        canvas.picture(SHEETS[player][1], ivec2(place(spare), 12));
    }
}

fn boss_bar(stage: &Stage, canvas: &mut Canvas) {
    let Some((body, boss)) = stage.boss() else { return };
    let (bar, phases) = (Rect::new(5, 26, FIELD.x - 10, 6), boss.plan().attacks.len() as i32);
    let part = (body.health as f32 / boss.full_health as f32).min(stage.act_ticks as f32 / 90.0);
    canvas.bar(bar, part, if body.invulnerable > 0 { DIM } else { RED });
    for phase in 1..phases {
        canvas.rect(Rect { x: bar.x + bar.w * phase / phases, w: 1, ..bar }, Color::WHITE);
    }
    canvas.text(ivec2(bar.x, 34), TEXT, boss.plan().title);
}

fn announce(stage: &Stage, mode: Mode, canvas: &mut Canvas) {
    let (ticks, number) = (stage.act_ticks, usize::from(stage.level.unwrap_or(0)) + 1);
    let again =
        if mode == Mode::Single && ticks >= CLEARED_TICKS { "\nEnter: fly again" } else { "" };
    match (stage.act, stage.plan()) {
        (Act::Waves, Some(plan)) if ticks < NAME_TICKS => {
            banner(canvas, GOLD, &format!("{number}. {}", plan.name.to_uppercase()), plan.motto);
        }
        (Act::Warning, Some(plan)) => {
            let pulse = Angle::degrees(ticks as f32 * 4.0).unit().y.abs();
            canvas.rect(crate::AREA, RED.with_alpha((36.0 * pulse) as u8));
            banner(canvas, RED, "WARNING", plan.boss.title);
        }
        (Act::Cleared, _) if ticks > 120 => {
            let has_next = mode != Mode::Single && number < LEVELS.len();
            let prize = if has_next { " and an extra life" } else { "" };
            banner(
                canvas,
                GREEN,
                "STAGE CLEAR",
                &format!("{} points{prize}{again}", Stage::BOSS_POINTS),
            );
        }
        (Act::Lost, _) => {
            banner(canvas, RED, "GAME OVER", &format!("{} points{again}", stage.score))
        }
        _ => {}
    }
    if stage.act == Act::Waves && ticks < KEYS_TICKS && (number == 1 || mode == Mode::Single) {
        let top = FIELD.y - if mode == Mode::Together { 26 } else { 16 };
        canvas.rect(Rect::new(0, top, FIELD.x, FIELD.y), SHADE);
        canvas.controls(ivec2(MIDDLE, top + 4), CENTRED);
    }
}

fn banner(canvas: &mut Canvas, color: Color, heading: &str, text: &str) {
    let band = Rect::new(-1, 120, FIELD.x + 2, 44 + canvas.measure(TEXT, text).y);
    canvas.rect(band, SHADE.with_alpha(215));
    canvas.outline(band, color);
    canvas.text(ivec2(MIDDLE, band.y + 9), CENTRED.scaled(3).colored(color), heading);
    canvas.text(ivec2(MIDDLE, band.y + 38), CENTRED, text);
}
