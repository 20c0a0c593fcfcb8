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
    ["ROBOT", "Fly a jet pack\nout of the factory", "robot", "walk"],
    ["ANANSI", "Shoot down the swarm\nover the savanna", "ship", "fly"],
    ["PLATFORMER", "Run and jump\nalong the trail", "hero", "run"],
];

pub fn app() -> App<Arcade> {
    App::new(Arcade::new)
        .title("playfield")
        // The games name it too, so they have the same saves here as by themselves.
        .folder("playfield")
        .assets(robot::assets().and(anansi::assets()).and(platformer::assets()))
}

/// Opens the menu or, with no display, records a demo of the games.
pub fn run() -> Result<()> {
    let app = app();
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
pub struct Arcade {
    /// Each game as it starts.
    games: playfield::Shared<Vec<Bundled>>,
    chosen: u8,
    playing: Option<Bundled>,
    ticks: u64,
    pointer: Pointer,
    effects: Effects,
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

impl Bundled {
    fn is_at_title(&self) -> bool {
        with_game!(self, game => game.is_at_title())
    }
}

fn card(index: u8) -> Rect {
    Rect::new(44 + 192 * i32::from(index), 116, 168, 172)
}

impl Arcade {
    fn new(setup: &mut Setup) -> Result<Self> {
        let games = vec![
            Bundled::Robot(Box::new(RobotGame::new(setup)?)),
            Bundled::Anansi(Box::new(Anansi::new(setup)?)),
            Bundled::Platformer(Box::new(PlatformerGame::new(setup)?)),
        ];
        Ok(Self {
            games: playfield::Shared::new(games),
            chosen: 0,
            playing: None,
            ticks: 0,
            pointer: Pointer::default(),
            effects: Effects::default(),
        })
    }

    fn choose(&mut self, input: &Input) {
        let (before, mouse) = (self.chosen, input.mouse.screen);
        let pointed = (0..3).find(|&index| card(index).contains(mouse));
        if self.pointer.moved(input) {
            self.chosen = pointed.unwrap_or(before);
        }
        self.chosen =
            (self.chosen + u8::from(input.pressed(RIGHT)) + 2 * u8::from(input.pressed(LEFT))) % 3;
        if let Some(picked) = pointed
            .filter(|_| input.pressed(CLICK))
            .or(input.pressed(CONFIRM).then_some(self.chosen))
        {
            (self.chosen, self.playing) = (picked, Some(self.games[usize::from(picked)].clone()));
            self.effects.sound(Sound::MENU_PICK);
        } else if self.chosen != before {
            self.effects.sound(Sound::MENU_MOVE);
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, index: u8) {
        let [name, about, sheet, clip] = CARDS[usize::from(index)];
        let (card, chosen) = (card(index), index == self.chosen);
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
        self.ticks += 1;
        // A game that is left stays as it is, with any new best time or score.
        if let Some(game) = self.playing.take_if(|game| input.pressed(BACK) && game.is_at_title()) {
            self.games.make_mut()[usize::from(self.chosen)] = game;
            return;
        }
        match &mut self.playing {
            Some(game) => with_game!(game, game => game.tick(input)),
            None => self.choose(input),
        }
    }

    fn output(&self, output: &mut Output) {
        fn controls_of<G: Game>(_: &G) -> fn() -> Controls {
            G::controls
        }
        output.effects(&self.effects);
        if let Some(game) = &self.playing {
            with_game!(game, game => {
                output.controls(controls_of(&**game));
                game.output(output);
            });
        }
    }

    fn is_playing(&self) -> bool {
        self.playing.as_ref().is_some_and(|game| with_game!(game, game => game.is_playing()))
    }

    fn trace(&self) -> impl Serialize {
        self.playing.as_ref().map(|game| with_game!(game, game => json!(game.trace())))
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
        let hint = "←→ choose    Enter play    Esc at a title: back to here    F11 full screen";
        canvas.text(ivec2(MENU.x / 2, 318), text, hint);
    }

    fn view(&self) -> IVec2 {
        self.playing.as_ref().map_or(MENU, |game| with_game!(game, game => game.view()))
    }

    fn controls() -> Controls {
        Anansi::controls().with(JUMP, "jump", [Key::Space, Key::KeyZ]).with(
            REWIND,
            "rewind",
            [Key::KeyR],
        )
    }

    fn reloaded(&mut self, old: &Self) {
        self.chosen = old.chosen;
        if let Some(old) = &old.playing {
            let mut new = self.games[usize::from(self.chosen)].clone();
            match (&mut new, old) {
                (Bundled::Robot(new), Bundled::Robot(old)) => new.reloaded(old),
                (Bundled::Anansi(new), Bundled::Anansi(old)) => new.reloaded(old),
                (Bundled::Platformer(new), Bundled::Platformer(old)) => new.reloaded(old),
                _ => {}
            }
            self.playing = Some(new);
        }
    }
}
