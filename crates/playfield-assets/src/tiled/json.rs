//! Tiled's JSON as the tree of elements that the same file would have in XML.
//!
//! Cells and properties stay JSON text, so that a large layer is never held as a tree.

use super::element::{Element, Source};
use crate::json;
use crate::limits::{self, Budget};
use playfield_core::Result;
use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

pub fn parse<'a>(source: &'a Source, tag: &'static str, nodes: &mut Budget) -> Result<Element<'a>> {
    let mut parser = serde_json::Deserializer::from_str(source.text);
    let seed = One { source, nodes, tag, depth: 1 };
    let root = seed.deserialize(&mut parser).map_err(json::placed)?;
    parser.end().map_err(json::placed)?;
    Ok(root)
}

/// Reads a JSON object as an element.
struct One<'a, 'b> {
    source: &'a Source<'a>,
    nodes: &'b mut Budget,
    tag: &'static str,
    depth: usize,
}

/// Reads a list of such objects.
struct Many<'a, 'b>(One<'a, 'b>);

impl<'a> One<'a, '_> {
    fn child(&mut self, tag: &'static str) -> One<'a, '_> {
        One { source: self.source, nodes: self.nodes, tag, depth: self.depth + 1 }
    }

    fn sibling(&mut self) -> One<'a, '_> {
        One { nodes: self.nodes, ..*self }
    }
}

impl<'a> DeserializeSeed<'a> for One<'a, '_> {
    type Value = Element<'a>;

    fn deserialize<D: Deserializer<'a>>(self, json: D) -> Result<Self::Value, D::Error> {
        json.deserialize_map(self)
    }
}

impl<'a> Visitor<'a> for One<'a, '_> {
    type Value = Element<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a Tiled {}", self.tag)
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self::Value, A::Error> {
        limits::DEPTH.check(self.depth).and(self.nodes.spend(1)).map_err(Error::custom)?;
        let mut element = Element::new(self.source, 0, self.tag);
        while let Some(Text(key)) = map.next_key()? {
            self.nodes.spend(1).map_err(Error::custom)?;
            if let Some(tag) = tag_of_items(&key) {
                element.children.extend(map.next_value_seed(Many(self.child(tag)))?);
            } else if let Some(tag) = tag_of_object(self.tag, &key) {
                element.children.push(map.next_value_seed(self.child(tag))?);
            } else {
                let raw = map.next_value::<&RawValue>()?.get();
                if element.attributes.is_empty() {
                    element.offset = raw.as_ptr().addr() - self.source.text.as_ptr().addr();
                }
                if raw.starts_with('"') {
                    let Text(text) = json::parse_part(raw).map_err(Error::custom)?;
                    element.attributes.push((key, text));
                } else if raw != "null" {
                    element.attributes.push((key, raw.into()));
                }
            }
        }
        reshape(&mut element, self.nodes).map_err(Error::custom)?;
        Ok(element)
    }
}

impl<'a> DeserializeSeed<'a> for Many<'a, '_> {
    type Value = Vec<Element<'a>>;

    fn deserialize<D: Deserializer<'a>>(self, json: D) -> Result<Self::Value, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Many<'a, '_> {
    type Value = Vec<Element<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a list of {}s", self.0.tag)
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut list: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| list.next_element_seed(self.0.sibling()).transpose()).collect()
    }

    /// Before Tiled 1.2, a tileset's tiles were keyed by id.
    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(Text(id)) = map.next_key()? {
            let mut item = map.next_value_seed(self.0.sibling())?;
            item.attributes.push(("id".into(), id));
            items.push(item);
        }
        Ok(items)
    }
}

/// A string that is copied only if it has escapes.
#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

fn tag_of_items(key: &str) -> Option<&'static str> {
    Some(match key {
        "layers" => "layer",
        "tilesets" => "tileset",
        "tiles" => "tile",
        "chunks" => "chunk",
        "objects" => "object",
        "animation" => "frame",
        _ => return None,
    })
}

fn tag_of_object(parent: &str, key: &str) -> Option<&'static str> {
    let tags = ["object", "tileset", "objectgroup", "tileoffset", "text"];
    tags.into_iter().find(|tag| *tag == key && parent != "text")
}

/// Moves what JSON keeps in members to where XML keeps it.
fn reshape(element: &mut Element, nodes: &mut Budget) -> Result<()> {
    if matches!(&*element.tag, "map" | "tileset" | "template" | "layer" | "objectgroup") {
        let kind = take(element, "type").filter(|kind| kind != "tilelayer");
        element.tag = kind.unwrap_or(element.tag.clone());
    }
    if element.get("image").is_some() {
        let names = [("image", "source"), ("imagewidth", "width"), ("imageheight", "height")];
        move_to_child(element, "image", &[&names[..], &[("transparentcolor", "trans")]].concat());
    }
    match &*element.tag {
        "text" => element.text = take(element, "text").unwrap_or_default(),
        "chunk" => element.text = take(element, "data").unwrap_or_default(),
        "layer" => {
            let (text, chunks) = (take(element, "data"), std::mem::take(&mut element.children));
            let names = [("encoding", "encoding"), ("compression", "compression")];
            let data = move_to_child(element, "data", &names);
            (data.text, data.children) = (text.unwrap_or_default(), chunks);
            data.attributes.push(("encoding".into(), "csv".into()));
        }
        "tile" => {
            let frames: Vec<_> = element.children.extract_if(.., |c| c.tag == "frame").collect();
            if !frames.is_empty() {
                move_to_child(element, "animation", &[]).children = frames;
            }
        }
        "object" => reshape_outline(element)?,
        "tileset" => reshape_old_tile_properties(element, nodes)?,
        _ => {}
    }
    Ok(())
}

fn reshape_outline(object: &mut Element) -> Result<()> {
    #[derive(Deserialize)]
    struct Point {
        x: f32,
        y: f32,
    }

    for tag in ["point", "ellipse", "capsule"] {
        if take(object, tag).is_some_and(|is_set| is_set == "true") {
            move_to_child(object, tag, &[]);
        }
    }
    for tag in ["polygon", "polyline"] {
        if let Some(points) = take(object, tag) {
            let points: Vec<Point> = json::parse_part(&points)?;
            let points = points.iter().map(|Point { x, y }| format!("{x:?},{y:?} ")).collect();
            move_to_child(object, tag, &[]).attributes.push(("points".into(), points));
        }
    }
    Ok(())
}

/// Before Tiled 1.2, the properties of tiles lay apart from the tiles.
fn reshape_old_tile_properties(tileset: &mut Element, nodes: &mut Budget) -> Result<()> {
    let Some(text) = take(tileset, "tileproperties") else { return Ok(()) };
    nodes.spend(text.matches(':').count())?;
    for (id, properties) in json::parse_part::<BTreeMap<String, &RawValue>>(&text)? {
        let properties = properties.get().to_owned().into();
        let attributes = vec![("id".into(), id.into()), ("properties".into(), properties)];
        tileset
            .children
            .push(Element { attributes, ..Element::new(tileset.source, tileset.offset, "tile") });
    }
    Ok(())
}

fn take<'a>(element: &mut Element<'a>, name: &str) -> Option<Cow<'a, str>> {
    let index = element.attributes.iter().position(|(key, _)| key == name)?;
    Some(element.attributes.remove(index).1)
}

/// Adds a child that takes over some attributes under new names.
fn move_to_child<'a, 'e>(
    parent: &'e mut Element<'a>,
    tag: &'static str,
    names: &[(&str, &'static str)],
) -> &'e mut Element<'a> {
    let mut child = Element::new(parent.source, parent.offset, tag);
    for &(old, new) in names {
        child.attributes.extend(take(parent, old).map(|value| (new.into(), value)));
    }
    let index = parent.children.len();
    parent.children.push(child);
    &mut parent.children[index]
}
