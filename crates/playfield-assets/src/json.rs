//! JSON, with errors in our form and memory within the limits.

use crate::limits::{Budget, MAP_BYTES};
use crate::parse::count_byte;
use playfield_core::{Error, Result};
use serde::Deserialize;
use serde_json::Value;

/// Reads a whole JSON file.
pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    serde_json::from_str(text).map_err(placed)
}

/// Reads a whole JSON file into structs that grow with the number of its objects.
pub fn parse_within<'a, T: Deserialize<'a>>(text: &'a str, nodes: &mut Budget) -> Result<T> {
    nodes.spend(count_byte(text, b'{'))?;
    parse(text)
}

/// Reads a part of a file, in which lines and columns would mislead.
pub fn parse_part<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| cause(&error))
}

/// Reads a part of a file that may have any form, and take a hundred times its length in memory.
pub fn value(text: &str, memory: &mut Budget) -> Result<Value> {
    let cost = |byte| match byte {
        b'{' => MAP_BYTES as u64,
        b'[' | b',' => 4 * size_of::<Value>() as u64,
        _ => 1,
    };
    memory.spend(text.bytes().map(cost).sum::<u64>())?;
    parse_part(text)
}

/// The error with its line and column.
pub fn placed(error: serde_json::Error) -> Error {
    cause(&error).at_line(error.line(), error.column().max(1))
}

fn cause(error: &serde_json::Error) -> Error {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    if error.is_eof() { Error::new("the JSON ends too early") } else { Error::new(cause) }
}
