use crate::Desk;

const CAVE: (&str, &str) = ("cave.txt", "......\n......\n.P..*E\n######\n");

#[test]
fn a_headless_run_traces_each_tick_and_ends_with_the_script_or_the_ticks() {
    let desk = Desk::with(&[CAVE, ("moves", "5\n30 RIGHT # go\n")]);
    let play = |more: &str| {
        desk.run(&format!("play robot --level cave.txt --inputs moves --headless --trace - {more}"))
            .json()
    };
    let trace = play("");
    assert!(trace.iter().map(|line| line["tick"].as_u64().unwrap()).eq(0..=35));
    assert_eq!(
        (&trace[6]["game"]["player"]["x"], &trace[35]["game"]["won"]),
        (&21.into(), &true.into())
    );
    assert_eq!(
        (play("--ticks 9"), play("--ticks 99 --seed 0")),
        (trace[..10].to_vec(), trace.clone())
    );
    assert_ne!(play("--seed 1")[0]["checksum"], trace[0]["checksum"]);
    assert!(!desk.path("data").exists());
}

#[test]
fn each_game_passes_the_sync_check_and_replays_as_it_was_recorded() {
    let moves = "9\n1 confirm\n40\n".to_owned()
        + &"20 right\n9 right up\n7 left\n".repeat(6)
        + "1 pause\n5\n1 pause\n9";
    let desk = Desk::with(&[("moves", &moves)]);
    for game in ["robot", "anansi", "platformer", "menu"] {
        let trace = desk
            .run(&format!(
                "play {game} --inputs moves --seed 5 --headless --check-sync --record r --trace -"
            ))
            .json();
        assert_eq!(
            desk.run(&format!("play {game} --replay r --headless --trace -")).json(),
            trace,
            "{game}"
        );
    }
    desk.run("play robot --replay r --headless").ended(1, &["r: ", "another game"]);
    let whole = std::fs::read(desk.path("r")).unwrap();
    std::fs::write(desk.path("r"), &whole[..whole.len() - 30]).unwrap();
    desk.run("play menu --replay r --headless").ended(0, &["cut short", "after tick"]);
}

#[test]
fn a_screenshot_is_the_last_frame_and_a_gif_the_whole_run() {
    let desk = Desk::with(&[CAVE, ("moves", "60 right")]);
    desk.run(
        "play robot --level cave.txt --inputs moves --headless --screenshot s.png --gif g.gif",
    )
    .ended(0, &[]);
    assert_eq!(desk.picture("s.png").size, playfield::ivec2(426, 240));
    let mut gif = gif::Decoder::new(std::fs::File::open(desk.path("g.gif")).unwrap()).unwrap();
    let delays: Vec<_> =
        std::iter::from_fn(|| Some(gif.read_next_frame().unwrap()?.delay)).collect();
    assert_eq!((delays.len(), delays[..30].iter().sum::<u16>()), (31, 100));
    desk.run("play robot --level cave.txt --inputs moves --headless --gif g.gif --gif-from 41")
        .ended(0, &[]);
    assert_eq!(
        gif::Decoder::new(std::fs::File::open(desk.path("g.gif")).unwrap())
            .unwrap()
            .into_iter()
            .count(),
        10
    );
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_bare_tool_records_a_demo_and_play_says_what_to_do() {
    let desk = Desk::with(&[]);
    let ran = desk.run("");
    ran.ended(0, &["no display", "GIF"]);
    let gif = std::fs::read(ran.out.split_whitespace().last().unwrap()).unwrap();
    assert!(gif.starts_with(b"GIF89a") && gif.len() > 100_000);
    desk.run("play robot").ended(1, &["no display", "--headless"]);
}

#[test]
fn a_bad_file_is_status_1_with_the_place_and_bad_usage_is_status_2() {
    let desk =
        Desk::with(&[CAVE, ("odd.txt", "P.\n#?"), ("none.txt", "..\n##"), ("moves", "1\n2 fly")]);
    let play = |flags: &str| desk.run(&format!("play robot --headless {flags}"));
    play("--ticks 1 --level odd.txt").ended(1, &["odd.txt", "line 2", "'?'"]);
    play("--ticks 1 --level none.txt").ended(1, &["none.txt", "start"]);
    play("--ticks 1 --level gone").ended(1, &["gone", "liftoff"]);
    play("--inputs moves").ended(1, &["moves", "line 2", "fly"]);
    play("--ticks 1 --level cave.txt --trace cave.txt").ended(1, &["overwrite"]);
    for flags in [
        "",
        "--ticks many",
        "--ticks 1 --renderer best",
        "--ticks 1 --host 1 --join x:1",
        "--wings",
    ] {
        play(flags).ended(2, &["error"]);
    }
    desk.run("play chess").ended(2, &["robot"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_game_has_the_same_save_by_itself_as_in_the_menu() {
    let desk = Desk::with(&[]);
    std::fs::create_dir_all(desk.path("data/playfield")).unwrap();
    for (game, save) in [("robot", "robot-times.json"), ("anansi", "anansi-scores.json")] {
        for game in [game, "menu"] {
            // It reads the save, and says that it can't, before it looks for a display.
            std::fs::write(desk.path("data/playfield").join(save), "{").unwrap();
            desk.run(&format!("play {game}")).ended(1, &[save]);
        }
    }
}
