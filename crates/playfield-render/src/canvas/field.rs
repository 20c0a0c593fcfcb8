use super::Canvas;
use super::tiles::tremor;
use playfield_core::art::BoxRole;
use playfield_core::level::Layer;
use playfield_core::{
    Behaviour, Color, Groups, IVec2, Name, Playfield, Rect, Shape, Tags, Tile, Vec2, ivec2,
};

/// What the playfields of a frame hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    /// How many sprites.
    pub sprites: usize,
    /// How many bullets.
    pub bullets: usize,
    /// The first player's level, and the middle of its feet.
    pub player: Option<(Name, IVec2)>,
}

impl Canvas {
    /// Draws a playfield through its camera: its level, tiles, sprites and bullets, each on its
    /// layer. Returns the part of the playfield that is in view.
    pub fn field<B: Behaviour, T: Tile>(&mut self, field: &Playfield<B, T>) -> Rect {
        let view = self.view_of(field);
        if let Some(color) = field.scenery().background {
            self.background(color.with_alpha(255));
        }
        self.level(field, view);
        self.scrolled(view.pos(), |canvas| {
            canvas.layer(Self::TILE_LAYER);
            canvas.tiles(&field.tiles, field.ticks());
            field.bullets.batches().iter().for_each(|batch| canvas.bullets(batch, field.ticks()));
            for (_, body, _) in field.sprites() {
                canvas.list.set_depth((body.layer, body.index));
                canvas.sprite(&body.look, Rect::at(body.drawn_at(canvas.blend), body.size()));
                canvas.census.sprites += 1;
                if body.has(Tags::PLAYER) {
                    let feet = body.hitbox().pos() + ivec2(body.size().x / 2, body.size().y);
                    canvas.census.player.get_or_insert((field.level_name(), feet));
                }
            }
            if canvas.shows_hitboxes {
                canvas.hitboxes(field);
            }
        });
        self.census.bullets += field.bullets.len();
        self.layer(Self::SCREEN_LAYER);
        view
    }

    /// The part of a playfield that its camera shows in this frame.
    pub fn view_of<B, T>(&self, field: &Playfield<B, T>) -> Rect {
        field.camera.view(self.size(), self.blend)
    }

    /// What the playfields drawn so far hold.
    pub fn census(&self) -> Census {
        self.census
    }

    fn level<B: Behaviour, T: Tile>(&mut self, field: &Playfield<B, T>, view: Rect) {
        let (scenery, tiles) = (field.scenery(), &field.tiles);
        let shown = |(_, layer): &(usize, &Layer)| {
            layer.visible && (field.shows_objects || !layer.shows_objects)
        };
        for (index, layer) in scenery.layers.iter().enumerate().filter(shown) {
            let lag = (view.centre() - scenery.parallax_origin) * (Vec2::ONE - layer.parallax);
            let nudge = |pixel| {
                let cell = tiles.cell_at(pixel);
                match tiles.art(cell).filter(|&(layer, _)| layer == index) {
                    Some((_, shows)) => shows.then(|| tremor(tiles, cell, field.ticks())),
                    None => Some(IVec2::ZERO),
                }
            };
            self.layer(if layer.in_front { Self::FOREGROUND_LAYER } else { Self::TILE_LAYER });
            self.scrolled(view.pos().saturating_sub((lag + 0.5).floor().as_ivec2()), |canvas| {
                canvas.scenery_layer(scenery, layer, field.ticks(), nudge);
            });
        }
    }

    fn hitboxes<B: Behaviour, T: Tile>(&mut self, field: &Playfield<B, T>) {
        self.layer(i16::MAX - 1);
        for cell in field.tiles.cells_in(self.visible()).points() {
            let shape = field.tiles.get(cell).map_or(Shape::Empty, Tile::shape);
            self.shape(shape, field.tiles.rect(cell), Color::hex(0x40a0ff).with_alpha(56));
        }
        for (id, body, _) in field.sprites() {
            let lag = body.drawn_at(self.blend) - body.hitbox().pos();
            let collides = body.mover || body.groups | body.mask != Groups::NONE;
            let color = if body.solid {
                0x40a0ff
            } else if collides {
                0x50ff70
            } else {
                0x707070
            };
            self.outline(body.hitbox().moved(lag), Color::hex(color));
            for (_, role, rect) in field.scene().named_boxes(id) {
                let color = if role == BoxRole::Hit { 0xff4040 } else { 0xffd040 };
                self.outline(rect.moved(lag), Color::hex(color));
            }
        }
    }
}
