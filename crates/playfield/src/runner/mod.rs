mod options;
mod reload;
#[cfg(test)]
mod tests;

use crate::art::Image;
use crate::effects::{Cue, Shown};
use crate::input::{PAUSE, Pad, QUIT, REWIND};
use crate::load::{Loaded, Loader};
use crate::render::CpuRenderer;
use crate::store::{Saves, Store};
use crate::time::{History, Recording, Step};
use crate::ui::{Closed, PauseMenu, draw_trouble};
use crate::{Canvas, Game, Input, Name, Output, Result, Script, Settings, Sound, Value};
use options::Options;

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
    pub(crate) title: String,
    pub(crate) loader: Loader<G>,
    pub(crate) output: Output,
    pub(crate) recording: Recording,
    pub(crate) history: Option<History<G>>,
    /// The tick of the history in which the player's save last changed.
    saved_at: u64,
    pub(crate) options: Options,
    panel: Name,
    pause: Option<PauseMenu>,
    signature: u64,
    /// What the devices gave last, what the game got last, and what it is not to see: the presses
    /// that closed the menu, while they are held.
    input: Input,
    pub(crate) played: Input,
    hidden: [Pad; Input::PLAYERS],
    ticks: u64,
    has_quit: bool,
    warnings: Vec<String>,
    /// What is wrong with the files as they are now, while the last good ones play on.
    trouble: Option<String>,
    /// What has gone wrong with a save, and the tick until which the player is shown it.
    notice: (String, u64),
}

/// How many ticks the `rewind` action goes back in one.
const REWIND_SPEED: u64 = 2;

impl<G: Game> Runner<G> {
    pub(crate) fn new(
        mut loader: Loader<G>,
        saves: Saves,
        store: Store,
        title: &str,
        panel: Name,
    ) -> Result<Self> {
        // What the constructor asks for belongs to a tick of its own.
        Shown::end_game_tick();
        let (mut canvas, mut output) = (Canvas::default(), Output { saves, ..Output::default() });
        let Loaded { game, signature, mut warnings } =
            loader.load(&mut canvas.pictures, &mut output.saves, None)?;
        let (settings, store) = Settings::load(store, title, &mut output.saves.notices);
        warnings.extend_from_slice(&output.saves.notices);
        let (recording, history, pause, input, played, hidden, ticks, has_quit, trouble) =
            Default::default();
        let options = Options::new(settings, store, G::controls, &mut canvas);
        let mut runner = Self {
            game,
            canvas,
            title: title.into(),
            loader,
            output,
            recording,
            history,
            saved_at: 0,
            options,
            panel,
            pause,
            signature,
            input,
            played,
            hidden,
            ticks,
            has_quit,
            warnings,
            trouble,
            notice: Default::default(),
        };
        runner.show_notices();
        if runner.controls().has(REWIND) {
            runner.keep_history();
        }
        runner.listen();
        Ok(runner)
    }

    /// Runs a tick. In it the game ticks, unless the pause menu is open or `rewind` is held.
    pub fn tick(&mut self, input: Input) {
        let step = self.decide(input);
        self.apply(step);
        self.heed_requests();
    }

    /// Plays an input [`Script`] from where the game is.
    pub fn play(&mut self, script: &str) -> Result<()> {
        let mut script = Script::parse(script, &G::controls())?;
        for _ in 0..script.ticks() {
            self.tick(script.tick(self.input));
        }
        Ok(())
    }

    /// The tick that play goes on from, if the overlay has gone back to before it. From any
    /// earlier one, the game would write an older save over the player's.
    pub(crate) fn resumes_at(&self) -> Option<u64> {
        self.history.as_ref().filter(|history| history.now() < self.saved_at).map(|_| self.saved_at)
    }

    pub(crate) fn decide(&mut self, input: Input) -> Step {
        if let Some(tick) = self.resumes_at() {
            return Step::Seek(tick);
        }
        let mut input = input.since(&self.input);
        self.input = input;
        if let Some(menu) = &mut self.pause {
            let Options { settings, controls, .. } = &mut self.options;
            let closed = menu.tick(&input, settings, controls, self.game.view());
            self.options.apply(&mut self.canvas);
            let Some(closed) = closed else { return Step::Idle };
            self.hidden =
                input.pads.map(|pad| pad.then(pad.actions().filter(|&action| pad.pressed(action))));
            self.pause = None;
            if closed == Closed::Quit && self.controls().has(QUIT) {
                return Step::Play(self.played.then([QUIT]));
            }
            self.has_quit |= closed == Closed::Quit;
            return Step::Idle;
        }
        if input.pressed(PAUSE) && self.game.is_playing() {
            self.pause();
            return Step::Idle;
        }
        if let Some(history) = &self.history
            && self.game.is_playing()
            && self.controls().has(REWIND)
            && input.pads.iter().any(|pad| pad.held(REWIND))
        {
            let tick = history.now().saturating_sub(REWIND_SPEED).max(history.start_of_play());
            // This is a move of the game's own, which may undo anything.
            self.saved_at = self.saved_at.min(tick);
            return Step::Seek(tick);
        }
        for (pad, hidden) in input
            .pads
            .iter_mut()
            .zip(&mut self.hidden)
            .filter(|(_, hidden)| **hidden != Pad::default())
        {
            *hidden = Pad::default().then(hidden.actions().filter(|&action| pad.held(action)));
            *pad = pad
                .then(pad.actions().filter(|&action| !hidden.held(action)))
                .with_sticks(pad.sticks());
        }
        Step::Play(input)
    }

    pub(crate) fn apply(&mut self, step: Step) {
        // First, so that a panic finds its tick recorded.
        self.recording.add(step);
        self.ticks += 1;
        match step {
            Step::Play(input) => {
                self.played = input.since(&self.played);
                self.game.tick(&self.played);
                let changes = self.output.saves.changes;
                self.listen();
                if let Some(history) = &mut self.history {
                    history.add(self.played, &self.game);
                    if self.output.saves.changes != changes {
                        self.saved_at = history.now();
                    }
                }
            }
            Step::Seek(tick) => {
                if let Some(history) = &mut self.history {
                    self.played = history.seek(tick, &mut self.game);
                }
                self.output.is_past = true;
                self.listen();
                self.output.is_past = false;
                self.output.cues.clear();
            }
            Step::Idle => {
                self.output.cues.clear();
                self.pause.iter().for_each(|menu| self.output.effects(menu.effects()));
            }
        }
    }

    fn listen(&mut self) {
        self.output.listen(&self.game);
        self.options.use_scheme(self.output.controls.unwrap_or(G::controls), &mut self.canvas);
    }

    pub(crate) fn heed_quit(&mut self) {
        self.has_quit |= self.output.cues.contains(&Cue::Quit);
    }

    pub(crate) fn heed_requests(&mut self) {
        self.heed_quit();
        if self.output.cues.contains(&Cue::Options) {
            self.pause = Some(PauseMenu::new(true));
        }
    }

    pub(crate) fn keep_history(&mut self) {
        self.history.get_or_insert_with(|| History::new(&self.game, self.played));
    }

    /// Puts another game in the place of this one. Its replay and its history start there.
    pub(crate) fn start_over(&mut self, game: G) {
        self.recording = Recording::from_state(&game);
        self.replace_game(game);
    }

    /// Plays another game as if nothing had been pressed yet, with no replay to go back to.
    pub(crate) fn restart(&mut self, game: G) {
        (self.pause, self.input, self.hidden, self.ticks, self.recording) = Default::default();
        self.replace_game(game);
    }

    fn replace_game(&mut self, game: G) {
        (self.game, self.played, self.saved_at) = (game, Input::default(), 0);
        if self.history.take().is_some() {
            self.keep_history();
        }
        self.listen();
    }

    /// The input of the last tick.
    pub fn input(&self) -> Input {
        self.input
    }

    /// How many ticks have run, with those in which it was paused or rewound.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The sounds of the last tick.
    pub fn sounds(&self) -> impl Iterator<Item = Sound> {
        self.output.cues.iter().filter_map(Cue::sound)
    }

    /// The music that is playing, or [`Name::NONE`].
    pub fn music(&self) -> Name {
        self.output.music
    }

    /// Opens the pause menu, if the game is being played and it is not open yet.
    pub fn pause(&mut self) {
        if self.game.is_playing() {
            self.pause.get_or_insert_with(|| PauseMenu::new(false));
        }
    }

    /// Whether the pause menu is open.
    pub fn is_paused(&self) -> bool {
        self.pause.is_some()
    }

    /// Whether the player or the game has asked to quit.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// What the game [traces](Game::trace).
    pub fn trace(&self) -> Value {
        // By way of text, or an `f32` would come out with the digits of an `f64`.
        let text = serde_json::to_string(&self.game.trace()).unwrap_or_default();
        serde_json::from_str(&text).unwrap_or_default()
    }

    /// The picture of the game as it is now, drawn on the CPU.
    pub fn screenshot(&mut self) -> Image {
        CpuRenderer::default().draw(self.draw(1.0, |_| {})).image()
    }

    /// Draws the game `blend` of the way through its last tick, and `overlay` over it.
    pub fn draw(&mut self, blend: f32, overlay: impl FnOnce(&mut Canvas)) -> &Canvas {
        self.draw_instead(None, blend, overlay)
    }

    pub(crate) fn draw_instead(
        &mut self,
        game: Option<&G>,
        blend: f32,
        overlay: impl FnOnce(&mut Canvas),
    ) -> &Canvas {
        let (game, last) = (game.unwrap_or(&self.game), self.recording.last());
        let trouble = self.trouble().map(String::from);
        self.canvas.frame(
            game.view(),
            if matches!(last, Step::Play(_)) { blend } else { 1.0 },
            |canvas| {
                game.draw(canvas);
                canvas.layer(i16::MAX);
                if matches!(last, Step::Seek(_))
                    && self.input.pads.iter().any(|pad| pad.held(REWIND))
                {
                    crate::ui::draw_rewind(canvas, self.ticks);
                }
                self.pause.iter().for_each(|menu| {
                    menu.draw(canvas, self.panel, &self.options.settings, &self.options.controls)
                });
                overlay(canvas);
                trouble.iter().for_each(|trouble| draw_trouble(canvas, trouble));
            },
        );
        &self.canvas
    }
}
