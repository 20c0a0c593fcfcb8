//! Run and jump: the engine's platformer controller, in any text, Tiled or LDtk level.

mod hero;
mod hud;
mod things;
mod tiles;
mod trail;

pub use trail::{Actor, Trail};

use playfield::Assets;
use playfield::prelude::*;

const PANEL: &str = "platformer-panel";
const ITEMS: [&str; 3] = ["Play", "Options", "Quit"];

/// The game, ready to run.
pub fn app() -> App<PlatformerGame> {
    App::new(PlatformerGame::new)
        .title("Platformer")
        .folder("playfield")
        .assets(assets())
        .panel(PANEL)
}

/// Its level with no title, which is what the solver plays.
pub fn trail() -> App<Trail> {
    App::new(Trail::new).assets(assets())
}

/// Its art, sounds and level.
pub fn assets() -> Assets {
    assets!()
}

/// The whole state of the game.
#[state]
pub struct PlatformerGame {
    /// What shows.
    pub scenes: Scenes<Screen>,
    /// The level as it starts, unless `--level` has left the title out.
    start: Option<playfield::Shared<Trail>>,
    ticks: u64,
}

/// What can show.
#[state]
pub enum Screen {
    /// The title and its menu.
    Title(Menu),
    /// The level.
    Play(Box<Trail>),
}

impl PlatformerGame {
    /// The title, or the level of `--level`.
    pub fn new(setup: &mut Setup) -> playfield::Result<Self> {
        let trail = Trail::new(setup)?;
        let (first, start) = match setup.has_level() {
            true => (Screen::Play(Box::new(trail)), None),
            false => (title(), Some(playfield::Shared::new(trail))),
        };
        Ok(Self { scenes: Scenes::new(first), start, ticks: 0 })
    }

    /// Whether the title shows.
    pub fn is_at_title(&self) -> bool {
        matches!(self.scenes.top(), Screen::Title(_))
    }

    /// The level in play.
    pub fn trail(&self) -> Option<&Trail> {
        if let Screen::Play(trail) = self.scenes.top() { Some(trail) } else { None }
    }

    fn play(&mut self, transition: Transition) {
        if let Some(start) = &self.start {
            self.scenes.replace(Screen::Play(Box::new(Trail::clone(start))), transition);
        }
    }
}

fn title() -> Screen {
    Screen::Title(Menu::new(ivec2(160, 92), 100))
}

impl Game for PlatformerGame {
    fn tick(&mut self, input: &Input) {
        self.ticks += 1;
        match self.scenes.tick() {
            Some(Screen::Title(menu)) => match menu.tick(input, ITEMS.len()) {
                Some(Pick::Item(0)) => self.play(Transition::Wipe),
                Some(Pick::Item(1)) => _ = menu.effects.show_options(),
                Some(Pick::Item(_)) => _ = menu.effects.quit(),
                _ => {}
            },
            Some(Screen::Play(trail)) => {
                trail.tick(input);
                if self.start.is_some() && (input.pressed(QUIT) || trail.ticks_since_won > 240) {
                    self.scenes.replace(title(), Transition::Fade);
                } else if input.pressed(QUIT) {
                    trail.rooms.effects().quit();
                }
            }
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.scenes.draw(canvas, |screen, canvas| match screen {
            Screen::Play(trail) => trail.draw(canvas),
            Screen::Title(menu) => {
                trail::draw_distance(canvas, -canvas.time(self.ticks) as i32);
                canvas.picture("platformer-logo", ivec2(71, 24));
                menu.draw(canvas, PANEL, ITEMS);
                hud::hint(canvas, 157, "↑↓ choose  Enter pick");
            }
        });
    }

    fn output(&self, output: &mut Output) {
        output.music("trail");
        match self.scenes.top() {
            Screen::Title(menu) => output.effects(&menu.effects),
            Screen::Play(trail) => trail.output(output),
        }
    }

    fn controls() -> Controls {
        Trail::controls()
    }

    fn is_playing(&self) -> bool {
        self.trail().is_some() && !self.scenes.is_changing()
    }

    fn trace(&self) -> impl Serialize {
        self.trail().map_or(json!({ "screen": "title" }), |trail| json!(trail.trace()))
    }

    fn reloaded(&mut self, old: &Self) {
        if old.trail().is_some() {
            self.play(Transition::Cut);
        }
    }
}
