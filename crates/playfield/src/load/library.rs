use super::assets::Reader;
use super::{Assets, Watch};
use crate::art::{Sheet, Sheets};
use crate::files::{FileKind, art_name, kind_of, load_art};
use crate::render::Pictures;
use crate::{Error, Name, Result};
use std::collections::BTreeMap;

/// The art among a game's assets. A file is read again only if it has changed.
#[derive(Default)]
pub(super) struct Library {
    /// By the name that the game knows it by.
    art: BTreeMap<String, Entry>,
    names: BTreeMap<Name, String>,
}

struct Entry {
    path: String,
    sheet: Sheet,
    warnings: Vec<String>,
    watch: Watch,
}

impl Library {
    pub fn refresh(
        &mut self,
        assets: &Assets,
        watch: &Watch,
        pictures: &mut Pictures,
    ) -> Result<Sheets> {
        let files = sources(assets, watch)?;
        self.art.retain(|name, entry| {
            files.get(name) == Some(&entry.path) && !entry.watch.has_changed()
        });
        let mut sheets = Sheets::default();
        for (name, path) in files {
            let handle = self.handle(&name)?;
            if !self.art.contains_key(&name) {
                let own = Watch::default();
                let sprite = load_art(&Reader { assets, watch: &own }, &path);
                let sprite = sprite.inspect_err(|_| watch.include(&own))?;
                let entry = Entry {
                    path,
                    sheet: sprite.art.sheet.clone(),
                    warnings: sprite.warnings,
                    watch: own,
                };
                pictures.insert(handle, sprite.art);
                self.art.insert(name.clone(), entry);
            }
            watch.include(&self.art[&name].watch);
            sheets.insert(handle, self.art[&name].sheet.clone());
        }
        Ok(sheets)
    }

    /// The handle of a picture's name, unless another name has it.
    pub fn handle(&mut self, name: &str) -> Result<Name> {
        let handle = Name::new(name);
        match self.names.entry(handle).or_insert_with(|| name.to_owned()) {
            known if known == name => Ok(handle),
            other => {
                Err(Error::new(format!("its name has the same hash as {other:?}; rename one"))
                    .in_file(name))
            }
        }
    }

    pub fn path_of(&self, name: &str) -> Option<&str> {
        self.art.get(name).map(|entry| entry.path.as_str())
    }

    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.art.values().flat_map(|entry| entry.warnings.iter().cloned())
    }
}

/// The file for each name. Where an Aseprite file lies beside its export, it is the one used,
/// and a JSON sheet comes before its own image.
fn sources(assets: &Assets, watch: &Watch) -> Result<BTreeMap<String, String>> {
    let rank = |path: &str| {
        [".png", ".json"].iter().position(|end| path.to_lowercase().ends_with(end)).unwrap_or(2)
    };
    let (reader, mut files) = (Reader { assets, watch }, BTreeMap::<String, String>::new());
    for path in reader.paths()? {
        let Some(name) = art_name(&path) else { continue };
        let is_art = rank(&path) != 1 || kind_of(&reader, &path)? == FileKind::Art;
        if is_art && files.get(name).is_none_or(|other| rank(other) < rank(&path)) {
            files.insert(name.to_owned(), path);
        }
    }
    Ok(files)
}
