//! Run and jump: the engine's platformer controller, in any text, Tiled or LDtk level.

mod hero;
mod things;
mod tiles;

use hero::Animate;
use playfield::Assets;
use playfield::prelude::*;

/// The game, ready to run.
pub fn app() -> App<PlatformerGame> {
    App::new(PlatformerGame::new).title("Platformer").assets(assets())
}

/// Its art and levels.
pub fn assets() -> Assets {
    assets!()
}

const HEROES: Groups = Groups::custom(0);

/// What a sprite can be.
#[state]
#[derive(Behaviour)]
#[allow(missing_docs, reason = "each variant is the sum of its layers")]
pub enum Actor {
    Hero(Keys, Platformer, Animate),
    Crate(Fall),
    Lift(Path, OneWay),
    Crusher(Path),
    Turret(Weapon),
    Checkpoint,
}

type Field = Playfield<Actor, (StockTile, Skin)>;

/// The whole state of the game.
#[state]
pub struct PlatformerGame {
    /// The levels and what is in them.
    pub rooms: Rooms<Actor, (StockTile, Skin)>,
    /// The hero, and how far it has got.
    pub course: Course,
    pellets: BulletKind,
}

impl PlatformerGame {
    /// Starts the chosen level, or else the trail.
    pub fn new(setup: &mut Setup) -> playfield::Result<Self> {
        let levels = setup.levels_or_asset("trail.txt")?;
        let mut pellets = None;
        let mut rooms = Rooms::new(&levels, |level| {
            let mut field = Playfield::with_tiles(setup, level, tiles::tile)?;
            field.camera.dead_zone = ivec2(16, 24);
            pellets = Some(field.bullets.add_kind(things::pellet()));
            things::spawn_all(&mut field, level)?;
            Ok(field)
        })?;
        let (body, stack) = hero::new(rooms.start(12, 14));
        let hero = rooms.spawn(body, stack);
        let pickups = rooms.all().iter().map(|room| room.tiles.count(Tags::PICKUP) as u32).sum();
        let course = Course { pickups, ..Course::new(&rooms, hero) };
        Ok(Self { rooms, course, pellets: pellets.expect("there is a room") })
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Fired { at, vel, .. } => self.rooms.bullets.spawn(self.pellets, at, vel),
            Event::Shot { id, at, .. } => hero::knock_back(&mut self.rooms[id], at),
            Event::Overlap { id: flag, other, phase: Phase::Enter } => {
                let (size, flag) = (self.rooms[other].size(), &mut self.rooms[flag]);
                flag.look.play("on");
                self.course.checkpoint =
                    flag.hitbox().end() - ivec2((flag.size().x + size.x) / 2, size.y);
            }
            _ => {}
        }
    }
}

impl Game for PlatformerGame {
    fn tick(&mut self, input: &Input) {
        self.rooms.tick(input);
        while let Some(event) = self.rooms.next_event() {
            self.handle(event);
        }
        self.course.follow(&mut self.rooms);
        if let Some(hero) = self.rooms.follow(self.course.player) {
            (self.course.player, self.course.checkpoint) = (hero, self.rooms[hero].pos);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        if self.rooms.scenery().layers.is_empty() {
            let scroll = -canvas.view_of(&self.rooms).x;
            canvas.backdrop("sky", ivec2(scroll / 8, 0));
            canvas.backdrop("hills", ivec2(scroll / 3, 0));
        }
        canvas.field(&self.rooms);

        let (size, text) = (canvas.size(), TextStyle::new(Color::WHITE).shadowed());
        let Course { taken, pickups, won, .. } = self.course;
        if pickups > 0 {
            canvas.sprite(&Look::new("meadow").playing("coin"), Rect::new(3, 2, 16, 16));
            canvas.text(ivec2(20, 7), text, format_args!("{taken}/{pickups}"));
        }
        if won {
            canvas.text(ivec2(size.x / 2, 36), text.scaled(2).aligned(Align::Centre), "WELL DONE");
        } else if self.rooms.ticks() < 360 {
            let hint = "Arrows: run, climb\nSpace: jump\nDown+Space: drop";
            canvas.text(ivec2(size.x - 4, 4), text.aligned(Align::Right), hint);
        }
    }

    fn controls() -> Controls {
        Controls::of([LEFT, RIGHT, UP, DOWN, JUMP])
    }

    fn trace(&self) -> impl Serialize {
        let Rect { x, y, w, h } = self.rooms[self.course.player].hitbox();
        let grounded = self.rooms.scene().touching(self.course.player, Dir::Down).is_some();
        serde_json::json!({
            "player": { "x": x, "y": y, "w": w, "h": h, "grounded": grounded },
            "won": self.course.won,
        })
    }
}
