use super::{OutputFile, failed};
use crate::time::Header;
use crate::{Game, Result, Runner};
use std::io::Write;

/// A replay that is written as the game goes, so that a killed process leaves most of it.
pub(super) struct ReplayFile {
    pub file: OutputFile,
    has_header: bool,
}

/// The ticks from one checksum to the next.
const CHECK_EVERY: u64 = 30;

impl ReplayFile {
    pub fn new(file: OutputFile) -> Self {
        Self { file, has_header: false }
    }

    /// Call it at the start, after each tick, and after the recording has started over.
    pub fn record<G: Game>(&mut self, runner: &mut Runner<G>) -> Result<()> {
        if runner.recording.steps == 0 && std::mem::take(&mut self.has_header) {
            self.file.clear().map_err(|error| failed(&self.file.path, error))?;
        }
        if !runner.recording.steps.is_multiple_of(CHECK_EVERY) {
            return Ok(());
        }
        runner.recording.check(&runner.game);
        self.write(runner)
    }

    pub fn finish<G: Game>(&mut self, runner: &mut Runner<G>) -> Result<()> {
        // A game that has panicked is in no state to compare.
        if !std::thread::panicking() {
            runner.recording.check(&runner.game);
        }
        runner.recording.end();
        self.write(runner)
    }

    fn write<G: Game>(&mut self, runner: &mut Runner<G>) -> Result<()> {
        let mut bytes = Vec::new();
        if !std::mem::replace(&mut self.has_header, true) {
            let (origin, files) = (&runner.loader.origin, runner.loader.files_read.clone());
            let (game, level, saves) =
                (runner.title.clone(), origin.level.clone(), runner.output.saves.loaded.clone());
            let state = runner.recording.state.take();
            bytes = Header {
                game,
                seed: origin.seed,
                players: origin.players,
                level,
                files,
                saves,
                state,
            }
            .encode()?;
        }
        bytes.append(&mut runner.recording.take());
        self.file.write_all(&bytes).map_err(|error| failed(&self.file.path, error))
    }
}
