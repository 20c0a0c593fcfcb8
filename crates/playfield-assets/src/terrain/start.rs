//! Finding the object that marks where the player starts.

use super::words::{flag, words};
use playfield_core::level::Object;
use playfield_core::{IVec2, ivec2};
use std::cmp::Reverse;

/// The middle of the bottom edge of the first of the objects that say so most clearly.
pub fn find_start(objects: &[Object]) -> Option<IVec2> {
    let claims = objects.iter().filter_map(|object| Some((claim(object)?, object.rect)));
    let (_, rect) = claims.min_by_key(|&(claim, _)| Reverse(claim))?;
    Some(ivec2(rect.x + rect.w / 2, rect.bottom()))
}

/// How surely an object is the start, if it may be at all.
pub fn claim(object: &Object) -> Option<u8> {
    let markers = object.properties.iter().filter(|(_, v)| v.is_object() || flag(v) == Some(true));
    let names = markers.map(|(name, _)| name).chain([&object.class, &object.name]);
    names.filter_map(|name| claim_of_name(name)).max()
}

fn claim_of_name(name: &str) -> Option<u8> {
    let (mut who, mut what) = (0, 0);
    for word in words(name) {
        match &*word {
            "player" | "hero" => who = 3,
            "playerstart" | "playerspawn" => (who, what) = (3, 2),
            "start" | "starting" | "startpoint" => what = 2,
            "spawn" | "spawnpoint" => what = what.max(1),
            "point" | "po" | "position" | "location" | "marker" | "level" | "one" => {}
            // An "enemy spawn" or a "player bullet" is something else.
            _ => return None,
        }
    }
    Some(who + what).filter(|&claim| claim > 0)
}
