//! A record that lasts from run to run.

use playfield::prelude::*;

#[state]
#[derive(Default)]
struct Record {
    presses: u32,
}

impl Save for Record {}

#[state]
struct Clicker {
    presses: u32,
    record: Record,
}

impl Game for Clicker {
    fn tick(&mut self, input: &Input) {
        self.presses += u32::from(input.pressed(JUMP));
        self.record.presses = self.record.presses.max(self.presses);
    }

    fn output(&self, output: &mut Output) {
        output.save(&self.record);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let text =
            format_args!("Press Space!\n\nNow  {}\nBest {}", self.presses, self.record.presses);
        canvas.text(ivec2(88, 50), TextStyle::new(Color::WHITE).scaled(2), text);
    }
}

fn main() -> playfield::Result<()> {
    App::new(|setup| Ok(Clicker { presses: 0, record: setup.save() }))
        .title("playfield clicker")
        .run()
}
