//! A jet-pack platformer. The robot only tries to move, and each tile decides for itself.

mod robot;
mod tiles;

pub use robot::{Director, FLYING, Flame, ROBOT, Robot, STANDING, THRUSTING, WALKING};
pub use tiles::{Cell, Cross};

use playfield::Assets;
use playfield::prelude::*;

/// The game, ready to run.
pub fn app() -> App<RobotGame> {
    App::new(RobotGame::new).title("Robot").assets(assets())
}

/// Its art and levels.
pub fn assets() -> Assets {
    assets!()
}

/// What a sprite can be.
#[state]
#[derive(Behaviour)]
pub enum Actor {
    /// The robot: a controller, a director and a mover.
    Player(Keys, Director, Robot),
    /// One of its flames.
    Flame(Flame),
}

/// The whole state of the game.
#[state]
pub struct RobotGame {
    /// The level and what is in it.
    pub field: Playfield<Actor, Cell>,
    /// The robot, and how far it has got.
    pub course: Course,
    /// The upward flame and the side flame.
    pub flames: [Id; 2],
}

impl RobotGame {
    /// Starts the chosen level, or else the hangar.
    pub fn new(setup: &mut Setup) -> playfield::Result<Self> {
        let level = setup.level_or_asset("hangar.tmx")?;
        let mut field = Playfield::with_tiles(setup, &level, Cell::of)?;
        field.camera.dead_zone = ivec2(24, 32);
        let body = Robot::dress(field.start(12, 22));
        let robot = field.spawn(body, Actor::Player(Keys::default(), Director, Robot));
        let flames = Flame::both(robot).map(|(body, flame)| field.spawn(body, Actor::Flame(flame)));
        Ok(Self { course: Course::new(&field, robot), field, flames })
    }
}

impl Game for RobotGame {
    fn tick(&mut self, input: &Input) {
        self.field.tick(input);
        self.course.follow(&mut self.field);
    }

    fn draw(&self, canvas: &mut Canvas) {
        if self.field.scenery().layers.is_empty() {
            canvas.backdrop("factory-wall", -canvas.view_of(&self.field).pos() / 2);
        }
        canvas.field(&self.field);

        let (size, text) = (canvas.size(), TextStyle::new(Color::WHITE).shadowed());
        let Course { taken, pickups, won, .. } = self.course;
        if pickups > 0 {
            canvas.sprite(&Look::new("factory").playing("cell"), Rect::new(4, 3, 16, 16));
            canvas.text(ivec2(22, 8), text, format_args!("{taken}/{pickups}"));
        }
        if won {
            canvas.text(
                ivec2(size.x / 2, 40),
                text.scaled(2).aligned(Align::Centre),
                "LEVEL CLEAR",
            );
        } else if self.field.ticks() < 300 {
            let hint = "Left, Right: walk   Up: fly";
            canvas.text(ivec2(size.x - 6, 8), text.aligned(Align::Right), hint);
        }
    }

    fn view(&self) -> IVec2 {
        ivec2(426, 240)
    }

    fn controls() -> Controls {
        Controls::of([LEFT, RIGHT, UP])
    }

    fn trace(&self) -> impl Serialize {
        let robot = &self.field[self.course.player];
        let Rect { x, y, w, h } = robot.hitbox();
        let [up_flame, side_flame] = self.flames.map(|flame| self.field[flame].look.visible);
        serde_json::json!({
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
