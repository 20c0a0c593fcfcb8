use crate::support::{file, kinds, roles};
use playfield_core::level::Role::*;
use playfield_core::{Rect, Shape, ivec2};

#[test]
fn each_stock_character_has_its_role() {
    let level = file("a.txt", "P. #-><^*EH~S%B").level();
    let (right, left) = (Conveyor(1.0), Conveyor(-1.0));
    assert_eq!(
        roles(&level)[..10],
        [Air, Air, Air, Solid, OneWay, right, left, Spikes, Pickup, Exit]
    );
    assert_eq!(roles(&level)[10..], [Ladder, Ice, Spring, Crumbling, Breakable]);
}

#[test]
fn slopes_rise_the_way_that_their_characters_lean() {
    let level = file("a.txt", r"/\rRLl7FP").level();
    let shapes: Vec<_> = kinds(&level).iter().map(|kind| kind.shape).collect();
    let floors = [(0, 16), (16, 0), (0, 8), (8, 16), (16, 8), (8, 0)];
    assert_eq!(shapes[..6], floors.map(|(left, right)| Shape::Floor { left, right }));
    assert_eq!(
        shapes[6..8],
        [(0, 16), (16, 0)].map(|(left, right)| Shape::Ceiling { left, right })
    );
}

#[test]
fn short_lines_end_in_air_and_empty_lines_around_the_map_are_ignored() {
    let level = file("cave.txt", "\n\n.P\n\n###\n\n").level();
    assert_eq!((&*level.name, level.area), ("cave", Rect::new(0, 0, 48, 48)));
    assert_eq!(roles(&level), [[Air; 3], [Air; 3], [Solid; 3]].concat());
    assert_eq!((level.start, level.exact_start), (Some(ivec2(24, 16)), true));
}

#[test]
fn any_other_character_is_one_cell_for_the_game_to_explain() {
    let text = file("a.txt", "\nP..\n.é#");
    let level = text.level();
    let kind = kinds(&level)[4];
    assert_eq!((kind.role, kind.symbol, level.terrain.size), (Unknown, Some('é'), ivec2(3, 2)));
    text.warns(&["line 3, column 2", "'é'"]);
}

#[test]
fn a_level_needs_exactly_one_start() {
    file("a.txt", "..\n##").fails(&["a.txt: lines 1 to 2", "no start"]);
    file("a.txt", "").fails(&["a.txt", "no start"]);
    file("a.txt", "P.\n.P").fails(&["a.txt: line 2, column 2", "line 1, column 1"]);
}

#[test]
fn characters_that_cannot_be_seen_are_refused() {
    file("a.txt", "P\t#").fails(&["a.txt: line 1, column 2", "a tab"]);
    file("a.txt", "P.\u{a0}#").fails(&["a.txt: line 1, column 3", "U+00A0"]);
}
