//! The menu of the bundled games, which is a game itself.

use anansi::Anansi;
use platformer::PlatformerGame;
use playfield::prelude::*;
use playfield::{Flags, Result, Script};
use robot::RobotGame;

const DEMO: &str = include_str!("demo.inputs");
const MENU: IVec2 = ivec2(640, 360);

/// Each game's name, what it is, and the sheet and clip on its card.
const CARDS: [[&str; 4]; 3] = [
    ["ROBOT", "Fly a jet pack\nthrough the hangar", "robot", "walk"],
    ["ANANSI", "Shoot down the swarm\nover the savanna", "ship", "fly"],
    ["PLATFORMER", "Run and jump\nalong the trail", "hero", "run"],
];

/// Opens the menu or, with no display, records a demo of the games.
pub fn run() -> Result<()> {
    let assets = robot::assets().and(anansi::assets()).and(platformer::assets());
    let app = App::new(Arcade::new).assets(assets);
    if playfield::has_display() {
        return app.run_with(&Flags::default());
    }
    println!("There is no display, so here is a demo of the games, played headless.");
    let gif = std::env::temp_dir().join(format!("playfield-demo-{}.gif", std::process::id()));
    let flags = Flags { headless: true, gif: Some(gif.clone()), ..Flags::default() };
    app.run_script(&flags, Some(Script::parse(DEMO, &Arcade::controls())?))?;
    println!("The GIF is at {}", gif.display());
    Ok(())
}

#[state]
struct Arcade {
    /// Each game as it starts.
    games: Vec<Bundled>,
    chosen: u8,
    playing: Option<Bundled>,
    ticks: u64,
}

#[state]
enum Bundled {
    Robot(Box<RobotGame>),
    Anansi(Box<Anansi>),
    Platformer(Box<PlatformerGame>),
}

/// Evaluates an expression on whichever game it is.
macro_rules! with_game {
    ($bundled:expr, $game:ident => $body:expr) => {
        match $bundled {
            Bundled::Robot($game) => $body,
            Bundled::Anansi($game) => $body,
            Bundled::Platformer($game) => $body,
        }
    };
}

impl Arcade {
    fn new(setup: &mut Setup) -> Result<Self> {
        let games = vec![
            Bundled::Robot(Box::new(RobotGame::new(setup)?)),
            Bundled::Anansi(Box::new(Anansi::new(setup)?)),
            Bundled::Platformer(Box::new(PlatformerGame::new(setup)?)),
        ];
        Ok(Self { games, chosen: 0, playing: None, ticks: 0 })
    }

    fn draw_card(&self, canvas: &mut Canvas, index: u8) {
        let [name, about, sheet, clip] = CARDS[usize::from(index)];
        let (card, chosen) =
            (Rect::new(44 + 192 * i32::from(index), 116, 168, 172), index == self.chosen);
        canvas.rect(card.grown(2), Color::hex(if chosen { 0xffd24f } else { 0x3d3a52 }));
        canvas.rect(card, Color::hex(if chosen { 0x353152 } else { 0x211e33 }));

        let mut look = Look::new(sheet).playing(clip);
        look.scale = Vec2::splat(if sheet == "ship" { 2.0 } else { 3.0 });
        look.set_frame(if chosen { (self.ticks / 6 % 6) as u16 } else { 0 });
        canvas.sprite(&look, Rect { h: 104, ..card });
        let text = |color| TextStyle::new(Color::hex(color)).aligned(Align::Centre);
        let middle = card.x + card.w / 2;
        canvas.text(ivec2(middle, card.y + 108), text(0xffffff).scaled(2).shadowed(), name);
        canvas.text(ivec2(middle, card.y + 138), text(0xb4b2cc), about);
    }
}

impl Game for Arcade {
    fn tick(&mut self, input: &Input) {
        let pad = input.pad(0);
        self.ticks += 1;
        match &mut self.playing {
            Some(_) if pad.pressed(BACK) => self.playing = None,
            Some(game) => with_game!(game, game => game.tick(input)),
            None if pad.pressed(CONFIRM) => {
                self.playing = Some(self.games[usize::from(self.chosen)].clone())
            }
            None if pad.pressed(RIGHT) || pad.pressed(DOWN) => self.chosen = (self.chosen + 1) % 3,
            None if pad.pressed(LEFT) || pad.pressed(UP) => self.chosen = (self.chosen + 2) % 3,
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        if let Some(game) = &self.playing {
            return with_game!(game, game => game.draw(canvas));
        }
        let scroll = (canvas.time(self.ticks) / 4.0) as i32;
        canvas.backdrop("factory-wall", ivec2(-scroll, 0));
        let text = TextStyle::new(Color::WHITE).aligned(Align::Centre).shadowed();
        canvas.text(ivec2(MENU.x / 2, 36), text.scaled(5), "playfield");
        (0..3).for_each(|index| self.draw_card(canvas, index));
        let hint = "Arrows: choose    Enter: play    Esc: back to this menu    P: pause    F11: full screen";
        canvas.text(ivec2(MENU.x / 2, 318), text, hint);
    }

    fn view(&self) -> IVec2 {
        self.playing.as_ref().map_or(MENU, |game| with_game!(game, game => game.view()))
    }

    fn controls() -> Controls {
        Anansi::controls().with(JUMP, "jump", [Key::Space, Key::KeyZ])
    }

    fn reloaded(&mut self, old: &Self) {
        self.chosen = old.chosen;
        self.playing = old.playing.as_ref().map(|_| self.games[usize::from(self.chosen)].clone());
    }
}
