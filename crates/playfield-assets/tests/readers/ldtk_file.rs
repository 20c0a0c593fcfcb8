//! The pieces of a small LDtk project.

use crate::support::{Folder, file};
use serde_json::{Value, json};

/// `base` with the members of `more` in place of its own.
pub fn with(mut base: Value, more: Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

pub fn tileset() -> Value {
    json!({"uid": 1, "relPath": "tiles.png", "tileGridSize": 16})
}

/// A project of one level. Unless `defs` has its own, it has the [`tileset`].
pub fn project(defs: Value, level: Value) -> Folder {
    let defs = with(json!({"tilesets": [tileset()]}), defs);
    file("a.ldtk", json!({"defs": defs, "levels": [level]}).to_string())
}

/// A level of 4×1 cells, with its layers top first.
pub fn level(layers: &[Value]) -> Value {
    json!({"identifier": "Hall", "pxWid": 64, "pxHei": 16, "layerInstances": layers})
}

pub fn layer(kind: &str, more: Value) -> Value {
    let layer = json!({
        "__identifier": "Main", "__type": kind, "__cWid": 4, "__cHei": 1, "__gridSize": 16,
        "__tilesetDefUid": 1, "layerDefUid": 2,
    });
    with(layer, more)
}

/// A tile from the first row of the tileset.
pub fn tile(id: i32, x: i32, y: i32) -> Value {
    json!({"px": [x, y], "src": [id * 16, 0], "t": id, "f": 0})
}

pub fn entity(class: &str, more: Value) -> Value {
    let entity = json!({
        "__identifier": class, "__pivot": [0, 0], "iid": "e-1", "defUid": 3,
        "px": [0, 0], "width": 16, "height": 16,
    });
    with(entity, more)
}

pub fn field(name: &str, kind: &str, value: Value) -> Value {
    json!({"__identifier": name, "__type": kind, "__value": value})
}
