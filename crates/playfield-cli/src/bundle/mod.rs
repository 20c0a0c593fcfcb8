//! `playfield bundle`.

mod cargo;
mod serve;
mod web;
mod windows;

use crate::{in_file, print};
use cargo::Package;
use playfield::Result;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use zip::write::SimpleFileOptions;

#[derive(clap::Args)]
pub struct Request {
    /// Make a site for itch.io or GitHub Pages, in place of an executable
    #[arg(long)]
    web: bool,
    /// Then serve the site to this machine
    #[arg(long, requires = "web")]
    serve: bool,
    /// The port to serve on; 0 is any that is free
    #[arg(long, requires = "serve", default_value_t = 8000)]
    port: u16,
    /// Leave the readers of Tiled, LDtk and .aseprite files out of the site, to make it smaller
    #[arg(long, requires = "web")]
    no_editors: bool,
    /// Build for another platform, whose linker you have
    #[arg(long, value_name = "TRIPLE", conflicts_with = "web")]
    target: Option<String>,
    /// The package's program, if it has several
    #[arg(long, value_name = "NAME")]
    bin: Option<String>,
    /// Cargo features to turn on, separated by commas
    #[arg(long)]
    features: Option<String>,
    /// Leave out the default features, such as `gpu`
    #[arg(long)]
    no_default_features: bool,
    /// Use the dev profile: quicker to build, but far larger
    #[arg(long)]
    debug: bool,
}

impl Request {
    pub fn run(&self) -> Result<()> {
        let package = Package::here(self.bin.as_deref())?;
        // First, so that a port that is taken does not waste a build.
        let server = self.serve.then(|| serve::listen(self.port)).transpose()?;
        let built = package.build(self)?;
        fs::create_dir_all(&package.bundles).map_err(in_file(&package.bundles))?;
        if !self.web {
            return self.pack_executable(&package, &built);
        }
        let site = package.bundles.join(format!("{}-web", package.program));
        web::write_site(&package, &built, &site, self.debug)?;
        print(&format!("Wrote {}", site.display()))?;
        let read = |name: String| {
            let path = site.join(&name);
            fs::read(&path).map(|bytes| (name, bytes)).map_err(in_file(&path))
        };
        let files = web::files_of(&site).into_iter().map(read).collect::<Result<Vec<_>>>()?;
        write_zip(&package.bundles.join(format!("{}-web.zip", package.program)), &files, 0o644)?;
        server.map_or(Ok(()), |server| serve::run(&server, &site))
    }

    fn pack_executable(&self, package: &Package, built: &Path) -> Result<()> {
        let mut bytes = fs::read(built).map_err(in_file(built))?;
        if built.extension().is_some_and(|extension| extension == "exe") {
            bytes = windows::dress(&bytes, package.icon()?)
                .map_err(|it| it.in_file(built.display()))?;
        }
        let here = format!("{}-{}", std::env::consts::OS, std::env::consts::ARCH);
        let zip = format!("{}-{}.zip", package.program, self.target.as_ref().unwrap_or(&here));
        let name = built.file_name().unwrap_or_default().to_string_lossy().into();
        write_zip(&package.bundles.join(zip), &[(name, bytes)], 0o755)
    }
}

fn write_zip(path: &Path, files: &[(String, Vec<u8>)], mode: u32) -> Result<()> {
    eprintln!("{:>12} {}", "Packing", path.file_name().unwrap_or_default().display());
    let write = || -> zip::result::ZipResult<u64> {
        let mut zip = zip::ZipWriter::new(File::create(path)?);
        for (name, bytes) in files {
            zip.start_file(name, SimpleFileOptions::default().unix_permissions(mode))?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.metadata()?.len())
    };
    let size = write().map_err(in_file(path))?;
    print(&format!("Wrote {} ({} KB)", path.display(), size / 1000))
}
