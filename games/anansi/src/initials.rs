use crate::Entry;
use playfield::prelude::*;

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";

/// Three letters being chosen for a high score, with the directions and `confirm`.
#[state]
pub struct Initials {
    pub(crate) score: u32,
    bosses: u8,
    /// Places in the alphabet.
    letters: [u8; 3],
    /// The letter that is being chosen.
    pub(crate) cursor: u8,
    held_for: u32,
    pub(crate) effects: Effects,
}

impl Initials {
    pub(crate) fn new(score: u32, bosses: u8) -> Self {
        Self { score, bosses, letters: [0; 3], cursor: 0, held_for: 0, effects: Effects::default() }
    }

    pub(crate) fn letters(&self) -> [char; 3] {
        self.letters.map(|letter| ALPHABET[usize::from(letter) % ALPHABET.len()].into())
    }

    /// Returns the entry when its last letter is confirmed.
    pub(crate) fn tick(&mut self, input: &Input) -> Option<Entry> {
        let way = -input.pads.iter().map(|pad| pad.y()).sum::<f32>() as i32;
        self.held_for = if way == 0 { 0 } else { self.held_for.wrapping_add(1) };
        let repeats = self.held_for > 18 && self.held_for.is_multiple_of(5);
        if input.pressed(UP) || input.pressed(DOWN) || repeats {
            let letter = &mut self.letters[usize::from(self.cursor)];
            *letter = (i32::from(*letter) + way.signum()).rem_euclid(ALPHABET.len() as i32) as u8;
            self.effects.sound(Sound::MENU_MOVE);
        }
        if input.pressed(CONFIRM) {
            self.effects.sound(Sound::MENU_PICK);
            if self.cursor == 2 {
                let initials = self.letters().into_iter().collect();
                return Some(Entry { initials, score: self.score, bosses: self.bosses });
            }
        }
        if input.pressed(CONFIRM) || input.pressed(RIGHT) {
            self.cursor = (self.cursor + 1).min(2);
        } else if input.pressed(BACK) || input.pressed(LEFT) {
            self.cursor = self.cursor.saturating_sub(1);
        }
        None
    }
}
