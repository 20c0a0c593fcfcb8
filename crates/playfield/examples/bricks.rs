//! A whole brick-breaker: a paddle on keys and mouse, bricks that take hits, lives and a score.

use playfield::prelude::*;

/// A digit is a brick that takes so many hits, and `+` is one that frees another ball.
const WALL: &str = "
####################
####################
#..................#
#..................#
#...3..........3...#
#..222...33...222..#
#.11+11.2222.11+11.#
#..111.11++11.111..#
#...1...1111...1...#
#........11........#";
const COURT: Rect = Rect::new(16, 16, 288, 164);

const BALLS: Groups = Groups::custom(0);
const PADDLES: Groups = Groups::custom(1);
const BRICK: Tags = Tags::custom(0);
const CRACKED: Name = Name::new("cracked");
const FREED: Name = Name::new("freed");

const GOLD: Color = Color::hex(0xffc14f);
const COLORS: [Color; 3] = [Color::hex(0x5fdde0), GOLD, Color::hex(0xe8444f)];
const CHIPS: Particles = Particles { count: 14, gravity: 0.12, ticks: 40, ..Particles::PUFF };
const TRAIL: Particles =
    Particles { count: 1, speed: 0.2, ticks: 16, color: COLORS[0], ..Particles::PUFF };

#[state]
struct Brick {
    hits: u8,
    holds_ball: bool,
}

impl Tile for Brick {
    fn shape(&self) -> Shape {
        if self.hits == 0 { Shape::Empty } else { Shape::Full }
    }

    fn tags(&self) -> Tags {
        if self.hits == 0 { Tags::NONE } else { BRICK }
    }

    fn touched(&mut self, _: Dir, touch: &mut Touch) {
        let Some(hits) = self.hits.checked_sub(1) else { return };
        self.hits = hits;
        let chips = Particles { color: COLORS[usize::from(hits)], ..CHIPS };
        let (at, pitch) = (touch.rect().centre(), 1.0 - 0.2 * f32::from(hits));
        touch.effects().burst(at, &chips).sound(Sound::new("crack").pitched(pitch)).shake(1.0);
        touch.signal(if self.holds_ball { FREED } else { CRACKED });
    }

    fn look(&self) -> TileLook {
        match (self.hits, self.holds_ball) {
            (0, _) => TileLook::default(),
            (_, true) => Skin::new("tiles", "cage").look(),
            (hits, _) => Skin::new("tiles", ["one", "two", "three"][usize::from(hits) - 1]).look(),
        }
    }
}

#[state]
#[derive(Tile)]
enum Cell {
    Air,
    Frame(Solid, Skin),
    Brick(Brick),
}

fn cell(symbol: char) -> Cell {
    match symbol {
        '#' => Cell::Frame(Solid, Skin::new("tiles", "frame").by_neighbours()),
        '+' => Cell::Brick(Brick { hits: 1, holds_ball: true }),
        '1'..='3' => Cell::Brick(Brick { hits: symbol as u8 - b'0', holds_ball: false }),
        _ => Cell::Air,
    }
}

#[state]
#[derive(Default)]
struct Paddle {
    pointer: IVec2,
}

impl Behaviour for Paddle {
    fn tick(&mut self, me: &mut Me) {
        // A mouse at rest leaves the paddle to the keys.
        let pointer = me.mouse().screen;
        if std::mem::replace(&mut self.pointer, pointer) != pointer {
            me.pos.x = pointer.x - me.size().x / 2;
        }
        me.glide(vec2(4.0 * me.pad(0).steer().x, 0.0));
        me.keep_within(COURT);
    }
}

#[state]
struct Ball;

impl Behaviour for Ball {
    fn tick(&mut self, me: &mut Me) {
        // Until it is served, it rides on the paddle.
        if me.parent().is_none() {
            let at = me.centre();
            me.effects().burst(at, &TRAIL);
            me.bounce(1.0);
        } else if me.pad(0).pressed(JUMP) || me.pad(0).pressed(CLICK) {
            me.detach();
            me.effects().sound("bounce");
        }
        if me.pos.y > COURT.bottom() {
            me.die();
        }
    }

    /// The further from the paddle's middle it lands, the flatter it leaves.
    fn react(&mut self, me: &mut Me, event: &Event) {
        if let Event::Overlap { other, phase: Phase::Enter, .. } = *event
            && let Some(&paddle) = me.other(other).filter(|_| me.vel.y > 0.0)
        {
            let off_centre = (me.centre().x - paddle.centre().x) / paddle.size().x as f32;
            let speed = (me.vel.length() + 0.08).min(4.0);
            me.vel = (Angle::UP + Angle::degrees(110.0 * off_centre)).unit() * speed;
            me.effects().sound("bounce").flash(other, Color::WHITE, 4);
        }
    }
}

#[state]
#[derive(Behaviour)]
enum Actor {
    Paddle(Paddle),
    Ball(Ball),
}

#[state]
pub(crate) struct Bricks {
    field: Playfield<Actor, Cell>,
    /// The wall as it was at the start, to play again.
    fresh: TileMap<Cell>,
    paddle: Id,
    lives: u8,
    score: u32,
}

fn new_game(setup: &mut Setup) -> playfield::Result<Bricks> {
    // The frame goes on below the view, so that a ball can fall out of sight.
    let text = WALL.to_owned() + &"\n#..................#".repeat(15);
    let fresh = TileMap::from_text(ivec2(16, 8), &text, cell);
    let mut field = Playfield::on_map(setup, fresh.clone());
    field.camera.look_at(ivec2(160, 90));
    let body = field.body_of("paddle", vec2(160.0, 168.0)).in_groups(PADDLES);
    let paddle = field.spawn(body, Actor::Paddle(Paddle::default()));
    let mut game = Bricks { field, fresh, paddle, lives: 3, score: 0 };
    game.serve();
    Ok(game)
}

impl Bricks {
    fn ball(&self, at: Vec2) -> Body {
        self.field.body_of("ball", at).moving(vec2(1.0, -2.2)).in_groups(BALLS).noticing(PADDLES)
    }

    fn serve(&mut self) {
        let ball = self.ball(Vec2::ZERO).attached(self.paddle, ivec2(0, -7));
        self.field.spawn(ball, Actor::Ball(Ball));
    }

    fn balls(&self) -> impl Iterator<Item = Id> + use<> {
        self.field.scene().sprites_in(self.field.area(), BALLS)
    }

    fn is_won(&self) -> bool {
        self.field.tiles.count(BRICK) == 0
    }

    fn is_over(&self) -> bool {
        self.lives == 0 || self.is_won()
    }
}

impl Game for Bricks {
    fn tick(&mut self, input: &Input) {
        let was_over = self.is_over();
        self.field.tick(input);
        if was_over {
            if input.pressed(CONFIRM) || input.pressed(CLICK) {
                (self.field.tiles, self.lives, self.score) = (self.fresh.clone(), 3, 0);
                self.serve();
            }
            return;
        }
        while let Some(event) = self.field.next_event() {
            match event {
                Event::Signal(Signal { name: CRACKED, .. }) => self.score += 10,
                Event::Signal(Signal { name: FREED, at, .. }) => {
                    self.field.spawn(self.ball(at), Actor::Ball(Ball));
                    self.score += 50;
                }
                _ => {}
            }
        }
        if self.is_won() {
            self.balls().for_each(|ball| _ = self.field.remove(ball));
            let confetti = Particles { count: 150, speed: 5.0, ticks: 90, color: GOLD, ..CHIPS };
            self.field.effects().sound("win").burst(COURT.centre(), &confetti);
        } else if self.balls().next().is_none() {
            self.field.effects().sound("lose").shake(4.0);
            self.lives -= 1;
            if self.lives > 0 {
                self.serve();
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.picture("night", IVec2::ZERO);
        canvas.field(&self.field);
        let style = TextStyle::new(Color::WHITE).shadowed();
        canvas.text(ivec2(18, 2), style, format_args!("SCORE {:04}", self.score));
        (0..self.lives).for_each(|life| canvas.picture("ball", ivec2(296 - 9 * life as i32, 4)));
        let style = style.aligned(Align::Centre);
        if self.is_over() {
            let verdict = if self.is_won() { "All clear!" } else { "Game over" };
            canvas.text(ivec2(160, 92), style.colored(GOLD).scaled(2), verdict);
            canvas.text(ivec2(160, 116), style, "Enter or a click plays again");
        } else if self.balls().any(|ball| self.field[ball].parent().is_some()) {
            canvas.text(ivec2(160, 116), style, "Space or a click serves");
        }
    }

    fn output(&self, output: &mut Output) {
        output.field(&self.field);
    }

    fn controls() -> Controls {
        Controls::of([LEFT, RIGHT]).with(JUMP, "serve", [Key::Space])
    }

    fn trace(&self) -> impl Serialize {
        json!({ "won": self.is_won(), "lives": self.lives, "score": self.score })
    }
}

pub(crate) fn app() -> App<Bricks> {
    App::new(new_game).title("Bricks").assets(assets!("examples/assets/bricks"))
}

fn main() -> playfield::Result<()> {
    app().run()
}
