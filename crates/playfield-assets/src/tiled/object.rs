//! Objects and their templates.

use super::element::{Element, coordinate};
use super::tileset::{GID_MASK, Gids, TileId, flip_of};
use super::{Reader, properties};
use crate::limits;
use crate::parse::{nearest, quoted};
use crate::terrain::{box_outline, extent};
use playfield_core::level::{self, Flip, Outline, Properties};
use playfield_core::{Angle, IVec2, Rect, Result, Vec2, vec2};

/// The corners of the polygon that stands in for an ellipse.
const ELLIPSE_CORNERS: u8 = 24;

/// An object as Tiled has it, in its layer's pixels.
#[derive(Clone, Default)]
pub struct Object {
    pub id: u32,
    pub name: String,
    pub class: String,
    pub properties: Properties,
    /// The point that it turns about, and that all else is measured from.
    pub pos: Vec2,
    /// The top-left corner of its box.
    pub corner: Vec2,
    pub size: Vec2,
    pub angle: Angle,
    pub outline: Outline,
    pub tile: Option<(TileId, Flip)>,
    pub is_hidden: bool,
    pub opacity: f32,
}

impl Reader<'_, '_> {
    /// An object with all that it inherits from its template and its tile.
    pub(super) fn object(&mut self, element: &Element, gids: &Gids) -> Result<Object> {
        let mut object = self.instance(element, gids).map_err(|error| element.place(error))?;
        if let Outline::Polygon(points) | Outline::Polyline(points) = &object.outline {
            let (min, max) = extent(points);
            (object.corner, object.size) = (min, max - min);
        }
        let Some((TileId { set, id }, _)) = object.tile else { return Ok(object) };
        let set = &self.tilesets[set];
        let natural = set.region(id).map_or(Vec2::ZERO, |(region, _)| region.rect.size().as_vec2());
        object.size = Vec2::select(object.size.cmpeq(Vec2::ZERO), natural, object.size);
        let scale = object.size / natural.max(Vec2::ONE);
        object.corner = set.offset.as_vec2() * scale - set.anchor * object.size;
        if let Some(tile) = set.tiles.get(&id) {
            let inherited = tile.class.len() + limits::weight(&tile.properties);
            self.loader.memory.spend(2 * inherited).map_err(|error| element.place(error))?;
            properties::inherit(&mut object.properties, &tile.properties);
            if object.class.is_empty() {
                object.class.clone_from(&tile.class);
            }
        }
        Ok(object)
    }

    /// An object's own attributes over those of its template.
    fn instance(&mut self, element: &Element, gids: &Gids) -> Result<Object> {
        let base = match element.get("template") {
            Some(template) => self.template(element, template)?,
            None => Object { opacity: 1.0, ..Object::default() },
        };
        let mut properties = properties::read(self.loader, element)?;
        properties::inherit(&mut properties, &base.properties);
        let tile = match element.count("gid")?.filter(|gid| gid & GID_MASK != 0) {
            Some(gid) => Some((gids.tile(gid)?, flip_of(gid))),
            None => base.tile,
        };
        let object = Object {
            id: element.count("id")?.unwrap_or(0),
            name: element.get("name").map_or(base.name, str::to_owned),
            class: element.class().map_or(base.class, str::to_owned),
            properties,
            pos: element.vector("x", "y", Vec2::ZERO)?,
            corner: Vec2::ZERO,
            size: element.vector("width", "height", base.size)?,
            angle: Angle::degrees(element.number("rotation", base.angle.to_degrees())?),
            outline: outline(element)?.unwrap_or(base.outline),
            tile,
            is_hidden: !element.flag("visible", !base.is_hidden)?,
            opacity: element.number("opacity", base.opacity)?,
        };
        // It is held twice for a time: as Tiled has it, and as the level does.
        self.loader.memory.spend(2 * object.weight())?;
        Ok(object)
    }

    fn template(&mut self, instance: &Element, reference: &str) -> Result<Object> {
        let path = instance.resolve(reference)?;
        if let Some(known) = self.templates.get(&path) {
            self.loader.memory.spend(known.weight())?;
            return Ok(known.clone());
        }
        let template = self.follow(instance, &path, "template", |reader, root| {
            let gids = reader.gids(root)?;
            let object = root.child("object").ok_or_else(|| root.error("it holds no object"))?;
            reader.instance(object, &gids).map_err(|error| object.place(error))
        })?;
        self.templates.insert(path, template.clone());
        Ok(template)
    }
}

fn outline(object: &Element) -> Result<Option<Outline>> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some(vec2(coordinate(x)?, coordinate(y)?))
    };
    let points = |shape: &Element| {
        let list = |text: &str| text.split_ascii_whitespace().map(point).collect();
        Ok(shape.read("points", "a list such as 0,0 8,16", list)?.unwrap_or_default())
    };
    let outline = object.children.iter().find_map(|child| match &*child.tag {
        "point" => Some(Ok(Outline::Point)),
        "ellipse" | "capsule" => Some(Ok(Outline::Round)),
        "polygon" => Some(points(child).map(Outline::Polygon)),
        "polyline" => Some(points(child).map(Outline::Polyline)),
        "text" => Some(Ok(Outline::Text(child.text.to_string()))),
        _ => None,
    });
    outline.transpose()
}

impl Object {
    /// How messages refer to it.
    pub fn label(&self) -> String {
        match [&self.name, &self.class].into_iter().find(|name| !name.is_empty()) {
            Some(name) => format!("object {} {}", self.id, quoted(name)),
            None => format!("object {}", self.id),
        }
    }

    /// Where a point that is measured from `pos` lies in the layer once the object has turned.
    pub fn locate(&self, point: Vec2) -> Vec2 {
        self.pos + self.angle.rotate(point)
    }

    /// The box that, turned about its own middle, covers what the given one does.
    pub fn rect(&self, corner: Vec2, size: Vec2) -> Rect {
        let middle = self.locate(corner + size / 2.0);
        Rect::at(nearest(middle - size.abs() / 2.0), nearest(size.abs()))
    }

    /// Its outline in the layer's pixels, if it has an area.
    pub fn closed_outline(&self) -> Option<Vec<Vec2>> {
        let points = match &self.outline {
            _ if self.size.x * self.size.y == 0.0 => return None,
            Outline::Box => box_outline(self.corner, self.size),
            Outline::Polygon(points) => points.clone(),
            Outline::Polyline(points) if points.first() == points.last() => points.clone(),
            Outline::Round => (0..ELLIPSE_CORNERS)
                .map(|corner| {
                    Angle::degrees(360.0 * f32::from(corner) / f32::from(ELLIPSE_CORNERS))
                })
                .map(|angle| (angle.unit() + 1.0) * self.size / 2.0)
                .collect(),
            _ => return None,
        };
        Some(points.into_iter().map(|point| self.locate(point)).collect())
    }

    /// The object as a level has it, on a layer with an offset.
    pub fn in_level(&self, layer: &str, offset: IVec2, file: &str) -> Result<level::Object> {
        let mut outline = self.outline.clone();
        if let Outline::Polygon(points) | Outline::Polyline(points) = &mut outline {
            for point in points {
                *point = self.locate(*point) + offset.as_vec2();
                limits::in_reach(Rect::at(nearest(*point), IVec2::ZERO))?;
            }
        }
        Ok(level::Object {
            id: self.id.to_string(),
            name: self.name.clone(),
            class: self.class.clone(),
            layer: layer.to_owned(),
            file: file.to_owned(),
            rect: limits::in_reach(self.rect(self.corner, self.size).moved(offset))?,
            angle: self.angle,
            outline,
            properties: self.properties.clone(),
        })
    }

    fn weight(&self) -> usize {
        let outline = match &self.outline {
            Outline::Polygon(points) | Outline::Polyline(points) => size_of_val(&points[..]),
            Outline::Text(text) => text.len(),
            _ => 0,
        };
        let texts = self.name.len() + self.class.len();
        size_of::<Self>() + texts + outline + limits::weight(&self.properties)
    }
}
