//! Tiled maps. XML and JSON both become a tree of [`Element`]s, and all else is written once.

mod collision;
mod data;
mod element;
mod json;
mod layer;
mod map;
mod object;
mod pass;
mod properties;
mod reshape;
mod scenery;
mod tiles;
mod tileset;
mod unused;
mod xml;

use crate::loader::Loader;
use crate::parse::{file_text, quoted};
use crate::world::Contents;
use crate::{limits, path};
use element::{Element, Source};
use object::Object;
use playfield_core::Result;
use std::collections::BTreeMap;
use tileset::Tileset;

pub fn read(loader: &mut Loader, text: &str) -> Result<Contents> {
    let source = Source { path: loader.path, text };
    let root = parse(loader, &source, "map")?;
    let mut reader = Reader {
        loader,
        tilesets: Vec::new(),
        tileset_files: BTreeMap::new(),
        templates: BTreeMap::new(),
        open_files: Vec::new(),
    };
    let map = reader.map(&root)?;
    map.contents(reader.loader, &reader.tilesets)
}

/// Reads a map, and each of its tilesets and templates once.
struct Reader<'l, 'f> {
    loader: &'l mut Loader<'f>,
    tilesets: Vec<Tileset>,
    /// Indexes into `tilesets` by path.
    tileset_files: BTreeMap<String, usize>,
    templates: BTreeMap<String, Object>,
    /// The chain of references that is being followed.
    open_files: Vec<String>,
}

impl Reader<'_, '_> {
    /// Opens the file that `referrer` names, and hands its root, which must be a `tag`, to `read`.
    fn follow<T>(
        &mut self,
        referrer: &Element,
        path: &str,
        tag: &'static str,
        read: impl FnOnce(&mut Self, &Element) -> Result<T>,
    ) -> Result<T> {
        if path == path::normalize(self.loader.path)
            || self.open_files.iter().any(|open| open == path)
        {
            let chain = [&[self.loader.path.to_owned()], &*self.open_files].concat().join(" → ");
            return Err(referrer.error(format!("a cycle of {tag}s: {chain} → {path}")));
        }
        self.open_files.push(path.to_owned());
        limits::DEPTH.check(self.open_files.len()).map_err(|error| referrer.error(error))?;
        let bytes = self.loader.read(path);
        let bytes =
            bytes.map_err(|error| referrer.error(format!("cannot open a {tag}: {error}")))?;
        let result = file_text(&bytes).and_then(|text| {
            let source = Source { path, text: &text };
            let root = parse(self.loader, &source, tag)?;
            read(self, &root)
        });
        self.open_files.pop();
        result.map_err(|error| error.in_file(path))
    }
}

/// The root of a file in either syntax, whatever its extension: old tilesets mix them up.
fn parse<'a>(loader: &mut Loader, source: &'a Source, tag: &'static str) -> Result<Element<'a>> {
    let is_json = match source.text.trim_start().bytes().next() {
        Some(b'{') => true,
        Some(b'<') => false,
        // It is broken, so the extension says which parser's message will help.
        _ => path::extension(source.path).contains('j'),
    };
    let root = if is_json {
        json::parse(source, tag, &mut loader.nodes)?
    } else {
        xml::parse(source, &mut loader.nodes)?
    };
    if root.tag != tag {
        let found = quoted(&root.tag);
        return Err(root.error(format!("expected a Tiled {tag}, but found {found}")));
    }
    unused::warn(loader, &root);
    Ok(root)
}
