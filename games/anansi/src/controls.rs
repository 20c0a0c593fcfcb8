use crate::MISSILE;
use playfield::prelude::*;

/// The whole keyboard for the first player. Gamepads work the same in both schemes.
pub(crate) fn for_one() -> Controls {
    Controls::of([LEFT, RIGHT, UP, DOWN, QUIT])
        .with(FIRE, "fire", [Key::Space, Key::KeyZ, Key::KeyJ])
        .with(MISSILE, "missile", [Key::KeyX, Key::KeyK])
        .bind_pads(FIRE, [PadButton::South, PadButton::RightTrigger])
        .bind_pads(MISSILE, [PadButton::West, PadButton::East, PadButton::LeftTrigger])
}

/// Half of the keyboard for each.
pub(crate) fn for_two() -> Controls {
    let keys: [(Action, [&[Key]; 2]); 6] = [
        (LEFT, [&[Key::KeyA], &[Key::ArrowLeft]]),
        (RIGHT, [&[Key::KeyD], &[Key::ArrowRight]]),
        (UP, [&[Key::KeyW], &[Key::ArrowUp]]),
        (DOWN, [&[Key::KeyS], &[Key::ArrowDown]]),
        (FIRE, [&[Key::KeyF, Key::Space], &[Key::KeyK, Key::ControlRight]]),
        (MISSILE, [&[Key::KeyG], &[Key::KeyL, Key::ShiftRight]]),
    ];
    keys.into_iter().fold(for_one(), |controls, (action, [first, second])| {
        controls.bind(0, action, first.iter().copied()).bind(1, action, second.iter().copied())
    })
}
