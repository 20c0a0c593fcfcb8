//! A broken file is an error with the file, the place and the cause.

use crate::ase_file::{self, cel, cel_with, chunk, still, string, words};
use crate::ldtk_file::{self, entity, field, level, project};
use crate::support::{RED, file, png};
use crate::tmx_file::*;
use playfield_assets::{Disk, inspect};
use serde_json::json;

#[test]
fn broken_layer_data_names_the_line_the_layer_and_the_cause() {
    let cases = [
        ("encoding='csv'>1,x", "cell 2 is \"x\""),
        ("encoding='csv'>1,-1", "cell 2 is \"-1\""),
        ("encoding='csv'>1,4294967296", "32 bits"),
        ("encoding='csv'>1", "after 1 of 2 cells"),
        ("encoding='csv'>1,1,1", "more than the 2 cells"),
        ("encoding='base64'>!!!!", "base64"),
        ("encoding='base64' compression='zlib'>AAAA", "cannot be inflated"),
        ("encoding='base64' compression='zstd'>AAAA", "cannot be inflated"),
        ("encoding='base64' compression='lzma'>AAAA", "unknown compression"),
        ("encoding='hex'>00", "unknown encoding"),
    ];
    for (data, cause) in cases {
        let layer =
            format!("<layer name='Main' width='2' height='1'>\n<data {data}</data></layer>");
        map(2, &[&tileset(""), &layer]).fails(&["a.tmx: line 4, column 1: layer \"Main\"", cause]);
    }
}

#[test]
fn a_wrong_attribute_names_its_element() {
    let cases = [
        (layer_with("tintcolor='#ffé000'", "", &[0]), "not a colour"),
        (layer_with("opacity='NaN'", "", &[0]), "opacity is \"NaN\""),
        (layer("a", &[1]), "tile 1 is in no tileset"),
        (properties(&[["lives", "int", "many"]]), "property \"lives\""),
        (objects("a", "<object><polygon points='1;2'/></object>"), "points"),
        ("<tileset/>".into(), "no firstgid"),
        ("<layer></group>".into(), "broken XML"),
    ];
    for (body, cause) in cases {
        map(1, &[&body]).fails(&["a.tmx: line 2", cause]);
    }
}

#[test]
fn a_fault_in_a_tileset_file_names_that_file() {
    let map = map(1, &["<tileset firstgid='1' source='t.tsx'/>"]);
    map.with("t.tsx", "<tileset>\n<tile/></tileset>").fails(&["t.tsx: line 2, column 1", "no id"]);
}

#[test]
fn a_cycle_of_tilesets_or_templates_is_an_error() {
    let sets = map(1, &["<tileset firstgid='1' source='b.tsx'/>"])
        .with("b.tsx", "<tileset source='c.tsx'/>")
        .with("c.tsx", "<tileset source='./b.tsx'/>");
    sets.fails(&["c.tsx: line 1", "cycle", "b.tsx → c.tsx → b.tsx"]);
    let object = "<object template='b.tx'/>";
    let templates = map(1, &[&objects("a", object)]);
    templates
        .with("b.tx", format!("<template>{object}</template>"))
        .fails(&["b.tx: line 1", "cycle"]);
}

#[test]
fn a_file_of_another_kind_says_what_it_is() {
    file("a.tmx", "<html/>").fails(&["a.tmx: line 1", "expected a Tiled map"]);
    file("a.tsx", tileset("")).fails(&["a.tsx", "a tileset"]);
    file("a.json", "{}").fails(&["a.json", "not a Tiled map"]);
    file("a.jpg", [0xff, 0xd8]).fails(&["a.jpg", "no PNG"]);
    file("a.aseprite", [0; 200]).fails(&["a.aseprite: header", "not an Aseprite file"]);
}

#[test]
fn an_empty_map_is_blamed_on_the_syntax_of_its_extension() {
    file("a.tmj", "").fails(&["a.tmj: line 1", "JSON"]);
    file("a.tmx", "").fails(&["a.tmx: line 1", "XML"]);
}

#[test]
fn text_in_another_encoding_is_refused_at_its_first_odd_byte() {
    file("a.txt", *b"P.\n#\xe9").fails(&["a.txt: line 2, column 2", "UTF-8"]);
    file("a.txt", *b"\xff\xfeP\0#").fails(&["a.txt: line 1, column 2", "UTF-16"]);
}

#[test]
fn a_missing_file_or_a_folder_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for path in [folder.path(), &folder.path().join("gone.tmx")].map(|path| path.to_str().unwrap())
    {
        assert!(inspect(&Disk, path).unwrap_err().to_string().starts_with(path));
    }
}

#[test]
fn a_broken_ldtk_project_names_the_level_layer_and_field() {
    let broken = |kind, more| project(json!({}), level(&[ldtk_file::layer(kind, more)]));
    let place = "a.ldtk: level \"Hall\": layer \"Main\"";
    broken("IntGrid", json!({"intGridCsv": [1]})).fails(&[place, "after 1 of 4 cells"]);
    broken("Tiles", json!({"__gridSize": 0})).fails(&[place, "a cell of 0×0"]);
    let bat = entity("Bat", json!({"fieldInstances": [field("home", "Point", json!(3))]}));
    broken("Entities", json!({"entityInstances": [bat]})).fails(&[
        place,
        "Bat",
        "home",
        "cx and cy",
    ]);
    broken("Tiles", json!({"__cWid": "4"})).fails(&["a.ldtk: line 1, column", "invalid type"]);
}

#[test]
fn a_broken_aseprite_file_names_the_frame_and_byte() {
    let cases = [
        (cel(1, 0, &[RED]), "layer 1, which does not exist"),
        (cel(0, 0, &[[0; 3]]), "do not inflate to the 4 bytes"),
        (cel_with(0, 0, 0, 1, &[&words(&[0])]), "links to a frame"),
    ];
    for (chunk, cause) in cases {
        still([1, 1], &[ase_file::layer(), chunk]).fails(&["a.aseprite: frame 1, byte", cause]);
    }
}

#[test]
fn an_aseprite_name_that_is_not_utf8_is_refused() {
    let layer = chunk(0x2004, &[&[0; 16], &string([0xff; 8]), &[0; 16]]);
    still([1, 1], &[layer, ase_file::layer()]).fails(&["a.aseprite: frame 1, byte", "not UTF-8"]);
}

#[test]
fn a_file_that_is_cut_short_anywhere_is_an_error() {
    let tmj = json!({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": []});
    let sheet = json!({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}], "meta": {}});
    let files = [
        ("a.tmx", map_text(1, &(tileset("") + &layer("a", &[1]))).into_bytes()),
        ("a.tmj", tmj.to_string().into()),
        ("a.ldtk", json!({"defs": {}, "levels": [level(&[])]}).to_string().into()),
        ("a.json", sheet.to_string().into()),
        ("a.ase", ase_file::bytes([1, 1], 32, &[(9, vec![ase_file::layer(), cel(0, 0, &[RED])])])),
        // What follows the pixels of a PNG is not needed.
        ("a.png", png(4, 4).split_last_chunk::<4>().unwrap().0.to_vec()),
    ];
    for (path, bytes) in files {
        assert!(inspect(&file(path, &*bytes).files, path).is_ok(), "{path}");
        (0..bytes.len()).for_each(|length| file(path, &bytes[..length]).fails(&[path]));
    }
}
