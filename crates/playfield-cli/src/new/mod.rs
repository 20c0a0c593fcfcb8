//! `playfield new`.

mod engine;
mod template;

use crate::{in_file, print};
use engine::Engine;
use playfield::{Error, Result};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use template::Template;

#[derive(clap::Args)]
pub struct Request {
    /// The game's folder, which gives it its name
    dir: PathBuf,
    /// The game to start from
    #[arg(long, value_enum, default_value = "platformer")]
    template: Template,
    /// The engine to depend on, if not the one that this tool was installed from
    #[arg(long, value_name = "PATH|GIT-URL")]
    engine: Option<String>,
}

/// What Cargo refuses as a program's name, or could not tell from the engine.
const TAKEN: [&str; 5] = ["build", "deps", "examples", "incremental", "playfield"];

impl Request {
    pub fn run(&self) -> Result<()> {
        let engine = self.engine.as_deref().map_or_else(Engine::of_this_tool, Engine::named)?;
        let dir = self.dir.canonicalize().unwrap_or_else(|_| self.dir.clone());
        let no_name = || Error::new("a game needs a folder with a name").in_file(dir.display());
        let title = dir.file_name().ok_or_else(no_name)?.to_string_lossy();
        let mut files = self.template.files(&package_name(&title), &title, &engine)?;
        files.extend(engine.lock().map(|lock| ("Cargo.lock".into(), lock)));

        let paths = files.iter().map(|file| file.0.as_str()).chain(template::RECORDED);
        if let Some(path) =
            paths.map(|it| self.dir.join(it)).find(|it| it.symlink_metadata().is_ok())
        {
            return Err(in_file(&path)("it exists already, so nothing has been written"));
        }
        for (path, bytes) in &files {
            let path = self.dir.join(path);
            create(&path, bytes).map_err(in_file(&path))?;
        }
        self.template.record(&self.dir, &title)?;
        print(&format!(
            "The game is in {}. In that folder:\n\n  \
             cargo run                       plays it\n  \
             cargo test                      checks its replay and its picture\n  \
             playfield bundle --web --serve  plays it in a browser",
            self.dir.display()
        ))
    }
}

fn create(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)?.write_all(bytes)
}

fn package_name(title: &str) -> String {
    let words = title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let name = words.collect::<Vec<_>>().join("-").to_lowercase();
    match name.starts_with(char::is_alphabetic) && !TAKEN.contains(&name.as_str()) {
        true => name,
        false => format!("game-{name}").trim_end_matches('-').into(),
    }
}
