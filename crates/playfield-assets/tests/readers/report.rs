use crate::ase_file::{sprite, tags};
use crate::support::{Folder, file};
use crate::tmx_file::*;
use playfield_assets::{FileKind, inspect, kind_of};
use serde_json::{Value, json};

fn facts<const N: usize>(folder: Folder, names: [&str; N]) -> Value {
    let report = serde_json::to_value(inspect(&folder.files, &folder.path).unwrap()).unwrap();
    names.map(|name| report[name].clone()).into_iter().collect()
}

#[test]
fn a_report_counts_hidden_tiles_but_not_collision_shapes() {
    let tiles = tileset(&shaped_tile(0, "0,0 16,0 0,16"));
    let hidden = layer_with("visible='0'", "", &[0, 2]);
    let map = map(2, &[&tiles, &layer("a", &[1, 1]), &hidden, &objects("b", "<object gid='1'/>")]);
    assert_eq!(facts(map, ["width", "height", "tiles", "objects"]), json!([32, 16, 3, 1]));
}

#[test]
fn a_report_lists_a_sprites_frames() {
    let sprite = sprite([3, 2], &[(70, vec![tags(&[("run", 0, 1, 0, 0)])]), (30, vec![])]);
    let facts = facts(sprite, ["width", "frames", "tags", "durations", "tiles"]);
    assert_eq!(facts, json!([3, 2, ["run"], [70, 30], null]));
}

#[test]
fn a_map_that_is_used_in_full_has_no_warning() {
    let map = map(2, &["<editorsettings/>", &tileset("<wangsets/>"), &layer("Walls", &[1, 0])]);
    assert_eq!(map.warnings(), [""; 0]);
}

#[test]
fn nothing_in_a_map_is_dropped_in_silence() {
    let wind = properties(&[["wind", "int", "1"]]);
    let shape = "<tile id='0'><objectgroup><object type='oneway'/></objectgroup></tile>";
    let cases = [
        ("<weather/>".into(), "the map's \"weather\""),
        (layer_with("blur='2'", "", &[0]), "the layer's \"blur\""),
        (layer_with("", &wind, &[0]), "property \"wind\""),
        (layer_with("mode='overlay'", "", &[0]), "blend mode"),
        (layer_with("tintcolor='ff0000'", "", &[0]), "a tint without '#'"),
        (tileset(&wind), "the tileset's \"properties\""),
        (tileset(shape), "a collision shape's class"),
        (tileset(shape), "no area"),
        (tileset("") + &layer_with("name='Walls' offsetx='3'", "", &[1]), "moved onto the grid"),
        (objects("a", "<object><text>Hi</text></object>"), "text is not drawn"),
        ("<imagelayer><image><data/></image></imagelayer>".into(), "the image's \"data\""),
    ];
    for (body, warning) in cases {
        map(1, &[&body]).warns(&["a.tmx", warning]);
    }
}

#[test]
fn json_files_are_told_apart_by_their_members() {
    let kind = |text| kind_of(&file("a.json", text).files, "a.json").unwrap();
    assert_eq!(kind(r#"{"layers": [], "tilewidth": 8}"#), FileKind::Level);
    assert_eq!(kind(r#"{"defs": {}, "levels": []}"#), FileKind::Level);
    assert_eq!(kind(r#"{"frames": [], "meta": {}}"#), FileKind::Art);
    assert_eq!([kind(r#"{"tilewidth": 8}"#), kind("[1]")], [FileKind::Other; 2]);
}
