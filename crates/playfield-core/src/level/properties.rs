//! Reading a level's properties into the game's own types.

use super::{CellKind, Level, Properties};
use crate::{Error, Result};
use serde::de::value::StrDeserializer;
use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, EnumAccess, VariantAccess, Visitor,
};
use serde_path_to_error::{Deserializer as Tracked, Track};

/// Reads any properties as a struct. A mistake names the field.
pub fn properties_as<T: DeserializeOwned>(properties: &Properties) -> Result<T> {
    let mut track = Track::new();
    T::deserialize(Tracked::new(properties, &mut track)).map_err(|error| at_field(error, track))
}

/// Reads the variant of an enum that `class` names, with `properties` as its fields.
pub(super) fn variant_as<E: DeserializeOwned>(class: &str, properties: &Properties) -> Result<E> {
    let mut track = Track::new();
    let variant = Variant { class, properties, track: &mut track };
    E::deserialize(variant).map_err(|error| at_field(error, track))
}

fn at_field(error: serde_json::Error, track: Track) -> Error {
    let path = track.path();
    match path.iter().next() {
        Some(_) => Error::new(format_args!("field `{path}`: {error}")),
        None => Error::new(error),
    }
}

impl CellKind {
    /// Its properties as a struct, like [`Object::properties_as`](super::Object::properties_as).
    /// A mistake names the place and the field; the level knows the file.
    pub fn properties_as<T: DeserializeOwned>(&self) -> Result<T> {
        properties_as(&self.properties).map_err(|error| error.at(&self.place))
    }

    /// The variant that its class names, like [`Object::parse`](super::Object::parse).
    pub fn parse<E: DeserializeOwned>(&self) -> Result<E> {
        variant_as(&self.class, &self.properties).map_err(|error| error.at(&self.place))
    }
}

impl Level {
    /// Its properties as a struct, like [`Object::properties_as`](super::Object::properties_as).
    pub fn properties_as<T: DeserializeOwned>(&self) -> Result<T> {
        properties_as(&self.properties)
            .map_err(|error| error.at(format_args!("level {:?}", self.name)).in_file(&self.file))
    }
}

/// A class and its properties, as serde sees a variant and its fields.
struct Variant<'a> {
    class: &'a str,
    properties: &'a Properties,
    track: &'a mut Track,
}

type Json<T> = serde_json::Result<T>;

impl<'a> Deserializer<'a> for Variant<'a> {
    type Error = serde_json::Error;

    fn deserialize_any<V: Visitor<'a>>(self, _: V) -> Json<V::Value> {
        Err(de::Error::custom("`parse` needs a plain enum; use `properties_as` for other types"))
    }

    fn deserialize_enum<V: Visitor<'a>>(
        mut self,
        _: &str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Json<V::Value> {
        if !variants.contains(&self.class) {
            let similar = variants.iter().find(|variant| letters(variant).eq(letters(self.class)));
            self.class = similar.unwrap_or(&self.class);
        }
        visitor.visit_enum(self)
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

/// What `player-start` and `PlayerStart` have in common.
fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|letter| !matches!(letter, '-' | '_' | ' ')).flat_map(char::to_lowercase)
}

impl<'a> EnumAccess<'a> for Variant<'a> {
    type Error = serde_json::Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Json<(S::Value, Self)> {
        seed.deserialize(StrDeserializer::new(self.class)).map(|variant| (variant, self))
    }
}

impl<'a> VariantAccess<'a> for Variant<'a> {
    type Error = serde_json::Error;

    fn unit_variant(self) -> Json<()> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Json<S::Value> {
        seed.deserialize(Tracked::new(self.properties, self.track))
    }

    fn tuple_variant<V: Visitor<'a>>(self, _: usize, _: V) -> Json<V::Value> {
        Err(de::Error::custom("properties have names, so a variant's fields need names too"))
    }

    fn struct_variant<V: Visitor<'a>>(self, _: &[&str], visitor: V) -> Json<V::Value> {
        Tracked::new(self.properties, self.track).deserialize_map(visitor)
    }
}
