use playfield::prelude::*;
use playfield::testing::RandomPlay;
use robot::{LEVELS, Screen};

const CAMPAIGN: &str = include_str!("../campaign.inputs");

#[test]
fn a_script_plays_from_the_title_to_the_ending_and_the_best_times_last() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join(format!("robot-{}", std::process::id()));
    let app = robot::app().folder(&folder);
    let mut runner = app.start(None, 0).unwrap();
    assert!(runner.game.is_at_title() && runner.music() == "robot-title".into());
    runner.play(CAMPAIGN).unwrap();
    assert!(matches!(runner.game.scenes.top(), Screen::Ending));
    runner.store_changes();

    let mut again = app.start(None, 0).unwrap();
    std::fs::remove_dir_all(folder).unwrap();
    assert_eq!((again.game.best.0.len(), &again.game.best.0), (LEVELS.len(), &runner.game.best.0));
    again.play("1 down\n1 confirm\n30\n1 up\n1\n1 up\n1 confirm\n30").unwrap();
    assert_eq!(again.trace()["screen"], "patrol");
}

#[test]
fn a_level_is_locked_until_the_one_before_is_won() {
    let mut runner = robot::app().start(None, 0).unwrap();
    runner.play("1 down\n1 confirm\n30\n1 down\n1 confirm\n30").unwrap();
    assert_eq!(runner.trace()["screen"], "levels");
}

#[test]
fn the_rewind_key_goes_back_to_the_start_of_the_level_and_quit_to_the_title() {
    let mut runner = robot::app().start(None, 0).unwrap();
    runner.play("1 confirm\n40").unwrap();
    let start = runner.trace();
    runner.play("50 right up\n200 rewind").unwrap();
    assert_eq!(runner.trace(), start);
    runner.play("1 pause\n1 up\n1 confirm\n30").unwrap();
    assert!(runner.game.is_at_title() && !runner.has_quit());
    runner.play("1 up\n1 confirm").unwrap();
    assert!(runner.has_quit());
}

#[test]
fn in_random_play_the_robot_stays_in_the_level() {
    for level in [None, Some("pistons"), Some("patrol")] {
        let play = RandomPlay { runs: 2, ..Default::default() };
        let check = |game: &robot::RobotGame| {
            assert!(game.stage().is_none_or(
                |stage| stage.field.area().union(stage.robot().hitbox()) == stage.field.area()
            ));
        };
        play.run(robot::app().start(level, 0).unwrap(), check).unwrap();
    }
}

#[test]
fn every_sound_and_sheet_that_it_names_is_there() {
    let runner = robot::app().start(None, 0).unwrap();
    assert_eq!(runner.warnings(), [""; 0]);
    let assets = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    let stem = |file: std::io::Result<std::fs::DirEntry>| {
        Name::new(file.unwrap().path().file_stem().unwrap().to_str().unwrap())
    };
    let known: Vec<_> = assets.read_dir().unwrap().map(stem).chain([Sound::MENU_PICK]).collect();
    let (mut runner, mut script) =
        (runner, playfield::Script::parse(CAMPAIGN, &robot::RobotGame::controls()).unwrap());
    while script.ticks() > 0 {
        runner.tick(script.tick(runner.input()));
        assert!(
            runner
                .sounds()
                .map(|sound| sound.name)
                .chain([runner.music()])
                .all(|name| known.contains(&name))
        );
        let sprites = runner.game.stage().into_iter().flat_map(|stage| stage.field.sprites());
        assert!(
            sprites
                .into_iter()
                .all(|(_, body, _)| runner.canvas.pictures.contains(body.look.sheet()))
        );
    }
}
