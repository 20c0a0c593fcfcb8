//! What lets a game be one plain value: cloned, saved and checksummed whole.

mod checksum;
mod rng;
mod shared;

pub use checksum::{checksum, weight};
pub use rng::Rng;
pub(crate) use shared::Scratch;
pub use shared::{Shared, Unhashed};

use serde::{Serialize, de::DeserializeOwned};

/// A value that can be part of a game. Put `#[state]` on a type to make it one.
#[diagnostic::on_unimplemented(note = "put `#[state]` on `{Self}`")]
pub trait State: Clone + Serialize + DeserializeOwned + 'static {}

impl<T: Clone + Serialize + DeserializeOwned + 'static> State for T {}

/// Implements `Clone` field by field, so that `clone_from` keeps the buffers it has.
macro_rules! clone_in_place {
    ($name:ident $(<$($parameter:ident),+>)? { $($field:ident),+ $(,)? }) => {
        impl $(<$($parameter: Clone),+>)? Clone for $name $(<$($parameter),+>)? {
            fn clone(&self) -> Self {
                Self { $($field: Clone::clone(&self.$field)),+ }
            }

            fn clone_from(&mut self, source: &Self) {
                $(self.$field.clone_from(&source.$field);)+
            }
        }
    };
}
pub(crate) use clone_in_place;
