//! From files to a new game, and to a new game again when the files change.

mod assets;
mod fonts;
mod levels;
mod library;
mod outside;
mod setup;
mod watch;

pub use assets::Assets;
pub use setup::Setup;

use crate::files::Files;
use crate::render::Pictures;
use crate::store::Saves;
use crate::{Error, Game, IVec2, Kit, Name, Result, checksum};
use assets::Reader;
use library::Library;
use outside::{FileMap, Outside};
use std::path::PathBuf;
use std::rc::Rc;
use watch::Watch;

pub(crate) type Constructor<G> = Rc<dyn Fn(&mut Setup) -> Result<G>>;

/// All that a game starts from, beside its assets and saves.
#[derive(Clone)]
pub(crate) struct Origin {
    pub level: Option<String>,
    pub seed: u64,
    pub players: u8,
    /// The files that a replay has in place of those on disk.
    pub files: Option<FileMap>,
}

impl Origin {
    pub fn new(level: Option<&str>, seed: u64) -> Self {
        Self { level: level.map(Into::into), seed, players: 1, files: None }
    }
}

/// Makes a game, and knows which files it was made from.
pub(crate) struct Loader<G> {
    pub origin: Origin,
    /// What the last good load read from outside the assets.
    pub files_read: FileMap,
    constructor: Constructor<G>,
    assets: Assets,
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
    pub fn new(constructor: Constructor<G>, assets: Assets, origin: Origin) -> Self {
        let (files_read, library, watch) = Default::default();
        Self { origin, files_read, constructor, assets, library, watch }
    }

    /// Makes the game, with the player's start at `resume` if that is given.
    /// Each picture that loads replaces its older self in `pictures`, whatever else fails.
    pub fn load(
        &mut self,
        pictures: &mut Pictures,
        saves: &mut Saves,
        resume: Option<(Name, IVec2)>,
    ) -> Result<Loaded<G>> {
        self.watch.forget_stamps();
        let sheets = self.library.refresh(&self.assets, &self.watch, pictures)?;
        let outside = Outside {
            replayed: self.origin.files.as_ref(),
            watch: &self.watch,
            read: Default::default(),
        };
        let mut setup = Setup {
            kit: Kit { seed: self.origin.seed, sheets },
            origin: &self.origin,
            assets: Reader { assets: &self.assets, watch: &self.watch },
            outside: &outside,
            library: &mut self.library,
            pictures,
            saves,
            level_taken: false,
            resume,
            sums: Vec::new(),
            warnings: Vec::new(),
        };
        let game = (self.constructor)(&mut setup)?;
        if let Some(level) = self.origin.level.as_ref().filter(|_| !setup.level_taken) {
            return Err(Error::new("this game takes no level").in_file(level));
        }
        let signature = checksum(&(&setup.kit.sheets, &setup.sums));
        let mut warnings = setup.warnings;
        warnings.extend(self.library.warnings());
        self.files_read = outside.read.into_inner();
        Ok(Loaded { game, signature, warnings })
    }

    /// The path and bytes of each sound among the assets. Only what plays them reads them.
    pub fn sounds(&self) -> Result<Vec<(String, Vec<u8>)>> {
        let reader = Reader { assets: &self.assets, watch: &self.watch };
        let paths = reader.paths()?.into_iter().filter(|path| is_sound(path));
        paths.map(|path| reader.read(&path).map(|bytes| (path, bytes))).collect()
    }

    /// The files on disk that it has read or looked for, and the sounds that it may yet read.
    pub fn paths(&self) -> Vec<PathBuf> {
        let assets = Reader { assets: &self.assets, watch: &self.watch }.paths();
        let sounds = assets.into_iter().flatten().filter(|path| is_sound(path));
        sounds.flat_map(|path| self.assets.places_of(path)).chain(self.watch.paths()).collect()
    }

    /// Whether a file has changed, and has then stayed the same since the last call.
    pub fn is_stale(&mut self) -> bool {
        self.watch.has_settled()
    }
}

fn is_sound(path: &str) -> bool {
    [".wav", ".ogg"].iter().any(|end| path.to_lowercase().ends_with(end))
}
