//! Shoot the beetles down, and keep clear of their bullets.

use playfield::prelude::*;

const VIEW: IVec2 = ivec2(320, 360);
const SHIPS: Groups = Groups::custom(0);
const ENEMIES: Groups = Groups::custom(1);
/// Those of `assets/patterns.ron`.
const PATTERNS: [&str; 3] = ["fan", "ring", "spiral"];

/// Each sprite is a stack of behaviours, which run from left to right.
#[state]
#[derive(Behaviour)]
enum Actor {
    Ship(Keys, Glide, KeepInField, Weapon, Health),
    Beetle(Drift, Emitter, RemoveWhenGone, Health),
    Explosion(RemoveWhenFinished),
}

/// What lasts from one run to the next.
#[state]
#[derive(Default)]
struct Record {
    best_score: u32,
}

impl Save for Record {}

/// The whole state of the game.
#[state]
pub struct World {
    field: Playfield<Actor>,
    start: playfield::Shared<Playfield<Actor>>,
    ship: Id,
    shots: BulletKind,
    next_beetle: Timer,
    score: u32,
    record: Record,
}

impl World {
    pub fn new(setup: &mut Setup) -> playfield::Result<Self> {
        let mut field = Playfield::new(setup, Rect::at(IVec2::ZERO, VIEW));
        let hitting = |hits| BulletStyle { hits, ..BulletStyle::default() };
        field.bullets.load(&setup.patterns("patterns.ron")?, hitting(SHIPS))?;
        let shot = BulletStyle { look: Look::new("shot"), ..hitting(ENEMIES) };
        let shots = field.bullets.add_kind(shot);

        let mut body =
            Body::centred(vec2(160.0, 310.0), 8, 8).showing(Look::new("ship").playing("fly"));
        body = body.in_groups(SHIPS).noticing(ENEMIES).fighting(3, 1);
        body.grace = 90;
        let (keys, glide) = (Keys::default(), Glide { speed: 3.0 });
        let gun = Weapon { count: 3, muzzle: vec2(0.0, -16.0), ..Weapon::default() };
        let ship = field.spawn(body, Actor::Ship(keys, glide, KeepInField::Whole, gun, Health));

        let (start, next_beetle) = (playfield::Shared::new(field.clone()), Timer::every(70));
        Ok(Self { field, start, ship, shots, next_beetle, score: 0, record: setup.save() })
    }

    fn spawn_beetle(&mut self) {
        let rng = self.field.rng();
        let (at, pattern) = (vec2(rng.float(30.0..290.0), -8.0), rng.int(0..PATTERNS.len() as i32));
        let body = Body::centred(at, 24, 24).showing(Look::new("beetle").playing("fly"));
        let body = body.moving(vec2(0.0, 0.7)).in_groups(ENEMIES).fighting(12, 1);
        let gun = Emitter::new(PATTERNS[pattern as usize]);
        self.field.spawn(body, Actor::Beetle(Drift, gun, RemoveWhenGone, Health));
    }

    fn explode(&mut self, id: Id) {
        let Some((body, _)) = self.field.remains(id) else { return };
        let body = Body::centred(body.centre(), 2, 2).showing(Look::new("explosion").once());
        self.field.spawn(body, Actor::Explosion(RemoveWhenFinished));
        self.field.effects().shake(2.0).sound("boom");
        self.score += if id == self.ship { 0 } else { 100 };
        self.record.best_score = self.record.best_score.max(self.score);
    }
}

impl Game for World {
    fn tick(&mut self, input: &Input) {
        if self.field.body(self.ship).is_none() && input.pressed(FIRE) {
            (self.field, self.score) = ((*self.start).clone(), 0);
        }
        if self.next_beetle.tick() {
            self.spawn_beetle();
        }
        self.field.tick(input);
        while let Some(event) = self.field.next_event() {
            match event {
                Event::Fired { at, vel, .. } => {
                    self.field.bullets.spawn(self.shots, at, vel);
                    self.field.effects().sound(Sound::new("shot").at_volume(0.2));
                }
                Event::Shot { id, .. } => _ = self.field.effects().flash(id, Color::WHITE, 3),
                Event::Died { id } => self.explode(id),
                _ => {}
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.backdrop("ground", ivec2(0, (canvas.time(self.field.ticks()) / 2.0) as i32));
        canvas.field(&self.field);

        let text = TextStyle::new(Color::WHITE).shadowed();
        let (centred, best) = (text.aligned(Align::Centre), self.record.best_score);
        canvas.text(ivec2(6, 6), text, format_args!("Score {}  Best {best}", self.score));
        if let Some(ship) = self.field.body(self.ship) {
            canvas.bar(Rect::new(264, 6, 50, 8), ship.health as f32 / 3.0, Color::hex(0x7ee06b));
        } else {
            canvas.text(ivec2(160, 150), centred.scaled(3), "GAME OVER");
            canvas.text(ivec2(160, 186), centred, "Fire to fly again");
        }
        if self.field.ticks() < 240 {
            canvas.controls(ivec2(160, 344), centred);
        }
    }

    fn output(&self, output: &mut Output) {
        output.field(&self.field);
        output.save(&self.record);
    }

    fn view(&self) -> IVec2 {
        VIEW
    }

    fn controls() -> Controls {
        Controls::of([LEFT, RIGHT, UP, DOWN, FIRE]).with(FIRE, "fire", [Key::Space, Key::KeyX])
    }

    fn trace(&self) -> impl Serialize {
        json!({ "player": self.field.body(self.ship).map(Body::hitbox), "score": self.score })
    }
}
