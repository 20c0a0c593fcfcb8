use crate::support::*;
use playfield::prelude::*;
use playfield::{Assets, Flags, Runner, Value};

/// Counts ticks with `fire` held, from run to run.
#[state]
#[derive(Default)]
pub struct Tally {
    pub count: u32,
    ratio: f32,
}

impl Save for Tally {
    const VERSION: u32 = 2;

    fn upgrade(_: u32, data: &mut Value) {
        *data = json!({ "count": data["total"], "ratio": 0.0 });
    }
}

impl Game for Tally {
    fn tick(&mut self, input: &Input) {
        self.count += u32::from(input.pad(0).held(FIRE));
    }

    fn draw(&self, _: &mut Canvas) {}

    fn output(&self, output: &mut Output) {
        output.save(self);
    }

    fn trace(&self) -> impl Serialize {
        self.count
    }
}

pub fn tally(folder: &Folder) -> App<Tally> {
    App::new(|setup| Ok(setup.save())).title("Tally").folder(folder.path(""))
}

fn count_to(folder: &Folder, more: u32) -> Runner<Tally> {
    let mut runner = tally(folder).start(None, 0).unwrap();
    runner.play(&format!("{more} fire")).unwrap();
    runner.store_changes();
    runner
}

#[test]
fn a_save_says_what_it_is_and_lasts() {
    let folder = Folder::new();
    count_to(&folder, 3);
    assert_eq!(count_to(&folder, 4).game.count, 7);
    let file: Value = serde_json::from_str(&read(folder.path("save.json"))).unwrap();
    assert_eq!(
        file,
        json!({ "format": "playfield save", "version": 2, "data": { "count": 7, "ratio": 0.0 } })
    );
}

#[test]
fn an_older_save_is_upgraded_even_as_notepad_saves_it() {
    let folder = Folder::new();
    folder.write(
        "save.json",
        "\u{feff}{\"format\": \"playfield save\",\r\n\"version\": 1, \"data\": {\"total\": 5}}\r\n",
    );
    assert_eq!(count_to(&folder, 1).game.count, 6);
}

#[test]
fn a_save_that_cant_be_read_is_kept_aside_and_reported() {
    let folder = Folder::new();
    let newer = r#"{"format": "playfield save", "version": 3, "data": {}}"#;
    for (number, broken) in (1..).zip(["{\"format\": \"playf", "", newer]) {
        folder.write("save.json", broken);
        let runner = count_to(&folder, 2);
        let aside = format!("save.json.unreadable-{number}");
        assert!(runner.warnings()[0].contains(&aside), "{:?}", runner.warnings());
        assert!(runner.trouble().is_some_and(|trouble| trouble.contains(&aside)));
        assert_eq!((runner.game.count, read(folder.path(&aside)).as_str()), (2, broken));
    }
}

#[test]
fn a_value_that_could_not_be_read_again_does_not_replace_a_good_save() {
    let folder = Folder::new();
    let mut runner = count_to(&folder, 3);
    runner.game.ratio = f32::NAN;
    runner.play("1 fire").unwrap();
    runner.store_changes();
    assert!(runner.trouble().is_some_and(|trouble| trouble.contains("not saved")));
    assert_eq!(count_to(&folder, 0).game.count, 3);
}

/// A process that is killed leaves the disk as a reader would see it at that moment.
#[test]
fn at_any_moment_of_a_write_the_file_is_the_old_save_or_the_new_one_whole() {
    let folder = Folder::new();
    count_to(&folder, 1);
    std::thread::scope(|scope| {
        let writer = scope.spawn(|| (1..60).for_each(|_| drop(count_to(&folder, 1))));
        let mut last = 1;
        while !writer.is_finished() {
            let file: Value =
                serde_json::from_str(&read(folder.path("save.json"))).expect("it is whole");
            let count = file["data"]["count"].as_u64().unwrap();
            assert!(std::mem::replace(&mut last, count) <= count);
        }
    });
    assert_eq!(count_to(&folder, 0).game.count, 60);
}

#[test]
fn a_test_touches_no_real_save() {
    let app = App::new(|setup| Ok(setup.save::<Tally>())).title("A game that no test may save");
    for _ in 0..2 {
        let mut runner = app.start(None, 0).unwrap();
        runner.play("5 fire").unwrap();
        runner.store_changes();
        assert_eq!(runner.game.count, 5);
    }
}

#[test]
fn no_output_replaces_a_save_or_a_sound() {
    let folder = Folder::new();
    count_to(&folder, 3);
    folder.write("jump.wav", "RIFF");
    for (name, assets) in
        [("save.json", Assets::default()), ("jump.wav", Assets::folder(folder.path("")))]
    {
        let flags = Flags { record: Some(folder.path(name)), ticks: Some(1), ..Flags::default() };
        assert_fails(folder.run(tally(&folder).assets(assets), flags, None), &[name, "overwrite"]);
    }
}

#[test]
fn the_screen_says_for_a_while_that_a_file_was_set_aside() {
    let folder = Folder::new();
    let clean = count_to(&folder, 0).screenshot();
    for name in ["save.json", "tally-settings.json"] {
        folder.write(name, "{");
        let mut runner = count_to(&folder, 1);
        assert_ne!(runner.screenshot(), clean, "{name}");
        runner.play("600").unwrap();
        assert_eq!(runner.screenshot(), clean);
    }
}

#[test]
fn a_save_that_cant_be_written_is_shown_at_first_and_in_the_pause_menu_until_it_can() {
    let folder = Folder::new();
    let mut runner = count_to(&folder, 0);
    let mut is_shown_after = |script| {
        runner.play(script).unwrap();
        runner.store_changes();
        runner.trouble().is_some()
    };
    std::fs::create_dir(folder.path("save.json")).unwrap();
    assert_eq!(["1 fire", "600", "1 pause"].map(&mut is_shown_after), [true, false, true]);
    std::fs::remove_dir(folder.path("save.json")).unwrap();
    assert!(!is_shown_after("600"));
    assert_eq!(count_to(&folder, 0).game.count, 1);
}

#[test]
fn settings_that_could_not_be_written_are_tried_again() {
    let folder = Folder::new();
    let (mut runner, file) = (count_to(&folder, 0), folder.path("tally-settings.json"));
    std::fs::create_dir(&file).unwrap();
    runner.change_settings(|settings| settings.shake = false);
    runner.store_changes();
    assert!(runner.trouble().is_some());
    std::fs::remove_dir(&file).unwrap();
    runner.store_changes();
    assert!(!count_to(&folder, 0).settings().shake);
}
