//! The pieces of a small Tiled map.

use crate::support::{Folder, file};

pub const FLIP_X: u32 = 1 << 31;
pub const FLIP_Y: u32 = 1 << 30;
pub const FLIP_DIAGONAL: u32 = 1 << 29;

/// A map of one row of 16×16 cells. Its body starts on line 2.
pub fn map_text(width: usize, body: &str) -> String {
    format!("<map width='{width}' height='1' tilewidth='16' tileheight='16'>\n{body}\n</map>")
}

pub fn map(width: usize, body: &[&str]) -> Folder {
    file("a.tmx", map_text(width, &body.join("\n")))
}

/// A tileset on `tiles.png`, in which tile `id` has the global id `id + 1`.
pub fn tileset(tiles: &str) -> String {
    format!(
        "<tileset firstgid='1' name='set' tilewidth='16' tileheight='16'>\
         <image source='tiles.png'/>{tiles}</tileset>"
    )
}

pub fn layer(name: &str, gids: &[u32]) -> String {
    layer_with(&format!("name='{name}'"), "", gids)
}

pub fn layer_with(attributes: &str, children: &str, gids: &[u32]) -> String {
    let csv = gids.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
    let data = format!("<data encoding='csv'>{csv}</data>");
    format!("<layer {attributes} width='{}' height='1'>{children}{data}</layer>", gids.len())
}

pub fn objects(name: &str, objects: &str) -> String {
    format!("<objectgroup name='{name}'>{objects}</objectgroup>")
}

/// A list of properties, each a name, a type and a value.
pub fn properties(list: &[[&str; 3]]) -> String {
    let one = |[name, kind, value]: &[&str; 3]| {
        format!("<property name='{name}' type='{kind}' value='{value}'/>")
    };
    format!("<properties>{}</properties>", list.iter().map(one).collect::<String>())
}

/// A tile with one collision polygon.
pub fn shaped_tile(id: u32, points: &str) -> String {
    let shape = format!("<object><polygon points='{points}'/></object>");
    format!("<tile id='{id}'><objectgroup>{shape}</objectgroup></tile>")
}
