//! Saves and settings: JSON files that say what they are, and are never lost.

#[cfg_attr(not(target_arch = "wasm32"), path = "folder.rs")]
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
mod place;
mod settings;

pub(crate) use settings::Binding;
pub use settings::Settings;

use crate::files::decode_text;
use crate::{Error, Result, State, Value, checksum, json};
use place::Place;
use std::collections::BTreeMap;
use std::path::Path;

/// What a game keeps from one run to the next. [`Setup::save`](crate::Setup::save) loads it, and
/// [`Output::save`](crate::Output::save) writes it.
///
/// ```
/// use playfield::prelude::*;
///
/// #[state]
/// #[derive(Default)]
/// struct Progress {
///     best_score: u32,
/// }
///
/// impl Save for Progress {
///     const VERSION: u32 = 2;
///
///     fn upgrade(_from: u32, data: &mut playfield::Value) {
///         *data = json!({ "best_score": data["best"] });
///     }
/// }
/// ```
pub trait Save: State + Default {
    /// The file's name, without its extension.
    const NAME: &'static str = "save";
    /// Raise it when the fields change.
    const VERSION: u32 = 1;

    /// Turns the JSON of version `from` into that of the next. It is called for each version.
    fn upgrade(_from: u32, _data: &mut Value) {}
}

const FORMAT: &str = "playfield save";

fn encode<S: Save>(save: &S) -> Result<String> {
    let data = serde_json::to_value(save).map_err(Error::new)?;
    let text = format!("{:#}\n", json!({ "format": FORMAT, "version": S::VERSION, "data": data }));
    // JSON has no NaN, for one, and a file that can't be read again must not replace one that can.
    decode::<S>(text.as_bytes()).map(|_| text)
}

fn decode<S: Save>(bytes: &[u8]) -> Result<S> {
    #[derive(serde::Deserialize)]
    struct File {
        format: String,
        version: u32,
        data: Value,
    }
    let File { format, version, mut data } =
        serde_json::from_str(decode_text(bytes)?).map_err(Error::new)?;
    if format != FORMAT || version > S::VERSION {
        return Err(Error::new(format!(
            "it is {format:?} version {version}, and this game reads {FORMAT:?} up to {}",
            S::VERSION
        )));
    }
    (version.max(1)..S::VERSION).for_each(|from| S::upgrade(from, &mut data));
    serde_json::from_value(data).map_err(Error::new)
}

/// A title as the name of a file on any platform.
pub(crate) fn slug(title: &str) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    Some(words.collect::<Vec<_>>().join("-").to_lowercase())
        .filter(|it| !it.is_empty())
        .unwrap_or("game".into())
}

/// Where files are kept. The default is nowhere.
#[derive(Clone, Default)]
pub(crate) struct Store(Option<Place>);

impl Store {
    pub fn at(folder: &Path) -> Self {
        Self(Some(Place::new(folder)))
    }

    /// The value in a file, if there is one. A file that can't be read is set aside, or else this
    /// store stops writing.
    fn load<S: Save>(&mut self, name: &str, notices: &mut Vec<String>) -> Option<S> {
        let place = self.0.as_ref()?;
        let error = match place
            .read(name)
            .and_then(|bytes| bytes.map(|bytes| decode(&bytes)).transpose())
        {
            Ok(save) => return save,
            Err(error) => error.in_file(place.describe(name)),
        };
        let mut spare_names = (1..1000).map(|number| format!("{name}.unreadable-{number}"));
        let spare = spare_names.find(|spare| matches!(place.read(spare), Ok(None)));
        match spare.filter(|spare| place.rename(name, spare).is_ok()) {
            Some(spare) => {
                notices.push(format!("A file can't be read, and is set aside as {spare}: {error}"))
            }
            None => {
                notices.push(format!("Nothing will be saved in this run: {error}"));
                self.0 = None;
            }
        }
        None
    }

    fn path(&self, name: &str) -> Option<String> {
        self.0.as_ref().map(|place| place.describe(name))
    }

    fn write(&self, name: &str, text: &Result<String>) -> Result<()> {
        let Some(place) = &self.0 else { return Ok(()) };
        let written = text.clone().and_then(|text| place.write(name, &text));
        written.map_err(|error| {
            Error::new(format!("A file was not saved: {}", error.in_file(place.describe(name))))
        })
    }
}

/// The saves that a game has loaded.
#[derive(Default)]
pub(crate) struct Saves {
    store: Store,
    slots: BTreeMap<&'static str, Slot>,
    /// The text of each as the game was last made with it, which a replay needs.
    pub loaded: BTreeMap<String, String>,
    /// How many times one that is kept anywhere has changed.
    pub changes: u64,
    /// What the player has yet to be told of those that could not be read.
    pub notices: Vec<String>,
}

struct Slot {
    checksum: u64,
    unwritten: Option<Result<String>>,
}

impl Saves {
    pub fn new(store: Store) -> Self {
        Self { store, ..Self::default() }
    }

    /// Saves that are those of a replay, and are written nowhere.
    pub fn replayed(loaded: BTreeMap<String, String>) -> Self {
        Self { loaded, ..Self::default() }
    }

    pub fn load<S: Save>(&mut self) -> S {
        let replayed = || decode(self.loaded.get(S::NAME)?.as_bytes()).ok();
        let save: S = self
            .store
            .load(&file_name(S::NAME), &mut self.notices)
            .or_else(replayed)
            .unwrap_or_default();
        self.loaded.extend(encode(&save).map(|text| (S::NAME.into(), text)));
        self.slots.insert(S::NAME, Slot { checksum: checksum(&save), unwritten: None });
        save
    }

    /// One that was never loaded is never written: its file would be lost unread.
    pub fn update<S: Save>(&mut self, save: &S) {
        if let Some(slot) = self.slots.get_mut(S::NAME).filter(|_| self.store.0.is_some())
            && let now = checksum(save)
            && now != slot.checksum
        {
            *slot = Slot { checksum: now, unwritten: Some(encode(save)) };
            self.changes += 1;
        }
    }

    pub fn paths(&self) -> impl Iterator<Item = String> {
        self.slots.keys().filter_map(|name| self.store.path(&file_name(name)))
    }

    /// Writes those that have changed. One that fails is tried again the next time.
    pub fn flush(&mut self) -> Vec<Error> {
        let write = |(name, slot): (&&str, &mut Slot)| {
            let error = self.store.write(&file_name(name), slot.unwritten.as_ref()?).err();
            slot.unwritten.take_if(|_| error.is_none());
            error
        };
        self.slots.iter_mut().filter_map(write).collect()
    }
}

fn file_name(name: &str) -> String {
    format!("{}.json", slug(name))
}
