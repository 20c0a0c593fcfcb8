//! Custom properties as JSON values.

use super::element::{self, Element};
use crate::json;
use crate::limits::{self, Budget};
use crate::loader::Loader;
use crate::parse::{self, quoted};
use playfield_core::level::Properties;
use playfield_core::{Color, Error, Result};
use serde_json::{Number, Value};

/// The properties of an element. An unset colour or reference is `null`.
pub fn read(loader: &mut Loader, owner: &Element) -> Result<Properties> {
    let properties = match owner.get("properties") {
        Some(text) => from_json(text, owner.get("propertytypes"), &mut loader.memory),
        None => from_xml(owner),
    };
    let properties = properties.map_err(|error| owner.place(error))?;
    loader.memory.spend(limits::weight(&properties)).map_err(|error| owner.place(error))?;
    Ok(properties)
}

fn from_xml(owner: &Element) -> Result<Properties> {
    let properties = owner.all("properties").flat_map(|list| list.all("property"));
    properties.map(|property| Ok((property.string("name").into(), xml_value(property)?))).collect()
}

fn xml_value(property: &Element) -> Result<Value> {
    match property.string("type") {
        "class" => from_xml(property).map(Value::Object),
        "list" => property.all("item").map(xml_value).collect(),
        kind => {
            // A string of several lines is the element's text.
            let text = property.get("value").unwrap_or(&property.text);
            from_text(kind, text).map_err(|e| property.place(named(property.string("name"), &e)))
        }
    }
}

fn from_json(text: &str, old_types: Option<&str>, memory: &mut Budget) -> Result<Properties> {
    let typed = |name: String, kind: &Value, value| {
        let value = json_value(kind, value).map_err(|error| named(&name, &error))?;
        Ok((name, value))
    };
    match json::value(text, memory)? {
        Value::Array(list) => list
            .into_iter()
            .map(|property| {
                let [name, kind, value] = members(property, ["name", "type", "value"]);
                typed(name.as_str().unwrap_or_default().to_owned(), &kind, value)
            })
            .collect(),
        // Before Tiled 1.2, values and types were each keyed by name.
        Value::Object(values) => {
            let types = json::value(old_types.unwrap_or("{}"), memory)?;
            values
                .into_iter()
                .map(|(name, value)| typed(name.clone(), &types[&name], value))
                .collect()
        }
        _ => Err(Error::new("its properties are not a list")),
    }
}

fn json_value(kind: &Value, value: Value) -> Result<Value> {
    match (kind.as_str().unwrap_or_default(), value) {
        ("list", Value::Array(items)) => {
            let items = items.into_iter().map(|item| members(item, ["type", "value"]));
            items.map(|[kind, value]| json_value(&kind, value)).collect()
        }
        ("object", Value::Number(id)) => from_text("object", &id.to_string()),
        ("float", Value::Number(number)) => Ok(number.as_f64().into()),
        (kind, Value::String(text)) => from_text(kind, &text),
        (_, value) => Ok(value),
    }
}

fn members<const N: usize>(mut object: Value, names: [&str; N]) -> [Value; N] {
    names.map(|name| object.get_mut(name).map(Value::take).unwrap_or_default())
}

fn from_text(kind: &str, text: &str) -> Result<Value> {
    let value = match kind {
        "int" => text.trim().parse::<i64>().ok().map(Value::from),
        "float" => text.trim().parse().ok().and_then(Number::from_f64).map(Value::from),
        "bool" => element::flag(text.trim()).map(Value::from),
        "color" if text.is_empty() => Some(Value::Null),
        "color" => parse::color(text).map(color_value),
        "object" if matches!(text, "" | "0") => Some(Value::Null),
        _ => Some(text.into()),
    };
    value.ok_or_else(|| Error::new(format!("{} is not a valid {kind}", quoted(text))))
}

/// Tiled puts the opacity first; we put it last, and only if it matters.
fn color_value(Color { r, g, b, a }: Color) -> Value {
    let opacity = if a == 255 { String::new() } else { format!("{a:02x}") };
    format!("#{r:02x}{g:02x}{b:02x}{opacity}").into()
}

fn named(name: &str, error: &Error) -> Error {
    Error::new(format!("property {}: {error}", quoted(name)))
}

/// Adds what `own` lacks from the properties of a template or tile, member by member in classes.
pub fn inherit(own: &mut Properties, defaults: &Properties) {
    for (name, default) in defaults {
        match (own.get_mut(name), default) {
            (Some(Value::Object(own)), Value::Object(defaults)) => inherit(own, defaults),
            (Some(_), _) => {}
            (None, _) => drop(own.insert(name.clone(), default.clone())),
        }
    }
}
