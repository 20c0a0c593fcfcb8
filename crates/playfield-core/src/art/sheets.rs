use super::{Mask, Sheet};
use crate::{Name, Shared};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// All of a game's [`Sheet`]s by name. It is cheap to clone.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sheets {
    sheets: Shared<BTreeMap<Name, Sheet>>,
    masks: Shared<BTreeMap<Name, Vec<Mask>>>,
}

impl Sheets {
    /// The sheet of this name.
    #[inline]
    pub fn get(&self, name: impl Into<Name>) -> Option<&Sheet> {
        self.sheets.get(&name.into())
    }

    /// The sheet of this name, to add clips, boxes or cues that its file lacks.
    pub fn get_mut(&mut self, name: impl Into<Name>) -> Option<&mut Sheet> {
        self.sheets.make_mut().get_mut(&name.into())
    }

    /// Adds a sheet, or replaces the one of that name.
    pub fn insert(&mut self, name: impl Into<Name>, sheet: Sheet) {
        self.sheets.make_mut().insert(name.into(), sheet);
    }

    /// Gives each frame of a sheet its pixel mask, for [`Form::Mask`](crate::Form::Mask).
    pub fn set_masks(&mut self, name: impl Into<Name>, masks: Vec<Mask>) {
        self.masks.make_mut().insert(name.into(), masks);
    }

    pub(crate) fn mask(&self, name: Name, frame: usize) -> Option<&Mask> {
        self.masks.get(&name)?.get(frame)
    }
}
