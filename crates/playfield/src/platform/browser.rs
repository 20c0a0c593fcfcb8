use crate::files::Files;
use crate::{Error, Flags, Game, Result, Runner, checksum};
use std::fmt::Display;
use std::io::{self, Write};
use wasm_bindgen::prelude::*;
use web_sys::console;

#[wasm_bindgen(module = "/src/platform/browser.js")]
extern "C" {
    pub(crate) fn program() -> Option<String>;
    fn query(name: &str) -> Option<String>;
    fn download(path: &str) -> Option<Vec<u8>>;
    /// Stops the game, and shows why in its place.
    pub(crate) fn stop(heading: &str, text: &str, failed: bool);
}

/// The files that the query names, which are served beside the page.
pub(crate) struct Outside;

impl Files for Outside {
    fn read(&self, path: &str) -> Result<Vec<u8>> {
        download(path).ok_or_else(|| Error::new("no such file on this site").in_file(path))
    }
}

pub(crate) fn is_file(path: &str) -> bool {
    // Asking the server for each built-in level would fill the console with errors.
    path.contains('.') && !path.contains('#') && download(path).is_some()
}

/// Those that make sense here. Hosts add parameters of their own, so the rest are ignored.
pub(crate) fn flags() -> Result<Flags> {
    let valued = ["level", "seed", "inputs", "replay", "ticks", "renderer"]
        .map(|name| query(name).map(|value| format!("--{name}={value}")));
    let plain =
        [("headless", "--headless"), ("check-sync", "--check-sync"), ("trace", "--trace=-")]
            .map(|(name, flag)| query(name).map(|_| flag.to_owned()));
    let parser = lexopt::Parser::from_args(valued.into_iter().chain(plain).flatten());
    Ok(Flags::parse(parser).map_err(Error::new)?.unwrap_or_default())
}

/// Shows on the page the error of `work`, and any panic from now on.
pub(crate) fn reporting<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    std::panic::set_hook(Box::new(|panic| stop("The game has crashed", &panic.to_string(), true)));
    work().inspect_err(|error| stop("The game can't go on", &error.to_string(), true))
}

/// Says where a run that no player was at has ended.
pub(crate) fn ended<G: Game>(runner: &Runner<G>) {
    let (ticks, sum) = (runner.ticks(), checksum(&runner.game));
    stop("The run is over", &format!("tick {ticks}, checksum {sum:016x}"), false);
}

pub(crate) fn say(message: impl Display) {
    console::warn_1(&message.to_string().into());
}

pub(crate) fn stdout() -> impl Write {
    Console(Vec::new())
}

/// It holds the start of a line.
struct Console(Vec<u8>);

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for &byte in bytes {
            match byte {
                b'\n' => {
                    console::log_1(&(*String::from_utf8_lossy(&std::mem::take(&mut self.0))).into())
                }
                _ => self.0.push(byte),
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
