//! Effects with pitch and pan, and music that fades in and out. The volumes are in the options.

use playfield::prelude::*;

#[state]
#[derive(Default)]
struct Jukebox {
    plays_music: bool,
    effects: Effects,
}

impl Game for Jukebox {
    fn tick(&mut self, input: &Input) {
        self.plays_music ^= input.pressed(JUMP);
        for (action, pitch, pan) in [(LEFT, 0.75, -1.0), (UP, 1.0, 0.0), (RIGHT, 1.5, 1.0)] {
            if input.pressed(action) {
                self.effects.sound(Sound::new("blip").pitched(pitch).panned(pan));
            }
        }
    }

    fn output(&self, output: &mut Output) {
        output.effects(&self.effects);
        if self.plays_music {
            output.music("loop");
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let music = if self.plays_music { "on" } else { "off" };
        let text = format_args!("← ↑ →  play a note\nSpace  music: {music}\nEsc    options");
        canvas.text(ivec2(44, 60), TextStyle::new(Color::WHITE).scaled(2), text);
    }
}

fn main() -> playfield::Result<()> {
    App::new(|_| Ok(Jukebox::default())).assets(assets!("examples/assets")).run()
}
