use super::Canvas;
use playfield_core::effects::Shown;
use playfield_core::{Look, Name};

/// What a game can get wrong with no error.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Missing {
    Sheet(Name),
    Clip(Name, Name),
    Font(Name),
    Output,
}

impl Canvas {
    /// A line for each sheet, clip and font that has been drawn but is not there, and one if the
    /// sounds of what was drawn are not heard. Only a debug build looks, and it prints each once.
    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        self.missing.values().map(String::as_str)
    }

    #[inline]
    pub(super) fn check_names(&mut self, look: &Look) {
        let (sheet, clip) = (look.sheet(), look.clip());
        if !cfg!(debug_assertions) || sheet == Name::NONE {
            return;
        }
        match self.pictures.find(sheet).map(|i| &self.pictures.list[i as usize].sheet) {
            None => self.warn(Missing::Sheet(sheet), |_| {
                format!("the sheet {sheet} is not among the assets")
            }),
            Some(found) if clip != Name::NONE && found.clip(clip).is_none() => self
                .warn(Missing::Clip(sheet, clip), |_| {
                    format!("the sheet {sheet} has no clip {clip}, so all of its frames play")
                }),
            Some(_) => {}
        }
    }

    /// A name in a constant has no text to show, so this and the next say where it is used.
    pub(super) fn check_particles(&mut self, sheet: Name) {
        if cfg!(debug_assertions) && !self.pictures.contains(sheet) {
            self.warn(Missing::Sheet(sheet), |_| {
                format!("the sheet {sheet} of some `Particles` is not among the assets")
            });
        }
    }

    pub(super) fn check_font(&mut self, font: Name) {
        if cfg!(debug_assertions) && font != Name::NONE && !self.pictures.has_font(font) {
            self.warn(Missing::Font(font), |Self { text, .. }| {
                format!("the font {font} of {text:?} was not added, so the built-in one is used")
            });
        }
    }

    /// The runner takes the cues after each tick, so any that are left here never reached it.
    #[doc(hidden)]
    pub fn check_heard(&mut self, effects: &Shown) {
        if cfg!(debug_assertions) && !effects.cues.borrow().is_empty() {
            self.warn(Missing::Output, |_| {
                "sounds and other effects are lost: in `Game::output`, pass each playfield to \
                 `output.field` and each menu's effects to `output.effects`"
                    .into()
            });
        }
    }

    #[cold]
    fn warn(&mut self, missing: Missing, words: impl FnOnce(&Self) -> String) {
        if !self.missing.contains_key(&missing) {
            let warning = words(self);
            eprintln!("warning: {warning}");
            self.missing.insert(missing, warning);
        }
    }
}
