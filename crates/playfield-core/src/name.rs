use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt;

/// Enough for any game's names, and a bound for one that makes them up as it goes.
const MOST_TEXTS: usize = 4096;

thread_local! {
    /// The text of each name that a debug build has converted. Only messages read it.
    static TEXTS: RefCell<BTreeMap<Name, Box<str>>> = const { RefCell::new(BTreeMap::new()) };
}

/// A `Copy` handle made from a name: of a sheet, a clip, a box or a signal.
///
/// It depends on the text alone, so neither load order nor reloading can change it.
///
/// ```
/// # use playfield_core::Name;
/// const JUMPED: Name = Name::new("jumped");
/// assert_eq!(JUMPED, "jumped".into());
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Name(u32);

impl Name {
    /// No name: the handle of the empty text.
    pub const NONE: Self = Self(0);

    /// The handle of `text`, which is its 32-bit FNV-1a hash, offset so that `""` is zero.
    pub const fn new(text: &str) -> Self {
        const BASIS: u32 = 0x811c_9dc5;
        let (bytes, mut hash, mut i) = (text.as_bytes(), BASIS, 0);
        while i < bytes.len() {
            hash = (hash ^ bytes[i] as u32).wrapping_mul(0x0100_0193);
            i += 1;
        }
        Self(hash ^ BASIS)
    }
}

impl From<&str> for Name {
    #[inline]
    fn from(text: &str) -> Self {
        let name = Self::new(text);
        if cfg!(debug_assertions) {
            TEXTS.with_borrow_mut(|texts| {
                if texts.len() < MOST_TEXTS {
                    texts.entry(name).or_insert_with(|| text.into());
                }
            });
        }
        name
    }
}

/// For messages only: the text in quotes if a debug build has converted it with `into`, and else
/// the hash.
impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        TEXTS.with_borrow(|texts| match texts.get(self) {
            Some(text) => write!(out, "{text:?}"),
            None => write!(out, "#{:08x}", self.0),
        })
    }
}
