use crate::support::{Run, place, spread};
use anansi::{Act, Mode};
use playfield::prelude::*;
use playfield::{Button, Runner};

fn together() -> Run {
    let mut run = Run::title();
    run.play("1 down\n1 confirm\n30");
    run
}

#[test]
fn the_second_ship_joins_a_level_at_its_first_press_and_leaves_the_first_alone() {
    let (mut alone, mut joined) = (Run::practice(), Run::practice());
    assert!(joined.play("1")["second"].is_null());
    let [x, y] = place(&joined.play("1 2:fire")["second"]);
    assert!(spread(&joined.0.trace()).is_empty());
    let trace = joined.play("7 right fire 2:left 2:fire");
    assert_eq!(place(&trace["second"]), [x - 28, y]);
    let lone = alone.play("2\n7 right fire");
    assert_eq!([&trace["player"], &trace["fired"]], [&lone["player"], &lone["fired"]]);
    assert_ne!(joined.body(0).look.sheet(), joined.body(1).look.sheet());
}

#[test]
fn the_second_ship_s_loss_does_not_hold_up_the_first() {
    let mut run = Run::level("savanna");
    let [x, y] = place(&run.play("1 2:fire")["player"]);
    run.knock_out(1);
    assert_eq!(place(&run.play("10 left")["player"]), [x - 40, y]);
}

#[test]
fn the_keyboard_is_split_only_for_two() {
    let left = |runner: &Runner<_>, player| -> Vec<_> {
        runner.controls().buttons(player, LEFT).filter(|it| matches!(it, Button::Key(_))).collect()
    };
    let (one, two) = (Run::practice().0, together().0);
    assert_eq!(
        [left(&one, 0), left(&one, 1)],
        [vec![Key::ArrowLeft.into(), Key::KeyA.into()], vec![]]
    );
    assert_eq!([left(&two, 0), left(&two, 1)], [[Key::KeyA.into()], [Key::ArrowLeft.into()]]);
    assert_eq!(one.canvas.legend, "←→↑↓ move  Space fire  X missile  Esc menu");
    assert_eq!(
        two.canvas.legend,
        "1P  WASD move  F fire  G missile  Esc menu\n2P  ←→↑↓ move  K fire  L missile"
    );
}

#[test]
fn netplay_starts_two_ships_with_the_plain_keys() {
    let mut run = Run::title();
    run.0.game.mode = Mode::Netplay;
    assert_eq!(run.0.game.title_items(), ["Play"]);
    assert!(run.play("1 2:confirm\n30")["second"].is_object());
    assert_eq!(run.0.controls(), Run::practice().0.controls());
}

#[test]
fn the_game_is_over_when_both_are_out() {
    let mut run = together();
    for (player, act) in [(0, Act::Waves), (1, Act::Lost)] {
        run.knock_out(player);
        run.play("100");
        assert_eq!(run.stage().act, act);
    }
}

#[test]
fn a_player_who_is_out_is_back_in_the_next_stage() {
    let mut run = together();
    run.knock_out(0);
    let boss = run.meet_boss();
    run.stage().field[boss].health = 0;
    let trace = run.play("380");
    assert_eq!((&trace["screen"], &trace["lives"]), (&json!("river"), &json!(1)));
    assert!(run.stage().ship(0).is_some());
}
