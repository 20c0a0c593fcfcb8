//! Take every coin, then reach the door.

use playfield::prelude::*;

/// Each sprite is a stack of behaviours, which run from left to right.
#[state]
#[derive(Behaviour)]
enum Actor {
    Hero(Keys, Platformer, Animate),
}

/// Picks the clip from what the controller did.
#[state]
struct Animate;

impl Behaviour for Animate {
    fn tick(&mut self, me: &mut Me) {
        let clip = match me.grounded() {
            true if me.orders.x() == 0.0 => "idle",
            true => "run",
            false if me.vel.y < 0.0 => "jump",
            false => "fall",
        };
        me.look.play(clip);
        me.look.flip_x = me.has(Tags::FACING_LEFT);
    }
}

/// The tile for a character of `assets/level.txt`, and its clip in `assets/meadow.json`.
fn tile(kind: &CellKind) -> playfield::Result<(StockTile, Skin)> {
    let clip = match kind.symbol {
        Some('#') => "wall",
        Some('-') => "ledge",
        Some('/') => "slope-right",
        Some('\\') => "slope-left",
        Some('>') => "belt-right",
        Some('<') => "belt-left",
        Some('^') => "spikes",
        Some('*') => "coin",
        Some('E') => "exit",
        _ => return Ok((StockTile::of(kind)?, Skin::default())),
    };
    let (by_neighbours, set_in_wall) = (clip == "wall", clip.starts_with("belt"));
    Ok((StockTile::of(kind)?, Skin { by_neighbours, set_in_wall, ..Skin::new("meadow", clip) }))
}

/// What lasts from one run to the next.
#[state]
#[derive(Default)]
struct Record {
    fewest_ticks: Option<u64>,
}

impl Save for Record {}

type Field = Playfield<Actor, (StockTile, Skin)>;

/// The whole state of the game.
#[state]
pub struct World {
    field: Field,
    course: Course,
    start: playfield::Shared<(Field, Course)>,
    record: Record,
}

impl World {
    pub fn new(setup: &mut Setup) -> playfield::Result<Self> {
        let level = setup.level_or_asset("level.txt")?;
        let mut field = Playfield::with_tiles(setup, &level, tile)?;
        let body = field.start(12, 14).showing(Look::new("hero").playing("idle").offset_by(0, -1));
        let hero = field.spawn(body, Actor::Hero(Keys::default(), Platformer::default(), Animate));
        let course = Course::new(&field, hero);
        let start = playfield::Shared::new((field.clone(), course.clone()));
        Ok(Self { field, course, start, record: setup.save() })
    }
}

impl Game for World {
    fn tick(&mut self, input: &Input) {
        if self.course.won {
            if input.pressed(JUMP) {
                (self.field, self.course) = (*self.start).clone();
            }
            return;
        }
        self.field.tick(input);
        while let Some(event) = self.field.next_event() {
            let Event::Signal(Signal { name, at, .. }) = event else { continue };
            match name {
                Platformer::JUMPED => _ = self.field.effects().sound("jump"),
                Pickup::TAKEN => _ = self.field.effects().burst(at, &Particles::PUFF).sound("coin"),
                _ => {}
            }
        }
        if self.course.follow(&mut self.field).is_some() {
            self.field.effects().shake(3.0).sound("ouch");
        }
        if self.course.won {
            let ticks = self.field.ticks();
            self.record.fewest_ticks = Some(ticks.min(self.record.fewest_ticks.unwrap_or(ticks)));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let scroll = -canvas.view_of(&self.field).x;
        canvas.backdrop("sky", ivec2(scroll / 8, 0));
        canvas.backdrop("hills", ivec2(scroll / 3, 0));
        canvas.field(&self.field);

        let text = TextStyle::new(Color::WHITE).shadowed();
        let (centred, Course { taken, pickups, .. }) = (text.aligned(Align::Centre), &self.course);
        canvas.text(ivec2(6, 6), text, format_args!("Coins {taken}/{pickups}"));
        if let Some(best) = self.record.fewest_ticks.filter(|_| self.course.won) {
            let [time, best] = [self.field.ticks(), best].map(|ticks| ticks as f32 / 60.0);
            canvas.text(ivec2(160, 40), centred.scaled(2), "WELL DONE");
            let times = format_args!("{time:.2} s, best {best:.2} s\nJump to go again");
            canvas.text(ivec2(160, 64), centred, times);
        } else if self.field.ticks() < 240 {
            canvas.controls(ivec2(160, 24), centred);
        }
    }

    fn output(&self, output: &mut Output) {
        output.field(&self.field);
        output.save(&self.record);
    }

    fn controls() -> Controls {
        Controls::of([LEFT, RIGHT, DOWN, JUMP])
    }

    fn trace(&self) -> impl Serialize {
        let player = self.field[self.course.player].hitbox();
        json!({ "player": player, "coins": self.course.taken, "won": self.course.won })
    }
}
