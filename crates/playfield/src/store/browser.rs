use crate::{Error, Result};
use std::path::Path;
use wasm_bindgen::JsValue;
use web_sys::Storage;

/// The keys of the browser's local storage that start with a folder's name. A write to it is
/// whole, and is there for the next page as soon as it returns.
#[derive(Clone)]
pub(super) struct Place(String);

impl Place {
    pub fn new(folder: &Path) -> Self {
        Self(folder.display().to_string())
    }

    pub fn describe(&self, name: &str) -> String {
        format!("{}/{name}", self.0)
    }

    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        Ok(storage()?.get_item(&self.describe(name)).map_err(refused)?.map(String::into_bytes))
    }

    pub fn write(&self, name: &str, text: &str) -> Result<()> {
        storage()?.set_item(&self.describe(name), text).map_err(refused)
    }

    pub fn rename(&self, name: &str, new_name: &str) -> Result<()> {
        self.write(new_name, &String::from_utf8_lossy(&self.read(name)?.unwrap_or_default()))?;
        storage()?.remove_item(&self.describe(name)).map_err(refused)
    }
}

fn storage() -> Result<Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or_else(|| refused(JsValue::NULL))
}

fn refused(_: JsValue) -> Error {
    Error::new("the browser's storage is full or turned off")
}
