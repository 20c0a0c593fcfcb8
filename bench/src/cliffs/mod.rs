//! Cases that nothing was tuned to.

pub mod bullets;
pub mod drawing;
pub mod sprites;
