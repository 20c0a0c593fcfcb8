//! Sheets in play: frames, cues, and the boxes that change with them.

use crate::stage::*;
use playfield::art::{Clip, Frame, NamedBox, Sheet};
use playfield::{stock::*, *};

/// A knight of 16 by 16 whose frames last three ticks, and whose sword is out in the third.
fn kit() -> Kit {
    let mut frames = vec![Frame::lasting(50); 4];
    for frame in &mut frames[..3] {
        frame.boxes.push(NamedBox::new("hurt_head", Rect::new(4, 0, 8, 6)));
    }
    frames[2].boxes.push(NamedBox::new("hit_sword", Rect::new(16, 2, 12, 2)));
    frames[2].cues.push("swish".into());
    let clip = |name: &str, frames: &[u16], loops| Clip {
        name: name.into(),
        frames: frames.into(),
        loops,
    };
    let clips = vec![clip("idle", &[0], true), clip("swing", &[1, 2, 3], false)];
    let mut kit = Kit::default();
    kit.sheets.insert("knight", Sheet { size: IVec2::splat(16), frames, clips });
    kit
}

fn knight(x: i32, y: i32, clip: &str) -> Body {
    body(x, y, 16, 16).showing(Look::new("knight").playing(clip))
}

fn frames(field: &mut Field, id: Id, ticks: usize) -> Vec<u16> {
    let tick = |_| {
        run(field, 1);
        field[id].look.frame()
    };
    (0..ticks).map(tick).collect()
}

#[test]
fn an_animation_loops_pauses_and_can_be_set() {
    let mut field = open_field(&kit());
    let id = field.spawn(knight(0, 0, ""), Actor::Prop);
    assert_eq!(frames(&mut field, id, 14), [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 0, 0]);
    field[id].look.paused = true;
    assert_eq!(frames(&mut field, id, 5), [0; 5]);
    field[id].look.set_frame(7);
    assert_eq!(frames(&mut field, id, 5), [3; 5]);
    field[id].look.paused = false;
    assert_eq!(frames(&mut field, id, 4), [3, 3, 0, 0]);
}

#[test]
fn frame_times_that_are_not_whole_ticks_do_not_drift() {
    let mut kit = Kit::default();
    kit.sheets.insert("quick", Sheet { frames: vec![Frame::lasting(40); 10], ..Sheet::default() });
    let mut field = open_field(&kit);
    let id = field.spawn(body(0, 0, 8, 8).showing(Look::new("quick")), Actor::Prop);
    let shown = frames(&mut field, id, 2400);
    assert_eq!((shown[23], &shown), (9, &shown[..24].repeat(100)));
}

#[test]
fn a_clip_gives_its_cue_and_finishes_once_though_it_is_played_in_every_tick() {
    let mut field = open_field(&kit());
    let (id, mut log) = (field.spawn(knight(0, 0, "idle"), Actor::Prop), Vec::new());
    for tick in 1..30 {
        field[id].look.play("swing");
        run(&mut field, 1);
        log.extend(field.events().iter().map(|&event| (tick, event)));
    }
    let finished = Event::Finished { id, clip: "swing".into() };
    assert_eq!(log, [(4, Event::Cue { id, name: "swish".into() }), (10, finished)]);
    assert_eq!(field[id].look.frame(), 2);
}

#[test]
fn a_sprite_can_be_removed_when_its_clip_ends() {
    let mut field = open_field(&kit());
    let id = field.spawn(body(0, 0, 8, 8).showing(Look::new("knight").once()), RemoveWhenFinished);
    run(&mut field, 12);
    assert!(field.body(id).is_some());
    run(&mut field, 1);
    assert!(field.body(id).is_none());
}

#[test]
fn a_look_plays_once_in_whichever_order_it_is_told() {
    let look = Look::new("knight");
    assert_eq!(look.once().playing("swing"), look.playing("swing").once());
}

#[test]
fn named_boxes_are_those_of_the_frame_that_shows_and_flip_with_it() {
    let mut field = open_field(&kit());
    let id = field.spawn(knight(100, 50, "swing"), Actor::Prop);
    assert_eq!(field.scene().named_box(id, "hurt_head"), Some(Rect::new(104, 50, 8, 6)));
    run(&mut field, 20);
    assert_eq!(field.scene().named_boxes(id).count(), 0);
    field[id].look.set_frame(1);
    assert_eq!(field.scene().named_box(id, "hit_sword"), Some(Rect::new(116, 52, 12, 2)));
    field[id].look.flip_x = true;
    assert_eq!(field.scene().named_box(id, "hit_sword"), Some(Rect::new(88, 52, 12, 2)));
}

#[test]
fn a_hit_box_strikes_a_hurt_box_in_its_frames_only_and_the_body_does_no_harm() {
    // The sword is at head height, then at the height of the legs, which have no hurt box.
    for (x, y, strikes) in [(20, 0, true), (10, 0, true), (20, -8, false), (-20, 0, false)] {
        let mut field = open_field(&kit());
        let by =
            field.spawn(knight(0, 0, "swing").in_groups(Groups::ALL).fighting(1, 2), Actor::Prop);
        let victim = knight(x, y, "idle").noticing(Groups::ALL).fighting(9, 0);
        let id = field.spawn(victim, Actor::Mortal(Health));
        field[id].grace = 3;
        let struck = Event::Struck { id, by, hit: "hit_sword".into(), hurt: "hurt_head".into() };
        for tick in 1..12 {
            run(&mut field, 1);
            assert_eq!(field.events().contains(&struck), strikes && (4..7).contains(&tick));
        }
        assert_eq!(field[id].health, if strikes { 7 } else { 9 });
    }
}
