use crate::ase_file::*;
use crate::support::{BLUE, CLEAR, Folder, GREEN, RED, file, pixels, zlib};
use playfield_core::art::BoxRole;
use playfield_core::stock::Drift;
use playfield_core::{Body, Input, Kit, Look, Name, Playfield, Rect, ivec2};

/// For how many ticks each frame shows when a sprite in a game plays them once.
pub fn ticks_shown(folder: &Folder) -> Vec<u32> {
    let (sheet, mut kit) = (folder.sprite().art.sheet, Kit::default());
    let mut ticks = vec![0; sheet.frames.len()];
    kit.sheets.insert(Name::new("a"), sheet);
    let mut field = Playfield::new(&kit, Rect::new(0, 0, 99, 99));
    let id = field.spawn(Body::new(Rect::new(0, 0, 1, 1)).showing(Look::new("a").once()), Drift);
    for _ in 0..200 {
        field.tick(&Input::default());
        ticks[usize::from(field[id].look.frame())] += u32::from(!field[id].look.finished());
    }
    ticks
}

fn lasting(millis: &[u16]) -> Folder {
    sprite([1, 1], &millis.iter().map(|&millis| (millis, vec![])).collect::<Vec<_>>())
}

#[test]
fn each_frame_lasts_its_own_time_and_rounding_does_not_add_up() {
    assert_eq!(ticks_shown(&lasting(&[1000, 50, 50])), [60, 3, 3]);
    assert_eq!(ticks_shown(&lasting(&[200, 100, 200, 100])), [12, 6, 12, 6]);
    assert_eq!(ticks_shown(&lasting(&[40; 10])).iter().sum::<u32>(), 24);
}

#[test]
fn tags_run_in_all_four_directions_and_repeat() {
    let mut frames = vec![(100, vec![]); 4];
    let directions = [("a", 1, 3, 0, 0), ("b", 1, 3, 1, 0), ("c", 1, 3, 2, 0), ("d", 1, 3, 3, 0)];
    frames[0].1 = vec![tags(&[&directions[..], &[("é", 0, 1, 2, 3)]].concat())];
    let sprite = sprite([1, 1], &frames).sprite();
    let clips: Vec<_> = sprite.art.sheet.clips.iter().map(|c| (&c.frames[..], c.loops)).collect();
    assert_eq!(clips[..2], [(&[1, 2, 3][..], true), (&[3, 2, 1], true)]);
    assert_eq!(
        clips[2..],
        [(&[1, 2, 3, 2][..], true), (&[3, 2, 1, 2], true), (&[0, 1, 0, 1], false)]
    );
    assert_eq!(sprite.tags, ["a", "b", "c", "d", "é"]);
}

#[test]
fn slices_are_boxes_and_pivots_from_their_key_on() {
    let slices = vec![
        slice("Body", &[[0, 2, 1, 4, 6, 2, 6]]),
        slice("hit_sword", &[[1, 6, 2, 2, 2], [2, 0, 0, 0, 0]]),
    ];
    let frames = sprite([8, 8], &[(9, slices), (9, vec![]), (9, vec![])]).sprite().art.sheet.frames;
    let boxes = |n: usize| frames[n].boxes.iter().map(|b| (b.role, b.rect)).collect::<Vec<_>>();
    let (body, hit) =
        ((BoxRole::Body, Rect::new(2, 1, 4, 6)), (BoxRole::Hit, Rect::new(6, 2, 2, 2)));
    assert_eq!([0, 1, 2].map(boxes), [vec![body], vec![body, hit], vec![body]]);
    assert_eq!(frames[2].pivot, Some(ivec2(4, 7)));
}

#[test]
fn frames_are_trimmed_and_a_linked_cel_shows_again_with_its_cue() {
    let first = vec![layer(), cel(0, 2, &[RED]), user_text("step")];
    let linked = vec![cel_with(0, 2, 0, 1, &[&words(&[0])])];
    let sprite = sprite([3, 1], &[(9, first), (9, vec![]), (9, linked)]).sprite();
    let dot = [CLEAR, CLEAR, RED];
    assert_eq!([0, 1, 2].map(|frame| pixels(&sprite, frame)), [dot, [CLEAR; 3], dot]);
    assert_eq!(sprite.art.cuts[0].rect.size(), ivec2(1, 1));
    let cues: Vec<_> = sprite.art.sheet.frames.iter().map(|frame| &frame.cues[..]).collect();
    assert_eq!(cues, [&[Name::new("step")][..], &[], &[Name::new("step")]]);
}

#[test]
fn layers_blend_by_their_mode_and_opacity() {
    let (normal, multiply, addition) = (0, 1, 16);
    let cases = [
        (normal, 51, [204, 0, 51, 255]),
        (multiply, 255, [0, 0, 0, 255]),
        (addition, 255, [255, 0, 255, 255]),
    ];
    for (mode, opacity, expected) in cases {
        let top = layer_with(VISIBLE, 0, 0, mode, opacity);
        let sprite = still([1, 1], &[layer(), top, cel(0, 0, &[RED]), cel(1, 0, &[BLUE])]).sprite();
        assert_eq!(pixels(&sprite, 0), [expected]);
    }
}

#[test]
fn a_hidden_group_hides_its_layers() {
    let (group, child) = (layer_with(0, 1, 0, 0, 255), layer_with(VISIBLE, 0, 1, 0, 255));
    let sprite = still([1, 1], &[layer(), group, child, cel(0, 0, &[RED]), cel(2, 0, &[BLUE])]);
    assert_eq!(pixels(&sprite.sprite(), 0), [RED]);
}

#[test]
fn a_z_index_lifts_a_cel_over_a_higher_layer() {
    let lifted = cel_with(0, 0, 1, 0, &[&words(&[1, 1]), &RED]);
    let sprite = still([1, 1], &[layer(), layer(), lifted, cel(1, 0, &[BLUE])]).sprite();
    assert_eq!(pixels(&sprite, 0), [RED]);
}

#[test]
fn grey_and_indexed_sprites_have_their_colours() {
    let shown =
        |depth, chunks| pixels(&file("a.ase", bytes([2, 1], depth, &[(9, chunks)])).sprite(), 0);
    assert_eq!(
        shown(16, vec![layer(), cel(0, 0, &[[70, 255], [0, 0]])]),
        [[70, 70, 70, 255], CLEAR]
    );
    let palette = chunk(0x2019, &[&dwords(&[2, 0, 1, 0, 0]), &[0; 2], &RED, &[0; 2], &GREEN]);
    assert_eq!(shown(8, vec![palette, layer(), cel(0, 0, &[[0], [1]])]), [CLEAR, GREEN]);
}

#[test]
fn a_tilemap_draws_its_tiles_flipped() {
    let data = zlib([CLEAR, CLEAR, RED, BLUE].as_flattened());
    let head = [dwords(&[0, 6, 2]), words(&[2, 1]), vec![0; 16], string("set")].concat();
    let tileset = chunk(0x2023, &[&head, &dwords(&[data.len() as u32]), &data]);
    let masks = dwords(&[0x1fff_ffff, 1 << 31, 1 << 30, 1 << 29]);
    let tiles = zlib(&dwords(&[1, 1 | 1 << 31]));
    let map = cel_with(0, 0, 0, 3, &[&words(&[2, 1, 32]), &masks, &[0; 10], &tiles]);
    let sprite = still([4, 1], &[tileset, layer_with(VISIBLE, 2, 0, 0, 255), map]).sprite();
    assert_eq!(pixels(&sprite, 0), [RED, BLUE, BLUE, RED]);
}

#[test]
fn what_is_unused_is_reported() {
    let twins = tags(&[("run", 0, 0, 0, 0); 2]);
    let sprite = still([1, 1], &[layer(), user_text("note"), chunk(0x3333, &[]), twins]);
    for part in ["user data", "0x3333", "two tags are named \"run\""] {
        sprite.warns(&[part]);
    }
}
