use crate::files::{Disk, Files, decode_text};
use crate::load::{Constructor, Loader};
use crate::output::Outputs;
use crate::{Assets, Fit, Flags, Game, Result, Runner, Script, Setup, window};
use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;

/// Runs the game that `constructor` makes, as its command line says. [`App`] has more settings.
pub fn run<G: Game>(constructor: impl Fn(&mut Setup) -> Result<G> + 'static) -> Result<()> {
    App::new(constructor).run()
}

/// A game with its title and assets, ready to run in a window, headless or in a test.
///
/// ```no_run
/// # use playfield::prelude::*;
/// # fn new_game(setup: &mut Setup) -> playfield::Result<Playfield<()>> { Ok(Playfield::new(setup, Rect::default())) }
/// fn main() -> playfield::Result<()> {
///     App::new(new_game).title("Caves").assets(assets!("examples")).run()
/// }
/// ```
pub struct App<G> {
    constructor: Constructor<G>,
    title: String,
    assets: Assets,
    fit: Fit,
}

impl<G: Game> App<G> {
    /// An app whose game `constructor` makes.
    pub fn new(constructor: impl Fn(&mut Setup) -> Result<G> + 'static) -> Self {
        let (title, assets) = ("playfield".into(), Assets::default());
        Self { constructor: Rc::new(constructor), title, assets, fit: Fit::default() }
    }

    /// Sets the window's title.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Adds assets, usually [`assets!()`](crate::assets).
    pub fn assets(self, assets: Assets) -> Self {
        Self { assets: self.assets.and(assets), ..self }
    }

    /// Sets how the picture is enlarged to the window.
    pub fn fit(self, fit: Fit) -> Self {
        Self { fit, ..self }
    }

    /// Makes the game as `--level` and `--seed` would, to play it from code.
    pub fn start(&self, level: Option<&str>, seed: u64) -> Result<Runner<G>> {
        let level = level.map(str::to_owned);
        Runner::new(Loader::new(Rc::clone(&self.constructor), self.assets.clone(), level, seed))
    }

    /// Runs as the process's command line says.
    pub fn run(self) -> Result<()> {
        self.run_with(&Flags::parse_or_exit(std::env::args_os().skip(1)))
    }

    /// Runs as `flags` say.
    pub fn run_with(self, flags: &Flags) -> Result<()> {
        let read = |path: &str| Script::parse(decode_text(&Disk.read(path)?)?, &G::controls());
        let script =
            flags.inputs.as_deref().map(|path| read(path).map_err(|error| error.in_file(path)));
        self.run_script(flags, script.transpose()?)
    }

    /// Runs as `flags` say, but with this script in place of `--inputs`.
    pub fn run_script(self, flags: &Flags, script: Option<Script>) -> Result<()> {
        let fresh = || if flags.headless { 0 } else { RandomState::new().hash_one(0) };
        let mut runner = self.start(flags.level.as_deref(), flags.seed.unwrap_or_else(fresh))?;
        runner.warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
        let script_end = script.as_ref().map(Script::ticks);
        if !flags.headless {
            let end = flags.ticks.or(script_end).unwrap_or(u64::MAX);
            return window::run(runner, &self.title, self.fit, flags, script, end);
        }

        let mut outputs = Outputs::open(flags)?;
        let (mut script, end) =
            (script.unwrap_or_default(), script_end.into_iter().chain(flags.ticks).min());
        outputs.record(&mut runner)?;
        while Some(runner.ticks()) < end && outputs.is_wanted() {
            runner.tick(script.tick(runner.input()));
            outputs.record(&mut runner)?;
        }
        outputs.finish(&mut runner)
    }
}
