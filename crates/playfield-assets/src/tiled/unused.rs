//! Warnings for the elements and attributes that no other part of the reader looks at.

use super::element::Element;
use crate::loader::Loader;
use crate::parse::quoted;

/// What only helps to edit a map, and has no effect on how it looks or plays.
const EDITOR_ONLY: &str = "editorsettings grid transformations wangsets terraintypes terrains \
    terrain probability version tiledversion compressionlevel nextlayerid nextobjectid locked \
    propertytypes tilepropertytypes propertytype startx starty";

const ON_ANY_LAYER: &str = "id name class x y width height visible opacity tintcolor offsetx \
    offsety parallaxx parallaxy mode properties";

/// The attributes and children of an element that are read, beside those of any layer.
fn known(tag: &str) -> &'static str {
    match tag {
        "map" => {
            "orientation renderorder width height tilewidth tileheight infinite backgroundcolor \
             parallaxoriginx parallaxoriginy hexsidelength staggeraxis staggerindex skewx skewy \
             properties tileset layer objectgroup imagelayer group"
        }
        "tileset" => {
            "firstgid source name tilewidth tileheight spacing margin tilecount columns \
             objectalignment tilerendersize fillmode image tileoffset tile"
        }
        "tile" => "id gid class type x y width height properties image objectgroup animation",
        "image" => "source trans width height format",
        "tileoffset" => "x y",
        "animation" => "frame",
        "frame" => "tileid duration",
        "group" => "layer objectgroup imagelayer group",
        "layer" => "data",
        "data" => "encoding compression chunk tile",
        "chunk" => "x y width height tile",
        "imagelayer" => "repeatx repeaty image",
        "objectgroup" => "color draworder object",
        "template" => "tileset object",
        "object" => {
            "id name class type x y width height rotation gid visible opacity template \
             properties point ellipse capsule polygon polyline text"
        }
        "polygon" | "polyline" => "points",
        "properties" => "property",
        "property" | "item" => "name type value properties item",
        _ => "",
    }
}

pub fn warn(loader: &mut Loader, element: &Element) {
    let tag = &*element.tag;
    // Text is not drawn, which has a warning of its own; so its style does not matter.
    if tag == "text" {
        return;
    }
    let is_layer = matches!(tag, "layer" | "objectgroup" | "imagelayer" | "group");
    let lists = [known(tag), if is_layer { ON_ANY_LAYER } else { "" }];
    let is_in = |list: &str, name: &str| list.split(' ').any(|known| known == name);
    let is_read = |loader: &mut Loader, name: &str| {
        let is_read = lists.iter().any(|list| is_in(list, name));
        if !is_read && !is_in(EDITOR_ONLY, name) {
            let (name, path) = (quoted(name), element.source.path);
            let file = if path == loader.path { String::new() } else { format!(" in {path}") };
            loader.warn(format_args!("the {tag}'s {name}{file} is not used"));
        }
        is_read
    };
    for (name, _) in &element.attributes {
        is_read(loader, name);
    }
    for child in &element.children {
        if is_read(loader, &child.tag) {
            warn(loader, child);
        }
    }
}
