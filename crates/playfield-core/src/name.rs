use serde::{Deserialize, Serialize};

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
        Self::new(text)
    }
}
