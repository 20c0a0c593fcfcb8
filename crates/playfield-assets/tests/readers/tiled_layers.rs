use crate::support::{file, grid, roles};
use crate::tmx_file::*;
use playfield_assets::load_world;
use playfield_core::level::{Content, Role};
use playfield_core::{Color, Rect, ivec2, vec2};

#[test]
fn an_infinite_map_covers_its_chunks_even_below_zero() {
    let layer = "<layer name='solid'><data encoding='csv'>
        <chunk x='-2' y='-1' width='2' height='1'>1,0</chunk>
        <chunk x='0' y='0' width='1' height='1'>1</chunk></data></layer>";
    let text = map_text(9, &(tileset("") + layer)).replace("<map", "<map infinite='1'");
    let level = file("a.tmx", text).level();
    assert_eq!(level.area, Rect::new(-32, -16, 48, 32));
    assert_eq!((grid(&level, 0).origin, level.terrain.origin), (ivec2(-32, -16), ivec2(-32, -16)));
    assert_eq!(roles(&level), [&[Role::Solid][..], &[Role::Air; 4], &[Role::Solid]].concat());
}

#[test]
fn groups_pass_their_style_on_to_their_layers() {
    let group = "<group offsetx='10' parallaxx='0.5' opacity='0.5' tintcolor='#ff00ff'>";
    let own = "offsetx='1' offsety='2' parallaxx='0.5' opacity='0.5' tintcolor='#00ffff'";
    let (styled, plain) = (layer_with(own, "", &[1]), layer("b", &[1]));
    let body = [&tileset(""), group, &styled, "</group><group visible='0'>", &plain, "</group>"];
    let level = map(1, &body).level();
    let [styled, hidden] = &level.scenery.layers[..] else { panic!("two layers") };
    assert_eq!((styled.offset, styled.parallax), (ivec2(11, 2), vec2(0.25, 1.0)));
    assert_eq!(styled.tint, Color::rgba(0, 0, 255, 64));
    assert!(styled.visible && !hidden.visible);
}

#[test]
fn an_image_layer_grows_the_picture_only_where_it_does_not_repeat() {
    let layer =
        "<imagelayer offsetx='4' offsety='-8' repeatx='1'><image source='tiles.png'/></imagelayer>";
    let level = map(1, &[layer]).level();
    let Content::Image { region, repeat } = level.scenery.layers[0].content else { panic!() };
    assert_eq!((region.rect, repeat), (Rect::new(0, 0, 64, 80), [true, false]));
    assert_eq!(level.scenery.bounds, Rect::new(0, -8, 16, 80));
}

#[test]
fn a_foreground_is_known_by_its_name_or_a_property() {
    let marked = layer_with("name='Leaves'", &properties(&[["front", "bool", "true"]]), &[1]);
    let body = [&*tileset(""), &layer("Main", &[1]), &layer("Foreground 2", &[1]), &marked];
    let in_front: Vec<_> =
        map(1, &body).level().scenery.layers.iter().map(|l| l.in_front).collect();
    assert_eq!(in_front, [false, true, true]);
}

#[test]
fn a_map_has_a_background_a_drawing_order_and_properties() {
    let body = tileset("") + &properties(&[["gravity", "float", "0.5"]]) + &layer("a", &[1]);
    let head = "<map backgroundcolor='#102030' renderorder='left-up' parallaxoriginx='5'";
    let level = file("a.tmx", map_text(1, &body).replace("<map", head)).level();
    assert_eq!(level.scenery.background, Some(Color::hex(0x102030)));
    assert_eq!(level.scenery.parallax_origin, vec2(5.0, 0.0));
    assert_eq!(grid(&level, 0).reversed, [true, true]);
    assert_eq!(level.properties["gravity"], 0.5);
}

#[test]
fn a_map_that_is_not_orthogonal_can_be_inspected_but_not_played() {
    let map = file("a.tmx", map_text(1, "").replace("<map", "<map orientation='isometric'"));
    map.warns(&["isometric", "only orthogonal"]);
    assert!(load_world(&map.files, "a.tmx").unwrap_err().to_string().contains("only orthogonal"));
}
