//! The tool, run as a process.

mod corpus;
mod files;
mod netplay;
mod play;
mod solve;
mod window;

use playfield::Value;
use playfield::art::Image;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

/// An empty folder to run the tool in, with no display and with its saves inside.
struct Desk(TempDir);

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| std::fs::write(desk.path(name), text).unwrap());
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_playfield"));
        command
            .args(line.split_whitespace())
            .current_dir(&self.0)
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        command.env("XDG_DATA_HOME", self.path("data")).env("TMPDIR", self.0.path());
        command
    }

    fn run(&self, line: &str) -> Ran {
        Ran::of(self.command(line).output().unwrap())
    }

    fn picture(&self, name: &str) -> Image {
        playfield::files::decode_png(&std::fs::read(self.path(name)).unwrap()).unwrap()
    }
}

impl Ran {
    fn of(output: std::process::Output) -> Self {
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().unwrap_or(-1), out, err }
    }

    /// The lines of JSON that it printed, having succeeded.
    #[track_caller]
    fn json(&self) -> Vec<Value> {
        self.ended(0, &[]);
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn ended(&self, status: i32, saying: &[&str]) {
        let Self { out, err, .. } = self;
        let says =
            |part: &&str| err.contains(part) || ![1, 2].contains(&status) && out.contains(part);
        assert!(
            self.status == status && saying.iter().all(says),
            "status {}, not {status} with {saying:?}:\n{out:.900}\n{err}",
            self.status
        );
    }
}
