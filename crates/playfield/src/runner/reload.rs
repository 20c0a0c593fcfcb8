//! The files that the game was made from, and taking in those that are saved while it runs.

use super::Runner;
use crate::load::Loaded;
use crate::time::Step;
use crate::{FilesInUse, Game, Settings};

impl<G: Game> Runner<G> {
    /// What the files hold that the engine does not use, or lack.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The levels, assets, saves and settings that it has from disk, which no output may replace.
    pub fn files_in_use(&self) -> FilesInUse {
        let in_use = FilesInUse::default();
        self.loader.paths().iter().for_each(|path| in_use.note(&path.to_string_lossy()));
        let settings = Settings::path(&self.options.store, &self.title);
        self.output.saves.paths().chain(settings).for_each(|path| in_use.note(&path));
        in_use
    }

    /// What the screen says is wrong: with a file that was edited, until it is put right, or for
    /// a while with the player's saves.
    pub fn trouble(&self) -> Option<&str> {
        let (notice, until) = &self.notice;
        self.trouble.as_deref().or((self.ticks < *until).then_some(notice))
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
        // The replay needs the saves that it began with, for as long as it goes on.
        let began_with = self.output.saves.loaded.clone();
        let loaded = self.loader.load(&mut self.canvas.pictures, &mut self.output.saves, player);
        let made_with = std::mem::replace(&mut self.output.saves.loaded, began_with);
        self.trouble = match loaded {
            Err(error) => Some(error.to_string()),
            Ok(Loaded { mut game, signature, warnings }) => {
                if std::mem::replace(&mut self.signature, signature) != signature {
                    // It may take its save over from the old game.
                    self.resumes_at().into_iter().for_each(|tick| self.apply(Step::Seek(tick)));
                    game.reloaded(&self.game);
                    self.output.saves.loaded = made_with;
                    self.start_over(game);
                }
                warnings.into_iter().find(|warning| !self.warnings.contains(warning))
            }
        };
        true
    }
}
