use crate::bot;
use crate::support::Run;
use anansi::{Anansi, Screen};
use playfield::{Script, prelude::*};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/campaign.inputs");
const HEADER: &str = "\
# Anansi from the title to the ending, with seed 0. After a change to the game, make it again:
# cargo test --workspace --test anansi -- --ignored rewrite_the_campaign_script
";

#[test]
fn the_script_plays_from_the_title_to_the_ending() {
    let text = std::fs::read_to_string(SCRIPT).unwrap();
    let (mut run, mut screens) = (Run::title(), Vec::new());
    screens.extend(text.lines().map(|line| run.play(line)["screen"].clone()));
    screens.dedup();
    assert_eq!(screens, ["title", "savanna", "river", "night", "ending"], "{HEADER}");

    assert_eq!(run.play("1 confirm\n30")["screen"], "initials");
    run.play(&"1 confirm\n1\n".repeat(3));
    assert!(run.0.game.scores.0.iter().any(|it| it.initials == "AAA" && it.bosses == 3));
}

#[test]
#[ignore = "rewrites campaign.inputs"]
fn rewrite_the_campaign_script() {
    let (Run(mut runner), idle) = (Run::title(), Input::default());
    let mut lines = Vec::new();
    loop {
        let (ticks, input) = match runner.game.scenes.top() {
            Screen::Title(_) if lines.is_empty() => (60, idle),
            Screen::Title(_) => (1, idle.then([CONFIRM])),
            Screen::Play(stage) => (bot::HOLD, bot::choose(stage)),
            Screen::Ending { .. } => break,
            _ => panic!("the bot lost in tick {}", runner.ticks()),
        };
        (0..ticks).for_each(|_| runner.tick(input));
        lines.push((ticks, input));
        assert!(runner.ticks() < 60_000, "the bot is stuck");
    }
    lines.push((200, idle));
    let text = Script::from_iter(lines).to_text(&Anansi::controls());
    std::fs::write(SCRIPT, format!("{HEADER}{text}")).unwrap();
}

#[test]
fn the_title_leads_to_the_scores_the_options_and_out() {
    let mut run = Run::title();
    assert_eq!(run.play("1 down\n1\n1 down\n1 confirm\n30")["screen"], "scores");
    run.play("1 back\n30\n1 up\n1\n1 up\n1 confirm");
    assert!(run.0.is_paused());
    run.play("1 back\n1\n1 down\n1 confirm");
    assert!(run.0.has_quit());
}

#[test]
fn quitting_from_the_pause_menu_goes_to_the_title() {
    let mut run = Run::title();
    run.play("1 confirm\n40\n1 pause\n1 up\n1 confirm\n30");
    assert!(run.0.game.is_at_title() && !run.0.has_quit());
}
