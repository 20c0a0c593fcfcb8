//! Several playfields, one at a time.

use crate::stage::*;
use playfield::input::*;
use playfield::level::{CellKind, Level, Role, Site, Terrain};
use playfield::{stock::*, *};

/// A level of walls and pickups whose corner is at `pos` in the world.
fn level(name: &str, pos: IVec2, map: &str) -> Level {
    let rows: Vec<_> = map.split_whitespace().collect();
    let (cell, size) = (IVec2::splat(16), ivec2(rows[0].len() as i32, rows.len() as i32));
    let cells =
        rows.concat().chars().map(|it| ".#*".find(it).expect("a known cell") as u16).collect();
    let kinds =
        [Role::Air, Role::Solid, Role::Pickup].map(|role| CellKind { role, ..CellKind::default() });
    Level {
        name: name.into(),
        area: Rect::at(IVec2::ZERO, cell * size),
        site: Some(Site { pos, ..Site::default() }),
        terrain: Terrain { origin: IVec2::ZERO, cell, size, cells, kinds: kinds.into() },
        ..Level::default()
    }
}

struct World {
    rooms: Rooms<Actor>,
    player: Id,
}

impl World {
    /// The player starts in the first level, with its feet at (26, 32).
    fn new(levels: &[Level]) -> Self {
        let build = |level: &Level| Playfield::from_level(&Kit::default(), level);
        let mut rooms = Rooms::new(levels, build).expect("the levels are sound");
        Self { player: rooms.spawn(person(20, 32), hero(PlatformerTuning::default())), rooms }
    }

    fn hold(&mut self, action: Action, ticks: usize) {
        for _ in 0..ticks {
            self.rooms.tick(&Input::default().then([action]));
            self.player = self.rooms.follow(self.player).unwrap_or(self.player);
        }
    }

    fn place(&self) -> (Name, IVec2) {
        (self.rooms.level_name(), self.rooms[self.player].pos)
    }
}

#[test]
fn walking_into_an_adjoining_room_is_like_walking_on_in_one() {
    for (action, x) in [(RIGHT, 64), (LEFT, -160)] {
        let next = level("next", ivec2(x, -16), ".......... .......... .......... ##########");
        let mut world = World::new(&[level("first", IVec2::ZERO, ".... .... ####"), next]);
        let mut whole = World::new(&[level(
            "whole",
            IVec2::ZERO,
            &format!("{0} {0} {1}", ".".repeat(30), "#".repeat(30)),
        )]);
        whole.rooms[whole.player].pos.x += 200;
        world.hold(action, 60);
        whole.hold(action, 60);
        assert_eq!(world.place(), ("next".into(), whole.place().1 - ivec2(200 + x, -16)));
        assert_eq!(world.rooms.all()[0].sprites().count(), 0);
    }
}

#[test]
fn an_edge_is_shut_where_the_next_room_has_a_wall_or_there_is_none() {
    let next = level("next", ivec2(64, 0), ".... #... ####");
    let mut world = World::new(&[level("first", IVec2::ZERO, ".... .... ####"), next]);
    for (action, x) in [(RIGHT, 52), (LEFT, 0)] {
        world.hold(action, 60);
        assert_eq!(world.place(), ("first".into(), ivec2(x, 18)));
    }
}

#[test]
fn a_fall_goes_on_into_the_room_below() {
    let cellar = level("cellar", ivec2(16, 48), "... ... ###");
    let mut world = World::new(&[level("hall", IVec2::ZERO, ".... .... #.##"), cellar]);
    world.hold(DOWN, 60);
    assert_eq!(world.place(), ("cellar".into(), ivec2(4, 18)));
}

#[test]
fn the_next_rooms_walls_floors_and_edge_stop_a_crossing_at_any_speed() {
    let first = level("first", IVec2::ZERO, ".... .... .... ####");
    for (map, vel, end) in [
        ("...#.... ...#.... ...#.... ########", vec2(90.0, 0.0), ivec2(36, 0)),
        ("...#.... ...#.... ...#.... ########", vec2(500.0, 0.0), ivec2(36, 0)),
        ("........ ........ ........ ########", vec2(500.0, 0.0), ivec2(116, 0)),
        ("........ ######## ........ ########", vec2(90.0, 33.0), ivec2(46, 2)),
    ] {
        let World { mut rooms, .. } =
            World::new(&[first.clone(), level("next", ivec2(64, 0), map)]);
        let fall = Actor::Faller(Fall { gravity: 0.0, top_speed: 500.0 });
        let id = rooms.spawn(person(20, 14).moving(vel), fall);
        rooms.tick(&Input::default());
        let id = rooms.follow(id).expect("it crossed");
        assert_eq!(rooms[id].pos, end, "{map} at {vel}");
    }
}

#[test]
fn a_course_has_the_same_checksum_whatever_its_level_is_called() {
    let [one, other] = ["cave", "mine"].map(|name| {
        let World { rooms, player } = World::new(&[level(name, IVec2::ZERO, "...* .... ####")]);
        checksum(&(&*rooms, Course::new(&rooms, player)))
    });
    assert_eq!(one, other);
}

#[test]
fn a_room_waits_as_it_was_left() {
    let next = level("next", ivec2(64, 0), ".... .... ####");
    let mut world = World::new(&[level("first", IVec2::ZERO, ".... ..*. ####"), next]);
    let cloud = world.rooms.spawn(body(0, 0, 4, 4).moving(vec2(1.0, 0.0)), Actor::Drifter(Drift));
    world.hold(RIGHT, 40);
    let left = checksum(&world.rooms.all()[0]);
    world.hold(RIGHT, 100);
    assert_eq!(checksum(&world.rooms.all()[0]), left);
    world.hold(LEFT, 100);
    assert_eq!((world.place().0, world.rooms.tiles.count(Tags::PICKUP)), ("first".into(), 0));
    assert_eq!(world.rooms[cloud].pos.x as u64, world.rooms.ticks());
}

#[test]
fn a_sprite_is_sent_to_a_room_by_name_with_what_is_attached() {
    let far = Level { start: Some(ivec2(40, 32)), ..level("far", ivec2(900, 0), ".... .... ####") };
    let first = Level { start: Some(IVec2::ZERO), ..level("first", IVec2::ZERO, ".... .... ####") };
    let World { mut rooms, player } = World::new(&[first, far]);
    rooms.spawn(body(0, 0, 4, 4).attached(player, ivec2(0, -9)), Actor::Prop);
    assert_eq!(rooms.send(player, "nowhere", None), None);
    let player = rooms.send(player, "far", None).expect("there is such a room");
    let there: Vec<_> = rooms.sprites().map(|(_, body, _)| (body.pos, body.parent())).collect();
    assert_eq!(there, [(ivec2(34, 18), None), (ivec2(38, 14), Some(player))]);
    assert_eq!(rooms.all()[0].sprites().count(), 0);
}
