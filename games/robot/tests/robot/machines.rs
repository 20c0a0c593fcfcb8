use crate::after;
use playfield::Runner;
use playfield::prelude::*;
use robot::Stage;

/// A bare room, with objects given by their class, box and way.
fn room(objects: &[(&str, Rect, IVec2)]) -> Runner<Stage> {
    let mut level = playfield::files::text_level(
        "room",
        &("..........\n".repeat(5) + "P.........\n##########"),
    )
    .unwrap();
    level.objects.extend(objects.iter().map(|&(class, rect, way)| {
        let properties = json!({ "dx": way.x, "dy": way.y }).as_object().unwrap().clone();
        Object { class: class.into(), rect, properties, ..Object::default() }
    }));
    App::new(move |setup| Stage::new(setup, &level)).start(None, 0).unwrap()
}

#[test]
fn a_drone_sends_the_robot_back_to_the_last_beacon() {
    let mut runner = room(&[
        ("checkpoint", Rect::new(48, 64, 16, 32), IVec2::ZERO),
        ("drone", Rect::new(128, 80, 16, 16), IVec2::ZERO),
    ]);
    assert_eq!(after(&mut runner, "38 right"), (116, 74));
    assert_eq!(after(&mut runner, "1 right"), (50, 74));
    assert!(runner.sounds().any(|sound| sound.name == "zap".into()));
}

#[test]
fn a_piston_carries_the_robot_and_all_keep_one_beat() {
    let mut runner = room(&[("lift", Rect::new(0, 90, 48, 16), ivec2(77, -31))]);
    runner.game.field.teleport(runner.game.course.player, ivec2(2, 68));
    assert_eq!(
        [after(&mut runner, "120"), after(&mut runner, "30"), after(&mut runner, "150")],
        [(79, 37), (79, 37), (2, 68)]
    );
}

#[test]
fn a_crush_sends_the_robot_back() {
    let mut runner = room(&[("lift", Rect::new(48, 0, 48, 16), ivec2(0, 80))]);
    assert_eq!([after(&mut runner, "20 right\n60"), after(&mut runner, "20")], [(62, 74), (2, 74)]);
}
