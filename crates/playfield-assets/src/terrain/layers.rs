//! What a layer means for those of its tiles that say nothing themselves.

use super::roles::{role_in_name, role_of, role_of_word};
use super::words::{flag, simplify, words};
use crate::loader::Loader;
use crate::parse::quoted;
use playfield_core::Vec2;
use playfield_core::level::{Properties, Role};

/// Names for the solid layer of a platformer, but also for the floor of a game seen from above.
const GROUND_WORDS: [&str; 4] = ["ground", "terrain", "floor", "platform"];
const FRONT_WORDS: [&str; 2] = ["front", "foreground"];

/// What a layer's name, class and properties say about it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Intent {
    /// Its tiles have this role.
    Said(Role),
    /// It is solid unless the level shows that something else is.
    Ground,
    /// It says nothing sure, and leaves no gap to play in.
    Backdrop,
    /// Nothing.
    #[default]
    Silent,
}

impl Intent {
    pub fn of(name: &str, class: &str, properties: &Properties) -> Self {
        if let Some(role) = role_of(class, properties) {
            return Self::Said(role);
        }
        let (ground, others): (Vec<_>, _) =
            words(name).into_iter().partition(|word| GROUND_WORDS.contains(&&**word));
        match role_in_name(&others.join(" ")) {
            Some(role) => Self::Said(role),
            None if ground.is_empty() => Self::Silent,
            None => Self::Ground,
        }
    }

    /// The intent of a layer once it is known how it scrolls and whether it fills every cell.
    pub fn seeing(self, parallax: Vec2, is_full: bool) -> Self {
        match self {
            _ if parallax != Vec2::ONE => Self::Said(Role::Air),
            Self::Ground | Self::Silent if is_full => Self::Backdrop,
            _ => self,
        }
    }

    /// Warns if a layer has its `role` for want of anything better to go by.
    pub fn warn_if_guessed(self, loader: &mut Loader, layer: &str, role: Role) {
        if self == Self::Silent && role == Role::Solid {
            let layer = quoted(layer);
            loader
                .warn(format_args!("nothing says what is solid, so layer {layer} is taken to be"));
        }
    }

    /// Warns if a layer claims a role that it cannot have, as it does not scroll with the level.
    pub fn warn_if_adrift(self, loader: &mut Loader, layer: &str, parallax: Vec2) {
        if parallax != Vec2::ONE && self.said().is_some_and(|role| role != Role::Air) {
            let layer = quoted(layer);
            loader.warn(format_args!("layer {layer}: it has parallax, so it is only scenery"));
        }
    }

    /// The role that it states outright.
    pub fn said(self) -> Option<Role> {
        if let Self::Said(role) = self { Some(role) } else { None }
    }
}

/// How a level marks what is solid, gathered over all its layers that hold anything.
#[derive(Clone, Copy, Default)]
pub struct Clues {
    solid_layer: bool,
    ground_layer: bool,
    solid_tile: bool,
    solid_block: bool,
}

impl Clues {
    pub fn add_layer(&mut self, intent: Intent) {
        self.solid_layer |= intent == Intent::Said(Role::Solid);
        self.ground_layer |= intent == Intent::Ground;
    }

    /// Notes a tile that is solid by its own class or shape. A slope needs a shape in any case;
    /// only a whole block shows that the author marks every solid tile.
    pub fn add_solid_tile(&mut self, fills_cell: bool) {
        self.solid_tile = true;
        self.solid_block |= fills_cell;
    }

    /// Whether nothing says what is solid, so that it has to be guessed.
    fn are_lacking(self) -> bool {
        !(self.solid_layer || self.ground_layer || self.solid_tile)
    }

    /// The role of a layer's unmarked tiles. `may_guess` is for a layer that could be the ground.
    pub fn role(self, intent: Intent, may_guess: bool) -> Role {
        match intent {
            Intent::Said(role) => role,
            Intent::Ground if !(self.solid_layer || self.solid_block) => Role::Solid,
            Intent::Silent if may_guess && self.are_lacking() => Role::Solid,
            _ => Role::Air,
        }
    }
}

/// Whether a layer is drawn over the sprites, if its name or properties say.
pub fn is_in_front(name: &str, properties: &Properties) -> Option<bool> {
    let mut said = properties.iter().filter(|(name, _)| FRONT_WORDS.contains(&&*simplify(name)));
    let is_named = words(name).iter().any(|word| word == "foreground");
    said.find_map(|(_, value)| flag(value)).or(is_named.then_some(true))
}

/// Whether the engine reads a layer's property of this name.
pub fn is_layer_property(name: &str) -> bool {
    let word = simplify(name);
    role_of_word(&word).is_some() || FRONT_WORDS.contains(&&*word) || word == "speed"
}
