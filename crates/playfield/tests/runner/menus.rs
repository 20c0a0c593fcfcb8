use crate::support::*;
use playfield::Button;
use playfield::prelude::*;

const OPTIONS: &str = "1 pause\n1 down\n1 confirm\n1\n";

#[state]
struct Glare;

impl Game for Glare {
    fn tick(&mut self, _: &Input) {}

    fn draw(&self, canvas: &mut Canvas) {
        canvas.background(Color::WHITE);
    }
}

#[test]
fn the_game_stands_still_while_paused_and_does_not_see_the_press_that_resumes() {
    let mut runner = log().start(None, 0).unwrap();
    runner.play("3 right\n1 pause\n20 right").unwrap();
    assert!(runner.is_paused() && runner.game.0.len() == 3);
    runner.play("5 confirm jump\n1\n1 jump").unwrap();
    let jumps: Vec<_> = runner.game.0[3..].iter().map(|input| input.pad(0).held(JUMP)).collect();
    assert_eq!(jumps, [false, false, false, false, false, true]);
}

#[test]
fn quit_in_the_pause_menu_ends_a_game_that_has_no_title() {
    let mut runner = log().start(None, 0).unwrap();
    runner.play("1 pause\n1 up\n1 confirm").unwrap();
    assert!(runner.has_quit());
}

#[test]
fn options_are_changed_by_keys_and_kept_for_the_next_run() {
    let folder = Folder::new();
    let start = || log().folder(folder.path("saves")).start(None, 0).unwrap();
    let mut runner = start();
    runner
        .play(&format!("{OPTIONS}1 left\n1 down\n1 right\n1 down\n1 confirm\n1 down\n1 confirm"))
        .unwrap();
    runner.store_changes();
    let again = start();
    let settings = again.settings();
    assert_eq!(
        (settings.music, settings.sounds, settings.full_screen, settings.shake),
        (6, 9, true, false)
    );
    assert!(again.canvas.steady);
}

#[test]
fn a_rebound_key_is_swapped_with_the_action_that_had_it_and_shows_in_the_legend() {
    let mut runner = log().start(None, 0).unwrap();
    assert!(!runner.offer(Key::KeyQ.into()));
    let fire = "1 up\n1\n".repeat(3);
    runner.play(&format!("{OPTIONS}1 up\n1\n1 up\n1 confirm\n{fire}1 confirm\n1")).unwrap();
    assert!(runner.offer(Key::KeyZ.into()));
    let keys = |action| {
        runner
            .controls()
            .buttons(0, action)
            .filter(|it| matches!(it, Button::Key(_)))
            .collect::<Vec<_>>()
    };
    assert_eq!((keys(FIRE), keys(JUMP)), (vec![Key::KeyZ.into()], vec![Key::Space.into()]));
    assert_eq!(runner.canvas.legend, "←→↑↓ move  Space jump  Z fire  Esc menu");
}

#[test]
fn keys_and_paused_ticks_do_not_make_the_controls_again() {
    let mut runner = log().start(None, 0).unwrap();
    runner.canvas.legend.clear();
    runner.offer(Key::KeyQ.into());
    runner.play(&format!("{OPTIONS}1 left")).unwrap();
    assert_eq!(runner.canvas.legend, "");
}

#[test]
fn nothing_of_the_game_shows_behind_the_text_of_the_pause_menu() {
    let mut runner = App::new(|_| Ok(Glare)).start(None, 0).unwrap();
    runner.play("1 pause").unwrap();
    let picture = runner.screenshot();
    let [top, heading, legend] = [0, 52, 132].map(|y| picture.pixel(ivec2(0, y))[0]);
    assert!(top > 80 && heading < 32 && legend < 32, "{top}, {heading}, {legend}");
}

#[test]
fn buttons_have_the_labels_that_players_know() {
    let buttons = [Key::KeyQ.into(), Key::ControlRight.into(), PadButton::LeftBumper.into()];
    assert_eq!(buttons.map(|it: Button| it.to_string()), ["Q", "R Ctrl", "Pad LB"]);
}

#[test]
fn a_menu_follows_any_pad_and_the_mouse_but_not_a_mouse_at_rest() {
    let (mut menu, mut input) = (Menu::new(ivec2(100, 20), 80), Input::default());
    menu.tick(&input, 3);
    input.mouse.screen = ivec2(100, 60);
    assert_eq!(
        (menu.tick(&input, 3), menu.chosen),
        (None, 0),
        "the window has only just seen the mouse"
    );
    input.mouse.screen.x += 1;
    assert_eq!((menu.tick(&input, 3), menu.chosen), (None, 2));
    input.pads[3] = input.pads[3].then([DOWN]);
    assert_eq!((menu.tick(&input, 3), menu.chosen), (None, 0));
    assert_eq!(menu.tick(&input.then([CLICK]), 3), Some(Pick::Item(2)));
    assert_eq!(menu.tick(&input.then([LEFT]), 3), Some(Pick::Nudge(2, -1)));
    assert_eq!(menu.tick(&input.then([CONFIRM]), 0), None);
}

#[test]
fn scenes_wait_under_those_on_top_and_change_behind_a_transition() {
    let mut scenes = Scenes::new(10);
    scenes.push(20, Transition::Fade);
    let waited = std::iter::from_fn(|| scenes.tick().is_none().then_some(())).count();
    assert_eq!((waited, *scenes.top(), scenes.below()), (12, 20, &[10][..]));
    scenes.replace(30, Transition::Cut);
    scenes.pop(Transition::Cut);
    scenes.pop(Transition::Cut);
    assert_eq!((*scenes.top(), scenes.is_changing()), (10, false));
}

#[test]
fn pausing_twice_as_a_page_that_is_left_does_leaves_it_paused() {
    let mut runner = log().start(None, 0).unwrap();
    runner.pause();
    runner.pause();
    runner.play("9").unwrap();
    assert!(runner.is_paused() && runner.game.0.is_empty());
}
