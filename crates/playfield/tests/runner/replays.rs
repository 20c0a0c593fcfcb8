use crate::saves::tally;
use crate::support::*;
use playfield::prelude::*;
use playfield::{Flags, Result, Value};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

fn recording(folder: &Folder) -> Flags {
    Flags { record: Some(folder.path("run.replay")), ..Flags::default() }
}

fn replay<G: Game>(folder: &Folder, app: App<G>) -> Result<Vec<Value>> {
    folder.run(
        app,
        Flags { replay: Some(folder.path("run.replay").display().to_string()), ..Flags::default() },
        None,
    )
}

#[test]
fn a_replay_brings_its_seed_and_its_level_along() {
    let folder = Folder::new();
    let level = Some(folder.write("cave.txt", "..........\n.P..*..B..\n###>>#####"));
    let trace = folder
        .run(
            yard(),
            Flags { level, seed: Some(9), ..recording(&folder) },
            Some(busy_input(700, 7, 1)),
        )
        .unwrap();
    std::fs::remove_file(folder.path("cave.txt")).unwrap();
    assert_eq!(trace.len(), 701);
    assert_eq!(replay(&folder, yard()).unwrap(), trace);
}

#[test]
fn keys_clicks_sticks_and_touches_of_one_tick_all_come_back_whatever_else_arrives() {
    let folder = Folder::new();
    let input = "1 right click stick=0.37,0 mouse=5,6 world=50,-6 4:jump 3:aim=-1,1\n300 right\n1\n1 pause\n9\n1 pause\n2 left";
    let trace = folder.run(log(), recording(&folder), script::<Log>(input)).unwrap();
    let flags =
        Flags { replay: Some(folder.path("run.replay").display().to_string()), ..Flags::default() };
    assert_eq!(folder.run(log(), flags, script::<Log>("50 left fire")).unwrap(), trace);
}

#[test]
fn a_replay_rewinds_where_the_player_did() {
    let folder = Folder::new();
    let trace = folder
        .run(
            yard(),
            recording(&folder),
            script::<Yard>("50 right fire\n20 rewind\n30 jump right\n99 rewind\n9 right"),
        )
        .unwrap();
    assert_eq!(trace[70]["checksum"], trace[10]["checksum"]);
    assert_eq!(replay(&folder, yard()).unwrap(), trace);
}

#[test]
fn a_replay_has_the_save_that_it_began_with_and_writes_none() {
    let folder = Folder::new();
    folder.run(tally(&folder), Flags::default(), script::<Log>("4 fire")).unwrap();
    let trace = folder.run(tally(&folder), recording(&folder), script::<Log>("3 fire")).unwrap();
    let save = read(folder.path("save.json"));
    assert_eq!(
        (replay(&folder, tally(&folder)).unwrap(), &trace[3]["game"]),
        (trace.clone(), &json!(7))
    );
    assert_eq!(read(folder.path("save.json")), save);
}

#[test]
fn a_replay_that_is_cut_short_plays_as_far_as_it_goes_and_no_damage_panics() {
    let folder = Folder::new();
    let trace = folder.run(yard(), recording(&folder), Some(busy_input(90, 9, 1))).unwrap();
    let (whole, mut longest) = (std::fs::read(folder.path("run.replay")).unwrap(), 0);
    for len in 0..whole.len() {
        folder.write("run.replay", &whole[..len]);
        match replay(&folder, yard()) {
            Ok(part) => {
                assert!(part.len() >= longest && part == trace[..part.len()]);
                longest = part.len();
            }
            result => {
                assert_eq!(longest, 0, "it is only refused within its header");
                assert_fails(result, &["run.replay", "header"]);
            }
        }
        let mut damaged = whole.clone();
        damaged[len] ^= 0x55;
        folder.write("run.replay", damaged);
        let result = replay(&folder, yard());
        assert!(
            longest > 0 || result.is_err() || result.unwrap() == trace,
            "byte {len} of the header"
        );
    }
    assert_eq!(longest, trace.len());
}

#[test]
fn another_games_replay_is_refused() {
    let folder = Folder::new();
    folder.run(log(), recording(&folder), script::<Log>("5")).unwrap();
    assert_fails(replay(&folder, yard()), &["run.replay", "another game", "Log", "Yard"]);
}

#[test]
fn a_run_does_not_overwrite_the_replay_that_it_plays() {
    let folder = Folder::new();
    let trace = folder.run(log(), recording(&folder), script::<Log>("5 left")).unwrap();
    let replayed = Some(folder.path("run.replay").display().to_string());
    assert_fails(
        folder.run(log(), Flags { replay: replayed, ..recording(&folder) }, None),
        &["overwrite"],
    );
    assert_eq!(replay(&folder, log()).unwrap(), trace);
}

/// From the tick `FROM` on it also does what `FAULT` says.
#[state]
#[derive(Default)]
struct Faulty<const FAULT: char, const FROM: u32> {
    ticks: u32,
    score: Score,
    #[serde(skip)]
    cache: u32,
}

#[state]
#[derive(Default)]
struct Score {
    bonus: u32,
}

impl<const FAULT: char, const FROM: u32> Game for Faulty<FAULT, FROM> {
    fn tick(&mut self, _: &Input) {
        static OUTSIDE: AtomicU32 = AtomicU32::new(0);
        (self.ticks, self.cache) = (self.ticks + 1, self.cache + 1);
        self.score.bonus += match FAULT {
            _ if self.ticks < FROM => 0,
            's' => OUTSIDE.fetch_add(1, Relaxed),
            'c' => self.cache,
            'p' => panic!("the planted panic"),
            _ => 1,
        };
    }

    fn draw(&self, _: &mut Canvas) {}
}

fn faulty<const FAULT: char, const FROM: u32>() -> App<Faulty<FAULT, FROM>> {
    App::new(|_| Ok(Faulty::default())).title("Faulty")
}

#[test]
fn playback_that_diverges_names_the_first_tick_that_it_can() {
    let folder = Folder::new();
    folder.run(faulty::<'+', 999>(), recording(&folder), script::<Log>("200")).unwrap();
    assert_fails(
        replay(&folder, faulty::<'+', 100>()),
        &["run.replay", "tick 120", "diverges", "agreed at tick 90"],
    );
    assert_fails(replay(&folder, faulty::<'+', 199>()), &["tick 200"]);
}

#[test]
fn a_panic_leaves_a_replay_that_reproduces_it() {
    let folder = Folder::new();
    assert!(
        catch_unwind(AssertUnwindSafe(|| folder.run(
            faulty::<'p', 45>(),
            recording(&folder),
            script::<Log>("200")
        )))
        .is_err()
    );
    assert!(catch_unwind(AssertUnwindSafe(|| replay(&folder, faulty::<'p', 45>()))).is_err());
    assert_eq!(
        replay(&folder, faulty::<'p', 46>()).unwrap().len(),
        46,
        "it ends with the tick that panicked"
    );
}

#[test]
fn a_panic_leaves_a_replay_even_if_none_was_asked_for() {
    let (folder, title) = (Folder::new(), format!("unasked-{}", std::process::id()));
    let app = || faulty::<'p', 45>().title(&title);
    assert!(
        catch_unwind(AssertUnwindSafe(|| folder.run(
            app(),
            Flags::default(),
            script::<Log>("200")
        )))
        .is_err()
    );
    let mut files = std::env::temp_dir().read_dir().unwrap().map(|file| file.unwrap().path());
    let left =
        files.find(|path| path.to_string_lossy().contains(&format!("{title}-panic-"))).unwrap();
    folder.write("run.replay", std::fs::read(&left).unwrap());
    std::fs::remove_file(left).unwrap();
    assert!(catch_unwind(AssertUnwindSafe(|| replay(&folder, app()))).is_err());
}

#[test]
fn the_sync_check_names_the_tick_and_the_field_of_state_that_is_kept_outside() {
    let (folder, flags) =
        (Folder::new(), || Flags { check_sync: true, ticks: Some(99), ..Flags::default() });
    assert_fails(
        folder.run(faulty::<'s', 37>(), flags(), None),
        &["tick 37:", "game.score.bonus", "rewind"],
    );
    assert_fails(
        folder.run(faulty::<'c', 52>(), flags(), None),
        &["tick 52:", "game.score.bonus", "saved and loaded"],
    );
}

#[test]
fn a_sound_game_passes_the_sync_check_unchanged_by_it() {
    let (folder, input) = (Folder::new(), || {
        script::<Yard>("40 right fire\n1 pause\n5\n1 pause\n9 rewind\n200 jump right fire")
    });
    let checked =
        folder.run(yard(), Flags { check_sync: true, ..Flags::default() }, input()).unwrap();
    assert_eq!(checked, folder.run(yard(), Flags::default(), input()).unwrap());
}

#[test]
fn ten_minutes_of_two_busy_players_take_under_100_kb() {
    let folder = Folder::new();
    let flags = Flags { headless: true, ..recording(&folder) };
    faulty::<'+', 1>().run_script(&flags, Some(busy_input(36_000, 6, 2))).unwrap();
    let bytes = folder.path("run.replay").metadata().unwrap().len();
    assert!((20_000..50_000).contains(&bytes), "{bytes} bytes");
}

#[test]
fn a_replay_of_format_1_opens() {
    let folder = Folder::new();
    folder.write("run.replay", include_bytes!("format-1.replay"));
    let trace = replay(&folder, log()).unwrap();
    let played = folder
        .run(log(), Flags::default(), script::<Log>(include_str!("format-1.inputs")))
        .unwrap();
    assert_eq!(trace, played);
}
