use super::Canvas;
use playfield_core::{Look, Name};

impl Canvas {
    /// A line for each sheet and clip that has been drawn but is not there. Only a debug build
    /// looks for them, and it also prints each once.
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
            None => self.warn(sheet, Name::NONE),
            Some(found) if clip != Name::NONE && found.clip(clip).is_none() => {
                self.warn(sheet, clip)
            }
            Some(_) => {}
        }
    }

    #[cold]
    fn warn(&mut self, sheet: Name, clip: Name) {
        self.missing.entry((sheet, clip)).or_insert_with(|| {
            let warning = match clip {
                Name::NONE => format!("the sheet {sheet} is not among the assets"),
                _ => format!("the sheet {sheet} has no clip {clip}, so all of its frames play"),
            };
            eprintln!("warning: {warning}");
            warning
        });
    }
}
