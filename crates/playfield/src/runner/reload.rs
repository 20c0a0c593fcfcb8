//! Taking in files that are saved while the game runs.

use super::Runner;
use crate::Game;
use crate::load::Loaded;

impl<G: Game> Runner<G> {
    /// What the files hold that the engine does not use, or lack.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// What is wrong with a file that was saved, which is shown on screen until it is put right.
    pub fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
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
        self.trouble =
            match self.loader.load(&mut self.canvas.pictures, &mut self.output.saves, player) {
                Err(error) => Some(error.to_string()),
                Ok(Loaded { mut game, signature, warnings }) => {
                    if std::mem::replace(&mut self.signature, signature) != signature {
                        game.reloaded(&self.game);
                        self.start_over(game);
                    }
                    warnings.into_iter().find(|warning| !self.warnings.contains(warning))
                }
            };
        true
    }
}
