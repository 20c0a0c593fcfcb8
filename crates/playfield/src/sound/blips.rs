//! The sounds that need no file.

use crate::{Name, Sound};

pub(super) const RATE: u32 = 48_000;
const LENGTH: u16 = 2400;

/// The samples of a menu's sound: short plucked notes.
pub(super) fn built_in(name: Name) -> Option<Vec<f32>> {
    let notes: &[f32] = match name {
        Sound::MENU_MOVE => &[660.0],
        Sound::MENU_PICK => &[660.0, 990.0],
        _ => return None,
    };
    let note = |&hertz: &f32| {
        (0..LENGTH).map(f32::from).map(move |at| {
            let triangle = ((at * hertz / RATE as f32 + 0.75).fract() - 0.5).abs() * 4.0 - 1.0;
            0.3 * triangle * (1.0 - at / f32::from(LENGTH))
        })
    };
    Some(notes.iter().flat_map(note).collect())
}
