//! `playfield new`.

mod engine;
mod template;

use crate::{in_file, print};
use engine::{Engine, PACKAGES};
use playfield::{Error, Result};
use std::collections::BTreeSet;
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

/// What Cargo refuses as a program's name.
const RESERVED: [&str; 4] = ["build", "deps", "examples", "incremental"];

impl Request {
    pub fn run(&self) -> Result<()> {
        let engine = self.engine.as_deref().map_or_else(Engine::of_this_tool, Engine::named)?;
        let dir = self.dir.canonicalize().unwrap_or_else(|_| self.dir.clone());
        let no_name = || Error::new("a game needs a folder with a name").in_file(dir.display());
        let title = dir.file_name().ok_or_else(no_name)?.to_string_lossy();
        let mut files = self.template.files(&package_name(&title), &title, &engine)?;
        files.extend(engine.lock().map(|lock| ("Cargo.lock".into(), lock)));

        // Through a folder that is not there yet, files that are in the way could not be seen.
        if !exists(&self.dir) && self.dir.ancestors().any(|it| it.ends_with("..") && !exists(it)) {
            return Err(in_file(&self.dir)("it has `..` after a folder that is not there"));
        }
        let paths = files.iter().map(|file| file.0.as_str()).chain(template::RECORDED);
        let paths: Vec<_> = paths.map(|path| self.dir.join(path)).collect();
        if let Some(path) = paths.iter().find(|path| exists(path)) {
            return Err(in_file(path)("it exists already, so nothing has been written"));
        }
        let with_folders = paths.iter().flat_map(|path| path.ancestors());
        let new: BTreeSet<_> = with_folders.filter(|path| !exists(path)).collect();
        if let Err(error) = self.write(&files, &title) {
            // Half a game would be in the way of another try. A folder sorts before what it holds.
            for path in new.iter().rev() {
                _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
            }
            return Err(Error::new(format!("{error}; so nothing has been written")));
        }
        print(&format!(
            "The game is in {}. In that folder:\n\n  \
             cargo run                       plays it\n  \
             cargo test                      checks its replay and its picture\n  \
             playfield bundle --web --serve  plays it in a browser",
            self.dir.display()
        ))
    }

    fn write(&self, files: &[(String, Vec<u8>)], title: &str) -> Result<()> {
        for (path, bytes) in files {
            let path = self.dir.join(path);
            create(&path, bytes).map_err(in_file(&path))?;
        }
        self.template.record(&self.dir, title)
    }
}

fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn create(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)?.write_all(bytes)
}

fn package_name(title: &str) -> String {
    let words = title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let name = words.collect::<Vec<_>>().join("-").to_lowercase();
    let is_taken = RESERVED.iter().chain(&PACKAGES).any(|taken| *taken == name);
    match name.starts_with(char::is_alphabetic) && !is_taken {
        true => name,
        false => format!("game-{name}").trim_end_matches('-').into(),
    }
}
