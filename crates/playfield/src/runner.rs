use crate::art::Image;
use crate::input::PAUSE;
use crate::load::{Loaded, Loader};
use crate::render::CpuRenderer;
use crate::{Align, Canvas, Color, Game, Input, Rect, Result, Script, TextStyle, checksum, ivec2};
use serde::Serialize;

/// A game that has been started, with no window: what a test plays, and what a window shows.
///
/// ```
/// use playfield::prelude::*;
///
/// let app = App::new(|setup| {
///     let level = setup.level_or("P...\n####")?;
///     let mut field = Playfield::from_level(setup, &level)?;
///     field.spawn(field.start(12, 14), (Keys::default(), Platformer::default()));
///     Ok(field)
/// });
/// let mut runner = app.start(None, 0)?;
/// runner.play("60 right")?;
/// assert_eq!(runner.trace()["player"]["x"], 52);
/// # Ok::<(), playfield::Error>(())
/// ```
pub struct Runner<G> {
    /// The game.
    pub game: G,
    /// What it is drawn on.
    pub canvas: Canvas,
    loader: Loader<G>,
    signature: u64,
    input: Input,
    ticks: u64,
    paused: bool,
    warnings: Vec<String>,
    /// What is wrong with the files as they are now, while the last good ones play on.
    trouble: Option<String>,
}

impl<G: Game> Runner<G> {
    pub(crate) fn new(mut loader: Loader<G>) -> Result<Self> {
        let mut canvas = Canvas::default();
        let Loaded { game, signature, warnings } = loader.load(&mut canvas.pictures, None)?;
        let input = Input::default();
        Ok(Self {
            game,
            canvas,
            loader,
            signature,
            input,
            ticks: 0,
            paused: false,
            warnings,
            trouble: None,
        })
    }

    /// Runs a tick. The `pause` action stops the game's own ticks until it is pressed again.
    pub fn tick(&mut self, input: Input) {
        self.paused ^= input.pads.iter().any(|pad| pad.pressed(PAUSE));
        (self.input, self.ticks) = (input, self.ticks + 1);
        if !self.paused {
            self.game.tick(&input);
        }
    }

    /// Plays an input [`Script`] from where the game is.
    pub fn play(&mut self, script: &str) -> Result<()> {
        let mut script = Script::parse(script, &G::controls())?;
        for _ in 0..script.ticks() {
            self.tick(script.tick(self.input));
        }
        Ok(())
    }

    /// The input of the last tick.
    pub fn input(&self) -> Input {
        self.input
    }

    /// How many ticks have run, paused or not.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// What the files hold that the engine does not use, or lack.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// What is wrong with a file that was saved, which is shown on screen until it is put right.
    pub fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    /// What the game [traces](Game::trace).
    pub fn trace(&self) -> serde_json::Value {
        // By way of text, or an `f32` would come out with the digits of an `f64`.
        let text = serde_json::to_string(&self.game.trace()).unwrap_or_default();
        serde_json::from_str(&text).unwrap_or_default()
    }

    pub(crate) fn trace_line(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Line<T> {
            tick: u64,
            checksum: String,
            game: T,
        }
        let checksum = format!("{:016x}", checksum(&self.game));
        Line { tick: self.ticks, checksum, game: self.game.trace() }
    }

    /// The picture of the game as it is now, drawn on the CPU.
    pub fn screenshot(&mut self) -> Image {
        CpuRenderer::default().draw(self.draw(1.0, |_| {})).image()
    }

    /// Draws the game `blend` of the way through its last tick, and `overlay` over it.
    pub fn draw(&mut self, blend: f32, overlay: impl FnOnce(&mut Canvas)) -> &Canvas {
        self.canvas.frame(self.game.view(), if self.paused { 1.0 } else { blend }, |canvas| {
            self.game.draw(canvas);
            canvas.layer(i16::MAX);
            if self.paused {
                draw_pause(canvas);
            }
            overlay(canvas);
            if let Some(trouble) = &self.trouble {
                draw_trouble(canvas, trouble);
            }
        });
        &self.canvas
    }

    /// Reloads if a file has changed and has then been left alone since the last call.
    /// A window calls it ten times a second. Says whether it tried.
    ///
    /// New pixels only replace the old. For a new level or sheet the game is made again, with the
    /// player where it was. If that fails, the game goes on as it is.
    pub fn reload_if_saved(&mut self) -> bool {
        if !self.loader.is_stale() {
            return false;
        }
        let player = self.draw(1.0, |_| {}).census().player;
        self.trouble = match self.loader.load(&mut self.canvas.pictures, player) {
            Err(error) => Some(error.to_string()),
            Ok(Loaded { mut game, signature, warnings }) => {
                if std::mem::replace(&mut self.signature, signature) != signature {
                    game.reloaded(&self.game);
                    self.game = game;
                }
                warnings.into_iter().find(|warning| !self.warnings.contains(warning))
            }
        };
        true
    }
}

fn draw_pause(canvas: &mut Canvas) {
    let (size, style) =
        (canvas.size(), TextStyle::new(Color::WHITE).aligned(Align::Centre).shadowed());
    canvas.rect(Rect::at(ivec2(0, 0), size), Color::BLACK.with_alpha(128));
    canvas.text(size / 2 - ivec2(0, 16), style.scaled(2), "PAUSED");
    canvas.text(size / 2 + ivec2(0, 6), style, "P goes on");
}

fn draw_trouble(canvas: &mut Canvas, trouble: &str) {
    let (size, letter) = (canvas.size(), TextStyle::new(Color::WHITE).letter());
    let letters: Vec<_> = trouble.chars().collect();
    let lines = letters.chunks(((size.x - 8) / letter.x).max(1) as usize).take(8);
    let top = size.y - lines.len() as i32 * letter.y - 6;
    canvas.rect(Rect::new(0, top, size.x, size.y), Color::hex(0x7a1626));
    for (row, line) in (0..).zip(lines) {
        canvas.text(ivec2(4, top + 4 + row * letter.y), Color::WHITE, String::from_iter(line));
    }
}
