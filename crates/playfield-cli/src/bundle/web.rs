//! The site around a game's WebAssembly.

use super::Package;
use crate::in_file;
use playfield::{Error, Result};
use std::fs;
use std::path::Path;

/// Replaces the folder `site`.
pub fn write_site(package: &Package, wasm: &Path, site: &Path, debug: bool) -> Result<()> {
    eprintln!("{:>12} the page", "Writing");
    let icon = package.icon()?;
    if site.exists() {
        fs::remove_dir_all(site).map_err(in_file(site))?;
    }
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(wasm).out_name("game").typescript(false).omit_default_module_path(false);
    bindgen.remove_name_section(!debug).remove_producers_section(true);
    let generated = bindgen.web(true).and_then(|bindgen| bindgen.generate(site));
    generated.map_err(|error| Error::new(format!("{error:#}")).in_file(wasm.display()))?;

    let page = format!(
        include_str!("index.html"),
        title = escaped(&package.title),
        program = escaped(&package.program),
        icon = if icon.is_some() { "icon.png" } else { "data:," },
    );
    // GitHub Pages would otherwise take the folder for a blog.
    let files = [("index.html", page.into()), (".nojekyll", Vec::new())];
    let mut files = files.into_iter().chain(icon.map(|icon| ("icon.png", icon)));
    files.try_for_each(|(name, bytes)| fs::write(site.join(name), bytes)).map_err(in_file(site))
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// The `/`-separated path of each file below a folder. Links are left out.
pub fn files_of(folder: &Path) -> Vec<String> {
    let mut paths = Vec::new();
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name().display().to_string();
        match entry.file_type() {
            Ok(kind) if kind.is_file() => paths.push(name),
            Ok(kind) if kind.is_dir() => {
                paths.extend(files_of(&entry.path()).iter().map(|path| format!("{name}/{path}")))
            }
            _ => {}
        }
    }
    paths.sort();
    paths
}
