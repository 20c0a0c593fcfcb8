use crate::support::{file, kinds, zlib};
use crate::tmx_file::*;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use playfield_core::level::{Level, Object, Role};
use serde_json::{Value, json};

fn tmj(tileset: Value, layers: Value) -> String {
    let map = json!({
        "type": "map", "width": 2, "height": 1, "tilewidth": 16, "tileheight": 16,
        "tilesets": [tileset], "layers": layers,
    });
    map.to_string()
}

#[track_caller]
fn assert_same(json: Level, xml: &Level) {
    assert_eq!((&json.scenery, kinds(&json)), (&xml.scenery, kinds(xml)));
    let objects = json.objects.into_iter().map(|o| Object { file: xml.file.clone(), ..o });
    assert_eq!(objects.collect::<Vec<_>>(), xml.objects);
}

#[test]
fn json_and_xml_give_one_level() {
    let tiles = shaped_tile(0, "0,16 16,0 16,16")
        + "<tile id='1' type='ice'><animation><frame tileid='3' duration='40'/></animation></tile>";
    let own = properties(&[["tint", "color", "#ff102030"], ["to", "object", "4"]]);
    let door =
        format!("<object id='3' type='Door' x='2.5' width='4' height='4'>{own}<ellipse/></object>");
    let group = format!("<group offsetx='16'>{}</group>", objects("things", &door));
    let image = "<imagelayer name='sky' repeatx='1'><image source='tiles.png'/></imagelayer>";
    let xml = map(2, &[&tileset(&tiles), &layer("a", &[1 | FLIP_X, 2]), &group, image]).level();

    let slope = json!([{"x": 0, "y": 16}, {"x": 16, "y": 0}, {"x": 16, "y": 16}]);
    let set = json!({
        "firstgid": 1, "tilewidth": 16, "tileheight": 16, "image": "tiles.png",
        "tiles": [
            {"id": 0, "objectgroup": {"objects": [{"polygon": slope}]}},
            {"id": 1, "type": "ice", "animation": [{"tileid": 3, "duration": 40}]},
        ],
    });
    let door = json!({
        "id": 3, "type": "Door", "x": 2.5, "width": 4, "height": 4, "ellipse": true,
        "properties": [
            {"name": "tint", "type": "color", "value": "#ff102030"},
            {"name": "to", "type": "object", "value": 4},
        ],
    });
    let things = json!({"type": "objectgroup", "name": "things", "objects": [door]});
    let layers = json!([
        {"type": "tilelayer", "name": "a", "width": 2, "height": 1, "data": [1 | FLIP_X, 2]},
        {"type": "group", "offsetx": 16, "layers": [things]},
        {"type": "imagelayer", "name": "sky", "image": "tiles.png", "repeatx": true},
    ]);
    assert_same(file("a.json", tmj(set, layers)).level(), &xml);
}

#[test]
fn a_json_map_has_compressed_chunks_and_a_tileset_in_either_syntax() {
    let xml = map(2, &[&tileset(""), &layer("a", &[3, 0])]).level();
    let data = STANDARD.encode(zlib(&[3, 0, 0, 0, 0, 0, 0, 0]));
    let layers = json!([{
        "type": "tilelayer", "name": "a", "encoding": "base64", "compression": "zlib",
        "chunks": [{"x": 0, "y": 0, "width": 2, "height": 1, "data": data}],
    }]);
    let tsj = json!({"type": "tileset", "tilewidth": 16, "tileheight": 16, "image": "tiles.png"});
    for (path, set) in [("t.tsx", tileset("")), ("t.tsj", tsj.to_string())] {
        let map = tmj(json!({"firstgid": 1, "source": path}), layers.clone());
        assert_same(file("a.tmj", map).with(path, set).level(), &xml);
    }
}

#[test]
fn old_json_keys_tiles_and_properties_by_name() {
    let set = json!({
        "firstgid": 1, "tilewidth": 16, "tileheight": 16, "image": "tiles.png",
        "tiles": {"0": {"type": "ladder"}}, "tileproperties": {"1": {"solid": "true"}},
    });
    let layers = json!([{"type": "tilelayer", "width": 2, "height": 1, "data": [1, 2]}]);
    let level = file("a.json", tmj(set, layers)).level();
    assert_eq!(crate::support::roles(&level), [Role::Ladder, Role::Solid]);
}
