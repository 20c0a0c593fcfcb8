//! What differs between a desktop and a browser, other than the window, sound and gamepads.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
mod host;

pub(crate) use host::*;

/// A number that differs from run to run.
pub(crate) fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    // In a browser `RandomState` is the same each time.
    RandomState::new().hash_one(web_time::SystemTime::now())
}
