//! What the tests share: a cast of stacks, maps drawn as text, and a mirror to run them in.

use playfield::input::{Action, LEFT, RIGHT};
use playfield::{stock::*, *};

pub type Field = Playfield<Actor>;

#[state]
#[derive(Behaviour)]
pub enum Actor {
    Prop,
    Faller(Fall),
    Hero(Keys, Platformer),
    Rover(Keys, TopDown),
    Lift(Path),
    OneWayLift(Path, OneWay),
    Drifter(Drift),
    OneWayDrifter(Drift, OneWay),
    Mortal(Health),
    MortalFaller(Fall, Health),
}

pub fn faller() -> Actor {
    Actor::Faller(Fall::default())
}

pub fn hero(tuning: PlatformerTuning) -> Actor {
    Actor::Hero(Keys::default(), Platformer::new(tuning))
}

pub fn body(x: i32, y: i32, w: i32, h: i32) -> Body {
    Body::new(Rect::new(x, y, w, h))
}

/// A player of 12 by 14 with its left side at `x` and its feet at `feet`.
pub fn person(x: i32, feet: i32) -> Body {
    body(x, feet - 14, 12, 14).mover().tagged(Tags::PLAYER)
}

/// A pushable solid of 16 by 16.
pub fn crate_at(x: i32, feet: i32) -> Body {
    body(x, feet - 16, 16, 16).solid().mover().tagged(Tags::PUSHABLE)
}

/// A field with no tiles and no walls.
pub fn open_field<B: Behaviour>(kit: &Kit) -> Playfield<B> {
    Playfield::new(kit, Rect::new(0, 0, 320, 180))
}

pub fn run<B: Behaviour, T: Tile>(field: &mut Playfield<B, T>, ticks: usize) {
    (0..ticks).for_each(|_| field.tick(&Input::default()));
}

/// The tile that a character of a test's map stands for.
pub fn tile(symbol: char) -> StockTile {
    let (full, floor) = (Shape::Full, |left, right| Shape::Floor { left, right });
    match symbol {
        '.' => StockTile::Air,
        '#' => StockTile::Wall(full),
        '_' => StockTile::Wall(Shape::Part(Rect::new(0, 8, 16, 8))),
        '-' => StockTile::Ledge(full, OneWay),
        '/' => StockTile::Wall(floor(0, 16)),
        '`' => StockTile::Wall(floor(16, 0)),
        'a' => StockTile::Wall(floor(0, 8)),
        'b' => StockTile::Wall(floor(8, 16)),
        'r' => StockTile::Ledge(floor(0, 16), OneWay),
        'c' => StockTile::Ledge(floor(0, 8), OneWay),
        'd' => StockTile::Ledge(floor(8, 16), OneWay),
        'v' => StockTile::Wall(Shape::Ceiling { left: 0, right: 16 }),
        '>' => StockTile::Belt(full, Conveyor { speed: 1.0 }),
        '<' => StockTile::Belt(full, Conveyor { speed: -1.0 }),
        'H' => StockTile::Ladder(Ladder),
        '~' => StockTile::Ice(full, Ice::default()),
        'S' => StockTile::Spring(full, Spring::default()),
        '^' => StockTile::Spikes(full, Passable, Hazard { damage: 1 }),
        'C' => StockTile::Crumbling(full, Crumbling::new(10, Some(40))),
        'B' => StockTile::Breakable(full, Breakable { hits: 2 }),
        '*' => StockTile::Pickup(Pickup::default()),
        'E' => StockTile::Exit(Exit),
        _ => panic!("no tile is drawn as {symbol:?}"),
    }
}

/// The mirror image of a tile in a cell that is `width` wide.
pub fn flipped(tile: StockTile, width: i32) -> StockTile {
    let flip = |shape| match shape {
        Shape::Part(part) => Shape::Part(Rect { x: width - part.right(), ..part }),
        Shape::Floor { left, right } => Shape::Floor { left: right, right: left },
        Shape::Ceiling { left, right } => Shape::Ceiling { left: right, right: left },
        shape => shape,
    };
    match tile {
        StockTile::Wall(shape) => StockTile::Wall(flip(shape)),
        StockTile::Ledge(shape, _) => StockTile::Ledge(flip(shape), OneWay),
        StockTile::Belt(shape, belt) => {
            StockTile::Belt(flip(shape), Conveyor { speed: -belt.speed })
        }
        tile => tile,
    }
}

/// The stage of a map drawn as text, and then its mirror image.
pub fn stages(map: &str) -> impl Iterator<Item = Stage> + use<> {
    let rows: Vec<_> = map.split_whitespace().collect();
    assert!(rows.iter().all(|row| row.len() == rows[0].len()), "the map is ragged");
    let size = ivec2(rows[0].len() as i32, rows.len() as i32);
    let tiles: Vec<_> = rows.concat().chars().map(tile).collect();
    [false, true].into_iter().map(move |mirrored| {
        // A failing test's output then says which run failed.
        println!("mirrored: {mirrored}");
        Stage::new(IVec2::splat(16), size, &tiles, mirrored)
    })
}

/// Stages `wide` cells across, with `rows` of air over a floor of `symbol`.
pub fn floors(symbol: &str, wide: usize, rows: usize) -> impl Iterator<Item = Stage> + use<> {
    stages(&((".".repeat(wide) + "\n").repeat(rows) + &symbol.repeat(wide)))
}

/// A field that may be mirrored. Its methods take and give what the unmirrored one would.
#[derive(Clone)]
pub struct Stage {
    pub field: Field,
    /// The events of all ticks so far.
    pub log: Vec<Event>,
    mirrored: bool,
    input: Input,
}

impl Stage {
    pub fn new(cell: IVec2, size: IVec2, tiles: &[StockTile], mirrored: bool) -> Self {
        let kinds = tiles.iter().map(|&tile| if mirrored { flipped(tile, cell.x) } else { tile });
        let column = |x| if mirrored { size.x - 1 - x } else { x };
        let index = |at: IVec2| (at.y * size.x + column(at.x)) as usize;
        let map = TileMap::from_fn(cell, size, kinds.collect(), index);
        let field = Playfield::on_map(&Kit::default(), map);
        Self { field, log: Vec::new(), mirrored, input: Input::default() }
    }

    pub fn vec(&self, vec: Vec2) -> Vec2 {
        if self.mirrored { vec.with_x(-vec.x) } else { vec }
    }

    pub fn dir(&self, dir: Dir) -> Dir {
        if self.mirrored && dir.axis() == 0 { dir.opposite() } else { dir }
    }

    pub fn cell(&self, x: i32, y: i32) -> IVec2 {
        ivec2(if self.mirrored { self.field.tiles.size().x - 1 - x } else { x }, y)
    }

    pub fn area(&self, rect: Rect) -> Rect {
        if self.mirrored { Rect { x: self.field.area().w - rect.right(), ..rect } } else { rect }
    }

    /// A path to `(x, y)` from the start, and back.
    pub fn path(&self, x: i32, y: i32, speed: f32) -> Path {
        Path::back_and_forth([self.vec(ivec2(x, y).as_vec2()).as_ivec2()], speed)
    }

    pub fn spawn(&mut self, mut body: Body, actor: Actor) -> Id {
        (body.pos, body.vel) = (self.area(body.hitbox()).pos(), self.vec(body.vel));
        body.tags.set(Tags::FACING_LEFT, self.mirrored);
        self.field.spawn(body, actor)
    }

    pub fn rect(&self, id: Id) -> Rect {
        self.area(self.field[id].hitbox())
    }

    pub fn feet(&self, id: Id) -> i32 {
        self.rect(id).bottom()
    }

    pub fn vel(&self, id: Id) -> Vec2 {
        self.vec(self.field[id].vel)
    }

    pub fn set_vel(&mut self, id: Id, x: f32, y: f32) {
        self.field[id].vel = self.vec(vec2(x, y));
    }

    pub fn grounded(&self, id: Id) -> bool {
        self.field.scene().touching(id, Dir::Down).is_some()
    }

    pub fn act<R>(&mut self, id: Id, act: impl FnOnce(&mut Me) -> R) -> R {
        self.field.act(id, act).expect("the sprite is there")
    }

    pub fn move_by(&mut self, id: Id, x: f32, y: f32) -> Stops {
        let delta = self.vec(vec2(x, y));
        self.act(id, |me| me.move_by(delta))
    }

    /// Runs `ticks` with just these actions held.
    pub fn hold(&mut self, actions: &[Action], ticks: usize) {
        let (left, right) = (self.dir(Dir::Left).into(), self.dir(Dir::Right).into());
        let turned = actions.iter().map(|&action| match action {
            LEFT => left,
            RIGHT => right,
            action => action,
        });
        for _ in 0..ticks {
            self.input = self.input.then(turned.clone());
            self.field.tick(&self.input);
            self.log.extend(self.field.events());
        }
    }

    pub fn wait(&mut self, ticks: usize) {
        self.hold(&[], ticks);
    }

    /// Holds `actions` until `done`, and says how many ticks that took.
    #[track_caller]
    pub fn until(&mut self, actions: &[Action], done: impl Fn(&Self) -> bool) -> usize {
        let ticks = (1..=1000).find(|_| {
            self.hold(actions, 1);
            done(self)
        });
        ticks.expect("it happens within 1,000 ticks")
    }

    /// The sprite's hitbox after each of `ticks` with `actions` held.
    pub fn trace(&mut self, id: Id, actions: &[Action], ticks: usize) -> Vec<Rect> {
        let tick = |_| {
            self.hold(actions, 1);
            self.rect(id)
        };
        (0..ticks).map(tick).collect()
    }

    /// The highest that the sprite's feet get in `ticks` with `actions` held.
    pub fn peak(&mut self, id: Id, actions: &[Action], ticks: usize) -> i32 {
        self.trace(id, actions, ticks).into_iter().map(Rect::bottom).min().expect("it ran")
    }

    pub fn signals(&self, name: Name) -> usize {
        self.log
            .iter()
            .filter(|event| matches!(event, Event::Signal(it) if it.name == name))
            .count()
    }

    pub fn landings(&self) -> usize {
        self.log.iter().filter(|event| matches!(event, Event::Landed { .. })).count()
    }

    pub fn crushes(&self) -> Vec<Event> {
        self.log.iter().copied().filter(|event| matches!(event, Event::Crushed { .. })).collect()
    }
}
