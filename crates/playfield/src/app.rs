use crate::load::{Constructor, Loader, Origin};
use crate::run::Run;
use crate::store::{Saves, Store};
use crate::{Assets, Fit, Flags, Game, Name, Result, Runner, Script, Setup, platform, window};
use std::path::PathBuf;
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
///     App::new(new_game).title("Caves").assets(assets!("examples/assets")).run()
/// }
/// ```
pub struct App<G> {
    constructor: Constructor<G>,
    pub(crate) title: String,
    pub(crate) assets: Assets,
    pub(crate) fit: Fit,
    pub(crate) shader: Option<String>,
    panel: Name,
    folder: Option<PathBuf>,
}

impl<G: Game> App<G> {
    /// An app whose game `constructor` makes.
    pub fn new(constructor: impl Fn(&mut Setup) -> Result<G> + 'static) -> Self {
        let (title, (assets, fit, shader, panel, folder)) =
            (platform::program().unwrap_or("playfield".into()), Default::default());
        Self { constructor: Rc::new(constructor), title, assets, fit, shader, panel, folder }
    }

    /// Sets the window's title, at first the program's name. Saves, replays and netplay know the
    /// game by it, so keep it once the game is released.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Adds assets, usually [`assets!()`](crate::assets). One named `icon.png` is the game's icon.
    pub fn assets(self, assets: Assets) -> Self {
        Self { assets: self.assets.and(assets), ..self }
    }

    /// Sets how the picture is enlarged to the window.
    pub fn fit(self, fit: Fit) -> Self {
        Self { fit, ..self }
    }

    /// Sets the [nine-slice](crate::Canvas::panel) sheet of the pause menu.
    pub fn panel(self, sheet: impl Into<Name>) -> Self {
        Self { panel: sheet.into(), ..self }
    }

    /// Sets the folder of saves and settings, within the platform's usual one. At first it is
    /// named after the title. An absolute path is taken as it is, by headless runs and tests too.
    pub fn folder(self, folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()), ..self }
    }

    /// Sets a full-screen pass in WGSL, which only a window on the GPU shows. It defines
    /// `fn effect(at: vec2f) -> vec4f`, the colour at a point of the view, in the game's pixels.
    /// It can call `picture(at)`, `view_size()` and `seconds()`.
    pub fn shader(self, wgsl: impl Into<String>) -> Self {
        Self { shader: Some(wgsl.into()), ..self }
    }

    /// Makes the game as `--level` and `--seed` would, to play it from code.
    pub fn start(&self, level: Option<&str>, seed: u64) -> Result<Runner<G>> {
        self.begin(Origin::new(level, seed), Saves::new(self.store(false)), self.store(false))
    }

    /// Runs as the process's command line says or, in a browser, the query of the page's address.
    /// There it returns at once, and the game plays on.
    pub fn run(self) -> Result<()> {
        self.run_with(&platform::reporting(platform::flags)?)
    }

    /// Runs as `flags` say.
    pub fn run_with(self, flags: &Flags) -> Result<()> {
        let script = flags.inputs.as_deref().map(|path| Script::read(path, &G::controls()));
        self.run_script(flags, platform::reporting(|| script.transpose())?)
    }

    /// Runs as `flags` say, but with this script in place of `--inputs`.
    pub fn run_script(self, flags: &Flags, script: Option<Script>) -> Result<()> {
        platform::reporting(|| match flags.headless {
            true => self.run_headless(flags, script),
            false => window::open(self, flags, script),
        })
    }

    fn run_headless(&self, flags: &Flags, script: Option<Script>) -> Result<()> {
        let mut run = Run::open(self, flags, script)?;
        let mut result = run.begin();
        while result.is_ok() && !run.is_over() {
            result = run.tick(|last| last.then([]));
        }
        // What a failed run has written is what explains it.
        result.and(run.finish()).map(|()| platform::ended(&run.runner))
    }

    pub(crate) fn begin(&self, origin: Origin, saves: Saves, settings: Store) -> Result<Runner<G>> {
        let loader = Loader::new(Rc::clone(&self.constructor), self.assets.clone(), origin);
        Runner::new(loader, saves, settings, &self.title, self.panel)
    }

    /// Only a run that a player is at touches the real folder.
    pub(crate) fn store(&self, for_player: bool) -> Store {
        match &self.folder {
            Some(folder) if for_player || folder.is_absolute() => Store::at(folder),
            None if for_player => Store::at(crate::store::slug(&self.title).as_ref()),
            _ => Store::default(),
        }
    }
}
