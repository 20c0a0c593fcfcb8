use crate::hero::{self, Animate};
use crate::{hud, things, tiles};
use playfield::prelude::*;
use playfield::solve::Solvable;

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

pub(crate) type Field = Playfield<Actor, (StockTile, Skin)>;

/// A level, or a world of them, in play.
#[state]
pub struct Trail {
    /// The levels and what is in them.
    pub rooms: Rooms<Actor, (StockTile, Skin)>,
    /// The hero, and how far it has got.
    pub course: Course,
    pub(crate) ticks_since_won: u32,
    pellets: BulletKind,
}

const DUST: Particles =
    Particles { count: 5, speed: 0.8, arc: Angle::degrees(170.0), ticks: 16, ..Particles::PUFF };
const GLINT: Particles = Particles { color: Color::hex(0xffe070), ..Particles::PUFF };
const RUBBLE: Particles = Particles {
    count: 12,
    gravity: 0.2,
    ticks: 36,
    size: 3,
    color: Color::hex(0xb9814f),
    ..Particles::PUFF
};

impl Trail {
    /// The start of the level of `--level`, or else of the trail.
    pub fn new(setup: &mut Setup) -> playfield::Result<Self> {
        let levels = setup.levels_or_asset("trail.txt")?;
        let mut pellets = None;
        let mut rooms = Rooms::new(&levels, |level| {
            let mut field = Playfield::with_tiles(setup, level, tiles::tile)?;
            (field.camera.dead_zone, field.camera.look_ahead) = (ivec2(12, 24), ivec2(28, 0));
            pellets = Some(field.bullets.add_kind(things::pellet()));
            things::spawn_all(&mut field, level)?;
            Ok(field)
        })?;
        let (body, stack) = hero::new(rooms.start(12, 14));
        let hero = rooms.spawn(body, stack);
        let mut course = Course::new(&rooms, hero);
        rooms
            .all()
            .iter()
            .filter(|room| !std::ptr::eq(*room, &*rooms))
            .for_each(|room| course.include(room));
        Ok(Self { rooms, course, ticks_since_won: 0, pellets: pellets.expect("there is a room") })
    }

    /// The hero's body.
    pub fn hero(&self) -> &Body {
        &self.rooms[self.course.player]
    }

    pub(crate) fn is_at_exit(&self) -> bool {
        let tiles = &self.rooms.tiles;
        let is_exit = |cell| matches!(tiles.get(cell), Some((StockTile::Exit(_), _)));
        tiles.cells_in(self.hero().hitbox()).points().any(is_exit)
    }

    fn is_grounded(&self) -> bool {
        self.rooms.scene().touching(self.course.player, Dir::Down).is_some()
    }

    fn handle(&mut self, event: Event) {
        let feet = self.hero().centre() + vec2(0.0, 7.0);
        match event {
            Event::Fired { at, vel, .. } => self.rooms.bullets.spawn(self.pellets, at, vel),
            Event::Shot { id, at, .. } if hero::knock_back(&mut self.rooms[id], at) => {
                self.rooms.effects().flash(id, Color::WHITE, 6).sound("ouch");
            }
            Event::Overlap { id: flag, phase: Phase::Enter, .. }
                if self.course.check_in(&self.rooms, flag) =>
            {
                self.rooms[flag].look.play("on");
                self.rooms.effects().sound("flag");
            }
            Event::Landed { id, .. } if id == self.course.player => {
                _ = self.rooms.effects().burst(feet, &DUST)
            }
            Event::Signal(Signal { name, at, .. }) => {
                let effects = self.rooms.effects();
                match name {
                    Platformer::JUMPED => effects.sound("jump"),
                    Pickup::TAKEN => effects.burst(at, &GLINT).sound("coin"),
                    Spring::SPRUNG => effects.sound("spring"),
                    Crumbling::CRUMBLED | Breakable::BROKEN => {
                        effects.burst(at, &RUBBLE).sound("crumble")
                    }
                    _ => effects,
                };
            }
            _ => {}
        }
    }
}

/// The sky and the hills, for a view that has moved so far.
pub(crate) fn draw_distance(canvas: &mut Canvas, scroll: i32) {
    canvas.backdrop("sky", ivec2(scroll / 8, 0));
    canvas.backdrop("hills", ivec2(scroll / 3, 0));
}

impl Game for Trail {
    fn tick(&mut self, input: &Input) {
        self.rooms.tick(input);
        while let Some(event) = self.rooms.next_event() {
            self.handle(event);
        }
        if let Some(fall) = self.course.follow(&mut self.rooms) {
            self.rooms
                .effects()
                .burst(fall, &Particles::PUFF)
                .shake(3.0)
                .rumble(0, 0.6, 10)
                .sound("ouch");
        }
        self.ticks_since_won = self.ticks_since_won.saturating_add(self.course.won.into());
        if self.ticks_since_won == 1 {
            self.rooms.effects().sound("win");
        }
        if let Some(hero) = self.rooms.follow(self.course.player) {
            (self.course.player, self.course.checkpoint) = (hero, self.rooms[hero].pos);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        if self.rooms.scenery().layers.is_empty() {
            draw_distance(canvas, -canvas.view_of(&self.rooms).x);
        }
        canvas.field(&self.rooms);
        hud::draw(self, canvas);
    }

    fn output(&self, output: &mut Output) {
        output.field(&self.rooms);
    }

    fn controls() -> Controls {
        Controls::of([LEFT, RIGHT, UP, DOWN, JUMP, QUIT])
    }

    fn trace(&self) -> impl Serialize {
        let Rect { x, y, w, h } = self.hero().hitbox();
        json!({ "player": { "x": x, "y": y, "w": w, "h": h, "grounded": self.is_grounded() }, "won": self.course.won })
    }
}

impl Solvable for Trail {
    fn moves(&self) -> &'static [&'static [Action]] {
        /// Each sideways choice with each of these.
        macro_rules! with {
            ($([$($held:ident),*]),+) => { &[$(&[RIGHT, $($held),*], &[LEFT, $($held),*], &[$($held),*]),+] };
        }
        let (hero, grounded) = (self.hero(), self.is_grounded());
        let heeds_jump = matches!(self.rooms.stack(self.course.player), Some(Actor::Hero(_, legs, _)) if legs.heeds_jump(grounded));
        // A press that can't act yet is the same as a later one that can.
        match (hero.felt.has(Tags::CLIMBABLE) || hero.has(Tags::CLIMBING), grounded, heeds_jump) {
            (true, ..) => with!([], [JUMP], [UP], [DOWN], [DOWN, JUMP], [UP, JUMP]),
            (_, true, _) => with!([], [JUMP], [DOWN], [DOWN, JUMP]),
            (.., true) => with!([], [JUMP]),
            _ => with!([]),
        }
    }

    fn is_won(&self) -> bool {
        self.course.won
    }

    fn key(&self) -> impl Serialize {
        let (id, hero) = (self.course.player, self.hero());
        // With no wall jumps, the way that it faces changes nothing.
        let tags = [Tags::CLIMBING, Tags::DROPPING].map(|tag| hero.has(tag));
        let motion =
            (hero.pos, hero.fraction(), hero.vel, tags, hero.felt, hero.grip, hero.invulnerable);
        let rooms = self
            .rooms
            .all()
            .iter()
            .fold(0, |sum, room| playfield::checksum(&(sum, room.surroundings(id))));
        (self.rooms.level_name(), motion, self.rooms.stack(id), self.course.checkpoint, rooms)
    }

    fn heeds_presses(&self, action: Action) -> bool {
        action == JUMP
    }

    fn place(&self) -> IVec2 {
        self.hero().pos
    }

    fn pickups(&self) -> &[(Name, IVec2)] {
        self.course.left()
    }
}
