use crate::aseprite::ticks_shown;
use crate::ldtk_file::with;
use crate::support::{CLEAR, Folder, file, pixels};
use playfield_core::{Name, Rect, ivec2};
use serde_json::{Value, json};

fn frame(x: i32, more: Value) -> Value {
    with(json!({"frame": {"x": x, "y": 0, "w": 1, "h": 1}}), more)
}

fn sheet(frames: &[Value], meta: Value) -> Folder {
    let meta = with(json!({"image": "tiles.png"}), meta);
    file("a.json", json!({"frames": frames, "meta": meta}).to_string())
}

#[test]
fn each_frame_lasts_its_own_time() {
    let frames = [1000, 50, 50].map(|millis| frame(0, json!({"duration": millis})));
    assert_eq!(ticks_shown(&sheet(&frames, json!({}))), [60, 3, 3]);
}

#[test]
fn a_hash_of_frames_keeps_the_files_order() {
    let frames: Vec<_> =
        (0..12).map(|x| format!(r#""run {x}": {}"#, frame(x, json!({})))).collect();
    let text = format!(r#"{{"frames": {{{}}}, "meta": {{}}}}"#, frames.join(","));
    let sprite = file("tiles.json", text).sprite();
    assert!(sprite.art.cuts.iter().map(|cut| cut.rect.x).eq(0..12));
    assert_eq!(sprite.image_path.as_deref(), Some("tiles.png"));
}

#[test]
fn a_trimmed_frame_keeps_its_size_and_place() {
    let trim = json!({
        "spriteSourceSize": {"x": 2, "y": 0, "w": 1, "h": 1}, "sourceSize": {"w": 3, "h": 1},
    });
    let sprite = sheet(&[frame(9, trim)], json!({})).sprite();
    assert_eq!(pixels(&sprite, 0), [CLEAR, CLEAR, [9, 0, 0, 255]]);
}

#[test]
fn tags_slices_and_cues_are_read() {
    let tag = |direction| json!({"name": direction, "from": 0, "to": 2, "direction": direction});
    let twice = with(tag("forward"), json!({"repeat": "2"}));
    let key =
        json!({"frame": 0, "bounds": {"x": 1, "y": 2, "w": 3, "h": 4}, "pivot": {"x": 1, "y": 1}});
    let meta = json!({
        "frameTags": [twice, tag("reverse"), tag("pingpong"), tag("pingpong_reverse")],
        "slices": [{"name": "hurt", "keys": [key]}],
        "layers": [{"name": "a", "cels": [{"frame": 1, "data": "step"}]}],
    });
    let sheet = sheet(&[0, 1, 2].map(|x| frame(x, json!({}))), meta).sprite().art.sheet;
    let clips: Vec<_> = sheet.clips.iter().map(|clip| &clip.frames[..]).collect();
    assert_eq!(clips, [&[0, 1, 2, 0, 1, 2][..], &[2, 1, 0], &[0, 1, 2, 1], &[2, 1, 0, 1]]);
    let frame = &sheet.frames[1];
    assert_eq!((frame.boxes[0].rect, frame.pivot), (Rect::new(1, 2, 3, 4), Some(ivec2(2, 3))));
    assert_eq!(frame.cues, [Name::new("step")]);
}

#[test]
fn a_missing_or_small_image_leaves_frames_blank_with_a_warning() {
    let missing = sheet(&[frame(5, json!({}))], json!({"image": "gone.png"}));
    missing.warns(&["missing image", "gone.png"]);
    let outside = sheet(&[frame(64, json!({}))], json!({}));
    outside.warns(&["frame 0", "outside"]);
    assert_eq!([missing, outside].map(|sheet| pixels(&sheet.sprite(), 0)), [[CLEAR]; 2]);
}

#[test]
fn a_broken_sheet_names_the_frame_or_tag() {
    sheet(&[frame(0, json!({"rotated": true}))], json!({})).fails(&["a.json: frame 0", "rotated"]);
    let tags = json!({"frameTags": [{"name": "run", "from": 0, "to": 1}]});
    sheet(&[frame(0, json!({}))], tags).fails(&["a.json: tag \"run\"", "0 to 1 of 1"]);
    sheet(&[], json!({})).fails(&["a.json", "no frames"]);
}
