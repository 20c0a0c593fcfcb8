//! Tests for a game, in plain `cargo test` and with no GPU. A [`Runner`](crate::Runner) plays a
//! script; these check its picture, and play at random.

mod picture;
mod random;

pub use picture::compare_picture;
pub use random::{Failure, RandomPlay};
