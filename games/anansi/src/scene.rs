//! How the sky looks, with what flies in it.

use crate::hud::{CENTRED, GOLD};
use crate::{Actor, LEVELS, LevelPlan, Stage, layer};
use playfield::prelude::*;

pub(crate) const GROUND_SPEED: f32 = 0.5;
/// A shield blinks for this long before it goes.
const FADING_TICKS: u32 = 100;

pub(crate) fn draw(stage: &Stage, canvas: &mut Canvas) {
    // Nothing may be drawn between two ticks while the field stands still.
    if stage.field.is_frozen() {
        canvas.still(|canvas| surround(stage, canvas));
    } else {
        surround(stage, canvas);
    }
    canvas.field(&stage.field);
}

/// The ground and the clouds, after so many ticks.
pub(crate) fn sky(plan: &LevelPlan, ticks: u64, canvas: &mut Canvas) {
    let time = canvas.time(ticks);
    let backdrops = [
        (plan.ground, layer::GROUND, GROUND_SPEED.into()),
        ("clouds-low", layer::LOW_CLOUDS, 1.0),
        ("clouds-high", layer::HIGH_CLOUDS, 2.0),
    ];
    for (sheet, layer, speed) in backdrops.into_iter().take(if plan.has_clouds { 3 } else { 1 }) {
        canvas.layer(layer);
        canvas.backdrop(sheet, ivec2(0, (time * speed).round() as i32));
    }
}

/// All that moves with the field and is no sprite of it.
fn surround(stage: &Stage, canvas: &mut Canvas) {
    let (plan, ticks) = (stage.plan().unwrap_or(&LEVELS[0]), stage.field.ticks());
    canvas.on_field(&stage.field, |canvas| {
        sky(plan, ticks, canvas);
        for (_, body, stack) in stage.field.sprites() {
            let hitbox = Rect::at(body.drawn_at(canvas.blend()), body.size());
            if body.layer == layer::SHIPS && body.look.visible && plan.has_clouds {
                canvas.layer(layer::GROUND + 2);
                let mut shadow = body.look;
                shadow.scale *= 0.6;
                canvas.silhouette(
                    &shadow,
                    hitbox.moved(ivec2(10, 22)),
                    Color::BLACK.with_alpha(60),
                );
            }
            canvas.layer(layer::SHIPS + 1);
            match stack {
                Actor::Ship(ship)
                    if ship.shield.ticks > FADING_TICKS || ship.shield.ticks % 10 > 4 =>
                {
                    let mut web = Look::new("shield");
                    web.set_frame((ticks / 5 % 6) as u16);
                    canvas.sprite(&web, hitbox);
                }
                Actor::Label(label, _) => {
                    canvas.text(hitbox.pos(), CENTRED.colored(GOLD), label.text())
                }
                _ => {}
            }
        }
    });
}
