//! A sprite is a [`Body`] that all can see, and a [`Behaviour`] that runs it.

mod behaviour;
mod bodies;
mod body;
mod event;
mod me;

pub use behaviour::Behaviour;
pub(crate) use bodies::Bodies;
pub use bodies::Id;
pub use body::{Body, Form};
pub(crate) use body::{FINE, bounded};
pub use event::{Event, Phase, Signal};
pub use me::Me;
