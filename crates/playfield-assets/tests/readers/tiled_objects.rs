use crate::support::{loose, source};
use crate::tmx_file::*;
use playfield_core::level::Outline;
use playfield_core::{Rect, ivec2, vec2};
use serde::Deserialize;
use serde_json::{Value, json};

#[test]
fn each_shape_has_its_box_and_outline_in_level_pixels() {
    let group = "<objectgroup name='things' offsetx='100'>
        <object x='1' y='2' width='3' height='4'/>
        <object x='5' y='6'><point/></object>
        <object width='8' height='6'><ellipse/></object>
        <object x='10' y='10'><polyline points='0,0 -4,6'/></object>
        <object width='9' height='9'><text>Hello</text></object></objectgroup>";
    let found = map(1, &[group]).level().objects.into_iter().map(|o| (o.rect, o.outline));
    let line = Outline::Polyline(vec![vec2(110.0, 10.0), vec2(106.0, 16.0)]);
    let expected = [
        (Rect::new(101, 2, 3, 4), Outline::Box),
        (Rect::new(105, 6, 0, 0), Outline::Point),
        (Rect::new(100, 0, 8, 6), Outline::Round),
        (Rect::new(106, 10, 4, 6), line),
        (Rect::new(100, 0, 9, 9), Outline::Text("Hello".into())),
    ];
    assert_eq!(found.collect::<Vec<_>>(), expected);
}

#[test]
fn an_object_turns_about_its_corner() {
    let bar = objects("a", "<object x='50' y='50' width='20' height='10' rotation='90'/>");
    assert_eq!(map(1, &[&bar]).level().objects[0].rect.centre(), vec2(45.0, 60.0));
}

#[test]
fn a_tile_object_stands_on_its_position_and_takes_after_its_tile() {
    let worth = properties(&[["worth", "int", "5"]]);
    let tiles = tileset(&format!("<tile id='1' type='Chest'>{worth}</tile>"));
    let chest = format!("<object gid='{}' x='8' y='40' width='32' height='32'/>", 2 | FLIP_X);
    let level = map(1, &[&tiles, &objects("a", &chest)]).level();
    let (object, placed) = (&level.objects[0], loose(&level, 0)[0]);
    assert_eq!((&*object.class, &object.properties["worth"]), ("Chest", &json!(5)));
    assert_eq!([object.rect, placed.rect], [Rect::new(8, 8, 32, 32); 2]);
    assert!(placed.tile.flip().x && source(&level, placed.tile).x == 16);
}

#[test]
fn an_instance_overrides_only_what_it_sets_of_its_template() {
    let defaults = properties(&[["health", "int", "3"], ["angry", "bool", "false"]]);
    let template = format!(
        "<template><tileset firstgid='7' source='../t.tsx'/>
        <object name='bat' type='Enemy' gid='9' width='16' height='16'>{defaults}</object></template>"
    );
    let angry = properties(&[["angry", "bool", "true"]]);
    let bat = format!("<object template='kinds/bat.tx' x='4' y='20' width='8'>{angry}</object>");
    let map = map(1, &[&objects("a", &bat)]).with("kinds/bat.tx", template);
    let level = map.with("t.tsx", tileset("")).level();
    let bat = &level.objects[0];
    assert_eq!((&*bat.name, &*bat.class, bat.rect), ("bat", "Enemy", Rect::new(4, 4, 8, 16)));
    assert_eq!(Value::from(bat.properties.clone()), json!({"health": 3, "angry": true}));
    assert_eq!(source(&level, loose(&level, 0)[0].tile).x, 32);
}

#[test]
fn properties_keep_their_types() {
    let object = "<object><properties>
        <property name='text'>two\nlines</property>
        <property name='float' type='float' value='2'/>
        <property name='color' type='color' value='#80ff0000'/>
        <property name='file' type='file' value='../b.tmx'/>
        <property name='target' type='object' value='12'/>
        <property name='unset' type='object' value='0'/>
        <property name='list' type='list'><item type='int' value='1'/></property>
        <property name='class' type='class' propertytype='Loot'>
            <properties><property name='gold' type='int' value='-7'/></properties>
        </property></properties></object>";
    let expected = json!({
        "text": "two\nlines", "float": 2.0, "color": "#ff000080", "file": "../b.tmx",
        "target": "12", "unset": null, "list": [1], "class": {"gold": -7},
    });
    let found = map(1, &[&objects("a", object)]).level().objects.remove(0).properties;
    assert_eq!(Value::from(found), expected);
}

#[test]
fn objects_become_the_games_own_types_and_a_mistake_names_object_and_field() {
    #[derive(Debug, PartialEq, Deserialize)]
    enum Thing {
        LockedDoor { keys: u8 },
    }
    let door = |id, kind, keys| {
        let keys = properties(&[["keys", kind, keys]]);
        format!("<object id='{id}' name='Gate' type='locked door'>{keys}</object>")
    };
    let level = map(1, &[&objects("a", &(door(1, "int", "2") + &door(2, "string", "x")))]).level();
    assert_eq!(level.objects[0].parse(), Ok(Thing::LockedDoor { keys: 2 }));
    let error = level.objects[1].parse::<Thing>().unwrap_err().to_string();
    assert!(error.starts_with("a.tmx: object 2 \"Gate\" at (0, 0): field `keys`"), "{error}");
}

#[test]
fn the_start_is_the_foot_of_the_object_that_claims_it_most_clearly() {
    let markers = "<object name='Enemy spawn' x='1'/><object name='spawn' x='2'/>
        <object type='PlayerStart' x='10' y='4' width='8' height='12'/>";
    assert_eq!(map(2, &[&objects("a", markers)]).level().start, Some(ivec2(14, 16)));
    assert_eq!(map(2, &[&objects("a", "<object name='Enemy spawn'/>")]).level().start, None);
}
