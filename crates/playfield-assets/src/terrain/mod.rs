//! From what an editor's file says about tiles, layers and objects to one grid of cells.

mod builder;
mod fit;
mod layers;
mod roles;
mod start;
mod words;

pub use builder::Builder;
pub use fit::{Piece, box_outline, extent, fit};
pub use layers::{Clues, Intent, is_in_front, is_layer_property};
pub use roles::{facing, role_in_name, role_of};
pub use start::{claim as start_claim, find_start};
