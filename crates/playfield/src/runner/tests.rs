//! What only a window does to a runner.

use super::*;
use crate::files::encode_png;
use crate::input::{FIRE, REWIND};
use crate::outputs::Outputs;
use crate::{App, Assets, Controls, Flags, IVec2, Save, state};
use tempfile::{TempDir, tempdir};

/// Counts ticks with `fire` held, from run to run.
#[state]
#[derive(Default)]
struct Tally(u32);

impl Save for Tally {}

impl Game for Tally {
    fn tick(&mut self, input: &Input) {
        self.0 += u32::from(input.pad(0).held(FIRE));
    }

    fn draw(&self, _: &mut Canvas) {}

    fn output(&self, output: &mut Output) {
        output.save(self);
    }

    fn controls() -> Controls {
        Controls::of([FIRE, REWIND])
    }

    fn reloaded(&mut self, old: &Self) {
        self.0 = old.0;
    }
}

struct Home {
    saves: TempDir,
    assets: TempDir,
}

impl Home {
    fn new() -> Self {
        let home = Self { saves: tempdir().unwrap(), assets: tempdir().unwrap() };
        std::fs::write(home.assets.path().join("rules.txt"), "").unwrap();
        home
    }

    fn start(&self) -> Runner<Tally> {
        let app = App::new(|setup| setup.text("rules.txt").map(|_| setup.save()));
        let app = app.assets(Assets::folder(self.assets.path())).folder(self.saves.path());
        app.start(None, 0).unwrap()
    }

    fn saved_by(&self, runner: &mut Runner<Tally>) -> u32 {
        runner.store_changes();
        self.start().game.0
    }

    fn reload(&self, runner: &mut Runner<Tally>, name: &str, bytes: &[u8]) {
        std::fs::write(self.assets.path().join(name), bytes).unwrap();
        assert!(!runner.reload_if_saved() && runner.reload_if_saved());
    }
}

#[test]
fn the_overlay_shows_the_past_but_neither_saves_it_nor_plays_on_from_before_a_save() {
    let home = Home::new();
    let mut runner = home.start();
    runner.play("50 fire\n50").unwrap();
    runner.apply(Step::Seek(10));
    assert_eq!((runner.game.0, home.saved_by(&mut runner)), (10, 50));
    runner.play("1\n2 fire\n50").unwrap();
    assert_eq!(home.saved_by(&mut runner), 52);

    runner.apply(Step::Seek(60));
    runner.play("1 fire").unwrap();
    assert_eq!(runner.history.as_ref().map(History::now), Some(61), "no save lay between");

    runner.apply(Step::Seek(10));
    home.reload(&mut runner, "rules.txt", b"new");
    assert_eq!(home.saved_by(&mut runner), 53);
}

#[test]
fn the_save_follows_the_games_own_rewind_once_it_plays_on() {
    let home = Home::new();
    let mut runner = home.start();
    runner.play("50 fire\n5 rewind").unwrap();
    assert_eq!(home.saved_by(&mut runner), 50);
    runner.play("1").unwrap();
    assert_eq!(home.saved_by(&mut runner), 40);
}

#[test]
fn the_replay_of_a_crash_has_the_save_that_it_began_with_though_pixels_were_reloaded() {
    let (home, dot) = (Home::new(), |red| encode_png(&Image::from_fn(IVec2::ONE, |_| [red; 4])));
    std::fs::write(home.assets.path().join("dot.png"), dot(1)).unwrap();
    let mut runner = home.start();
    runner.play("5 fire").unwrap();
    runner.store_changes();
    home.reload(&mut runner, "dot.png", &[dot(2), vec![0]].concat());
    assert_eq!((runner.trouble(), runner.recording.steps), (None, 5));

    let flags = Flags { record: Some(home.saves.path().join("crash")), ..Flags::default() };
    let mut outputs = Outputs::open(&flags, || runner.files_in_use()).unwrap();
    let replay = Some(outputs.write_crash(&mut runner).unwrap().display().to_string());
    let flags = Flags { replay, headless: true, ..Flags::default() };
    App::new(|setup| Ok(setup.save::<Tally>())).run_with(&flags).unwrap();
}
