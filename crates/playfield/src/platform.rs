//! What differs between a desktop and a browser, other than the window, sound and gamepads.

/// The files that the command line names.
pub(crate) use crate::files::Disk as Outside;

pub(crate) fn is_file(path: &str) -> bool {
    std::path::Path::new(path).is_file()
}

/// The command line, without the program's name.
pub(crate) fn arguments() -> impl Iterator<Item = std::ffi::OsString> {
    std::env::args_os().skip(1)
}

/// Tells the player, or the developer, something that does not stop the game.
pub(crate) fn say(message: impl std::fmt::Display) {
    eprintln!("{message}");
}

/// A number that differs from run to run.
pub(crate) fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(web_time::Instant::now())
}
