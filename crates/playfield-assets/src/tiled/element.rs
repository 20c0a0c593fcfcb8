//! A Tiled file as a tree in the form of its XML, with typed attributes and placed errors.

use crate::parse::{self, quoted};
use crate::path;
use playfield_core::level::Terrain;
use playfield_core::{Color, Error, IVec2, Result, Vec2, ivec2, vec2};
use std::borrow::Cow;
use std::cell::Cell;
use std::fmt::Display;
use std::str::FromStr;

/// The file that a tree came from.
pub struct Source<'a> {
    pub path: &'a str,
    pub text: &'a str,
}

pub struct Element<'a> {
    pub source: &'a Source<'a>,
    /// Where it starts in the source, in bytes.
    pub offset: usize,
    pub tag: Cow<'a, str>,
    pub attributes: Vec<(Cow<'a, str>, Cow<'a, str>)>,
    pub children: Vec<Element<'a>>,
    pub text: Cow<'a, str>,
    /// JSON's array of tile ids. Decoding takes it, so that the layer can reuse its memory.
    pub cells: Option<Cell<Vec<u32>>>,
}

impl<'a> Element<'a> {
    pub fn new(source: &'a Source<'a>, offset: usize, tag: &'a str) -> Self {
        let (attributes, children, text) = Default::default();
        Self { source, offset, tag: tag.into(), attributes, children, text, cells: None }
    }

    /// An error at this element. It counts lines, so it is for failing and not for warnings.
    pub fn error(&self, cause: impl Display) -> Error {
        self.place(Error::new(cause))
    }

    /// Gives this element's place to an error that has none.
    pub fn place(&self, error: Error) -> Error {
        parse::at_offset(error, self.source.text.as_bytes(), self.offset).in_file(self.source.path)
    }

    /// The path of a file that this element refers to.
    pub fn resolve(&self, reference: &str) -> Result<String> {
        path::resolve(self.source.path, reference).map_err(|error| self.place(error))
    }

    pub fn all(&self, tag: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    pub fn child(&self, tag: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.tag == tag)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| &**value)
    }

    /// An attribute, or else the empty text.
    pub fn string(&self, name: &str) -> &str {
        self.get(name).unwrap_or_default()
    }

    /// Its class, which Tiled has called `type` before and after version 1.9.
    pub fn class(&self) -> Option<&str> {
        ["class", "type"].into_iter().filter_map(|name| self.get(name)).find(|c| !c.is_empty())
    }

    /// An attribute that `convert` must accept, as it is `expected` to be something.
    pub fn read<T>(
        &self,
        name: &str,
        expected: &str,
        convert: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let Some(text) = self.get(name) else { return Ok(None) };
        let wrong = || format!("the {}'s {name} is {}, not {expected}", self.tag, quoted(text));
        convert(text.trim()).map(Some).ok_or_else(|| self.error(wrong()))
    }

    /// A whole number that is not negative.
    pub fn count(&self, name: &str) -> Result<Option<u32>> {
        self.read(name, "a whole number from 0 to 4294967295", |text| text.parse().ok())
    }

    /// A whole number that must be there.
    pub fn required(&self, name: &str) -> Result<u32> {
        self.count(name)?.ok_or_else(|| self.error(format!("the {} has no {name}", self.tag)))
    }

    /// A number that is small enough to add to others and to use as a coordinate.
    pub fn number(&self, name: &str, default: f32) -> Result<f32> {
        let expected = "a number within the limit of ±4000000";
        Ok(self.read(name, expected, coordinate)?.unwrap_or(default))
    }

    pub fn vector(&self, x: &str, y: &str, default: Vec2) -> Result<Vec2> {
        Ok(vec2(self.number(x, default.x)?, self.number(y, default.y)?))
    }

    /// Two lengths in cells or pixels, each 0 if it is absent.
    pub fn size(&self, width: &str, height: &str) -> Result<IVec2> {
        let length = |name| {
            let in_range = |length: &i32| (0..=Terrain::MAX_COORDINATE).contains(length);
            let convert = |text: &str| i32::from_str(text).ok().filter(in_range);
            self.read(name, "a whole number from 0 to the limit of 4000000", convert)
        };
        Ok(ivec2(length(width)?.unwrap_or(0), length(height)?.unwrap_or(0)))
    }

    pub fn flag(&self, name: &str, default: bool) -> Result<bool> {
        Ok(self.read(name, "true or false", flag)?.unwrap_or(default))
    }

    pub fn color(&self, name: &str) -> Result<Option<Color>> {
        if self.string(name).is_empty() {
            return Ok(None);
        }
        self.read(name, "a colour such as #ff8000", parse::color)
    }
}

pub fn coordinate(text: &str) -> Option<f32> {
    f32::from_str(text).ok().filter(|number| number.abs() <= Terrain::MAX_COORDINATE as f32)
}

pub fn flag(text: &str) -> Option<bool> {
    match text {
        "1" | "true" => Some(true),
        "0" | "false" => Some(false),
        _ => None,
    }
}
