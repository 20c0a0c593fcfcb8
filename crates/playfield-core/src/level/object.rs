use crate::{Angle, Rect};
use glam::Vec2;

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
    /// Its rotation.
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
