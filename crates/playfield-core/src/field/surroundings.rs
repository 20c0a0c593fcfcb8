use super::Playfield;
use crate::{Behaviour, Id, Tile, checksum};

impl<B: Behaviour, T: Tile> Playfield<B, T> {
    /// A checksum of what can bear on how one sprite gets on, for a solver's key: the others' bodies
    /// and stacks, the tiles, the bullets and the random numbers.
    ///
    /// It leaves out that sprite and what is attached to it, the pickups, looks, and the number of
    /// the tick. A game whose behaviours go by those must add them to its key.
    pub fn surroundings(&self, of: Id) -> u64 {
        let others = self.sprites().filter(|(id, body, _)| *id != of && body.parent() != Some(of));
        let sprites = others.map(|(_, body, stack)| {
            let motion = (body.hitbox(), body.rem, body.vel, body.orders, body.parent);
            let footing = (body.mover, body.walks, body.standing, body.felt, body.grip);
            let contact = (body.tags, body.solid, body.priority, body.groups, body.mask, body.form);
            let combat = (body.health, body.damage, body.invulnerable, body.grace);
            (motion, footing, contact, combat, stack)
        });
        let bullets = (!self.bullets.is_empty()).then_some(&self.bullets);
        let tiles = (each(self.tiles.changes_but_pickups()), each(self.tiles.waits()));
        let freeze = (self.world.frozen, &self.world.thaw_from);
        checksum(&(each(sprites), tiles, bullets, &self.world.rng, freeze))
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
