//! The words that give a cell its role.

use super::words::{flag, simplify, words};
use playfield_core::level::{Flip, Properties, Role};

/// The role that a simplified word stands for.
pub fn role_of_word(word: &str) -> Option<Role> {
    Some(match word {
        "solid" | "wall" | "ground" | "floor" | "terrain" | "slope" | "obstacle" | "blocked"
        | "collide" | "collider" | "collision" | "collidable" => Role::Solid,
        "oneway" | "onewayplatform" | "platform" | "cross" | "semisolid" | "jumpthrough" => {
            Role::OneWay
        }
        "conveyor" | "carousel" | "belt" => Role::Conveyor(1.0),
        "ladder" | "climbable" => Role::Ladder,
        "ice" | "slippery" => Role::Ice,
        "spring" | "bouncy" => Role::Spring,
        "spike" | "hazard" | "lava" | "deadly" => Role::Spikes,
        "crumbling" | "crumble" => Role::Crumbling,
        "breakable" | "destructible" => Role::Breakable,
        "pickup" | "coin" | "gem" | "collectible" | "collectable" => Role::Pickup,
        "exit" | "goal" => Role::Exit,
        "decoration" | "decor" | "deco" | "none" | "air" | "empty" | "background" | "bg"
        | "sky" | "water" | "shadow" | "nonsolid" => Role::Air,
        _ => return None,
    })
}

/// The role that a class and bool properties give. A special role outranks `solid`, true or false.
pub fn role_of(class: &str, properties: &Properties) -> Option<Role> {
    let said = properties.iter().filter_map(|(name, value)| {
        match (role_of_word(&simplify(name))?, flag(value)?) {
            (role, true) => Some(role),
            (Role::Solid, false) => Some(Role::Air),
            _ => None,
        }
    });
    let roles = said.chain(role_of_word(&simplify(class)));
    Some(match roles.min_by_key(|role| matches!(role, Role::Solid | Role::Air))? {
        Role::Conveyor(_) => Role::Conveyor(speed(properties).unwrap_or(1.0)),
        role => role,
    })
}

/// The role that a name of several words gives, such as `Ice walls` or `wall_shadows`.
pub fn role_in_name(name: &str) -> Option<Role> {
    let words = words(name);
    let pairs = words.windows(2).map(<[String]>::concat);
    let roles = pairs.chain(words.iter().cloned()).filter_map(|word| role_of_word(&word));
    let rank = |role: &Role| match role {
        Role::Air => 0,
        Role::Solid => 2,
        _ => 1,
    };
    Some(match roles.min_by_key(rank)? {
        Role::Conveyor(speed) if words.iter().any(|word| word == "left") => Role::Conveyor(-speed),
        role => role,
    })
}

/// The role of a tile as it lies: a mirrored conveyor runs the other way.
pub fn facing(role: Role, flip: Flip) -> Role {
    match role {
        Role::Conveyor(speed) if flip.x => Role::Conveyor(-speed),
        role => role,
    }
}

fn speed(properties: &Properties) -> Option<f32> {
    let (_, value) = properties.iter().find(|(name, _)| simplify(name) == "speed")?;
    let speed = value.as_f64().or_else(|| value.as_str()?.parse().ok())? as f32;
    speed.is_finite().then_some(speed)
}
