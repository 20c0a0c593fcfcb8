//! What a game can add with no change to the robot or the engine.

use playfield::files::text_level;
use playfield::prelude::*;
use robot::{Cell, Director, FLYING, Robot};

/// A new kind of tile: it lets only what flies through, and counts those that it stops.
#[state]
struct Updraught(u32);

impl Tile for Updraught {
    fn refuses(&self, step: &Step) -> bool {
        !step.mover.has(FLYING)
    }

    fn touched(&mut self, _: Dir, _: &mut Touch) {
        self.0 += 1;
    }
}

#[state]
#[derive(Tile)]
enum MoreCells {
    Old(Cell),
    New(Updraught),
}

fn field<B: Behaviour>(stack: B) -> (Playfield<B, MoreCells>, Id) {
    let level = text_level("test", "..U...\n..U...\nP.U...\n######").unwrap();
    let cell = |kind: &CellKind| {
        if kind.symbol == Some('U') {
            Ok(MoreCells::New(Updraught(0)))
        } else {
            Cell::of(kind).map(MoreCells::Old)
        }
    };
    let mut field = Playfield::with_tiles(&Kit::default(), &level, cell).unwrap();
    let robot = field.spawn(Robot::dress(field.start(12, 22)), stack);
    (field, robot)
}

fn hold<B: Behaviour>(field: &mut Playfield<B, MoreCells>, ticks: u32, held: &[Action]) {
    (0..ticks).for_each(|_| field.tick(&Input::default().then(held.iter().copied())));
}

#[test]
fn a_new_kind_of_tile_decides_for_itself() {
    let (mut field, robot) = field((Keys::default(), Director, Robot));
    hold(&mut field, 10, &[RIGHT]);
    assert!(
        field[robot].pos.x == 20
            && matches!(field.tiles.get(ivec2(2, 2)), Some(MoreCells::New(Updraught(4))))
    );
    hold(&mut field, 10, &[RIGHT, UP]);
    assert_eq!(field[robot].pos.x, 50);
}

#[state]
struct Climb;

impl Behaviour for Climb {
    fn tick(&mut self, me: &mut Me) {
        me.orders = me.orders.then([UP]);
    }
}

#[state]
#[derive(Behaviour)]
enum Pilot {
    Player(Keys),
    Automatic(Climb),
}

#[test]
fn a_wrappers_inner_behaviour_is_swapped_in_mid_run() {
    let (mut field, robot) = field((Stunned::new(Pilot::Player(Keys::default())), Robot));
    hold(&mut field, 3, &[RIGHT]);
    field.stack_mut(robot).unwrap().0.inner = Pilot::Automatic(Climb);
    hold(&mut field, 5, &[RIGHT]);
    assert_eq!(field[robot].pos, ivec2(11, 16));
    field.stack_mut(robot).unwrap().0.ticks = 2;
    hold(&mut field, 3, &[RIGHT]);
    assert_eq!(field[robot].pos, ivec2(11, 18));
}
