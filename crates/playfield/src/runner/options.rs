//! The player's settings: keeping them stored, and the controls that follow from them.

use super::Runner;
use crate::platform::say;
use crate::store::{Binding, Store};
use crate::{Button, Canvas, Controls, Error, Game, Settings, TICKS_PER_SECOND};

/// How long the player is shown what went wrong with a save.
const NOTICE_TICKS: u64 = 10 * TICKS_PER_SECOND as u64;

pub(crate) struct Options {
    pub settings: Settings,
    pub(super) store: Store,
    stored: Settings,
    /// Why the last try to write failed.
    failures: Vec<String>,
    pub(super) controls: Controls,
    /// The game's own controls, and the player's bindings, that `controls` was made of.
    scheme: fn() -> Controls,
    bindings: Vec<Binding>,
}

impl Options {
    pub(super) fn new(
        settings: Settings,
        store: Store,
        scheme: fn() -> Controls,
        canvas: &mut Canvas,
    ) -> Self {
        let (stored, (failures, controls, bindings)) = (settings.clone(), Default::default());
        let mut options = Self { settings, store, stored, failures, controls, scheme, bindings };
        options.make_controls(canvas);
        options.apply(canvas);
        options
    }

    /// Puts the settings in force, after they may have changed.
    pub(super) fn apply(&mut self, canvas: &mut Canvas) {
        canvas.steady = !self.settings.shake;
        if self.bindings != self.settings.bindings {
            self.make_controls(canvas);
        }
    }

    pub(super) fn use_scheme(&mut self, scheme: fn() -> Controls, canvas: &mut Canvas) {
        if !std::ptr::fn_addr_eq(std::mem::replace(&mut self.scheme, scheme), scheme) {
            self.make_controls(canvas);
        }
    }

    fn make_controls(&mut self, canvas: &mut Canvas) {
        self.bindings.clone_from(&self.settings.bindings);
        self.controls = (self.scheme)().rebound(&self.settings);
        canvas.legend = self.controls.legend();
    }
}

impl<G: Game> Runner<G> {
    /// What the player has chosen in the options.
    pub fn settings(&self) -> &Settings {
        &self.options.settings
    }

    /// Changes the settings as the options menu would.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.options.settings);
        self.options.apply(&mut self.canvas);
    }

    /// The game's controls, as the player has rebound them.
    pub fn controls(&self) -> &Controls {
        &self.options.controls
    }

    /// Offers a button that has gone down to the options menu, and says whether that was waiting
    /// for one to bind.
    pub fn offer(&mut self, button: Button) -> bool {
        let Options { settings, controls, .. } = &mut self.options;
        let taken = self.pause.as_mut().is_some_and(|menu| menu.offer(button, settings, controls));
        self.options.apply(&mut self.canvas);
        taken
    }

    /// Writes the saves and settings that have changed. A window calls it ten times a second.
    pub fn store_changes(&mut self) {
        let Options { settings, store, stored, failures, .. } = &mut self.options;
        let mut errors = self.output.saves.flush();
        if settings != stored {
            match settings.store(store, &self.title) {
                Ok(()) => stored.clone_from(settings),
                Err(error) => errors.push(error),
            }
        }
        let old = std::mem::replace(failures, errors.iter().map(Error::to_string).collect());
        if old != *failures {
            failures.iter().for_each(|failure| say(format_args!("warning: {failure}")));
        }
        // A lasting failure must not cover the game for good, but comes back where players quit.
        if old != *failures || self.pause.is_some() {
            self.output.saves.notices.extend_from_slice(failures);
        }
        self.show_notices();
    }

    pub(super) fn show_notices(&mut self) {
        let notices = std::mem::take(&mut self.output.saves.notices);
        if !notices.is_empty() {
            self.notice = (notices.join("\n"), self.ticks + NOTICE_TICKS);
        }
    }
}
