use crate::machines::{self, ROBOTS, Sting};
use crate::{
    Cell, Director, FLYING, Flame, LEVELS, Robot, STANDING, THRUSTING, VIEW, WALKING, hud,
};
use playfield::solve::Solvable;
use playfield::{Shared, prelude::*};

/// What a sprite can be.
#[state]
#[derive(Behaviour)]
#[allow(missing_docs, reason = "each variant is the sum of its layers")]
pub enum Actor {
    /// A controller, a director and a mover.
    Player(Keys, Director, Robot),
    Flame(Flame),
    Piston(Path),
    Drone(Path, Sting),
    Beacon,
}

/// One level in play.
#[state]
pub struct Stage {
    /// The level and what is in it.
    pub field: Playfield<Actor, Cell>,
    /// The robot, and how far it has got.
    pub course: Course,
    /// The upward flame and the side flame.
    pub flames: [Id; 2],
    /// The ticks until it was won, or so far.
    pub time: u32,
    pub(crate) hint: playfield::Unhashed<Shared<String>>,
}

const SPARKS: Particles =
    Particles { count: 14, color: Color::hex(0x9bd355), additive: true, ..Particles::PUFF };
const SCRAP: Particles = Particles {
    count: 28,
    speed: 3.0,
    gravity: 0.12,
    ticks: 40,
    color: Color::hex(0xffc14f),
    ..Particles::PUFF
};
const SMOKE: Particles =
    Particles { count: 1, speed: 0.5, color: Color::hex(0x7f8bb0), layer: -2, ..Particles::PUFF };

impl Stage {
    /// The level of `--level`, or else the first.
    pub fn chosen(setup: &mut Setup) -> playfield::Result<Self> {
        let level = setup.level_or_asset(&format!("{}.tmx", LEVELS[0]))?;
        Self::new(setup, &level)
    }

    /// The start of a level.
    pub fn new(kit: &Kit, level: &Level) -> playfield::Result<Self> {
        let mut field = Playfield::with_tiles(kit, level, Cell::of)?;
        (field.camera.dead_zone, field.camera.look_ahead) = (ivec2(16, 28), ivec2(32, 0));
        machines::spawn_all(&mut field, level)?;
        let body = Robot::dress(field.start(12, 22)).in_groups(ROBOTS);
        let robot = field.spawn(body, Actor::Player(Keys::default(), Director, Robot));
        let flames = Flame::both(robot).map(|(body, flame)| field.spawn(body, Actor::Flame(flame)));
        let hint = level.properties.get("hint").and_then(|hint| hint.as_str()).unwrap_or_default();
        let hint = playfield::Unhashed(Shared::new(hint.into()));
        Ok(Self { course: Course::new(&field, robot), field, flames, time: 0, hint })
    }

    /// The robot's body.
    pub fn robot(&self) -> &Body {
        &self.field[self.course.player]
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Signal(Signal { name: Pickup::TAKEN, at, .. }) => {
                let pitch = 1.0 + 0.06 * (self.course.taken % 8) as f32;
                self.field.effects().burst(at, &SPARKS).sound(Sound::new("cell").pitched(pitch));
            }
            Event::Overlap { id, phase: Phase::Enter, .. }
                if matches!(self.field.stack(id), Some(Actor::Beacon))
                    && self.course.check_in(&self.field, id) =>
            {
                machines::light_beacon(&mut self.field, id);
            }
            _ => {}
        }
    }

    fn make_noise(&mut self) {
        let (robot, ticks) = (*self.robot(), self.field.ticks());
        if robot.has(FLYING | THRUSTING) && ticks.is_multiple_of(6) {
            let nozzle = robot.centre() + vec2(if robot.look.flip_x { 8.0 } else { -8.0 }, 14.0);
            self.field.effects().burst(nozzle, &SMOKE).sound(Sound::new("jet").at_volume(0.5));
        } else if robot.has(WALKING) && ticks.is_multiple_of(10) {
            self.field.effects().sound(Sound::new("step").at_volume(0.5));
        }
    }
}

impl Game for Stage {
    fn tick(&mut self, input: &Input) {
        let had_won = self.course.won;
        self.field.tick(input);
        while let Some(event) = self.field.next_event() {
            self.handle(event);
        }
        if let Some(wreck) = self.course.follow(&mut self.field) {
            let robot = self.course.player;
            let effects = self.field.effects().burst(wreck, &SCRAP).shake(5.0).rumble(0, 0.7, 12);
            effects.flash(robot, Color::WHITE, 10).sound("zap");
        }
        self.make_noise();
        self.time = self.time.saturating_add(u32::from(!had_won));
        if self.course.won && !had_won {
            let at = self.robot().centre();
            self.field
                .effects()
                .burst(at, &Particles { count: 60, speed: 3.0, ticks: 50, ..SPARKS })
                .sound("clear");
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        if self.field.scenery().layers.is_empty() {
            canvas.backdrop("factory-wall", -canvas.view_of(&self.field).pos() / 2);
        }
        canvas.field(&self.field);
        hud::draw(self, canvas);
    }

    fn output(&self, output: &mut Output) {
        output.field(&self.field);
    }

    fn view(&self) -> IVec2 {
        VIEW
    }

    fn controls() -> Controls {
        Controls::of([LEFT, RIGHT, UP, REWIND, QUIT])
            .bind_pads(UP, [PadButton::South, PadButton::Up, PadButton::StickUp])
    }

    fn trace(&self) -> impl Serialize {
        let robot = self.robot();
        let Rect { x, y, w, h } = robot.hitbox();
        let [up_flame, side_flame] = self.flames.map(|flame| self.field[flame].look.visible);
        json!({
            "player": {
                "x": x, "y": y, "w": w, "h": h,
                "facing": if robot.look.flip_x { -1 } else { 1 },
                "standing": robot.has(STANDING),
                "up_flame": up_flame,
                "side_flame": side_flame,
                "walking": !robot.look.paused,
                "frame": robot.look.frame(),
            },
            "won": self.course.won,
        })
    }
}

impl Solvable for Stage {
    fn moves(&self) -> &'static [&'static [Action]] {
        &[&[RIGHT], &[LEFT], &[RIGHT, UP], &[LEFT, UP], &[UP], &[]]
    }

    fn is_won(&self) -> bool {
        self.course.won
    }

    fn key(&self) -> impl Serialize {
        let robot = self.robot();
        // Only a piston moves the robot before its own turn, while last tick's flight still counts.
        let has_pistons = matches!(self.field.sprites().next(), Some((_, _, Actor::Piston(_))));
        let surroundings = self.field.surroundings(self.course.player);
        (
            robot.pos,
            robot.fraction(),
            has_pistons && robot.has(FLYING),
            self.course.checkpoint,
            surroundings,
        )
    }

    fn heeds_presses(&self, _: Action) -> bool {
        false
    }

    fn place(&self) -> IVec2 {
        self.robot().pos
    }

    fn pickups(&self) -> &[(Name, IVec2)] {
        self.course.left()
    }
}
