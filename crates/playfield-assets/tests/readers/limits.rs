//! What is past a limit is refused, and what is merely large is not.

use crate::ase_file::{self, cel_with, chunk, dwords, still, words};
use crate::ldtk_file::{self, level, project, tile};
use crate::support::{RED, file, png, zlib};
use crate::tmx_file::*;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use playfield_assets::limits::{self, Limit};
use playfield_assets::{Disk, inspect};
use serde_json::json;

fn over(limit: Limit) -> String {
    format!("over the limit of {} ", limit.max)
}

fn square_map(side: u32, body: &str) -> String {
    format!("<map width='{side}' height='{side}' tilewidth='16' tileheight='16'>{body}</map>")
}

fn zlib_layer(side: u32, bytes: &[u8]) -> String {
    let data = STANDARD.encode(zlib(bytes));
    let data = format!("<data encoding='base64' compression='zlib'>{data}</data>");
    format!("<layer width='{side}' height='{side}'>{data}</layer>")
}

/// The start of a PNG file, up to where its pixels would be.
fn png_header(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    drop(png::Encoder::new(&mut bytes, width, height).write_header().unwrap());
    bytes
}

#[test]
fn a_map_of_4096_by_4096_cells_is_ordinary() {
    let layer = zlib_layer(4096, &[1, 0, 0, 0, 0, 0, 0, 0].repeat(4096 * 2048));
    let map = file("a.tmx", square_map(4096, &(tileset("") + &layer)));
    assert_eq!(inspect(&map.files, "a.tmx").unwrap().tiles, Some(4096 * 2048));
}

#[test]
fn a_level_of_200_000_ldtk_tiles_is_ordinary() {
    let layer = ldtk_file::layer("AutoLayer", json!({"autoLayerTiles": ["tiles"]}));
    let text = json!({"defs": {"tilesets": [ldtk_file::tileset()]}, "levels": [level(&[layer])]});
    let tiles = vec![tile(0, 8, 0).to_string(); 200_000].join(",");
    let project = file("a.ldtk", text.to_string().replace("\"tiles\"", &tiles));
    assert_eq!(crate::support::loose(&project.level(), 0).len(), 200_000);
}

#[test]
fn a_sprite_of_500_frames_is_ordinary() {
    let cel = cel_with(0, 0, 0, 2, &[&words(&[64, 64]), &zlib(&RED.repeat(64 * 64))]);
    let mut frames = vec![(50, vec![cel]); 500];
    frames[0].1.insert(0, ase_file::layer());
    let sprite = ase_file::sprite([64, 64], &frames).sprite();
    assert_eq!(crate::support::pixels(&sprite, 499), [RED; 64 * 64]);
}

#[test]
fn a_file_that_is_too_large_is_not_read() {
    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len(limits::BYTES.max + 1).unwrap();
    let error = inspect(&Disk, huge.path().to_str().unwrap()).unwrap_err();
    assert!(error.to_string().contains(&over(limits::BYTES)), "{error}");
}

#[test]
fn too_many_files_are_refused() {
    let tile = |id| format!("<tile id='{id}'><image source='{id}.png'/></tile>");
    let tiles: String = (0..limits::FILES.max).map(tile).collect();
    map(1, &[&tileset(&tiles)]).fails(&["", &over(limits::FILES)]);
}

#[test]
fn a_grid_of_too_many_cells_is_refused_in_every_format() {
    let limit = over(limits::GRID_CELLS);
    file("a.tmx", square_map(100_000, "")).fails(&["a.tmx: line 1", &limit]);
    file("a.txt", "#".repeat(9000) + &"\n#".repeat(9000)).fails(&["a.txt: line 7457", &limit]);
    let wide = ldtk_file::with(level(&[]), json!({"pxWid": 2_000_000, "pxHei": 2_000_000}));
    project(json!({}), wide).fails(&["a.ldtk: level \"Hall\"", &limit]);
    let chunk = |at| format!("<chunk x='{at}' y='{at}' width='1' height='1'>0</chunk>");
    let far_apart =
        format!("<layer><data encoding='csv'>{}{}</data></layer>", chunk(0), chunk(9000));
    map(1, &[&far_apart]).fails(&["a.tmx: line 2", &limit]);
}

#[test]
fn the_cells_of_all_layers_are_counted_before_any_is_decoded() {
    let layers = zlib_layer(8192, b"not enough").repeat(3);
    file("a.tmx", square_map(8192, &layers)).fails(&["a.tmx: line 1", &over(limits::CELLS)]);
}

#[test]
fn inflating_stops_at_the_declared_size() {
    let zeros = vec![0; 1 << 20];
    map(1, &[&zlib_layer(1, &zeros)]).fails(&["a.tmx: line 2", "more than the 1 cells"]);
    let cel = cel_with(0, 0, 0, 2, &[&words(&[1, 1]), &zlib(&zeros)]);
    still([1, 1], &[ase_file::layer(), cel]).fails(&["a.aseprite: frame 1", "4 bytes declared"]);
}

#[test]
fn pictures_are_refused_by_their_headers() {
    let (side, huge) = ("limit of 1 to 8192 a side", png_header(60_000, 60_000));
    file("a.png", &*huge).fails(&["a.png: header", side]);
    map(1, &[&tileset("")]).with("tiles.png", huge).fails(&["tiles.png: header", side]);
    still([8193, 1], &[]).fails(&["a.aseprite: header", side]);
    let cel = cel_with(0, 0, 0, 2, &[&words(&[65_535, 65_535])]);
    still([1, 1], &[ase_file::layer(), cel]).fails(&["a.aseprite: frame 1", &over(limits::PIXELS)]);
}

#[test]
fn too_many_nodes_are_refused_before_parsing() {
    let count = limits::NODES.max as usize + 1;
    map(1, &[&"<a/>".repeat(count)]).fails(&["a.tmx", &over(limits::NODES)]);
    file("a.ldtk", "{".repeat(count)).fails(&["a.ldtk", &over(limits::NODES)]);
}

#[test]
fn corners_count_as_nodes() {
    let count = limits::NODES.max as usize;
    let polygon = format!("<object><polygon points='{}'/></object>", "0,0 ".repeat(count));
    map(1, &[&objects("a", &polygon)]).fails(&["a.tmx: line 2", &over(limits::NODES)]);
    let text =
        format!(r#"{{"objects": [{{"polygon": [{}0]}}]}}"#, r#"{"x":0,"y":0},"#.repeat(count));
    file("a.tmj", text).fails(&["a.tmj: line 1", &over(limits::NODES)]);
}

#[test]
fn a_small_file_cannot_ask_for_much_memory() {
    let tile = json!({"tilesetUid": 1, "x": 0, "y": 0, "w": 1, "h": 1});
    let rug = ldtk_file::entity("Rug", json!({"__tile": tile, "width": 99_999, "height": 99_999}));
    let layer = ldtk_file::layer("Entities", json!({"entityInstances": [rug]}));
    let defs = json!({"entities": [{"uid": 3, "tileRenderMode": "Repeat"}]});
    project(defs, level(&[layer])).fails(&["a.ldtk: level \"Hall\"", "Rug", &over(limits::MEMORY)]);
}

#[test]
fn a_small_file_cannot_ask_for_much_work() {
    let zigzag: String = (0..2000).map(|y| format!("{},{y} ", y % 2 * 60_000)).collect();
    let body = objects("Walls", &format!("<object><polygon points='{zigzag}'/></object>"));
    map(4000, &[&body]).fails(&["a.tmx: line 2", &over(limits::WORK)]);
}

#[test]
fn deep_nesting_is_refused_without_overflowing_the_stack() {
    let (limit, deep) = (over(limits::DEPTH), 100_000);
    map(1, &[&"<group>".repeat(deep), &"</group>".repeat(deep)]).fails(&["a.tmx: line 2", &limit]);
    file("a.tmj", r#"{"layers":["#.repeat(deep)).fails(&["a.tmj: line 1", &limit]);
    let value = "[".repeat(deep) + &"]".repeat(deep);
    let text =
        format!(r#"{{"width":1,"height":1,"tilewidth":1,"tileheight":1,"properties":{value}}}"#);
    file("a.tmj", text).fails(&["a.tmj: line 1", "recursion limit"]);
    still([1, 1], &[ase_file::layer_with(1, 0, 61, 0, 255)])
        .fails(&["a.aseprite: frame 1", &limit]);

    let link = |n| format!("<tileset firstgid='1' source='{n}.tsx'/>");
    let chain =
        (0..99).fold(map(1, &[&link(0)]), |map, n| map.with(&format!("{n}.tsx"), link(n + 1)));
    chain.fails(&["59.tsx: line 1", &limit]);
}

#[test]
fn too_many_attributes_are_refused_before_they_are_compared() {
    let limit = over(limits::MEMBERS);
    let attributes: String = (0..200_000).map(|n| format!(" a{n}='>'")).collect();
    map(1, &[&format!("<group{attributes}/>")]).fails(&["a.tmx: line 2, column 1", &limit]);
    let namespaces: String = (0..50_000).map(|n| format!("<a xmlns:n{n}='x'>")).collect();
    map(1, &[&namespaces]).fails(&["a.tmx: line 2", &limit]);
    file("a.tmj", format!("{{{}", r#""a":1,"#.repeat(999))).fails(&["a.tmj: line 1", &limit]);
}

#[test]
fn xml_entities_are_never_expanded() {
    let with_doctype = |doctype: &str| file("a.tmx", format!("{doctype}\n{}", map_text(1, "")));
    with_doctype("<!DOCTYPE map [\n<!ENTITY a 'aa'>]>")
        .fails(&["a.tmx: line 2, column 1", "entities"]);
    assert_eq!(with_doctype("<!DOCTYPE map SYSTEM 'map.dtd'>").level().area.w, 16);
}

#[test]
fn paths_layers_and_kinds_have_limits() {
    let long = format!("<tileset firstgid='1' source='{}'/>", "a".repeat(4097));
    map(1, &[&long]).fails(&["a.tmx: line 2", &over(limits::PATH)]);
    map(1, &[&"<objectgroup/>".repeat(1025)]).fails(&["a.tmx: line 2", &over(limits::LAYERS)]);
    still([1, 1], &vec![ase_file::layer(); 1025]).fails(&["a.aseprite", &over(limits::LAYERS)]);
    let symbols: String = ('\u{20000}'..).take(70_000).collect();
    file("a.txt", symbols).fails(&["a.txt: line 1, column 65536", &over(limits::KINDS)]);
}

#[test]
fn frames_and_palettes_have_limits() {
    file("a.1x1.png", png(256, 256)).fails(&["a.1x1.png", &over(limits::FRAMES)]);
    let endless = vec![ase_file::tags(&[("run", 0, 1, 0, 65_535)])];
    let sprite = ase_file::sprite([1, 1], &[(9, endless), (9, vec![])]);
    sprite.fails(&["a.aseprite: tag \"run\"", &over(limits::FRAMES)]);
    let palette = chunk(0x2019, &[&dwords(&[u32::MAX, 0, 0, 0, 0])]);
    let indexed = file("a.ase", ase_file::bytes([1, 1], 8, &[(9, vec![palette])]));
    indexed.fails(&["a.ase: frame 1", &over(limits::COLORS)]);
}

#[test]
fn an_empty_aseprite_tileset_cannot_claim_millions_of_tiles() {
    let tileset = chunk(0x2023, &[&dwords(&[0, 0, 4_000_000]), &words(&[1, 1]), &[0; 18]]);
    still([1, 1], &[tileset]).fails(&["a.aseprite: frame 1", &over(limits::TILES)]);
}

#[test]
fn nothing_may_lie_out_of_the_engines_reach() {
    let far = objects("a", "<object id='7' x='3999999' width='9' height='9'/>");
    map(1, &[&far]).fails(&["a.tmx: object 7", "limit of 4000000 pixels"]);
    let coarse = map_text(1, "").replace("tilewidth='16'", "tilewidth='4097'");
    file("a.tmx", coarse).fails(&["a.tmx: line 1", "limit of 1 to 4096"]);
}

#[test]
fn the_last_warning_says_that_there_were_more() {
    let unknown: String = (0..999).map(|n| format!("<a{n}/>")).collect();
    let warnings = map(1, &[&unknown]).warnings();
    assert_eq!(warnings[limits::WARNINGS..], ["a.tmx: further warnings are left out"]);
}
