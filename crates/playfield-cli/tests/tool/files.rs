use crate::Desk;
use playfield::ivec2;

const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../games/robot/assets");

fn desk() -> Desk {
    let desk = Desk::with(&[]);
    for name in ["liftoff.tmx", "factory.tsx", "factory.png", "robot.json", "robot.png"] {
        std::fs::copy(format!("{ASSETS}/{name}"), desk.path(name)).unwrap();
    }
    desk
}

#[test]
fn inspect_prints_one_object_and_a_missing_image_is_only_a_warning() {
    let [report] = &desk().run("inspect liftoff.tmx --json").json()[..] else {
        panic!("it is one line")
    };
    assert_eq!(
        ["width", "height", "objects"].map(|field| report[field].as_u64().unwrap()),
        [1024, 384, 1]
    );
    assert!(report["warnings"].to_string().contains("factory-dusk.png"));
}

#[test]
fn render_draws_a_map_or_a_frame_on_nothing() {
    let desk = desk();
    desk.run("render liftoff.tmx -o map.png --no-objects").ended(0, &["warning"]);
    let map = desk.picture("map.png");
    assert_eq!(
        (map.size, map.pixel(ivec2(500, 100))[3], map.pixel(ivec2(500, 380))[3]),
        (ivec2(1024, 384), 0, 255)
    );
    desk.run("render robot.json -o frame.png --frame 2").ended(0, &[]);
    let (frame, sheet) = (desk.picture("frame.png"), desk.picture("robot.png"));
    assert_eq!(
        frame,
        playfield::art::Image::from_fn(ivec2(24, 24), |at| sheet.pixel(at + ivec2(48, 0)))
    );
    desk.run("render robot.json -o frame.png --frame 6").ended(1, &["robot.json", "no frame 6"]);
    desk.run("render robot.png -o robot.png").ended(1, &["overwrite"]);
}

#[test]
fn a_half_written_map_is_status_1_with_its_place() {
    let desk = desk();
    let whole = std::fs::read(desk.path("liftoff.tmx")).unwrap();
    std::fs::write(desk.path("liftoff.tmx"), &whole[..900]).unwrap();
    for command in [
        "inspect liftoff.tmx",
        "render liftoff.tmx -o x.png",
        "play platformer --level liftoff.tmx --headless --ticks 1",
    ] {
        desk.run(command).ended(1, &["liftoff.tmx", "line"]);
    }
}

/// Runs a command that fails, and checks that it leaves every file as it was.
#[track_caller]
fn refused(desk: &Desk, command: &str, cause: &str) {
    let files = || -> std::collections::BTreeMap<_, _> {
        let paths = desk.path("").read_dir().unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| (path.clone(), std::fs::read(path).ok())).collect()
    };
    let before = files();
    desk.run(command).ended(1, &[cause]);
    assert!(files() == before, "{command}");
}

#[test]
fn no_output_replaces_a_file_that_was_read_or_another_output() {
    let desk = desk();
    std::fs::write(desk.path("c2.txt"), "P.E\n###").unwrap();
    for command in [
        "render robot.json -o robot.png",
        "render liftoff.tmx -o ./factory.png",
        "play robot --headless --ticks 1 --level liftoff.tmx --screenshot factory.png",
        "play robot --headless --ticks 1 --level liftoff.tmx --record factory.tsx",
        "play robot --headless --ticks 1 --level c2.txt#c2 --trace c2.txt",
        "play robot --headless --ticks 1 --gif new --record ./new",
        "solve robot --level c2.txt#c2 --save-inputs c2.txt",
        "solve robot --level liftoff.tmx --save-inputs factory.tsx",
    ] {
        refused(&desk, command, "overwrite");
    }
    #[cfg(unix)]
    {
        std::fs::hard_link(desk.path("robot.png"), desk.path("hard.png")).unwrap();
        std::os::unix::fs::symlink("robot.png", desk.path("soft.png")).unwrap();
        refused(&desk, "render robot.json -o hard.png", "overwrite");
        refused(&desk, "render robot.json -o soft.png", "overwrite");
    }
    desk.run("play robot --headless --ticks 1 --level hangar --record hangar").ended(0, &[]);
}

#[test]
fn a_run_that_cant_start_leaves_earlier_outputs_and_makes_no_new_ones() {
    let desk = Desk::with(&[("r", "a replay"), ("t", "a trace"), ("s.png", "a picture")]);
    let play = "play robot --ticks 1 --record r --trace t --screenshot s.png";
    refused(&desk, &format!("{play} --headless --gif nowhere/g.gif"), "nowhere/g.gif");
    #[cfg(target_os = "linux")]
    refused(&desk, &format!("{play} --gif g.gif"), "no display");
    // Had it searched, it would have given up with status 3.
    refused(&desk, "solve robot --level pistons --seconds 0 --save-inputs nowhere/x", "nowhere/x");
}

#[test]
fn render_names_a_level_as_play_does() {
    let desk = Desk::with(&[("cave.txt", "P.\n##"), ("odd#name.txt", "P.\n##")]);
    for level in ["cave.txt --level CAVE", "cave.txt#Cave", "odd#name.txt"] {
        desk.run(&format!("render {level} -o out.png")).ended(0, &[]);
    }
    for command in ["render cave.txt#pit -o out.png", "play robot --level cave.txt#pit"] {
        desk.run(command).ended(1, &["cave.txt", "no level is named \"pit\"; it has cave"]);
    }
    desk.run("render cave.txt#cave --level cave -o out.png").ended(2, &["not both"]);
}
