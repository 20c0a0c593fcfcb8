//! What a search has seen.

use crate::{IVec2, Name, checksum};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

pub(super) const NONE: u32 = u32::MAX;

/// A map whose keys are checksums, and so need no hashing.
pub(super) type BySum<T> = HashMap<u64, T, BuildHasherDefault<AsItIs>>;

#[derive(Default)]
pub(super) struct AsItIs(u64);

impl Hasher for AsItIs {
    fn write(&mut self, _: &[u8]) {
        unreachable!("keys are `u64`");
    }

    fn write_u64(&mut self, sum: u64) {
        self.0 = sum;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// The bytes of a map, with the table that it may be about to grow into.
pub(super) fn bytes_of<T>(map: &BySum<T>) -> usize {
    map.capacity() * (size_of::<(u64, T)>() + 1) * 8 / 7
        * if map.len() * 8 > map.capacity() * 7 { 3 } else { 1 }
}

/// A state, as the way to it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub parent: u32,
    /// Which of its parent's moves led to it.
    pub choice: u8,
    /// The set of pickups that it has left.
    pub left: u32,
    /// Whether a state with its key and fewer pickups left has been seen since.
    pub outdone: bool,
    /// The last state before it with its key.
    twin: u32,
}

type Pickups = Vec<(Name, IVec2)>;

#[derive(Default)]
pub(super) struct Known {
    pub nodes: Vec<Node>,
    pub sets: Vec<Pickups>,
    latest: BySum<u32>,
    set_ids: BySum<u32>,
    set_bytes: usize,
}

impl Known {
    pub fn set_id(&mut self, left: &[(Name, IVec2)]) -> u32 {
        *self.set_ids.entry(checksum(left)).or_insert_with(|| {
            self.set_bytes += size_of_val(left) + 2 * size_of::<Pickups>();
            self.sets.push(left.into());
            self.sets.len() as u32 - 1
        })
    }

    /// Adds a state, unless one with its key and no other pickups left is known.
    pub fn add(&mut self, key: u64, parent: u32, choice: u8, left: u32) -> Option<u32> {
        let within = |part: u32, whole: u32| {
            let mut rest = self.sets[whole as usize].iter();
            part == whole
                || self.sets[part as usize].iter().all(|pickup| rest.any(|other| other == pickup))
        };
        let latest = self.latest.entry(key).or_insert(NONE);
        let mut twin = *latest;
        while let Some(other) = self.nodes.get_mut(twin as usize) {
            if within(other.left, left) {
                return None;
            }
            other.outdone = other.outdone || within(left, other.left);
            twin = other.twin;
        }
        let twin = std::mem::replace(latest, self.nodes.len() as u32);
        self.nodes.push(Node { parent, choice, left, outdone: false, twin });
        Some(*latest)
    }

    /// Fills `choices` with those from `ancestor` to `node`, the last first.
    pub fn way(&self, ancestor: u32, mut node: u32, choices: &mut Vec<u8>) {
        choices.clear();
        while node != ancestor {
            choices.push(self.nodes[node as usize].choice);
            node = self.nodes[node as usize].parent;
        }
    }

    pub fn bytes(&self) -> usize {
        self.nodes.len() * size_of::<Node>()
            + bytes_of(&self.latest)
            + bytes_of(&self.set_ids)
            + self.set_bytes
    }
}
