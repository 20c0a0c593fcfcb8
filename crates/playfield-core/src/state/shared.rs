use super::checksum;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, OnceLock};

/// Large state that seldom changes. A clone shares it until one side writes, and its part of
/// the checksum is worked out once for each change.
///
/// ```
/// # use playfield_core::Shared;
/// let mut heights = Shared::new(vec![0_u8; 1 << 20]);
/// let snapshot = heights.clone();
/// heights.make_mut()[0] = 7;
/// assert_eq!((heights[0], snapshot[0]), (7, 0));
/// ```
#[derive(Debug, Default)]
pub struct Shared<T>(Arc<(T, OnceLock<u64>)>);

impl<T> Shared<T> {
    /// Shares `value`.
    pub fn new(value: T) -> Self {
        Self(Arc::new((value, OnceLock::new())))
    }

    /// The value, to change. It is copied first if a clone holds it too.
    pub fn make_mut(&mut self) -> &mut T
    where
        T: Clone,
    {
        let (value, hash) = Arc::make_mut(&mut self.0);
        hash.take();
        value
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.0.0
    }
}

impl<T: Serialize> Serialize for Shared<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (value, hash) = &*self.0;
        (hash.get_or_init(|| checksum(value)), Unhashed(value)).serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Shared<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (_, Unhashed(value)) = <(u64, Unhashed<T>)>::deserialize(deserializer)?;
        Ok(Self::new(value))
    }
}

/// The serde name by which the checksum knows an [`Unhashed`].
pub(super) const UNHASHED: &str = "playfield::Unhashed";

/// A value that is cloned and saved with the game but left out of its checksum,
/// because it is only seen or follows from other state.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename = "playfield::Unhashed")]
pub struct Unhashed<T>(pub T);

/// Working memory that is no part of the state: a clone starts with none,
/// and `clone_from` keeps what it has.
#[derive(Debug, Default)]
pub(crate) struct Scratch<T>(T);

impl<T: Default> Clone for Scratch<T> {
    fn clone(&self) -> Self {
        Self::default()
    }

    fn clone_from(&mut self, _: &Self) {}
}

impl<T> Deref for Scratch<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Scratch<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}
