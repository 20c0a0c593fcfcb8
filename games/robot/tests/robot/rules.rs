use crate::{after, start};
use playfield::prelude::*;
use playfield::{Runner, Value};
use robot::{Actor, Director, Robot, Stage};

const ROOM: &str = ".......\n.......\n.......\n...P...\n#######";

fn player(runner: &Runner<Stage>) -> Value {
    runner.trace()["player"].clone()
}

#[test]
fn it_starts_centred_in_its_cell_facing_right() {
    let player = player(&start(ROOM));
    assert_eq!(
        ["x", "y", "w", "h", "facing"].map(|field| player[field].as_i64().unwrap()),
        [50, 42, 12, 22, 1]
    );
}

#[test]
fn it_walks_three_flies_two_and_falls_two_and_stops_flush() {
    let mut runner = start(ROOM);
    let steps = [
        ("1 right", (53, 42)),
        ("2 left", (47, 42)),
        ("5 left right", (47, 42)),
        ("4 up", (47, 34)),
        ("1 right", (50, 36)),
        ("40 up right", (100, 0)),
        ("40 left", (0, 42)),
    ];
    for (script, at) in steps {
        assert_eq!(after(&mut runner, script), at, "after {script}");
    }
}

#[test]
fn flames_and_the_walk_show_exactly_when_they_should() {
    let mut runner = start(ROOM);
    for (script, expected) in [
        ("1", [true, false, false, false]),
        ("1 right", [true, false, false, true]),
        ("1 left right", [true, false, false, false]),
        ("2 up", [false, true, false, false]),
        ("1 up left", [false, true, true, false]),
        ("1 left", [false, false, true, false]),
        ("2", [false, false, false, false]),
        ("40 left", [true, false, false, true]),
    ] {
        runner.play(script).unwrap();
        assert_eq!(
            ["standing", "up_flame", "side_flame", "walking"]
                .map(|field| player(&runner)[field] == true),
            expected,
            "after {script}"
        );
    }
}

#[test]
fn the_walk_holds_its_frame_and_turning_keeps_it() {
    let mut runner = start("P.........\n..........\n##########");
    runner.play("20\n14 right").unwrap();
    let frame = player(&runner)["frame"].clone();
    assert_ne!(frame, 0);
    for (script, facing) in
        [("30", 1), ("1 up left", -1), ("1 up right", 1), ("1 up left\n1 up left right", -1)]
    {
        runner.play(script).unwrap();
        assert_eq!(
            (&player(&runner)["frame"], &player(&runner)["facing"]),
            (&frame, &json!(facing))
        );
    }
}

#[test]
fn it_drops_off_a_ledge_when_its_feet_leave_it() {
    let mut runner = start("....\nP...\n#...\n....");
    assert_eq!(after(&mut runner, "4 right\n9"), (14, 10));
    assert_eq!(after(&mut runner, "1 right\n1"), (17, 12));
}

#[test]
fn flames_are_behind_it_collide_with_nothing_and_go_with_it() {
    let mut runner = start(".....\n.P...\n>>>>>");
    let offsets =
        |stage: &Stage| stage.flames.map(|flame| stage.field[flame].pos - stage.robot().pos);
    let before = offsets(&runner.game);
    assert_eq!((after(&mut runner, "7"), offsets(&runner.game)), ((25, 10), before));
    let Stage { field, flames, course, .. } = &mut runner.game;
    for flame in flames.map(|flame| field[flame]) {
        assert!(
            flame.layer < field[course.player].layer
                && !flame.solid
                && flame.groups | flame.mask == Groups::NONE
        );
    }
    let behind =
        |field: &Playfield<_, _>| (field[flames[1]].centre() - field[course.player].centre()).x;
    assert!(behind(field) < 0.0);
    field.tick(&Input::default().then([LEFT]));
    assert!(behind(field) > 0.0);
    field.remove(course.player);
    assert_eq!(field.sprites().count(), 0);
}

#[test]
fn a_cross_tile_stops_only_a_fall_from_above() {
    let level = "...\n...\n...\n---\n...\n.P.\n###";
    assert_eq!(after(&mut start(level), "24 up\n40"), (18, 26), "its feet came level with the top");
    assert_eq!(after(&mut start(level), "23 up\n40"), (18, 74), "its feet were two pixels short");
    assert_eq!(after(&mut start("....\nP--.\n####"), "30 right"), (52, 10));
}

#[test]
fn a_cross_tile_is_solid_for_other_sprites() {
    let mut field = start(".....\n..-.P\n#####").game.field;
    let other = field.spawn(Body::new(Rect::new(0, 20, 8, 8)), Actor::Beacon);
    field.act(other, |me| me.move_x(99.0));
    assert_eq!(field[other].pos.x, 24);
}

#[test]
fn a_wave_runs_along_cross_tiles_and_conveyors_are_animated() {
    let mut runner = start(".P..\n....\n----\n>>>>");
    let sheet = runner.game.field.sheets().get("factory").unwrap().clone();
    let origin = runner.game.field.camera.view(runner.game.view(), 1.0).pos();
    let cell = |picture: &playfield::art::Image, cell: IVec2| {
        // Only what is brighter than the wall behind.
        Rect::at(cell * 16 - origin, IVec2::splat(16))
            .points()
            .map(|at| Some(picture.pixel(at)).filter(|it| it[1] > 120))
            .collect::<Vec<_>>()
    };
    let first = runner.screenshot();
    let next = (1..).find(|&ticks| sheet.frame_after("cross".into(), ticks) == 1).unwrap();
    runner.play(&next.to_string()).unwrap();
    let second = runner.screenshot();
    assert_ne!(cell(&first, ivec2(2, 2)), cell(&first, ivec2(3, 2)));
    assert_eq!(cell(&second, ivec2(2, 2)), cell(&first, ivec2(3, 2)));
    assert_ne!(cell(&second, ivec2(2, 3)), cell(&first, ivec2(2, 3)));
}

#[test]
fn conveyors_move_it_once_a_tick_until_a_wall_refuses() {
    let mut runner = start("......\nP....#\n>>>>>>");
    assert_eq!(
        [
            after(&mut runner, "30").0,
            after(&mut runner, "5 left").0,
            after(&mut runner, "5 right").0
        ],
        [32, 22, 42]
    );
    assert_eq!(
        [after(&mut runner, "3 up").0, after(&mut runner, "3").0, after(&mut runner, "99").0],
        [42, 42, 68]
    );
}

#[test]
fn between_opposed_conveyors_the_wider_contact_wins_and_a_tie_cancels() {
    assert_eq!(after(&mut start("....\n.P..\n>><<"), "60").0, 26);
    for (x, moved) in [(25, 24), (26, 26), (27, 28)] {
        let mut runner = start("....\n.P..\n<<>>");
        runner.game.field.teleport(runner.game.course.player, ivec2(x, 10));
        assert_eq!(after(&mut runner, "1").0, moved);
    }
}

#[test]
fn a_conveyors_side_and_underside_do_nothing_and_every_rider_is_moved() {
    assert_eq!(after(&mut start(">>>>\n....\n....\n.P..\n####"), "40 up"), (18, 16));
    assert_eq!(after(&mut start("....\nP.<.\n####"), "20 right\n9"), (20, 10));
    let mut runner = start(".....\n....P\n>>>>#");
    let rider = runner.game.field.spawn(
        Body::new(Rect::new(0, 10, 12, 22)),
        Actor::Player(Keys { player: 3 }, Director, Robot),
    );
    runner.play("10").unwrap();
    assert_eq!(runner.game.field[rider].pos.x, 10);
}

#[test]
fn the_exit_wins_once_every_pickup_is_taken_and_the_run_goes_on() {
    let mut runner = start(".......\n*.P.E..\n#######");
    for (script, won) in [
        ("12 right", false),
        ("30 left", false),
        ("17 right", false),
        ("1 right", true),
        ("30 left", true),
    ] {
        runner.play(script).unwrap();
        assert_eq!(runner.trace()["won"], won, "after {script}");
    }
    assert_eq!(runner.game.robot().pos.x, 0);
}

#[test]
fn spikes_send_it_back_to_the_start() {
    let mut runner = start(".....\nP..^.\n#####");
    let places: Vec<_> = (0..14).map(|_| after(&mut runner, "1 right").0).collect();
    assert_eq!(places[10..13], [35, 2, 5]);
}
