//! Gamepads on Linux, in the kernel's standard layout.

use super::{PadButton, PadEvent};
use evdev::{
    AbsoluteAxisCode as Axis, Device, EventSummary, FFEffect, FFEffectData, FFEffectKind, FFReplay,
    KeyCode,
};
use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

pub(crate) struct Gamepads {
    found: Receiver<Gamepad>,
    open: Vec<Gamepad>,
}

struct Gamepad {
    id: usize,
    vendor: u16,
    device: Device,
    ranges: Vec<(Axis, [f32; 2])>,
    rumble: Option<FFEffect>,
}

impl Gamepads {
    pub fn new() -> Self {
        let (sender, found) = channel();
        // Opening and closing a device can take longer than a frame.
        std::thread::spawn(move || watch(&sender));
        Self { found, open: Vec::new() }
    }

    pub fn poll(&mut self, mut report: impl FnMut(usize, PadEvent)) {
        self.open.extend(self.found.try_iter().inspect(|pad| report(pad.id, PadEvent::Connected)));
        self.open.retain_mut(|Gamepad { id, vendor, device, ranges, .. }| {
            match device.fetch_events() {
                Ok(events) => {
                    events.for_each(|event| {
                        translate(event.destructure(), *vendor, ranges, |event| report(*id, event))
                    });
                    true
                }
                Err(error) if error.kind() == ErrorKind::WouldBlock => true,
                Err(_) => {
                    report(*id, PadEvent::Disconnected);
                    false
                }
            }
        });
    }

    pub fn rumble(&mut self, wanted: impl Fn(usize) -> bool, strength: f32, millis: u32) {
        let magnitude = (strength * f32::from(u16::MAX)) as u16;
        let kind = FFEffectKind::Rumble { strong_magnitude: magnitude, weak_magnitude: magnitude };
        let replay = FFReplay { length: millis.clamp(1, 30_000) as u16, delay: 0 };
        for pad in self.open.iter_mut().filter(|pad| wanted(pad.id)) {
            // A pad that has no motor refuses the effect.
            pad.rumble = pad
                .device
                .upload_ff_effect(FFEffectData {
                    direction: 0,
                    trigger: Default::default(),
                    replay,
                    kind,
                })
                .ok();
            pad.rumble.iter_mut().for_each(|effect| _ = effect.play(1));
        }
    }
}

/// Tries each device file when it appears. One that can't be opened is tried again when its
/// permissions change, as they do just after it has been plugged in.
fn watch(found: &Sender<Gamepad>) {
    let (mut tried, mut ids) = (BTreeMap::<PathBuf, (u64, Option<(i64, i64)>)>::new(), 0..);
    loop {
        for entry in std::fs::read_dir("/dev/input").into_iter().flatten().flatten() {
            let (path, Ok(file)) = (entry.path(), entry.metadata()) else { continue };
            let changed = (file.ctime(), file.ctime_nsec());
            let known = |&(inode, refused): &(u64, Option<_>)| {
                inode == file.ino() && refused.is_none_or(|at| at == changed)
            };
            if !entry.file_name().as_encoded_bytes().starts_with(b"event")
                || tried.get(&path).is_some_and(known)
            {
                continue;
            }
            let device = Device::open(&path);
            tried.insert(path, (file.ino(), device.is_err().then_some(changed)));
            if let Some(pad) = device.ok().and_then(|device| Gamepad::new(ids.next()?, device))
                && found.send(pad).is_err()
            {
                return;
            }
        }
        std::thread::sleep(Duration::from_millis(500));
    }
}

impl Gamepad {
    fn new(id: usize, device: Device) -> Option<Self> {
        device.supported_keys().filter(|keys| keys.contains(KeyCode::BTN_SOUTH))?;
        device.set_nonblocking(true).ok()?;
        let range = |(axis, info): (Axis, evdev::AbsInfo)| {
            (axis, [info.minimum() as f32, info.maximum() as f32])
        };
        let ranges = device.get_absinfo().ok()?.map(range).collect();
        Some(Self { id, vendor: device.input_id().vendor(), device, ranges, rumble: None })
    }
}

const BUTTONS: [(KeyCode, PadButton); 14] = [
    (KeyCode::BTN_SOUTH, PadButton::South),
    (KeyCode::BTN_EAST, PadButton::East),
    (KeyCode::BTN_WEST, PadButton::West),
    (KeyCode::BTN_NORTH, PadButton::North),
    (KeyCode::BTN_TL, PadButton::LeftBumper),
    (KeyCode::BTN_TR, PadButton::RightBumper),
    (KeyCode::BTN_TL2, PadButton::LeftTrigger),
    (KeyCode::BTN_TR2, PadButton::RightTrigger),
    (KeyCode::BTN_SELECT, PadButton::Select),
    (KeyCode::BTN_START, PadButton::Start),
    (KeyCode::BTN_DPAD_LEFT, PadButton::Left),
    (KeyCode::BTN_DPAD_RIGHT, PadButton::Right),
    (KeyCode::BTN_DPAD_UP, PadButton::Up),
    (KeyCode::BTN_DPAD_DOWN, PadButton::Down),
];

/// Sony's and Nintendo's USB numbers. Their drivers name the top and left buttons by place. Those
/// of Xbox pads and their like go by letter, and the kernel's X is its north and its Y its west.
const NAMED_BY_PLACE: [u16; 2] = [0x054c, 0x057e];

fn translate(
    event: EventSummary,
    vendor: u16,
    ranges: &[(Axis, [f32; 2])],
    mut report: impl FnMut(PadEvent),
) {
    match event {
        EventSummary::Key(_, code, value) => {
            let code = match code {
                _ if NAMED_BY_PLACE.contains(&vendor) => code,
                KeyCode::BTN_NORTH => KeyCode::BTN_WEST,
                KeyCode::BTN_WEST => KeyCode::BTN_NORTH,
                _ => code,
            };
            BUTTONS
                .iter()
                .filter(|it| it.0 == code)
                .for_each(|it| report(PadEvent::Button(it.1, value != 0)));
        }
        EventSummary::AbsoluteAxis(_, axis, value) => {
            let Some(&(_, [least, most])) = ranges.iter().find(|range| range.0 == axis) else {
                return;
            };
            let tilt = 2.0 * (value as f32 - least) / (most - least).max(1.0) - 1.0;
            let held: &[_] = match axis {
                Axis::ABS_HAT0X => &[(PadButton::Left, value < 0), (PadButton::Right, value > 0)],
                Axis::ABS_HAT0Y => &[(PadButton::Up, value < 0), (PadButton::Down, value > 0)],
                Axis::ABS_Z | Axis::ABS_HAT2Y => &[(PadButton::LeftTrigger, tilt > 0.1)],
                Axis::ABS_RZ | Axis::ABS_HAT2X => &[(PadButton::RightTrigger, tilt > 0.1)],
                _ => &[],
            };
            held.iter().for_each(|&(button, down)| report(PadEvent::Button(button, down)));
            let stick = [Axis::ABS_X, Axis::ABS_Y, Axis::ABS_RX, Axis::ABS_RY]
                .iter()
                .position(|&it| it == axis);
            stick.into_iter().for_each(|stick| report(PadEvent::Axis(stick, tilt)));
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use evdev::{EventType, InputEvent};

    #[test]
    fn the_left_and_top_buttons_are_west_and_north_on_every_make() {
        let (x, y) = (0x133, 0x134);
        for (vendor, left_and_top) in [(0x045e, [x, y]), (0x054c, [y, x]), (0x057e, [y, x])] {
            let mut reported = Vec::new();
            for code in left_and_top {
                let event = InputEvent::new(EventType::KEY.0, code, 1).destructure();
                translate(event, vendor, &[], |event| reported.push(event));
            }
            let expected = [PadButton::West, PadButton::North].map(|it| PadEvent::Button(it, true));
            assert_eq!(reported, expected, "{vendor:x}");
        }
    }

    #[test]
    fn the_kernels_events_become_buttons_and_tilts() {
        let ranges = [(Axis::ABS_Y, [0.0, 255.0]), (Axis::ABS_HAT0X, [-1.0, 1.0])];
        let mut reported = Vec::new();
        for (kind, code, value) in [
            (EventType::KEY, KeyCode::BTN_SOUTH.0, 1),
            (EventType::ABSOLUTE, Axis::ABS_Y.0, 0),
            (EventType::ABSOLUTE, Axis::ABS_HAT0X.0, 1),
        ] {
            translate(InputEvent::new(kind.0, code, value).destructure(), 0, &ranges, |event| {
                reported.push(event)
            });
        }
        let button = PadEvent::Button;
        let hat = [button(PadButton::Left, false), button(PadButton::Right, true)];
        assert_eq!(
            reported,
            [[button(PadButton::South, true), PadEvent::Axis(1, -1.0)], hat].concat()
        );
    }
}
