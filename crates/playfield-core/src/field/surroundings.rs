use super::Playfield;
use crate::{Behaviour, Id, Tile, checksum};

impl<B: Behaviour, T: Tile> Playfield<B, T> {
    /// A checksum of what can bear on how one sprite gets on, for a solver's key: where the others
    /// are and what their stacks hold, the tiles, the bullets and the random numbers.
    ///
    /// It leaves out that sprite and what is attached to it, the pickups, looks, and the number of
    /// the tick. A game whose behaviours go by those must add them to its key.
    pub fn surroundings(&self, of: Id) -> u64 {
        let others = self.sprites().filter(|(id, body, _)| *id != of && body.parent() != Some(of));
        let sprites = others.map(|(_, body, stack)| {
            (body.hitbox(), body.rem, body.vel, body.tags, body.health, body.invulnerable, stack)
        });
        let bullets = (!self.bullets.is_empty()).then_some(&self.bullets);
        let tiles = (each(self.tiles.changes_but_pickups()), each(self.tiles.waits()));
        checksum(&(each(sprites), tiles, bullets, &self.world.rng, self.world.frozen))
    }
}

/// Serialises, once, what an iterator gives.
struct Each<I>(std::cell::Cell<Option<I>>);

fn each<I>(items: I) -> Each<I> {
    Each(Some(items).into())
}

impl<I: Iterator<Item: serde::Serialize>> serde::Serialize for Each<I> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.take().into_iter().flatten())
    }
}
