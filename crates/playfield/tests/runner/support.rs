use playfield::prelude::*;
use playfield::{Flags, Result, Script, Value};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// A game that keeps all the input that it gets.
#[state]
#[derive(Default)]
pub struct Log(pub Vec<Input>);

impl Game for Log {
    fn tick(&mut self, input: &Input) {
        self.0.push(*input);
    }

    fn draw(&self, _: &mut Canvas) {}

    fn trace(&self) -> impl Serialize {
        self.0.last()
    }
}

pub fn log() -> App<Log> {
    App::new(|_| Ok(Log::default())).title("Log")
}

const TARGETS: Groups = Groups::custom(0);
const YARD: &str = "
..............
..*.....---...
P...B.....%%..
####>>>#~~##S#";

#[state]
#[derive(Behaviour)]
pub enum Actor {
    Hero(Keys, Platformer),
    Crate(Fall),
    Spark(Drift, RemoveWhenGone),
}

/// A game with sprites that come and go, bullets, tiles that change, random numbers and sounds.
#[state]
pub struct Yard {
    pub field: Playfield<Actor>,
    pub hero: Id,
    shots: BulletKind,
}

impl Game for Yard {
    fn tick(&mut self, input: &Input) {
        self.field.tick(input);
        if input.pressed(FIRE) {
            let at = self.field[self.hero].centre();
            for _ in 0..5 {
                let vel = self.field.rng().angle().unit() * 3.0;
                self.field.bullets.spawn(self.shots, at, vel);
                let spark = Body::centred(at, 4, 4).moving(-vel).noticing(TARGETS);
                self.field.spawn(spark, Actor::Spark(Drift, RemoveWhenGone));
            }
            self.field.effects().sound("shot");
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.field(&self.field);
    }

    fn output(&self, output: &mut Output) {
        output.field(&self.field);
    }

    fn controls() -> Controls {
        Controls::of([LEFT, RIGHT, DOWN, JUMP, FIRE, REWIND])
    }

    fn trace(&self) -> impl Serialize {
        self.field[self.hero].hitbox()
    }
}

pub fn yard() -> App<Yard> {
    App::new(|setup| {
        let level = setup.level_or(YARD)?;
        let mut field = Playfield::from_level(setup, &level)?;
        let hero =
            field.spawn(field.start(12, 14), Actor::Hero(Keys::default(), Platformer::default()));
        for i in 0..4 {
            let body = Body::new(Rect::new(90 + 9 * (i % 2), 9 * i, 8, 8))
                .solid()
                .mover()
                .tagged(Tags::PUSHABLE);
            field.spawn(body.in_groups(TARGETS), Actor::Crate(Fall::default()));
        }
        let style = BulletStyle {
            hits: TARGETS,
            walls: Walls::Bounce,
            lifetime: Some(70),
            ..Default::default()
        };
        Ok(Yard { shots: field.bullets.add_kind(style), field, hero })
    })
    .title("Yard")
}

/// So many ticks of input that changes every `period`, for so many players.
pub fn busy_input(ticks: u64, period: u64, players: usize) -> Script {
    let (mut rng, mut input) = (Rng::new(5), Input::default());
    let change = |turn: u64| {
        let pad = &mut input.pads[turn as usize % players];
        *pad = pad.then([LEFT, RIGHT, JUMP, FIRE].into_iter().filter(|_| rng.chance(0.4)));
        (period, input)
    };
    (0..ticks / period).map(change).collect()
}

pub struct Folder(pub TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), bytes).unwrap();
        self.path(name).display().to_string()
    }

    /// Runs headless, and returns the trace.
    pub fn run<G: Game>(
        &self,
        app: App<G>,
        flags: Flags,
        script: Option<Script>,
    ) -> Result<Vec<Value>> {
        app.run_script(
            &Flags { headless: true, trace: Some(self.path("trace")), ..flags },
            script,
        )?;
        Ok(read(self.path("trace"))
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect())
    }
}

pub fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(path).unwrap()
}

pub fn script<G: Game>(text: &str) -> Option<Script> {
    Some(Script::parse(text, &G::controls()).unwrap())
}

#[track_caller]
pub fn assert_fails<T>(result: Result<T>, parts: &[&str]) {
    let message = result.err().expect("it should fail").to_string();
    assert!(parts.iter().all(|part| message.contains(part)), "{message:?} should hold {parts:?}");
}
