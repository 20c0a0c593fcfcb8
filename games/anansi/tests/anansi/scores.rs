use crate::support::Run;
use anansi::{Entry, HighScores};
use std::path::{Path, PathBuf};

fn entry(initials: &str, score: u32) -> Entry {
    Entry { initials: initials.into(), score, bosses: 0 }
}

/// A path for a folder that is not there yet.
fn temporary(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = std::fs::remove_dir_all(&folder);
    folder
}

fn lose_with(run: &mut Run, score: u32) -> playfield::Value {
    run.stage().score = score;
    run.knock_out(0);
    run.play("320")
}

#[test]
fn the_table_stays_in_order_and_drops_its_last() {
    let mut scores = HighScores::default();
    let (best, last) = (scores.best(), scores.0[HighScores::ROWS - 1].score);
    assert_eq!(scores.add(entry("LOW", last)), None);
    assert_eq!(scores.add(entry("TIE", best)), Some(1));
    assert_eq!(scores.add(entry("TOP", best + 1)), Some(0));
    assert_eq!(scores.0.len(), HighScores::ROWS);
    assert!(scores.0.is_sorted_by(|a, b| a.score >= b.score));
}

#[test]
fn a_high_score_is_signed_saved_and_loaded() {
    let app = anansi::app().folder(temporary("anansi-signed"));
    let mut run = Run(app.start(None, 0).unwrap());
    run.play("1 confirm\n30");
    assert_eq!(lose_with(&mut run, 900_000)["screen"], "initials");
    let letters = "1 up\n1 confirm\n1 down\n1 right\n1 up\n1\n1 up\n1 left\n1 down\n1 right";
    assert_eq!(run.play(&format!("{letters}\n1 confirm\n30"))["screen"], "scores");
    assert_eq!(run.play("1 confirm\n30")["screen"], "title");
    run.0.store_changes();
    assert_eq!(app.start(None, 0).unwrap().game.scores.0[0], entry("B9C", 900_000));
}

#[test]
fn a_low_score_only_sees_the_table() {
    let mut run = Run::title();
    run.play("1 confirm\n30");
    assert_eq!(lose_with(&mut run, 10)["screen"], "scores");
    assert_eq!(*run.0.game.scores, HighScores::default());
}

#[test]
fn a_single_level_saves_no_score() {
    let folder = temporary("anansi-single");
    let mut run = Run(anansi::app().folder(&folder).start(Some("river"), 0).unwrap());
    assert_eq!(lose_with(&mut run, 900_000)["screen"], "river");
    run.0.store_changes();
    assert!(!folder.join("anansi-scores.json").exists());
}
