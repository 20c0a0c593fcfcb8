//! Tiled's XML as a tree of elements.

use super::element::{Element, Source};
use crate::limits::{self, Budget};
use crate::parse::{at_offset, count_byte};
use playfield_core::{Error, Result};
use roxmltree::{Document, Node, ParsingOptions, StringStorage};
use std::borrow::Cow;

pub fn parse<'a>(source: &'a Source, nodes: &mut Budget) -> Result<Element<'a>> {
    let text = source.text;
    // The parser makes room for a node at each `<` and an attribute at each `=` before it starts.
    nodes.spend(count_byte(text, b'<') + count_byte(text, b'='))?;
    let mut namespaces = Budget::new(limits::MEMBERS);
    let mut offset = text.find('<').unwrap_or(0);
    for markup in text.split('<').skip(1) {
        vet(markup, &mut namespaces).map_err(|error| at_offset(error, text.as_bytes(), offset))?;
        offset += 1 + markup.len();
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).map_err(|e| placed(&e, text))?;
    convert(source, document.root_element(), 1, nodes)
}

/// Refuses what follows a `<` if the parser would spend too long on it.
fn vet(markup: &str, namespaces: &mut Budget) -> Result<()> {
    // Old maps name a DTD, but none defines entities, which could expand a file without limit.
    if markup.starts_with("!ENTITY") {
        return Err(Error::new("XML entities are not supported"));
    }
    if markup.starts_with(['!', '?']) {
        return Ok(());
    }
    // The parser compares each attribute, and each namespace, with all those before it.
    let (mut rest, mut attributes) = (markup, Budget::new(limits::MEMBERS));
    while let Some(at) = rest.find(['"', '\'', '>']).filter(|&at| !rest[at..].starts_with('>')) {
        attributes.spend(1)?;
        namespaces.spend(u8::from(rest[..at].contains("xmlns")))?;
        let quote = char::from(rest.as_bytes()[at]);
        rest = rest[at + 1..].split_once(quote).unwrap_or_default().1;
    }
    Ok(())
}

fn placed(error: &roxmltree::Error, text: &str) -> Error {
    use roxmltree::Error::{UnclosedRootNode, UnexpectedEndOfStream};
    if matches!(error, UnclosedRootNode | UnexpectedEndOfStream) {
        return at_offset(Error::new("the XML ends too early"), text.as_bytes(), text.len());
    }
    let place = error.pos();
    let cause = error.to_string().replace(&format!(" at {place}"), "");
    Error::new(format!("broken XML: {cause}")).at_line(place.row as usize, place.col as usize)
}

fn convert<'a>(
    source: &'a Source,
    node: Node<'_, 'a>,
    depth: usize,
    nodes: &mut Budget,
) -> Result<Element<'a>> {
    let mut element = Element::new(source, node.range().start, node.tag_name().name());
    limits::DEPTH.check(depth).map_err(|error| element.place(error))?;
    let attributes = node.attributes().map(|a| (a.name().into(), borrow(a.value_storage())));
    element.attributes = attributes.collect();
    let corners = count_byte(element.string("points"), b',');
    nodes.spend(corners).map_err(|error| element.place(error))?;
    for child in node.children() {
        if child.is_element() {
            element.children.push(convert(source, child, depth + 1, nodes)?);
        } else if let Some(text) = child.text_storage().filter(|_| child.is_text()) {
            if element.text.trim_start().is_empty() {
                element.text = borrow(text);
            } else {
                element.text.to_mut().push_str(text);
            }
        }
    }
    Ok(element)
}

fn borrow<'a>(text: &StringStorage<'a>) -> Cow<'a, str> {
    match text {
        StringStorage::Borrowed(text) => Cow::Borrowed(text),
        StringStorage::Owned(text) => Cow::Owned(text.to_string()),
    }
}
