//! The `playfield` tool.

mod arcade;
mod bundle;
mod icon;
mod new;
mod render;
mod solve;

use clap::{CommandFactory, Parser, Subcommand, ValueEnum};
use playfield::files::{Disk, inspect};
use playfield::{Error, Flags, Result};
use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

/// A 2D arcade game engine. With no command, it opens a menu of the bundled games.
#[derive(Parser)]
#[command(name = "playfield", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a bundled game
    #[command(after_help = Flags::HELP)]
    Play {
        game: Bundled,
        #[arg(trailing_var_arg = true, allow_hyphen_values = true, hide = true)]
        flags: Vec<OsString>,
    },
    /// Search for input that wins a level
    Solve(solve::Request),
    /// Say what a level or sprite file holds, and what is wrong with it
    Inspect {
        file: String,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Draw a level or a sprite's frame at 1:1 on a transparent background
    Render(render::Request),
    /// Start a game of your own
    New(new::Request),
    /// Pack the game in this folder for players, on this platform or on the web
    Bundle(bundle::Request),
    /// Print the script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Clone, Copy, ValueEnum)]
enum Bundled {
    /// A jet-pack platformer
    Robot,
    /// A vertical shoot-'em-up
    Anansi,
    /// Run and jump, in any level
    Platformer,
    /// The menu of the three
    Menu,
}

fn main() -> ExitCode {
    run(Cli::parse().command).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

fn run(command: Option<Command>) -> Result<ExitCode> {
    match command {
        None => arcade::run()?,
        Some(Command::Play { game, flags }) => play(game, &Flags::parse_or_exit(flags))?,
        Some(Command::Solve(request)) => return request.run(),
        Some(Command::Inspect { file, json }) => print_report(&file, json)?,
        Some(Command::Render(request)) => request.run()?,
        Some(Command::New(request)) => request.run()?,
        Some(Command::Bundle(request)) => request.run()?,
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "playfield", &mut script);
            print(&String::from_utf8_lossy(&script))?
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn bad_usage(cause: &str) -> ! {
    Cli::command().error(clap::error::ErrorKind::InvalidValue, cause).exit()
}

fn play(game: Bundled, flags: &Flags) -> Result<()> {
    match game {
        Bundled::Robot => robot::app().run_with(flags),
        Bundled::Anansi => anansi::app().run_with(flags),
        Bundled::Platformer => platformer::app().run_with(flags),
        Bundled::Menu => arcade::app().run_with(flags),
    }
}

fn print_report(file: &str, json: bool) -> Result<()> {
    let report = inspect(&Disk, file)?;
    let text =
        if json { serde_json::to_string(&report).map_err(Error::new)? } else { report.to_string() };
    print(&text)
}

/// Makes a cause into an error that names this file.
fn in_file<E: std::fmt::Display>(path: &std::path::Path) -> impl Fn(E) -> Error {
    move |cause| Error::new(cause).in_file(path.display())
}

/// A reader that has seen enough is no error.
fn print(text: &str) -> Result<()> {
    match writeln!(std::io::stdout(), "{}", text.trim_end()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Error::new(error)),
        _ => Ok(()),
    }
}
