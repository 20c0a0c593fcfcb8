//! Tiled's JSON as the tree of elements that the same file would have in XML.
//!
//! Cells go straight into numbers, so that a large layer is read once and is never a tree.

use super::element::{Element, Source};
use super::reshape::reshape;
use crate::json;
use crate::limits::{self, Budget};
use playfield_core::Result;
use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use std::borrow::Cow;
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
            limits::MEMBERS.check(element.attributes.len() + 1).map_err(Error::custom)?;
            if key == "data" && matches!(self.tag, "layer" | "chunk") {
                map.next_value_seed(Data(&mut element))?;
            } else if let Some(tag) = tag_of_items(&key) {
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

/// Reads the `data` of a layer or chunk into it: base64 as its text, or an array as its cells.
struct Data<'a, 'b>(&'b mut Element<'a>);

impl<'a> DeserializeSeed<'a> for Data<'a, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'a>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Data<'a, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array of tile ids, or base64 text")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        self.0.text = text.to_owned().into();
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<(), A::Error> {
        let mut cells = Vec::new();
        while let Some(gid) = list.next_element()? {
            limits::GRID_CELLS.check(cells.len() + 1).map_err(Error::custom)?;
            cells.push(gid);
        }
        cells.shrink_to_fit();
        self.0.cells = Some(cells.into());
        Ok(())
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
