//! What a project defines once for all its levels.

use super::schema::{self, EntityDef, Layer, LayerDef, TilesetDef};
use crate::loader::Loader;
use crate::parse::quoted;
use crate::pictures::Picture;
use crate::terrain::role_of;
use crate::{json, limits, path};
use playfield_core::level::Properties;
use playfield_core::{Error, Result, ivec2};
use serde_json::Value;
use std::collections::BTreeMap;

/// Definitions by their uids.
pub struct Definitions<'d> {
    layers: BTreeMap<i32, &'d LayerDef>,
    /// The names of IntGrid values, by layer and value.
    pub value_names: BTreeMap<(i32, u32), &'d str>,
    pub entities: BTreeMap<i32, &'d EntityDef>,
    pub tilesets: BTreeMap<i32, Tileset>,
}

pub struct Tileset {
    /// LDtk's own icons have no file.
    pub picture: Option<Picture>,
    pub tile_size: i32,
    /// The tiles that have enum tags or custom data.
    pub marks: BTreeMap<u32, Mark>,
}

/// What is said about a tile. Each enum tag is a property that is true.
#[derive(Default)]
pub struct Mark {
    /// The first of its tags that names a role, or else its first.
    pub class: String,
    pub properties: Properties,
}

impl<'d> Definitions<'d> {
    pub fn new(loader: &mut Loader, defs: &'d schema::Definitions) -> Result<Self> {
        warn_of_missing_enums(loader, defs)?;
        if defs.entities.iter().any(|def| !def.tags.is_empty()) {
            loader.warn("the tags of entities are not used");
        }
        if defs.layers.iter().any(|def| !def.int_grid_values_groups.is_empty()) {
            loader.warn("the groups of IntGrid values are not used");
        }
        let mut tilesets = BTreeMap::new();
        for def in &defs.tilesets {
            let at_tileset = |error: Error| error.at(format_args!("tileset {}", def.uid));
            tilesets.insert(def.uid, Tileset::new(loader, def).map_err(at_tileset)?);
        }
        let values = defs.layers.iter().flat_map(|layer| {
            let values = layer.int_grid_values.iter();
            values.filter_map(|v| Some(((layer.uid, v.value), v.identifier.as_deref()?)))
        });
        Ok(Self {
            layers: defs.layers.iter().map(|def| (def.uid, def)).collect(),
            value_names: values.collect(),
            entities: defs.entities.iter().map(|def| (def.uid, def)).collect(),
            tilesets,
        })
    }

    pub fn layer(&self, layer: &Layer) -> Option<&'d LayerDef> {
        self.layers.get(&layer.layer_def_uid).copied()
    }

    pub fn tileset(&self, layer: &Layer) -> Option<&Tileset> {
        self.tilesets.get(&layer.tileset?)
    }
}

/// The project has a copy of their values, so the files themselves are not needed.
fn warn_of_missing_enums(loader: &mut Loader, defs: &schema::Definitions) -> Result<()> {
    let files = defs.external_enums.iter().filter_map(|e| Some((e.external_rel_path.as_ref()?, e)));
    for (reference, def) in files.collect::<BTreeMap<_, _>>() {
        let path = path::resolve(loader.path, reference)?;
        loader.read_or_warn(&path, format_args!("enum file for {}", quoted(&def.identifier)))?;
    }
    Ok(())
}

impl Tileset {
    fn new(loader: &mut Loader, def: &TilesetDef) -> Result<Self> {
        let mut picture = None;
        if let Some(reference) = &def.rel_path {
            let path = path::resolve(loader.path, reference)?;
            picture = Some(loader.picture(&path, None, ivec2(def.px_wid, def.px_hei))?);
        }
        let mut marks = BTreeMap::<u32, Mark>::new();
        let names_role = |tag: &str| role_of(tag, &Properties::new()).is_some();
        for tag in &def.enum_tags {
            let name = &tag.enum_value_id;
            loader
                .memory
                .spend((limits::MAP_BYTES + 2 * name.len()).saturating_mul(tag.tile_ids.len()))?;
            for &id in &tag.tile_ids {
                let mark = marks.entry(id).or_default();
                if mark.class.is_empty() || (names_role(name) && !names_role(&mark.class)) {
                    mark.class.clone_from(name);
                }
                mark.properties.insert(name.clone(), true.into());
            }
        }
        for custom in &def.custom_data {
            let mark = marks.entry(custom.tile_id).or_default();
            let text = custom.data.trim();
            loader.memory.spend(limits::MAP_BYTES)?;
            if let Ok(Value::Object(members)) = json::value(text, &mut loader.memory) {
                mark.properties.extend(members);
            } else {
                mark.properties.insert("data".into(), text.into());
                if mark.class.is_empty() && names_role(text) {
                    mark.class = text.to_owned();
                }
            }
        }
        Ok(Self { picture, tile_size: def.tile_grid_size.into(), marks })
    }
}
