use crate::ase_file;
use crate::ldtk_file::*;
use crate::support::{RED, file, grid, kinds, loose, roles, source};
use playfield_core::level::{Flip, Role::*, Site};
use playfield_core::{Color, Rect, ivec2, vec2};
use serde_json::{Value, json};

fn entities(list: &[Value]) -> Value {
    level(&[layer("Entities", json!({"entityInstances": list}))])
}

#[test]
fn a_tile_off_the_grid_stays_at_its_pixel() {
    let tiles = layer("AutoLayer", json!({"autoLayerTiles": [tile(1, 24, 8)]}));
    let level = project(json!({}), level(&[tiles])).level();
    assert_eq!(loose(&level, 0)[0].rect, Rect::new(24, 8, 16, 16));
}

#[test]
fn tiles_stacked_in_one_cell_all_show_in_order() {
    let top = with(tile(1, 16, 0), json!({"a": 0.5}));
    let tiles =
        layer("AutoLayer", json!({"autoLayerTiles": [tile(3, 16, 0), tile(2, 16, 0), top]}));
    let level = project(json!({}), level(&[tiles])).level();
    let shown = loose(&level, 0).iter().map(|p| (p.rect.x, source(&level, p.tile).x, p.alpha));
    assert_eq!(shown.collect::<Vec<_>>(), [(16, 48, 255), (16, 32, 255), (16, 16, 128)]);
}

#[test]
fn an_entitys_source_rectangle_is_used_unchanged() {
    let new = json!({"tilesetUid": 1, "x": 16, "y": 48, "w": 32, "h": 16});
    let before_version_1 = json!({"tilesetUid": 1, "srcRect": [16, 48, 32, 16]});
    for tile in [new, before_version_1] {
        let cart = entity("Cart", json!({"__tile": tile, "px": [5, 3], "width": 32}));
        let level = project(json!({}), entities(&[cart])).level();
        let placed = loose(&level, 0)[0];
        assert_eq!(source(&level, placed.tile), Rect::new(16, 48, 32, 16));
        assert_eq!(placed.rect, Rect::new(5, 3, 32, 16));
    }
}

#[test]
fn an_entitys_tile_fills_its_box_as_its_render_mode_says() {
    let tile = json!({"tilesetUid": 1, "x": 0, "y": 0, "w": 16, "h": 16});
    let wide = entity("Wide", json!({"__tile": tile, "width": 40}));
    let modes = [("FitInside", &[16][..]), ("Stretch", &[40]), ("Repeat", &[16, 16, 8])];
    for (mode, widths) in modes.into_iter().chain([("NineSlice", &[8, 8, 8, 8, 4, 4][..])]) {
        let def = json!({"uid": 3, "tileRenderMode": mode, "nineSliceBorders": [0, 4, 0, 4]});
        let level =
            project(json!({"entities": [def]}), entities(std::slice::from_ref(&wide))).level();
        assert_eq!(loose(&level, 0).iter().map(|p| p.rect.w).collect::<Vec<_>>(), widths, "{mode}");
    }
}

#[test]
fn layers_run_back_to_front_with_their_flips_and_style() {
    let front = json!({
        "__identifier": "Front", "__opacity": 0.5, "__pxTotalOffsetX": 3,
        "gridTiles": [with(tile(0, 16, 0), json!({"f": 2}))],
    });
    let layers = [layer("Tiles", front), layer("Tiles", json!({"visible": false}))];
    let defs = json!({"layers": [{"uid": 2, "parallaxFactorX": 0.25}]});
    let level = project(defs, level(&layers)).level();
    let [back, front] = &level.scenery.layers[..] else { panic!("two layers") };
    assert_eq!((back.visible, &*front.name, front.tint.a), (false, "Front", 128));
    assert_eq!((front.offset, front.parallax), (ivec2(3, 0), vec2(0.75, 1.0)));
    assert_eq!(grid(&level, 1).cells[1].flip(), Flip { y: true, ..Flip::default() });
}

#[test]
fn int_grid_values_are_solid_unless_their_names_say_otherwise() {
    let names = json!([
        {"value": 1, "identifier": "dirt"}, {"value": 2, "identifier": "ladder"},
        {"value": 3, "identifier": "deep_water"},
    ]);
    let values = layer("IntGrid", json!({"intGridCsv": [0, 1, 2, 3]}));
    let level =
        project(json!({"layers": [{"uid": 2, "intGridValues": names}]}), level(&[values])).level();
    assert_eq!(roles(&level), [Air, Solid, Ladder, Air]);
    assert_eq!((&*kinds(&level)[3].class, kinds(&level)[3].value), ("deep_water", 3));
}

#[test]
fn an_int_grids_offset_moves_its_cells_by_the_nearest_whole_number() {
    let values = layer("IntGrid", json!({"intGridCsv": [1, 0, 0, 1], "__pxTotalOffsetX": 14}));
    let project = project(json!({}), level(&[values]));
    assert_eq!(roles(&project.level()), [Air, Solid, Air, Air]);
    project.warns(&["Main", "moved onto the grid"]);
}

#[test]
fn the_finest_int_grid_sets_the_size_of_a_cell() {
    let coarse = layer("IntGrid", json!({"intGridCsv": [1, 0, 0, 0]}));
    let fine = json!({"__gridSize": 8, "__cWid": 8, "__cHei": 2, "intGridCsv": vec![0; 16]});
    let level = project(json!({}), level(&[coarse, layer("IntGrid", fine)])).level();
    assert_eq!(level.terrain.cell, ivec2(8, 8));
    assert_eq!(roles(&level), [&[Solid; 2][..], &[Air; 6]].concat().repeat(2));
}

#[test]
fn enum_tags_and_custom_data_mark_tiles() {
    let marks = json!({
        "enumTags": [{"enumValueId": "Solid", "tileIds": [1]}],
        "customData": [{"tileId": 2, "data": r#"{"spring": true, "power": 9}"#}],
    });
    let tiles =
        layer("Tiles", json!({"gridTiles": [tile(0, 0, 0), tile(1, 16, 0), tile(2, 32, 0)]}));
    let level = project(json!({"tilesets": [with(tileset(), marks)]}), level(&[tiles])).level();
    assert_eq!(roles(&level), [Air, Solid, Spring, Air]);
    assert_eq!(kinds(&level)[2].properties["power"], 9);
}

#[test]
fn an_entity_lies_about_its_pivot_and_has_its_fields() {
    let fields = [
        field("life", "Int", json!(3)),
        field("tint", "Color", json!("#FF8000")),
        field("route", "Array<Point>", json!([{"cx": 2, "cy": 0}])),
        field("key", "EntityRef", json!({"entityIid": "e-9", "levelIid": "l-1"})),
        field("item", "LocalEnum.Item", Value::Null),
    ];
    let more = json!({"__pivot": [0.5, 1], "px": [24, 16], "height": 12, "fieldInstances": fields});
    let level = project(json!({}), entities(&[entity("Player", more)])).level();
    assert_eq!(
        (level.objects[0].rect, level.start),
        (Rect::new(16, 4, 16, 12), Some(ivec2(24, 16)))
    );
    let expected =
        json!({"life": 3, "tint": "#ff8000", "route": [[40, 8]], "key": "e-9", "item": null});
    assert_eq!(Value::from(level.objects[0].properties.clone()), expected);
}

#[test]
fn each_world_lays_out_its_own_levels() {
    let placed = with(level(&[]), json!({"worldX": -64, "worldY": 32, "worldDepth": 1}));
    let worlds = json!([
        {"identifier": "Row", "worldLayout": "LinearHorizontal", "levels": [level(&[]), level(&[])]},
        {"identifier": "Map", "worldLayout": "GridVania", "levels": [placed]},
    ]);
    let world =
        file("a.ldtk", json!({"defs": {}, "levels": [], "worlds": worlds}).to_string()).world();
    let site =
        |world: &str, depth, x, y| Some(Site { world: world.into(), depth, pos: ivec2(x, y) });
    let sites: Vec<_> = world.levels.into_iter().map(|level| level.site).collect();
    assert_eq!(sites, [site("Row", 0, 0, 0), site("Row", 0, 64, 0), site("Map", 1, -64, 32)]);
}

#[test]
fn a_level_may_lie_in_a_file_of_its_own() {
    let listed =
        with(level(&[]), json!({"layerInstances": null, "externalRelPath": "a/Hall.ldtkl"}));
    let project = project(json!({}), listed);
    project.fails(&["a.ldtk: level \"Hall\"", "a/Hall.ldtkl"]);
    let half_written = project.with("a/Hall.ldtkl", "{\n\"identifier\"");
    half_written.fails(&["a/Hall.ldtkl: line 2", "ends too early"]);
    let hall = level(&[layer("IntGrid", json!({"intGridCsv": [1, 0, 0, 1]}))]);
    let level = half_written.with("a/Hall.ldtkl", hall.to_string()).level();
    assert_eq!((&*level.file, roles(&level)), ("a/Hall.ldtkl", vec![Solid, Air, Air, Solid]));
}

#[test]
fn a_background_is_cropped_scaled_and_placed() {
    let background = json!({
        "__bgColor": "#405060", "bgRelPath": "tiles.png",
        "__bgPos": {"topLeftPx": [4, 0], "scale": [2, 0.5], "cropRect": [8, 0, 20, 32]},
    });
    let level = project(json!({}), with(level(&[]), background)).level();
    let placed = loose(&level, 0)[0];
    assert_eq!(level.scenery.background, Some(Color::hex(0x405060)));
    assert_eq!(source(&level, placed.tile), Rect::new(8, 0, 20, 32));
    assert_eq!(placed.rect, Rect::new(4, 0, 40, 16));
}

#[test]
fn a_tileset_may_be_an_aseprite_file() {
    let art = ase_file::bytes(
        [16, 16],
        32,
        &[(100, vec![ase_file::layer(), ase_file::cel(0, 3, &[RED])])],
    );
    let defs = json!({"tilesets": [with(tileset(), json!({"relPath": "t.aseprite"}))]});
    let (_, image) = &project(defs, level(&[])).with("t.aseprite", art).world().pictures[0];
    assert_eq!((image.size, image.pixels[3]), (ivec2(16, 16), RED));
}

#[test]
fn what_is_missing_or_unused_is_reported() {
    let defs = json!({
        "tilesets": [with(tileset(), json!({"relPath": null}))],
        "externalEnums": [{"identifier": "Item", "externalRelPath": "items.txt"}],
        "entities": [{"uid": 3, "tags": ["actor"]}],
        "layers": [{"uid": 2, "parallaxFactorX": 0.5, "intGridValuesGroups": [{"uid": 1}]}],
    });
    let far = json!({"intGridCsv": [1, 0, 0, 0], "autoLayerTiles": [tile(0, 0, 0)]});
    let project = project(defs, level(&[layer("IntGrid", far)]));
    for part in ["items.txt", "no image file", "tags of entities", "groups of IntGrid", "parallax"]
    {
        project.warns(&[part]);
    }
}
