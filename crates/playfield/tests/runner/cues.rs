//! A sound is heard in the tick that asks for it, or never.

use playfield::Runner;
use playfield::prelude::*;

/// Two rooms, of which one runs at double speed and is heard.
#[state]
struct House {
    rooms: [Playfield<()>; 2],
    here: u8,
    checkpoint: Playfield<()>,
}

impl Game for House {
    fn tick(&mut self, input: &Input) {
        let room = &mut self.rooms[usize::from(self.here)];
        for name in ["before", "between"] {
            if input.pressed(FIRE) {
                room.effects().sound(name);
            } else if input.pressed(BACK) {
                room.effects().quit();
            }
            room.tick(input);
        }
        if input.pressed(UP) {
            self.checkpoint = room.clone();
        } else if input.pressed(DOWN) {
            *room = self.checkpoint.clone();
        } else if input.pressed(RIGHT) {
            self.here ^= 1;
            self.rooms[usize::from(self.here)].effects().sound("door");
        } else if input.pressed(JUMP) {
            std::thread::scope(|scope| _ = scope.spawn(|| _ = room.effects().sound("afar")));
        }
    }

    fn draw(&self, _: &mut Canvas) {}

    fn output(&self, output: &mut Output) {
        output.field(&self.rooms[usize::from(self.here)]);
    }

    fn controls() -> Controls {
        Controls::of([JUMP, FIRE, REWIND])
    }
}

fn house() -> Runner<House> {
    let app = App::new(|setup| {
        let mut room = Playfield::new(setup, Rect::default());
        room.effects().sound("built");
        Ok(House { rooms: [room.clone(), room.clone()], here: 0, checkpoint: room })
    });
    app.start(None, 0).unwrap()
}

/// Plays each line, and checks the sounds of its last tick.
#[track_caller]
fn hears(lines: &[(&str, &[&str])]) {
    let mut runner = house();
    for (line, names) in lines {
        runner.play(line).unwrap();
        let heard: Vec<_> = runner.sounds().map(|sound| sound.name).collect();
        assert_eq!(heard, Vec::from_iter(names.iter().copied().map(Name::new)), "{line}");
    }
}

#[test]
fn what_is_asked_for_before_a_field_ticks_is_not_lost() {
    hears(&[("1 fire", &["before", "between"]), ("1", &[]), ("1 jump", &["afar"])]);
    let mut runner = house();
    runner.play("1 back").unwrap();
    assert!(runner.has_quit());
}

#[test]
fn a_room_that_was_left_does_not_sound_late() {
    hears(&[("1 fire right", &["door"]), ("1", &[]), ("1 right", &["door"]), ("1", &[])]);
}

#[test]
fn a_snapshot_does_not_sound_again() {
    hears(&[("1 down", &[]), ("1 fire up", &["before", "between"]), ("1 down", &[]), ("1", &[])]);
}

#[test]
fn ticks_that_a_rewind_runs_again_do_not_sound_after_it() {
    for back in 1..20 {
        let script = "1 fire right\n1\n".repeat(20) + &format!("{back} rewind");
        hears(&[(&script, &[]), ("1", &[]), ("1 right", &["door"]), ("1", &[])]);
    }
}
