//! Where a new game gets the engine from.

use crate::in_file;
use playfield::{Error, Result, Value, json};
use std::fs;
use std::path::{Path, PathBuf, absolute};

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Where this tool's source was when it was built.
const SOURCE: &str = env!("CARGO_MANIFEST_DIR");

/// The engine's packages. Cargo could not tell a game of the same name from one.
pub const PACKAGES: [&str; 5] =
    ["playfield", "playfield-assets", "playfield-core", "playfield-derive", "playfield-render"];

pub enum Engine {
    Registry,
    Git {
        url: String,
        commit: Option<String>,
    },
    /// The folder of the crate `playfield`, in a checkout.
    Checkout(PathBuf),
    /// The folder into which all the engine's packages have been unpacked.
    Packages(PathBuf),
}

impl Engine {
    /// That of `--engine`.
    pub fn named(name: &str) -> Result<Self> {
        if name.contains("://") {
            return Ok(Self::Git { url: name.into(), commit: None });
        }
        // Cargo takes `user@host:path` only as a URL.
        if let Some((host, path)) = name.split_once(':').filter(|(host, _)| host.contains('@')) {
            return Ok(Self::Git { url: format!("ssh://{host}/{path}"), commit: None });
        }
        let folder = absolute(name).map_err(in_file(name.as_ref()))?;
        Self::within(&folder).ok_or_else(|| in_file(&folder)("the engine's source is not there"))
    }

    pub fn of_this_tool() -> Result<Self> {
        let beside = || Self::within(Path::new(SOURCE).parent()?);
        Self::as_installed().or_else(beside).ok_or_else(|| {
            Error::new(
                "the source that this tool was built from is gone; give --engine PATH|GIT-URL",
            )
        })
    }

    /// `cargo install` notes each tool as `NAME VERSION (KIND+URL?BRANCH#COMMIT)`.
    fn as_installed() -> Option<Self> {
        let notes = std::env::current_exe().ok()?.parent()?.parent()?.join(".crates2.json");
        let notes: Value = serde_json::from_slice(&fs::read(notes).ok()?).ok()?;
        let start = format!("{} {VERSION} (", env!("CARGO_PKG_NAME"));
        let source =
            notes["installs"].as_object()?.keys().find_map(|key| key.strip_prefix(&start))?;
        match source.strip_suffix(')')?.split_once('+')? {
            ("registry" | "sparse", _) => Some(Self::Registry),
            ("git", address) => {
                let (url, commit) = address.rsplit_once('#')?;
                Some(Self::Git { url: url.split('?').next()?.into(), commit: Some(commit.into()) })
            }
            _ => None,
        }
    }

    fn within(folder: &Path) -> Option<Self> {
        let is_engine = |folder: &PathBuf| {
            let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
            manifest.lines().any(|line| line == r#"name = "playfield""#)
                && folder.join("src/lib.rs").exists()
        };
        if is_engine(&folder.join(format!("playfield-{VERSION}"))) {
            return Some(Self::Packages(folder.into()));
        }
        let places =
            [folder.join("crates").join("playfield"), folder.join("playfield"), folder.into()];
        places.into_iter().find(is_engine).map(Self::Checkout)
    }

    /// Its keys in a table of dependencies. A JSON string is a TOML one too.
    pub fn keys(&self) -> String {
        match self {
            Self::Registry | Self::Packages(_) => format!("version = {}", json!(VERSION)),
            Self::Git { url, commit: None } => format!("git = {}", json!(url)),
            Self::Git { url, commit } => format!("git = {}, rev = {}", json!(url), json!(commit)),
            Self::Checkout(folder) => format!("path = {}", json!(folder.to_string_lossy())),
        }
    }

    /// Packages name each other as if they were on crates.io.
    pub fn patches(&self) -> String {
        let Self::Packages(folder) = self else { return String::new() };
        let lines = PACKAGES.map(|name| {
            let path = folder.join(format!("{name}-{VERSION}"));
            format!("{name} = {{ path = {} }}\n", json!(path.to_string_lossy()))
        });
        format!("\n[patch.crates-io]\n{}", lines.concat())
    }

    /// The versions that the engine was tested with, if they are at hand.
    /// Cargo drops those that the game does not need.
    pub fn lock(&self) -> Option<Vec<u8>> {
        let source = if let Self::Checkout(folder) = self { folder } else { Path::new(SOURCE) };
        source.ancestors().take(3).find_map(|folder| fs::read(folder.join("Cargo.lock")).ok())
    }
}
