//! A whole top-down game: three rooms, keys and doors, a sword, monsters and a crown to win.

use playfield::prelude::*;

const MAP: &str = "
####t##########t########t#####tt#####t######t###t##t###t####
#..................##..................##..................#
#..o.....s......k..##..b...~~~~~~....s.##...o..........o...#
#..................##......~~~~~~......##..................#
#.......~~~~.......##......o.~~.o......##..................#
#.P.....~~~~.......D...................D.............W.....#
#..................##......o.~~.o......##..................#
#..o..........s.o..##......~~~~~~...b..##...o..........o...#
#..................##.h..s.~~~~~~....k.##..................#
############################################################";
const ROOM_WIDTH: f32 = 320.0;

const HEROES: Groups = Groups::custom(0);
const MONSTERS: Groups = Groups::custom(1);
const SWORDS: Groups = Groups::custom(2);
const HAS_KEY: Tags = Tags::custom(0);
const FLYING: Tags = Tags::custom(1);

const GOLD: Color = Color::hex(0xffc14f);
const INK: Color = Color::hex(0x14101f);
const SPARKS: Particles = Particles { count: 24, color: GOLD, ..Particles::PUFF };

#[state]
struct Water;

impl Tile for Water {
    fn refuses(&self, step: &Step) -> bool {
        !step.mover.has(FLYING | Tags::BULLET)
    }
}

#[state]
struct Door {
    open: bool,
}

impl Tile for Door {
    fn refuses(&self, step: &Step) -> bool {
        !(self.open && step.mover.has(Tags::PLAYER))
    }

    fn touched(&mut self, _: Dir, touch: &mut Touch) {
        if !self.open && touch.mover().has(HAS_KEY) {
            self.open = true;
            touch.mover().tags.set(HAS_KEY, false);
            let at = touch.rect().centre();
            touch.effects().sound("door").burst(at, &SPARKS).shake(2.0);
        }
    }

    fn look(&self) -> TileLook {
        Skin::new("tiles", if self.open { "doorway" } else { "door" }).look()
    }
}

#[state]
#[derive(Tile)]
enum Cell {
    Floor,
    Wall(Solid, Skin),
    Water(Water, Skin),
    Door(Door),
}

fn cell(kind: &CellKind) -> playfield::Result<Cell> {
    Ok(match kind.symbol {
        Some('#') => Cell::Wall(Solid, Skin::new("tiles", "wall").by_neighbours()),
        Some('t') => Cell::Wall(Solid, Skin::new("tiles", "torch").with_phase(1)),
        Some('o') => Cell::Wall(Solid, Skin::new("tiles", "pillar")),
        Some('~') => Cell::Water(Water, Skin::new("tiles", "water")),
        Some('D') => Cell::Door(Door { open: false }),
        _ => Cell::Floor,
    })
}

/// Turns the picture and the sword the way that it walks.
#[state]
struct Knight(Weapon);

impl Behaviour for Knight {
    fn tick(&mut self, me: &mut Me) {
        let heading = Dir::of(me.orders.xy());
        if let Some(dir) = heading {
            me.look.play(["left", "right", "up", "down"][dir as usize]);
            self.0.aim = dir.angle();
        }
        me.look.paused = heading.is_none();
        me.look.visible = me.invulnerable % 8 < 6;
        self.0.tick(me);
    }
}

/// Gives the orders that a player would, to walk at a hero who is near.
#[state]
struct Chase;

impl Behaviour for Chase {
    fn tick(&mut self, me: &mut Me) {
        let hero = me.scene().nearest(me.centre(), HEROES).and_then(|id| me.other(id));
        let gap = hero.map(|hero| hero.centre() - me.centre()).filter(|gap| gap.length() < 110.0);
        let is_nearer = |dir: &Dir| gap.is_some_and(|gap| gap.dot(dir.unit().as_vec2()) > 2.0);
        me.orders = me.orders.then(Dir::ALL.into_iter().filter(is_nearer).map(Action::from));
    }
}

#[state]
#[derive(Behaviour)]
enum Actor {
    Hero(Keys, TopDown, Knight, Flinch),
    Monster(Chase, TopDown, Flinch),
    Wraith(Chase, TopDown, Emitter, Flinch),
    Slash(RemoveWhenFinished),
    Key,
    Heart,
    Crown,
}

type Field = Playfield<Actor, Cell>;

fn place(field: &mut Field, symbol: char, at: Vec2) -> Option<Id> {
    let body = |sheet| Body::centred(at, 12, 12).showing(Look::new(sheet));
    let loot = |sheet| body(sheet).noticing(HEROES).on_layer(-1);
    let monster = |sheet, health| {
        body(sheet).in_groups(MONSTERS).noticing(SWORDS).fighting(health, 1).with_grace(14)
    };
    let walk =
        |speed| TopDown { speed, ticks_to_speed: 2.0, ticks_to_stop: 2.0, ..Default::default() };
    let (flinch, rings) = (Flinch::new("hit", 3.0), Emitter::new("rings"));
    let (body, actor) = match symbol {
        's' => (monster("slime", 2), Actor::Monster(Chase, walk(0.5), flinch)),
        'b' => (monster("bat", 1).tagged(FLYING), Actor::Monster(Chase, walk(1.0), flinch)),
        'W' => (monster("wraith", 6), Actor::Wraith(Chase, walk(0.6), rings, flinch)),
        'k' => (loot("key"), Actor::Key),
        'h' => (loot("heart"), Actor::Heart),
        'c' => (loot("crown"), Actor::Crown),
        _ => return None,
    };
    Some(field.spawn(body, actor))
}

#[state]
pub(crate) struct Dungeon {
    field: Field,
    /// The field as it was at the start, to play again.
    fresh: Field,
    hero: Id,
    won: bool,
}

fn new_game(setup: &mut Setup) -> playfield::Result<Dungeon> {
    let level = setup.level_or(MAP)?;
    let mut field = Playfield::with_tiles(setup, &level, cell)?;
    let rings = Pattern::shot("orb", 1.0).ring(8).aimed().then_wait(100).forever();
    let patterns = Patterns::default().bullet("orb", BulletSpec::default()).pattern("rings", rings);
    let orb = BulletStyle { look: Look::new("orb"), hits: HEROES, ..Default::default() };
    field.bullets.load(&patterns, BulletStyle { walls: Walls::Stop, ..orb })?;
    for (symbol, rect) in level.symbols() {
        place(&mut field, symbol, rect.centre());
    }
    let look = Look::new("knight").playing("right").offset_by(0, -3);
    let body = field.start(10, 10).showing(look).in_groups(HEROES).noticing(MONSTERS);
    let sword = Weapon { charge_time: 18.0, speed: 13.0, aim: Angle::ZERO, ..Default::default() };
    let (keys, flinch) = (Keys::default(), Flinch::new("ouch", 4.0));
    let stack = Actor::Hero(keys, TopDown::default(), Knight(sword), flinch);
    let hero = field.spawn(body.fighting(4, 0).with_grace(60), stack);
    field.camera.bounds = None;
    field.camera.look_at(ivec2(160, 70));
    Ok(Dungeon { fresh: field.clone(), field, hero, won: false })
}

impl Dungeon {
    fn handle(&mut self, event: Event) -> Option<()> {
        let field = &mut self.field;
        match event {
            Event::Fired { by, at, vel, .. } => {
                let mut slash = Body::centred(at, 20, 20).showing(Look::new("slash").once());
                slash.look.angle = Angle::of(vel);
                let slash = slash.in_groups(SWORDS).fighting(1, 1).attached(by, vel.as_ivec2());
                field.spawn(slash, Actor::Slash(RemoveWhenFinished));
                field.effects().sound("swing");
            }
            Event::Died { id } => {
                let (body, actor) = field.remains(id)?;
                let at = body.centre();
                if let Actor::Wraith(..) = actor {
                    place(field, 'c', at);
                    field.bullets.clear_area(field.area(), HEROES, None);
                }
                field.effects().sound("die").burst(at, &SPARKS).shake(3.0);
                field.freeze(4);
            }
            Event::Overlap { id, other: hero, phase: Phase::Enter } => {
                match field.stack(id)? {
                    Actor::Key => field.body_mut(hero)?.tags |= HAS_KEY,
                    Actor::Heart => field.body_mut(hero)?.health += 1,
                    Actor::Crown => self.won = true,
                    _ => return None,
                }
                let at = field[id].centre();
                field.effects().sound(if self.won { "win" } else { "take" }).burst(at, &SPARKS);
                field.remove(id);
            }
            _ => {}
        }
        Some(())
    }

    fn is_over(&self) -> bool {
        self.won || self.field.body(self.hero).is_none()
    }
}

impl Game for Dungeon {
    fn tick(&mut self, input: &Input) {
        if self.is_over() && input.pressed(CONFIRM) {
            (self.field, self.won) = (self.fresh.clone(), false);
        }
        self.field.tick(input);
        while let Some(event) = self.field.next_event() {
            self.handle(event);
        }
        if let Some(hero) = self.field.body(self.hero) {
            let middle = ((hero.centre().x / ROOM_WIDTH).floor() + 0.5) * ROOM_WIDTH;
            self.field.camera.pan_to(ivec2(middle as i32, 70), 10);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.backdrop("floor", -canvas.view_of(&self.field).pos());
        canvas.field(&self.field);
        canvas.rect(Rect::new(0, 0, 320, 20), INK);
        canvas.text(
            ivec2(314, 5),
            TextStyle::new(GOLD).aligned(Align::Right),
            "X swings the sword",
        );
        if let Some(hero) = self.field.body(self.hero) {
            (0..hero.health).for_each(|heart| canvas.picture("heart", ivec2(2 + 12 * heart, 2)));
            if hero.has(HAS_KEY) {
                canvas.picture("key", ivec2(80, 2));
            }
        }
        if self.is_over() {
            let style = TextStyle::new(Color::WHITE).aligned(Align::Centre);
            let verdict = if self.won { "The crown is yours" } else { "You have fallen" };
            canvas.rect(Rect::new(0, 32, 320, 44), INK.with_alpha(220));
            canvas.text(ivec2(160, 37), style.colored(GOLD).scaled(2), verdict);
            canvas.text(ivec2(160, 61), style, "Enter plays again");
        }
    }

    fn output(&self, output: &mut Output) {
        output.field(&self.field);
    }

    fn trace(&self) -> impl Serialize {
        json!({ "won": self.won, "health": self.field.body(self.hero).map(|hero| hero.health) })
    }
}

pub(crate) fn app() -> App<Dungeon> {
    App::new(new_game).title("Dungeon").assets(assets!("examples/assets/dungeon"))
}

fn main() -> playfield::Result<()> {
    app().run()
}
