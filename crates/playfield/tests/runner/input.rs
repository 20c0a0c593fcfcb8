use crate::support::*;
use playfield::devices::{Devices, PadEvent};
use playfield::prelude::*;
use playfield::{Clock, MouseButton, Script};
use std::time::Duration;

fn devices() -> Devices {
    Devices::new(Controls::usual())
}

/// The first player's pad in each of the next ticks.
fn ticks<const N: usize>(devices: &mut Devices, last: &mut Input) -> [Pad; N] {
    [(); N].map(|()| {
        *last = devices.tick(*last);
        last.pad(0)
    })
}

#[test]
fn no_tap_is_lost_or_doubled_at_any_frame_rate() {
    for rate in [20, 60, 144, 240] {
        let (mut devices, mut clock, mut input) = (devices(), Clock::default(), Input::default());
        let mut events =
            (0..100).flat_map(|tap| [(250 * tap, true), (250 * tap + 2, false)]).peekable();
        let (period, mut presses, mut releases) = (Duration::from_secs(1) / rate, 0, 0);
        for frame in 1..=26 * rate {
            while let Some((_, down)) =
                events.next_if(|event| Duration::from_millis(event.0) <= period * frame)
            {
                devices.set(Key::Space, down);
            }
            for _ in 0..clock.advance(period) {
                input = devices.tick(input);
                presses += u32::from(input.pad(0).pressed(JUMP));
                releases += u32::from(input.pad(0).released(JUMP));
            }
        }
        assert_eq!((presses, releases), (100, 100), "at {rate} frames a second");
    }
}

#[test]
fn losing_the_focus_releases_each_key_once() {
    let (mut devices, mut last) =
        (Devices::new(Controls::usual().bind(0, FIRE, [Key::AltLeft])), Input::default());
    [Key::ArrowRight, Key::AltLeft].into_iter().for_each(|key| devices.set(key, true));
    assert_eq!(ticks::<2>(&mut devices, &mut last)[1].actions().count(), 2);
    devices.release_all();
    let [next, after] = ticks(&mut devices, &mut last);
    assert!(
        [RIGHT, FIRE]
            .iter()
            .all(|&action| next.released(action) && !after.released(action) && !after.held(action))
    );
}

#[test]
fn an_action_is_held_while_any_of_its_buttons_is() {
    let (mut devices, mut last) = (devices(), Input::default());
    let pads = [(Key::KeyW, true), (Key::ArrowUp, true), (Key::KeyW, false)].map(|(key, down)| {
        devices.set(key, down);
        ticks::<1>(&mut devices, &mut last)[0]
    });
    assert_eq!(
        pads.map(|pad| (pad.held(UP), pad.pressed(UP))),
        [(true, true), (true, false), (true, false)]
    );
}

#[test]
fn a_noisy_stick_does_not_release_the_d_pad() {
    let (mut devices, mut last) = (devices(), Input::default());
    devices.gamepad(7, PadEvent::Button(PadButton::Right, true));
    for noise in [0.02, -0.02, 0.0, 0.02] {
        devices.gamepad(7, PadEvent::Axis(0, noise));
        let [pad] = ticks(&mut devices, &mut last);
        assert!(pad.held(RIGHT) && pad.sticks()[0] == Vec2::ZERO);
    }
}

#[test]
fn an_unplugged_pad_holds_nothing_and_frees_its_place() {
    let (mut devices, mut last) = (devices(), Input::default());
    devices.gamepad(7, PadEvent::Axis(0, 1.0));
    devices.gamepad(8, PadEvent::Button(PadButton::South, true));
    let [pad] = ticks(&mut devices, &mut last);
    assert!(
        pad.held(RIGHT) && pad.sticks()[0] == Vec2::X && last.pad(1).held(JUMP) && !pad.held(JUMP)
    );
    devices.gamepad(7, PadEvent::Disconnected);
    let [pad] = ticks(&mut devices, &mut last);
    assert!(pad.released(RIGHT) && pad.sticks()[0] == Vec2::ZERO && last.pad(1).held(JUMP));
    (9..13).for_each(|id| devices.gamepad(id, PadEvent::Connected));
    assert_eq!(
        [8, 9, 10, 11, 12].map(|id| devices.player_of(id)),
        [Some(1), Some(0), Some(2), Some(3), None]
    );
}

#[test]
fn unbinding_a_held_key_releases_it_once_and_the_new_one_works() {
    let (mut devices, mut last) = (devices(), Input::default());
    devices.set(Key::KeyZ, true);
    assert!(ticks::<1>(&mut devices, &mut last)[0].held(JUMP));
    devices.rebind(&Controls::usual().bind(0, JUMP, [MouseButton::Right]));
    assert_eq!(ticks(&mut devices, &mut last).map(|pad| pad.released(JUMP)), [true, false]);
    devices.set(MouseButton::Right, true);
    assert!(ticks::<1>(&mut devices, &mut last)[0].pressed(JUMP));
}

#[test]
fn a_mouse_that_is_left_alone_stops_following_the_world_until_it_is_used() {
    let (mut devices, mut last) = (devices(), Input::default());
    devices.mouse.screen = ivec2(9, 9);
    for scroll in 1..=1000 {
        devices.mouse.world.x = scroll;
        last = devices.tick(last);
        assert_eq!(last.mouse.world.x, scroll.min(600));
    }
    devices.set(MouseButton::Left, true);
    assert_eq!(devices.tick(last).mouse.world.x, 1000);
}

#[test]
fn a_long_frame_leaves_no_debt_and_the_speed_is_the_same_at_any_rate() {
    let mut clock = Clock::default();
    assert_eq!(clock.advance(Duration::from_secs(3600)), Clock::MOST_TICKS);
    assert_eq!(clock.advance(Duration::ZERO), 0);
    for rate in [30, 144, 240] {
        let ticks: u32 = (0..10 * rate).map(|_| clock.advance(Duration::from_secs(1) / rate)).sum();
        assert!(ticks.abs_diff(600) <= 1, "{ticks} ticks at {rate} frames a second");
    }
}

#[test]
fn a_script_spells_any_input_and_is_written_as_it_is_read() {
    let text = "2 right 2:fire\n1 click stick=0.37,-1 4:aim=0,0.5 mouse=3,4 world=-30,40\n1\n";
    let mut runner = log().start(None, 0).unwrap();
    runner.play(text).unwrap();
    let [first, second, third, fourth] = runner.game.0[..] else { panic!("it has four ticks") };
    assert!(
        first.pad(0).pressed(RIGHT) && first.pad(1).pressed(FIRE) && !second.pad(0).pressed(RIGHT)
    );
    assert_eq!(
        (third.pad(0).sticks()[0], third.pad(3).sticks()[1]),
        (vec2(0.37, -1.0), vec2(0.0, 0.5))
    );
    assert_eq!((fourth.mouse.screen, fourth.mouse.world), (ivec2(3, 4), ivec2(-30, 40)));
    assert_eq!(script::<Log>(text).unwrap().to_text(&Log::controls()), text);
}

#[test]
fn a_script_reads_the_same_however_it_is_typed() {
    let messy = "# a comment\r\n\r\n\t2\tRIGHT  Up # why\r\n0 left\r1\u{a0}right up right";
    assert_eq!(script::<Log>(messy), script::<Log>("3 right up"));
}

#[test]
fn a_bad_script_names_the_line_and_the_cause() {
    let parse = |text| Script::parse(text, &Log::controls());
    assert_fails(parse("1\n2 rihgt"), &["line 2, column 3", "\"rihgt\"", "right"]);
    assert_fails(parse("-1 left"), &["line 1", "whole number"]);
    assert_fails(parse("1 5:left"), &["1 to 4"]);
    assert_fails(parse("1 stick=nan,0"), &["-1 to 1"]);
    assert_fails(parse("1 mouse=4"), &["an x and a y"]);
}

#[test]
fn a_script_can_spell_an_action_of_any_name() {
    let names = ["Air dash", "air:dash", "stick=1", "gun #2", "", "Left"];
    let actions = (0..).map(Action::custom).zip(names);
    let controls = actions.fold(Controls::usual(), |controls, (action, name)| {
        controls.with(action, name, [Key::KeyQ])
    });
    let each = controls.actions().map(|(action, _)| (1, Input::default().then([action])));
    let script: Script = each.collect();
    let text = script.to_text(&controls);
    assert!(text.contains("1 air_dash\n") && text.contains("1 gun__2\n"), "{text}");
    assert_eq!(Script::parse(&text, &controls).unwrap(), script);
}
