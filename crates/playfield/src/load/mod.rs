//! From files to a new game, and to a new game again when the files change.

mod assets;
mod library;
mod setup;
mod watch;

pub use assets::Assets;
pub use setup::Setup;

use crate::render::Pictures;
use crate::{Error, Game, IVec2, Kit, Name, Result, checksum};
use library::Library;
use std::rc::Rc;
use watch::Watch;

pub(crate) type Constructor<G> = Rc<dyn Fn(&mut Setup) -> Result<G>>;

/// Makes a game, and knows which files it was made from.
pub(crate) struct Loader<G> {
    constructor: Constructor<G>,
    assets: Assets,
    level: Option<String>,
    seed: u64,
    library: Library,
    watch: Watch,
}

pub(crate) struct Loaded<G> {
    pub game: G,
    /// Equal for two loads between which only pixels changed.
    pub signature: u64,
    pub warnings: Vec<String>,
}

impl<G: Game> Loader<G> {
    pub fn new(
        constructor: Constructor<G>,
        assets: Assets,
        level: Option<String>,
        seed: u64,
    ) -> Self {
        Self {
            constructor,
            assets,
            level,
            seed,
            library: Library::default(),
            watch: Watch::default(),
        }
    }

    /// Makes the game, with the player's start at `resume` if that is given.
    /// Each picture that loads replaces its older self in `pictures`, whatever else fails.
    pub fn load(
        &mut self,
        pictures: &mut Pictures,
        resume: Option<(Name, IVec2)>,
    ) -> Result<Loaded<G>> {
        self.watch = Watch::default();
        let sheets = self.library.refresh(&self.assets, &self.watch, pictures)?;
        let mut setup = Setup {
            kit: Kit { seed: self.seed, sheets },
            assets: &self.assets,
            watch: &self.watch,
            library: &mut self.library,
            pictures,
            level: self.level.as_deref(),
            level_taken: false,
            resume,
            levels_read: Vec::new(),
            warnings: Vec::new(),
        };
        let game = (self.constructor)(&mut setup)?;
        if let Some(level) = setup.level.filter(|_| !setup.level_taken) {
            return Err(Error::new("this game takes no level").in_file(level));
        }
        let signature = checksum(&(&setup.kit.sheets, &setup.levels_read));
        let mut warnings = setup.warnings;
        warnings.extend(self.library.warnings());
        Ok(Loaded { game, signature, warnings })
    }

    /// Whether a file has changed, and has then stayed the same since the last call.
    pub fn is_stale(&mut self) -> bool {
        self.watch.has_settled()
    }
}
