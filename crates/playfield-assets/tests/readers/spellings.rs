//! The same file as another system or person would save it.

use crate::ldtk_file;
use crate::support::{file, png, roles};
use crate::tmx_file::*;
use playfield_assets::{Disk, load_world};
use playfield_core::level::Role::{Air, Solid};
use serde_json::json;
use std::fs;

/// One level of air, a wall and more air, in each format.
fn levels() -> [(&'static str, String); 4] {
    let csv = layer("Walls", &[0, 1, 0, 0]).replace(',', ",\n");
    let tmj = json!({
        "width": 4, "height": 1, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16, "image": "tiles.png"}],
        "layers": [{"name": "Walls", "width": 4, "height": 1, "data": [0, 1, 0, 0]}],
    });
    let values = ldtk_file::layer("IntGrid", json!({"intGridCsv": [0, 1, 0, 0]}));
    let ldtk = json!({"defs": {}, "levels": [ldtk_file::level(&[values])]});
    [
        ("txt", "\nP#..\n".into()),
        ("tmx", format!("<?xml version='1.0'?>\n{}", map_text(4, &(tileset("") + &csv)))),
        ("json", format!("{tmj:#}")),
        ("ldtk", format!("{ldtk:#}")),
    ]
}

#[test]
fn byte_order_marks_and_line_ends_change_nothing() {
    for (extension, text) in levels() {
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        let (little, big) = (utf16(u16::to_le_bytes), utf16(u16::to_be_bytes));
        for bytes in [little, big, marked.into_bytes(), text.replace('\n', "\r").into_bytes()] {
            assert_eq!(
                roles(&file(&format!("a.{extension}"), bytes).level()),
                [Air, Solid, Air, Air]
            );
        }
    }
}

#[test]
fn extensions_are_read_in_any_letter_case() {
    for (extension, text) in levels() {
        let level = file(&format!("A.{}", extension.to_uppercase()), text).level();
        assert_eq!(roles(&level), [Air, Solid, Air, Air]);
    }
    assert_eq!(file("A.2X2.PNG", png(4, 2)).sprite().art.cuts.len(), 2);
}

#[test]
fn paths_on_disk_may_have_backslashes_spaces_and_any_letters() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("rêves 夢")).unwrap();
    let write = |path: &str, bytes: &[u8]| fs::write(folder.path().join(path), bytes).unwrap();
    let body = r"<tileset firstgid='1' source='..\Sét.TSX'/>".to_owned() + &layer("Nuée", &[1]);
    write("rêves 夢/Höhle.tmx", map_text(1, &body).as_bytes());
    let set = tileset("").replace("tiles.png", r"rêves 夢\雲.PNG");
    write("Sét.TSX", format!("\u{feff}{set}").as_bytes());
    write("rêves 夢/雲.PNG", &png(16, 16));

    let world =
        load_world(&Disk, &format!(r"{}\rêves 夢\Höhle.tmx", folder.path().display())).unwrap();
    let level = &world.levels[0];
    assert_eq!((&*level.name, &*level.scenery.layers[0].name), ("Höhle", "Nuée"));
    assert!(world.pictures[0].0.ends_with("/rêves 夢/雲.PNG"));
}
