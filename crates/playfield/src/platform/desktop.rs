use crate::{Flags, Result};

/// The files that the command line names.
pub(crate) use crate::files::Disk as Outside;
pub(crate) use std::io::stdout;

pub(crate) fn is_file(path: &str) -> bool {
    std::path::Path::new(path).is_file()
}

pub(crate) fn program() -> Option<String> {
    Some(std::env::current_exe().ok()?.file_stem()?.to_str()?.into())
}

/// It ends the process on bad usage.
pub(crate) fn flags() -> Result<Flags> {
    Ok(Flags::parse_or_exit(std::env::args_os().skip(1)))
}

/// Here `main` prints an error, and the standard library a panic.
pub(crate) fn reporting<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    work()
}

/// Here the exit status says that a run has ended well.
pub(crate) fn ended<G>(_: &crate::Runner<G>) {}

/// Tells the player, or the developer, something that does not stop the game.
pub(crate) fn say(message: impl std::fmt::Display) {
    eprintln!("{message}");
}
