use crate::input::Pad;
use crate::level::Terrain;
use crate::{Angle, Groups, Id, Look, Rect, Tags};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

/// Positions for drawing are in 1/256 of a pixel, so that blending them is exact.
pub(crate) const FINE: i32 = 256;

/// Where a sprite is, how it moves and looks, and what it collides with.
///
/// ```
/// # use playfield_core::*;
/// const COINS: Groups = Groups::custom(0);
/// let coin = Body::new(Rect::new(40, 8, 8, 8)).showing(Look::new("coin")).in_groups(COINS);
/// let lift = Body::new(Rect::new(0, 96, 48, 8)).solid().moving(vec2(0.0, -0.5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    /// The hitbox's top-left corner. Setting it asks no obstacle.
    pub pos: IVec2,
    size: IVec2,
    /// The speed, in pixels a tick.
    pub vel: Vec2,
    /// The fraction of a pixel that it has moved beyond `pos`.
    pub(crate) rem: Vec2,
    /// How far [`Drift`](crate::stock::Drift) turns its picture each tick.
    pub spin: Angle,
    /// What it has been told to do: one layer writes it and the next obeys.
    pub orders: Pad,
    /// Facts about it, for other layers and for obstacles.
    pub tags: Tags,
    /// What tiles told it after its last move. The engine clears it before they do.
    pub felt: Tags,
    /// How well the ground holds it: 1, unless a tile said otherwise after its last move.
    pub grip: f32,
    /// The groups that it is in. With none, nothing overlaps or shoots it.
    pub groups: Groups,
    /// The groups whose overlaps it notices.
    pub mask: Groups,
    /// Its outline in overlap, bullet and query tests. It always moves as its hitbox.
    pub form: Form,
    /// Whether it is an obstacle to movers. A solid that moves carries and pushes them.
    pub solid: bool,
    /// Which obstacle is named when several stop a move at once: the highest.
    pub priority: i16,
    /// Whether solids carry and push it and tiles notice it. Any move that can be refused sets it.
    pub mover: bool,
    /// Whether it follows slopes down and rides what it stands on. Turn it off for a top view.
    pub walks: bool,
    /// What is left of its life.
    pub health: i32,
    /// How much it hurts a sprite with [`Health`](crate::stock::Health) that notices it.
    pub damage: i32,
    /// For how many ticks it can't be hurt, counted down at the start of its turn.
    pub invulnerable: u16,
    /// How many ticks of `invulnerable` each hurt gives it.
    pub grace: u16,
    /// Higher layers are drawn over lower ones. A level's tiles are on layer −100.
    pub layer: i16,
    /// Its place within its layer. Equal ones are drawn in the order they were spawned.
    pub index: i16,
    /// How it is shown.
    pub look: Look,
    pub(crate) parent: Option<(Id, IVec2)>,
    /// The solid that first carried it in this tick.
    pub(crate) carrier: Option<Id>,
    /// Whether its last move along y was a fall that was stopped.
    pub(crate) standing: bool,
    pub(crate) removed: bool,
    #[serde(skip)]
    pub(crate) teleported: bool,
    /// Its position and remainder before this tick, if it was there.
    #[serde(skip)]
    pub(crate) previous: Option<(IVec2, Vec2)>,
}

/// The outline of a [`Body`] in hit tests.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    /// Its hitbox.
    #[default]
    Box,
    /// The largest circle in the middle of its hitbox.
    Circle,
    /// The pixels of its frame's [`Mask`](crate::art::Mask) that lie within its hitbox.
    /// Without a mask it is the whole hitbox.
    Mask,
}

impl Body {
    /// No move is longer than this on either axis. A NaN counts as no move.
    pub const MAX_SPEED: f32 = 65_536.0;

    /// A body that stands still and collides with nothing.
    pub fn new(hitbox: Rect) -> Self {
        Self {
            pos: bounded(hitbox.pos()),
            size: sized(hitbox.size()),
            vel: Vec2::ZERO,
            rem: Vec2::ZERO,
            spin: Angle::ZERO,
            orders: Pad::default(),
            tags: Tags::NONE,
            felt: Tags::NONE,
            grip: 1.0,
            groups: Groups::NONE,
            mask: Groups::NONE,
            form: Form::Box,
            solid: false,
            priority: 0,
            mover: false,
            walks: true,
            health: 1,
            damage: 0,
            invulnerable: 0,
            grace: 0,
            layer: 0,
            index: 0,
            look: Look::default(),
            parent: None,
            carrier: None,
            standing: false,
            removed: false,
            teleported: false,
            previous: None,
        }
    }

    /// A body whose hitbox of `w` by `h` has its middle at `centre`.
    pub fn centred(centre: Vec2, w: i32, h: i32) -> Self {
        let size = sized(IVec2::new(w, h));
        Self::new(Rect::at((centre - size.as_vec2() / 2.0).round().as_ivec2(), size))
    }

    /// The same body with this [`look`](Self::look).
    pub fn showing(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// The same body, not drawn: a trigger, say.
    pub fn hidden(mut self) -> Self {
        self.look.visible = false;
        self
    }

    /// The same body on this [`layer`](Self::layer).
    pub fn on_layer(self, layer: i16) -> Self {
        Self { layer, ..self }
    }

    /// The same body with this speed.
    pub fn moving(self, vel: Vec2) -> Self {
        Self { vel, ..self }
    }

    /// The same body with these tags too.
    pub fn tagged(self, tags: Tags) -> Self {
        Self { tags: self.tags | tags, ..self }
    }

    /// The same body in these [`groups`](Self::groups).
    pub fn in_groups(self, groups: Groups) -> Self {
        Self { groups, ..self }
    }

    /// The same body with this [`mask`](Self::mask).
    pub fn noticing(self, mask: Groups) -> Self {
        Self { mask, ..self }
    }

    /// The same body with this [`form`](Self::form).
    pub fn formed(self, form: Form) -> Self {
        Self { form, ..self }
    }

    /// The same body with this [`health`](Self::health) and [`damage`](Self::damage).
    pub fn fighting(self, health: i32, damage: i32) -> Self {
        Self { health, damage, ..self }
    }

    /// The same body with this [`grace`](Self::grace).
    pub fn with_grace(self, grace: u16) -> Self {
        Self { grace, ..self }
    }

    /// The same body, [`solid`](Self::solid).
    pub fn solid(self) -> Self {
        Self { solid: true, ..self }
    }

    /// The same body, a [`mover`](Self::mover) from its first tick.
    pub fn mover(self) -> Self {
        Self { mover: true, ..self }
    }

    /// The same body with its middle held at `offset` from that of `parent`, and removed with it.
    /// The offset is mirrored when the parent's look is flipped.
    pub fn attached(self, parent: Id, offset: IVec2) -> Self {
        Self { parent: Some((parent, bounded(offset))), ..self }
    }

    /// Lets go of its parent and stays where it is.
    pub fn detach(&mut self) {
        self.parent = None;
    }

    /// The sprite that it is attached to.
    pub fn parent(&self) -> Option<Id> {
        self.parent.map(|(parent, _)| parent)
    }

    /// The hitbox's width and height, which are at least 1.
    #[inline]
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// Changes the hitbox's size and keeps the middle of its bottom edge. It asks no obstacle.
    pub fn resize(&mut self, size: IVec2) {
        let shrink = self.size - sized(size);
        let shift = IVec2::new(shrink.x / 2, shrink.y);
        (self.pos, self.size) = (bounded(self.pos) + shift, sized(size));
        self.previous = self.previous.map(|(pos, rem)| (pos.wrapping_add(shift), rem));
    }

    /// The box that it moves as.
    #[inline]
    pub fn hitbox(&self) -> Rect {
        Rect::at(bounded(self.pos), self.size)
    }

    /// The middle of the hitbox.
    #[inline]
    pub fn centre(&self) -> Vec2 {
        self.hitbox().centre()
    }

    /// The fraction of a pixel that it has moved beyond [`pos`](Self::pos), within ±1.
    pub fn fraction(&self) -> Vec2 {
        self.rem
    }

    /// Drops the fraction along `axis` (0 is x), so that the moves after it are the same each time.
    pub fn align(&mut self, axis: usize) {
        self.rem[axis] = 0.0;
    }

    /// Whether it has any of `tags`.
    #[inline]
    pub fn has(&self, tags: Tags) -> bool {
        self.tags.has(tags)
    }

    /// Puts it somewhere else at once: it is not drawn on the way, and carries no rider there.
    pub fn teleport(&mut self, pos: IVec2) {
        (self.pos, self.rem) = (bounded(pos), Vec2::ZERO);
        (self.previous, self.teleported) = (None, true);
    }

    /// Takes `amount` from its health, unless it is invulnerable. Says whether it did.
    pub fn hurt(&mut self, amount: i32) -> bool {
        let hurts = amount > 0 && self.invulnerable == 0;
        if hurts {
            (self.health, self.invulnerable) = (self.health.saturating_sub(amount), self.grace);
        }
        hurts
    }

    /// The pixel to draw the hitbox's corner at, `blend` of the way through the last tick.
    #[inline]
    pub fn drawn_at(&self, blend: f32) -> IVec2 {
        crate::field::blended(
            self.previous.map(|(pos, rem)| self.fine(pos, rem)),
            self.fine_pos(),
            blend,
        )
    }

    /// Notes where it is drawn from in this tick.
    #[inline]
    pub(crate) fn set_out(&mut self) {
        (self.previous, self.teleported) = (Some((self.pos, self.rem)), false);
    }

    #[inline]
    pub(crate) fn fine_pos(&self) -> IVec2 {
        self.fine(self.pos, self.rem)
    }

    /// A solid is drawn without its remainder, or its riders would shake against it.
    #[inline]
    fn fine(&self, pos: IVec2, rem: Vec2) -> IVec2 {
        let rem = if self.solid { Vec2::ZERO } else { rem };
        bounded(pos) * FINE + (rem * FINE as f32).as_ivec2()
    }
}

/// The nearest position at which no sum of positions and sizes can overflow.
#[inline]
pub(crate) fn bounded(pos: IVec2) -> IVec2 {
    pos.clamp(IVec2::splat(-Terrain::MAX_COORDINATE), IVec2::splat(Terrain::MAX_COORDINATE))
}

fn sized(size: IVec2) -> IVec2 {
    size.clamp(IVec2::ONE, IVec2::splat(Terrain::MAX_COORDINATE))
}
