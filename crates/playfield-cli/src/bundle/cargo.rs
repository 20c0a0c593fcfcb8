//! The game's package, and building it.

use super::Request;
use playfield::files::{Disk, Files, decode_png, encode_png};
use playfield::{Error, IVec2, Rect, Result, Value};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub struct Package {
    pub program: String,
    pub title: String,
    /// Where bundles go.
    pub bundles: PathBuf,
    manifest: PathBuf,
    workspace: PathBuf,
}

const WASM: &str = "wasm32-unknown-unknown";

/// For a workspace that has no such profile of its own.
const WEB_PROFILE: [&str; 4] = [
    "profile.web.inherits='release'",
    "profile.web.opt-level='s'",
    "profile.web.lto=true",
    "profile.web.codegen-units=1",
];

impl Package {
    /// That of the working directory.
    pub fn here(bin: Option<&str>) -> Result<Self> {
        let no_game =
            |cause| Error::new(format!("{cause}; run `playfield bundle` in a game's folder"));
        let here = std::env::current_dir().and_then(|it| it.canonicalize()).map_err(Error::new)?;
        let manifest = here.ancestors().map(|it| it.join("Cargo.toml")).find(|it| it.exists());
        let manifest = manifest.ok_or_else(|| no_game("there is no Cargo.toml here"))?;
        let metadata =
            output(Command::new("cargo").args(["metadata", "--no-deps", "--format-version=1"]))?;
        let metadata: Value = serde_json::from_str(&metadata).map_err(Error::new)?;
        let is_here = |package: &&Value| {
            path(&package["manifest_path"]).canonicalize().ok() == manifest.canonicalize().ok()
        };
        let package = list(&metadata["packages"]).find(is_here);
        let package = package.ok_or_else(|| no_game("this is a workspace, not a package"))?;

        let programs = list(&package["targets"]).filter(|target| target["kind"][0] == "bin");
        let programs: Vec<_> = programs.filter_map(|target| target["name"].as_str()).collect();
        let program = match (bin.or(package["default_run"].as_str()), &programs[..]) {
            (_, []) => return Err(no_game("this package has no program")),
            (Some(program), _) if programs.contains(&program) => program,
            (None, [only]) => only,
            _ => {
                return Err(Error::new(format!("give --bin, and one of: {}", programs.join(", "))));
            }
        };
        Ok(Self {
            program: program.into(),
            title: package["metadata"]["playfield"]["title"].as_str().unwrap_or(program).into(),
            bundles: path(&metadata["target_directory"]).join("bundle"),
            manifest: path(&package["manifest_path"]),
            workspace: path(&metadata["workspace_root"]),
        })
    }

    /// A PNG file of 256×256, if the game has an icon.
    pub fn icon(&self) -> Result<Option<Vec<u8>>> {
        let path = self.manifest.with_file_name("assets").join("icon.png");
        if !path.exists() {
            return Ok(None);
        }
        let image = decode_png(&Disk.read(&path.to_string_lossy())?);
        let image = image.map_err(|error| error.in_file(path.display()))?;
        Ok(Some(encode_png(&crate::icon::square(&image, Rect::at(IVec2::ZERO, image.size), 256))))
    }

    /// Returns the executable. Cargo shows its own progress.
    pub fn build(&self, request: &Request) -> Result<PathBuf> {
        let mut cargo = Command::new("cargo");
        cargo.args(["build", "--message-format=json-render-diagnostics", "--bin", &self.program]);
        if let Some(target) = request.web.then_some(WASM).or(request.target.as_deref()) {
            require_target(target)?;
            cargo.args(["--target", target]);
        }
        let profile = if request.web { "web" } else { "release" };
        cargo.args(["--profile", if request.debug { "dev" } else { profile }]);
        if request.web {
            let root =
                std::fs::read_to_string(self.workspace.join("Cargo.toml")).unwrap_or_default();
            let profile = WEB_PROFILE.into_iter().filter(|_| !root.contains("[profile.web]"));
            cargo.args(profile.map(|setting| format!("--config={setting}")));
            cargo.arg(format!("--config=target.{WASM}.rustflags=['-Ctarget-feature=+simd128']"));
        }
        cargo.args(request.features.iter().map(|features| format!("--features={features}")));
        cargo.args(request.no_default_features.then_some("--no-default-features"));
        cargo.envs(request.no_editors.then_some(("PLAYFIELD_NO_EDITORS", "1")));
        // With this `assets!` embeds the folder in any profile, and reads it afresh.
        cargo.env("PLAYFIELD_BUNDLE", format!("{:?}", std::time::SystemTime::now()));
        let messages = output(&mut cargo)?;
        let messages = messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        let built = messages.rev().find(|message| message["executable"].is_string());
        built.map(|it| path(&it["executable"])).ok_or_else(|| Error::new("Cargo built no program"))
    }
}

fn require_target(target: &str) -> Result<()> {
    let rustc = std::env::var_os("RUSTC").unwrap_or("rustc".into());
    let library = output(Command::new(rustc).args(["--print=target-libdir", "--target", target]))?;
    let missing =
        format!("Rust can't build for {target} yet. Run:\n\n  rustup target add {target}");
    Path::new(library.trim()).exists().then_some(()).ok_or_else(|| Error::new(missing))
}

fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.map_err(|error| Error::new(format!("`{name}` can't be run: {error}")))?;
    let text = output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into());
    text.ok_or_else(|| Error::new(format!("`{name}` failed, so nothing was bundled")))
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn path(value: &Value) -> PathBuf {
    value.as_str().unwrap_or_default().into()
}
