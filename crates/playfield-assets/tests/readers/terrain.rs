//! The defaults that make a map solid where its author meant.

use crate::support::{kinds, roles};
use crate::tmx_file::*;
use playfield_core::level::Role::*;
use playfield_core::{Rect, Shape};

const BLOCK: &str = "0,0 16,0 16,16 0,16";

#[test]
fn a_tiles_class_or_property_outranks_its_layer() {
    let tile = |id, list: &[_]| format!("<tile id='{id}'>{}</tile>", properties(list));
    let tiles = [
        "<tile id='1' type='One-Way'/>".to_owned(),
        tile(2, &[["solid", "bool", "false"]]),
        tile(
            3,
            &[["solid", "bool", "true"], ["conveyor", "bool", "true"], ["speed", "float", "2"]],
        ),
    ];
    let level = map(5, &[&tileset(&tiles.concat()), &layer("Walls", &[1, 2, 3, 4, 4 | FLIP_X])]);
    assert_eq!(roles(&level.level()), [Solid, OneWay, Air, Conveyor(2.0), Conveyor(-2.0)]);
}

#[test]
fn a_layers_name_gives_its_tiles_a_role() {
    let names =
        [("Collision", Solid), ("ice walls", Ice), ("wall_shadows", Air), ("Ladders", Ladder)];
    for (name, role) in
        names.into_iter().chain([("beltLeft", Conveyor(-1.0)), ("Platforms", Solid)])
    {
        assert_eq!(
            roles(&map(2, &[&tileset(""), &layer(name, &[1, 0])]).level()),
            [role, Air],
            "{name}"
        );
    }
}

#[test]
fn a_layer_that_says_solid_leaves_the_others_scenery() {
    let layers =
        [layer("Ground", &[1, 0, 0]), layer("Walls", &[0, 1, 0]), layer("Trees", &[0, 0, 1])];
    assert_eq!(roles(&map(3, &[&tileset(""), &layers.concat()]).level()), [Air, Solid, Air]);
}

#[test]
fn where_blocks_have_shapes_a_tile_without_one_is_scenery() {
    let level = map(3, &[&tileset(&shaped_tile(0, BLOCK)), &layer("Ground", &[1, 2, 0])]).level();
    assert_eq!(roles(&level), [Solid, Air, Air]);
}

#[test]
fn where_only_slopes_have_shapes_the_rest_of_the_ground_is_solid() {
    let tiles = tileset(&shaped_tile(0, "0,16 16,0 16,16"));
    let level = map(4, &[&tiles, &layer("Ground", &[1, 2, 1 | FLIP_X, 0])]).level();
    let shapes: Vec<_> = kinds(&level).iter().map(|kind| kind.shape).collect();
    let (up, down) = (Shape::Floor { left: 0, right: 16 }, Shape::Floor { left: 16, right: 0 });
    assert_eq!((&shapes[..3], roles(&level)[1]), (&[up, Shape::Full, down][..], Solid));
}

#[test]
fn with_no_clue_the_layers_with_gaps_are_solid_and_a_warning_says_so() {
    let map = map(2, &[&tileset(""), &layer("Layer 1", &[1, 1]), &layer("Layer 2", &[0, 2])]);
    assert_eq!(roles(&map.level()), [Air, Solid]);
    map.warns(&["nothing says what is solid", "Layer 2"]);
}

#[test]
fn a_hidden_collision_layer_still_blocks() {
    let hidden = layer_with("name='collision' visible='0'", "", &[1, 0]);
    assert_eq!(roles(&map(2, &[&tileset(""), &hidden]).level()), [Solid, Air]);
}

#[test]
fn a_layer_with_parallax_never_blocks() {
    let map = map(2, &[&tileset(""), &layer_with("name='Walls' parallaxx='0.5'", "", &[1, 0])]);
    assert_eq!(roles(&map.level()), [Air, Air]);
    map.warns(&["Walls", "parallax"]);
}

#[test]
fn boxes_on_a_collision_layer_are_cut_into_cells() {
    let level = map(3, &[&objects("Collisions", "<object x='8' width='24' height='16'/>")]).level();
    assert_eq!(roles(&level), [Solid, Solid, Air]);
    assert_eq!(kinds(&level)[0].shape, Shape::Part(Rect::new(8, 0, 8, 16)));
    assert_eq!(kinds(&level)[1].shape, Shape::Full);
}

#[test]
fn a_shape_that_no_cell_can_have_is_approximated_with_a_warning() {
    let map = map(1, &[&tileset(&shaped_tile(0, "8,0 16,8 8,16 0,8")), &layer("a", &[1])]);
    assert_eq!(roles(&map.level()), [Solid]);
    map.warns(&["tile 0", "approximated"]);
}

#[test]
fn a_pickup_under_a_wall_is_reported() {
    let map = map(2, &[&tileset(""), &layer("Coins", &[1, 1]), &layer("Walls", &[0, 2])]);
    assert_eq!(roles(&map.level()), [Pickup, Solid]);
    map.warns(&["Coins", "lost", "(1, 0)"]);
}
