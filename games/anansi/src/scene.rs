use crate::{Anansi, FIELD, layer, ship};
use playfield::prelude::*;

/// Each picture that scrolls by, with its layer and its speed.
const BACKDROPS: [(&str, i16, f64); 3] = [
    ("ground", layer::GROUND, 0.5),
    ("clouds-low", layer::LOW_CLOUDS, 1.0),
    ("clouds-high", layer::HIGH_CLOUDS, 2.0),
];

pub(crate) fn draw(game: &Anansi, canvas: &mut Canvas) {
    let time = canvas.time(game.field.ticks());
    for (sheet, layer, speed) in BACKDROPS {
        canvas.layer(layer);
        canvas.backdrop(sheet, ivec2(0, (time * speed) as i32));
    }
    canvas.field(&game.field);

    let text = TextStyle::new(Color::WHITE).shadowed();
    let centred = text.aligned(Align::Centre);
    canvas.text(ivec2(6, 6), text.scaled(2), format_args!("{:06}", game.score));
    let health = game.field.body(game.ship).map(|ship| ship.health);
    for i in 0..ship::HEALTH {
        let cell = Rect::new(FIELD.x - 6 - 11 * (ship::HEALTH - i), 7, 10, 8);
        canvas.rect(cell, Color::hex(0x14121d));
        canvas.rect(cell.grown(-1), Color::hex(if Some(i) < health { 0x7ee06b } else { 0x3d3a52 }));
    }
    if health.is_none() {
        canvas.text(FIELD / 2 - ivec2(0, 24), centred.scaled(3), "GAME OVER");
        canvas.text(FIELD / 2 + ivec2(0, 10), centred, "Enter: fly again");
    } else if game.field.ticks() < 240 {
        canvas.text(
            ivec2(FIELD.x / 2, FIELD.y - 14),
            centred,
            "Arrows: fly   Space: fire   X: missile",
        );
    }
}
