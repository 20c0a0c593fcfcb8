//! A stack of scenes with transitions, a menu, a tween and a timer.

use playfield::prelude::*;

const ITEMS: [&str; 3] = ["Drop the ball", "Options", "Quit"];

#[state]
enum Screen {
    Title(Menu),
    Ball(Tween<Vec2>, Timer),
}

#[state]
struct Show(Scenes<Screen>);

impl Game for Show {
    fn tick(&mut self, input: &Input) {
        match self.0.tick() {
            Some(Screen::Title(menu)) => match menu.tick(input, ITEMS.len()) {
                Some(Pick::Item(0)) => {
                    let fall = Tween::new(vec2(152.0, -16.0), vec2(152.0, 164.0), 70, Ease::Bounce);
                    self.0.push(Screen::Ball(fall, Timer::after(100)), Transition::Wipe);
                }
                Some(Pick::Item(1)) => _ = menu.effects.show_options(),
                Some(Pick::Item(_)) => _ = menu.effects.quit(),
                _ => {}
            },
            Some(Screen::Ball(fall, timer)) => {
                fall.tick();
                if timer.tick() {
                    self.0.pop(Transition::Fade);
                }
            }
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.background(Color::hex(0x2a3a6a));
        self.0.draw(canvas, |screen, canvas| match screen {
            Screen::Title(menu) => menu.draw(canvas, "panel", ITEMS),
            Screen::Ball(fall, _) => {
                canvas.rect(Rect::at(fall.value().as_ivec2(), ivec2(16, 16)), Color::WHITE)
            }
        });
    }

    fn output(&self, output: &mut Output) {
        if let Screen::Title(menu) = self.0.top() {
            output.effects(&menu.effects);
        }
    }
}

fn main() -> playfield::Result<()> {
    let app = App::new(|_| Ok(Show(Scenes::new(Screen::Title(Menu::new(ivec2(160, 60), 130))))));
    app.assets(assets!("examples/assets")).run()
}
