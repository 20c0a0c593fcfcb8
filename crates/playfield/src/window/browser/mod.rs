//! A page in a browser. Its scripts only pass events on and place elements.

mod screen;
mod touch;

use super::play::{KeyChange, Play};
use crate::input::Action;
use crate::platform::{ended, reporting, stop};
use crate::run::Run;
use crate::{App, Fit, Flags, Game, IVec2, Input, MouseButton, Result, Script, Vec2};
use screen::Screen;
use touch::TouchControls;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/window/browser/page.js")]
extern "C" {
    /// `hear` gets each [`Event`] as JSON, and says whether the browser is to do nothing about it.
    fn listen(title: &str, style: &str, hear: JsValue);
    #[wasm_bindgen(js_name = fillScreen)]
    fn fill_screen(fill: bool);
}

#[derive(serde::Deserialize)]
enum Event {
    /// With the pixels that there is room for, and whether the on-screen controls show.
    Frame(IVec2, bool),
    Key(KeyChange),
    /// Where it is, with the picture's far corner at (1, 1).
    Pointer(Vec2),
    Button(MouseButton, bool),
    /// A bit for each action that fingers hold.
    Touch(u32),
    FullScreen(bool),
    Unfocused,
    Hidden,
}

/// Whether a window can be opened. A page always has one.
pub fn has_display() -> bool {
    true
}

/// Starts the game, which plays on after this has returned.
pub(crate) fn open<G: Game>(app: App<G>, flags: &Flags, script: Option<Script>) -> Result<()> {
    let has_player = script.is_none() && flags.replay.is_none() && flags.ticks.is_none();
    let (mut run, renderer) = (Run::open(&app, flags, script)?, flags.renderer);
    // Only something that the player does can fill the screen.
    run.runner.change_settings(|settings| settings.full_screen = false);
    wasm_bindgen_futures::spawn_local(async move {
        let screen = Screen::new(renderer, app.shader.as_deref()).await;
        let Ok(screen) = reporting(|| screen.and_then(|it| run.begin().map(|()| it))) else {
            return;
        };
        let (play, touch) = (Play::new(run), TouchControls::new());
        let mut page = Page { play, screen, touch, fit: app.fit, has_player, full_screen: false };
        // An event that can't be read is a key that has no name here.
        let hear =
            move |json: String| serde_json::from_str(&json).is_ok_and(|event| page.hear(event));
        let hear = Closure::<dyn FnMut(String) -> bool>::new(hear);
        listen(&app.title, include_str!("page.css"), hear.into_js_value());
    });
    Ok(())
}

struct Page<G: Game> {
    play: Play<G>,
    screen: Screen,
    touch: TouchControls,
    fit: Fit,
    has_player: bool,
    full_screen: bool,
}

impl<G: Game> Page<G> {
    fn hear(&mut self, event: Event) -> bool {
        let Play { run: Run { runner, .. }, devices, .. } = &mut self.play;
        match event {
            Event::Frame(room, by_touch) => _ = reporting(|| self.frame(room, by_touch)),
            Event::Key(change) => {
                let is_bound = (0..Input::PLAYERS as u8).any(|player| {
                    let buttons = |action| runner.controls().buttons(player, action);
                    Action::all().flat_map(buttons).any(|button| button == change.key.into())
                });
                return self.play.key(change) || is_bound;
            }
            Event::Pointer(at) => {
                devices.mouse.screen = (at * runner.game.view().as_vec2()).floor().as_ivec2()
            }
            Event::Button(button, down) => self.play.button(button.into(), down),
            Event::Touch(bits) => {
                devices.touch(Action::all().filter(|action| bits >> action.index() & 1 == 1))
            }
            Event::FullScreen(is_full) => {
                self.full_screen = is_full;
                runner.change_settings(|settings| settings.full_screen = is_full);
            }
            Event::Unfocused => devices.release_all(),
            Event::Hidden => {
                // There may be no next frame. If there is, the player comes back to the menu.
                runner.store_changes();
                if self.has_player {
                    runner.pause();
                }
                devices.release_all();
            }
        }
        false
    }

    fn frame(&mut self, room: IVec2, by_touch: bool) -> Result<()> {
        if std::mem::replace(&mut self.play.has_no_keys, by_touch) && !by_touch {
            self.play.run.runner.canvas.legend = self.play.run.runner.controls().legend();
        }
        // A phone has no room to spare, and its pixels are too fine for uneven ones to show.
        let fit = if by_touch { Fit::Fill } else { self.fit };
        let runner = &self.play.run.runner;
        if self.full_screen != runner.settings().full_screen {
            self.full_screen ^= true;
            fill_screen(self.full_screen);
        }
        self.touch.show(runner.controls(), runner.game.is_playing() && !runner.is_paused());
        let seconds = runner.ticks() as f32 / crate::TICKS_PER_SECOND as f32;
        let canvas = self.play.frame(self.screen.name())?;
        self.screen.show(canvas, fit.viewport(canvas.size(), room), seconds)?;
        if self.play.run.is_over() {
            self.play.run.finish()?;
            match self.has_player {
                true => stop("Thanks for playing", "", false),
                false => ended(&self.play.run.runner),
            }
        }
        Ok(())
    }
}
