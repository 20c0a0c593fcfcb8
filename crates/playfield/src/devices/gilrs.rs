//! Gamepads on desktops other than Linux.

use super::{PadButton, PadEvent};
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{Axis, Button, EventType, Gilrs};

pub(crate) struct Gamepads {
    gilrs: Option<Gilrs>,
    /// An effect stops when it is dropped.
    rumbles: Vec<(Vec<gilrs::GamepadId>, Effect)>,
}

const BUTTONS: [(Button, PadButton); 14] = [
    (Button::South, PadButton::South),
    (Button::East, PadButton::East),
    (Button::West, PadButton::West),
    (Button::North, PadButton::North),
    (Button::LeftTrigger, PadButton::LeftBumper),
    (Button::RightTrigger, PadButton::RightBumper),
    (Button::LeftTrigger2, PadButton::LeftTrigger),
    (Button::RightTrigger2, PadButton::RightTrigger),
    (Button::Select, PadButton::Select),
    (Button::Start, PadButton::Start),
    (Button::DPadLeft, PadButton::Left),
    (Button::DPadRight, PadButton::Right),
    (Button::DPadUp, PadButton::Up),
    (Button::DPadDown, PadButton::Down),
];

impl Gamepads {
    pub fn new() -> Self {
        Self { gilrs: Gilrs::new().ok(), rumbles: Vec::new() }
    }

    pub fn poll(&mut self, mut report: impl FnMut(usize, PadEvent)) {
        let button = |button, down| {
            BUTTONS.iter().find(|it| it.0 == button).map(|it| PadEvent::Button(it.1, down))
        };
        while let Some(gilrs::Event { id, event, .. }) =
            self.gilrs.as_mut().and_then(Gilrs::next_event)
        {
            let event = match event {
                EventType::Connected => Some(PadEvent::Connected),
                EventType::Disconnected => Some(PadEvent::Disconnected),
                EventType::ButtonPressed(pressed, _) => button(pressed, true),
                EventType::ButtonReleased(released, _) => button(released, false),
                // In gilrs, y grows upward.
                EventType::AxisChanged(Axis::LeftStickX, tilt, _) => Some(PadEvent::Axis(0, tilt)),
                EventType::AxisChanged(Axis::LeftStickY, tilt, _) => Some(PadEvent::Axis(1, -tilt)),
                EventType::AxisChanged(Axis::RightStickX, tilt, _) => Some(PadEvent::Axis(2, tilt)),
                EventType::AxisChanged(Axis::RightStickY, tilt, _) => {
                    Some(PadEvent::Axis(3, -tilt))
                }
                _ => None,
            };
            event.into_iter().for_each(|event| report(id.into(), event));
        }
    }

    pub fn rumble(&mut self, wanted: impl Fn(usize) -> bool, strength: f32, millis: u32) {
        let Some(gilrs) = &mut self.gilrs else { return };
        let pads =
            gilrs.gamepads().filter(|(id, pad)| wanted((*id).into()) && pad.is_ff_supported());
        let pads: Vec<_> = pads.map(|(id, _)| id).collect();
        let kind = BaseEffectType::Strong { magnitude: (strength * f32::from(u16::MAX)) as u16 };
        let mut builder = EffectBuilder::new();
        builder
            .add_effect(BaseEffect { kind, ..Default::default() })
            .repeat(Repeat::For(Ticks::from_ms(millis)));
        if !pads.is_empty()
            && let Ok(effect) = builder.gamepads(&pads).finish(gilrs)
            && effect.play().is_ok()
        {
            self.rumbles.retain(|rumble| rumble.0 != pads);
            self.rumbles.push((pads, effect));
        }
    }
}
