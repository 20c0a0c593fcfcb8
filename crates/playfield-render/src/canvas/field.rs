use super::Canvas;
use super::tiles::tremor;
use playfield_core::art::BoxRole;
use playfield_core::level::Layer;
use playfield_core::{
    Behaviour, Color, Groups, IVec2, Name, Playfield, Rect, Shape, Tags, Tile, Vec2, ivec2,
};

/// What the playfields of a frame hold.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Census {
    /// How many sprites.
    pub sprites: usize,
    /// How many bullets.
    pub bullets: usize,
    /// The first player's level, and the middle of its feet.
    pub player: Option<(Name, IVec2)>,
    /// The corner of the last one's view, and its zoom.
    camera: Option<(IVec2, f32)>,
}

impl Census {
    /// The pixel of the last playfield drawn that shows at this pixel of the screen.
    pub fn world_at(&self, screen: IVec2) -> IVec2 {
        let through = |(corner, zoom): (IVec2, f32)| {
            corner.saturating_add(((screen.as_vec2() + 0.5) / zoom).floor().as_ivec2())
        };
        self.camera.map_or(screen, through)
    }
}

impl Canvas {
    /// Draws a playfield through its camera: its level, tiles, sprites, bullets and particles,
    /// each on its layer. Returns the part of the playfield that is in view.
    pub fn field<B: Behaviour, T: Tile>(&mut self, field: &Playfield<B, T>) -> Rect {
        let (view, blend) = (self.view_of(field), self.blend);
        if let Some(color) = field.scenery().background {
            self.background(color.with_alpha(255));
        }
        if field.is_frozen() {
            self.blend = 1.0;
        }
        self.on_field(field, |canvas| {
            canvas.level(field, view);
            canvas.layer(Self::TILE_LAYER);
            canvas.tiles(&field.tiles, field.ticks());
            field.bullets.batches().iter().for_each(|batch| canvas.bullets(batch, field.ticks()));
            canvas.lasers(field);
            canvas.sprites(field);
            canvas.blend = blend;
            canvas.particles(&field.shown().particles);
            if canvas.shows_hitboxes {
                canvas.hitboxes(field);
            }
        });
        self.check_heard(field.shown());
        self.census.bullets += field.bullets.len();
        self.census.camera = Some((view.pos(), field.camera.scale()));
        self.layer(Self::SCREEN_LAYER);
        view
    }

    /// Runs `draw` with positions on a playfield, seen through its camera.
    pub fn on_field<B: Behaviour, T: Tile>(
        &mut self,
        field: &Playfield<B, T>,
        draw: impl FnOnce(&mut Self),
    ) {
        let corner = self.view_of(field).pos();
        self.zoomed(field.camera.scale(), |canvas| canvas.scrolled(corner, draw));
    }

    /// The part of a playfield that its camera shows in this frame.
    pub fn view_of<B: Behaviour, T: Tile>(&self, field: &Playfield<B, T>) -> Rect {
        let jolt = if self.steady { IVec2::ZERO } else { field.shown().jolt };
        let view = field.camera.view(self.size(), self.blend).moved(jolt);
        let Some(bounds) = field.camera.bounds else { return view };
        let within = view.pos().min(bounds.end().saturating_sub(view.size())).max(bounds.pos());
        // A level of one screen would otherwise never shake.
        Rect::at(IVec2::select(bounds.size().cmpgt(view.size()), within, view.pos()), view.size())
    }

    fn sprites<B: Behaviour, T: Tile>(&mut self, field: &Playfield<B, T>) {
        let flashes = &field.shown().flashes;
        for (id, body, _) in field.sprites() {
            let hitbox = Rect::at(body.drawn_at(self.blend), body.size());
            self.list.set_depth((body.layer, body.index));
            self.sprite(&body.look, hitbox);
            if let Ok(flash) = flashes.binary_search_by_key(&id, |flash| flash.0) {
                self.silhouette(&body.look, hitbox, flashes[flash].1);
            }
            self.census.sprites += 1;
            if body.has(Tags::PLAYER) {
                let feet = body.hitbox().pos() + ivec2(body.size().x / 2, body.size().y);
                self.census.player.get_or_insert((field.level_name(), feet));
            }
        }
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
