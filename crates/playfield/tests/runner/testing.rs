use crate::support::*;
use playfield::prelude::*;
use playfield::testing::{RandomPlay, compare_picture};

/// Panics if it fires in the air, to the right of a line.
#[state]
struct Planted(Yard);

impl Game for Planted {
    fn tick(&mut self, input: &Input) {
        self.0.tick(input);
        let hero = self.0.field[self.0.hero];
        assert!(!(input.pressed(FIRE) && hero.pos.x > 30 && hero.vel.y < 0.0), "the planted crash");
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}

#[test]
fn random_play_finds_a_planted_crash_and_shrinks_it() {
    let app = App::new(|_| Ok(Planted(yard().start(None, 0)?.game)));
    for seed in 0..4 {
        let failure = RandomPlay { seed, ..Default::default() }
            .run(app.start(None, 0).unwrap(), |_| {})
            .unwrap_err();
        assert!(
            failure.message.contains("the planted crash") && failure.message.contains("testing.rs")
        );
        assert!(
            failure.script.lines().count() <= 4
                && script::<Planted>(&failure.script).unwrap().ticks() < 40,
            "{failure}"
        );
        let mut runner = app.start(None, 0).unwrap();
        assert!(
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| runner.play(&failure.script)))
                .is_err()
        );
    }
}

#[test]
fn random_play_passes_a_sound_game_after_checking_every_tick() {
    let (play, checks) =
        (RandomPlay { runs: 2, ticks: 500, ..Default::default() }, std::cell::Cell::new(0));
    play.run(yard().start(None, 0).unwrap(), |_| checks.set(checks.get() + 1)).unwrap();
    assert_eq!(checks.get(), 2 * 501);
}

#[test]
fn a_picture_that_differs_leaves_itself_and_the_difference() {
    let (folder, mut runner) = (Folder::new(), yard().start(None, 0).unwrap());
    let [stored, new, diff] =
        ["png", "new.png", "diff.png"].map(|end| folder.path(&format!("shots/start.{end}")));
    let mut picture = runner.screenshot();
    assert_fails(compare_picture(&picture, &stored), &["no such picture", "PLAYFIELD_ACCEPT=1"]);
    std::fs::rename(&new, &stored).unwrap();

    let old = std::mem::replace(&mut picture.pixels[7], [1, 2, 3, 255]);
    assert_fails(compare_picture(&picture, &stored), &["1 pixels differ", "start.diff.png"]);
    let marked = playfield::files::decode_png(&std::fs::read(&diff).unwrap()).unwrap();
    assert_eq!(marked.pixels.iter().rposition(|&pixel| pixel == [255, 0, 255, 255]), Some(7));
    picture.pixels[7] = old;
    compare_picture(&picture, &stored).unwrap();
    assert!(!new.exists() && !diff.exists());
}
