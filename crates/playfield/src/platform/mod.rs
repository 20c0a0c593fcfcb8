//! What differs between a desktop and a browser, other than the window, sound and gamepads.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
mod host;

pub(crate) use host::*;

/// Whether files can be written and watched. Asking keeps the code for that out of a download.
pub(crate) const HAS_DISK: bool = !cfg!(target_arch = "wasm32");

/// A number that differs from run to run.
pub(crate) fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    // In a browser `RandomState` is the same each time.
    RandomState::new().hash_one(web_time::SystemTime::now())
}
