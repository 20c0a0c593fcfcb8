//! The differences between Tiled's JSON and its XML, in one place.

use super::element::Element;
use crate::json;
use crate::limits::Budget;
use crate::parse::count_byte;
use playfield_core::Result;
use serde::Deserialize;
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::mem;

/// Moves what JSON keeps in members to where XML keeps it.
pub fn reshape(element: &mut Element, nodes: &mut Budget) -> Result<()> {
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

        "layer" => {
            let (text, cells) = (mem::take(&mut element.text), element.cells.take());
            let chunks = mem::take(&mut element.children);
            let names = [("encoding", "encoding"), ("compression", "compression")];
            let data = move_to_child(element, "data", &names);
            (data.text, data.cells, data.children) = (text, cells, chunks);
        }
        "tile" => {
            let frames: Vec<_> = element.children.extract_if(.., |c| c.tag == "frame").collect();
            if !frames.is_empty() {
                move_to_child(element, "animation", &[]).children = frames;
            }
        }
        "object" => reshape_outline(element, nodes)?,
        "tileset" => reshape_old_tile_properties(element, nodes)?,
        _ => {}
    }
    Ok(())
}

fn reshape_outline(object: &mut Element, nodes: &mut Budget) -> Result<()> {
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
            nodes.spend(count_byte(&points, b',').div_ceil(2))?;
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
