use super::properties::{properties_as, variant_as};
use crate::{Angle, Error, Rect, Result};
use glam::Vec2;
use serde::de::DeserializeOwned;

/// Typed properties by name, in JSON's data model.
pub type Properties = serde_json::Map<String, serde_json::Value>;

/// Something placed in a level: a Tiled object or an LDtk entity.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Object {
    /// Tiled's id or LDtk's iid, which is what references to it hold.
    pub id: String,
    /// Its name in Tiled.
    pub name: String,
    /// Its class in Tiled, or its identifier in LDtk.
    pub class: String,
    /// The name of its layer.
    pub layer: String,
    /// The file that it came from, for messages.
    pub file: String,
    /// The box that it covers in the level before rotation, with pivots and offsets applied.
    pub rect: Rect,
    /// Its rotation about the middle of `rect`. The points of its outline are already turned.
    pub angle: Angle,
    /// Its outline.
    pub outline: Outline,
    /// Its properties or fields, with those of its template and tile.
    pub properties: Properties,
}

/// The outline of an [`Object`]. Points are in level pixels.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Outline {
    /// Its box.
    #[default]
    Box,
    /// A point: its box has no size.
    Point,
    /// The ellipse or capsule within its box.
    Round,
    /// A closed outline.
    Polygon(Vec<Vec2>),
    /// An open line.
    Polyline(Vec<Vec2>),
    /// Text within its box.
    Text(String),
}

impl Object {
    /// Its properties as a struct. A mistake names the file, the object and the field.
    pub fn properties_as<T: DeserializeOwned>(&self) -> Result<T> {
        properties_as(&self.properties).map_err(|error| self.blame(error))
    }

    /// The variant of an enum that its class names, or its name if it has no class, with its
    /// properties as the fields. Letter case, `-`, `_` and spaces in the class do not matter.
    ///
    /// ```
    /// # use playfield_core::level::Object;
    /// #[derive(serde::Deserialize)]
    /// enum Thing {
    ///     Coin,
    ///     LockedDoor { key: String },
    ///     #[serde(other)]
    ///     Scenery,
    /// }
    ///
    /// let mut door = Object { class: "locked-door".into(), ..Object::default() };
    /// door.properties.insert("key".into(), "brass".into());
    /// assert!(matches!(door.parse()?, Thing::LockedDoor { key } if key == "brass"));
    /// # Ok::<(), playfield_core::Error>(())
    /// ```
    pub fn parse<E: DeserializeOwned>(&self) -> Result<E> {
        let class = if self.class.is_empty() { &self.name } else { &self.class };
        variant_as(class, &self.properties).map_err(|error| self.blame(error))
    }

    /// Names this object, and its file, as the place of an error.
    pub fn blame(&self, error: Error) -> Error {
        let label = if self.name.is_empty() { &self.class } else { &self.name };
        let Rect { x, y, .. } = self.rect;
        error.at(format_args!("object {} {label:?} at ({x}, {y})", self.id)).in_file(&self.file)
    }
}
