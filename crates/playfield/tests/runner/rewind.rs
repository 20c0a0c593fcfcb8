use crate::support::*;
use playfield::prelude::*;
use playfield::{Runner, checksum, weight};
use std::cell::Cell;

/// Plays busy input, and returns each tick's input and checksum, from tick 0.
fn play(runner: &mut Runner<Yard>, ticks: u64) -> Vec<(Input, u64)> {
    let (mut script, mut log) =
        (busy_input(ticks, 5, 1), vec![(runner.input(), checksum(&runner.game))]);
    for _ in 0..ticks {
        runner.tick(script.tick(runner.input()));
        log.push((runner.input(), checksum(&runner.game)));
    }
    log
}

#[test]
fn a_game_loaded_from_the_bytes_of_any_tick_plays_on_the_same() {
    let mut runner = yard().start(None, 3).unwrap();
    let mut game = runner.game.clone();
    let log = play(&mut runner, 360);
    for start in 1..log.len() {
        let mut copy: Yard = postcard::from_bytes(&postcard::to_stdvec(&game).unwrap()).unwrap();
        for (tick, (input, sum)) in log.iter().enumerate().skip(start) {
            copy.tick(input);
            assert_eq!(checksum(&copy), *sum, "tick {tick}, loaded before {start}");
        }
        game.tick(&log[start].0);
    }
}

#[test]
fn rewinding_across_a_spawn_equals_a_run_that_never_fired() {
    let [mut fired, mut never] = [(); 2].map(|()| yard().start(None, 3).unwrap());
    fired.play("9 right\n1 fire\n20").unwrap();
    assert!(fired.game.field.sprites().count() > 5);
    fired.play("11 rewind\n60 right").unwrap();
    never.play("68 right").unwrap();
    assert_eq!(checksum(&fired.game), checksum(&never.game));
}

#[test]
fn a_long_rewind_passes_through_each_state_in_silence_and_stops_at_the_start() {
    let mut runner = yard().start(None, 3).unwrap();
    let log = play(&mut runner, 3000);
    for (_, sum) in log.iter().rev().step_by(2).skip(1).chain([&log[0]; 3]) {
        runner.play("1 rewind").unwrap();
        assert_eq!((checksum(&runner.game), runner.sounds().count()), (*sum, 0));
    }
    runner.play("1 fire").unwrap();
    assert_eq!(runner.sounds().count(), 1);
}

thread_local!(static ALIVE: Cell<usize> = const { Cell::new(0) });

/// A large game that counts its copies, and shows a menu for its first ticks.
#[derive(Serialize, Deserialize)]
struct Heavy(u64, Vec<u64>);

impl Clone for Heavy {
    fn clone(&self) -> Self {
        ALIVE.set(ALIVE.get() + 1);
        Self(self.0, self.1.clone())
    }
}

impl Drop for Heavy {
    fn drop(&mut self) {
        ALIVE.set(ALIVE.get().saturating_sub(1));
    }
}

impl Game for Heavy {
    fn tick(&mut self, _: &Input) {
        self.0 += 1;
    }

    fn draw(&self, _: &mut Canvas) {}

    fn controls() -> Controls {
        Controls::of([REWIND])
    }

    fn is_playing(&self) -> bool {
        self.0 >= 10
    }
}

#[test]
fn history_keeps_to_its_budget_and_the_key_stops_at_the_last_menu() {
    let mut runner = App::new(|_| Ok(Heavy(0, vec![1; 200_000]))).start(None, 0).unwrap();
    runner.play("2000").unwrap();
    assert!(ALIVE.get() > 10 && (ALIVE.get() - 1) * weight(&runner.game) <= 64 << 20);
    runner.play("1100 rewind").unwrap();
    assert_eq!(runner.game.0, 10);
}

#[test]
fn history_goes_back_an_hour() {
    let mut runner = App::new(|_| Ok(Heavy(10, Vec::new()))).start(None, 0).unwrap();
    runner.play("250000\n120000 rewind").unwrap();
    assert_eq!(runner.game.0, 10 + 250_000 - 216_000);
}
