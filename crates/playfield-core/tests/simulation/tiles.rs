//! The stock tiles, and tiles that change.

use crate::stage::*;
use playfield::input::*;
use playfield::{stock::*, *};

#[test]
fn a_belt_carries_an_idle_body_once_across_its_joints() {
    for mut stage in floors(">", 8, 2) {
        let id = stage.spawn(person(3, 32), faller());
        stage.wait(60);
        assert_eq!(stage.rect(id).x, 63);
    }
}

#[test]
fn walking_against_a_belt_at_its_speed_goes_nowhere() {
    for mut stage in floors(">", 8, 2) {
        let id = stage.spawn(person(42, 32).moving(vec2(-1.0, 0.0)), faller());
        assert!(stage.trace(id, &[], 60).iter().all(|rect| rect.x == 42));
    }
}

#[test]
fn a_jump_from_a_belt_is_like_any_other() {
    let jump = |mut stage: Stage| {
        let id = stage.spawn(person(3, 96), hero(PlatformerTuning::default()));
        stage.wait(5);
        stage.trace(id, &[JUMP], 50).iter().map(|rect| rect.y).collect::<Vec<_>>()
    };
    for (belt, plain) in floors(">", 8, 6).map(jump).zip(floors("#", 8, 6).map(jump)) {
        assert_eq!(belt, plain);
        assert!(belt[20] < belt[0]);
    }
}

#[test]
fn the_side_and_underside_of_a_belt_do_not_push() {
    for mut stage in stages(".... ..<. .... ....") {
        let beside = stage.spawn(person(20, 30), Actor::Prop);
        let under = stage.spawn(person(34, 46), Actor::Prop);
        assert!(stage.move_by(beside, 1.0, 1.0).x.is_some());
        assert!(stage.move_by(under, 0.0, -1.0).y.is_some());
        assert_eq!((stage.rect(beside).x, stage.rect(under).x), (20, 34));
    }
}

#[test]
fn between_opposed_belts_the_wider_contact_wins_and_a_tie_cancels() {
    for (start, end) in [(9, 8), (10, 10), (11, 12)] {
        for mut stage in stages(".. <>") {
            let id = stage.spawn(person(start, 16), faller());
            stage.wait(1);
            assert_eq!(stage.rect(id).x, end);
        }
    }
}

#[test]
fn a_belt_stops_its_load_at_a_wall() {
    for mut stage in stages("...# >>>>") {
        let id = stage.spawn(person(0, 16), faller());
        stage.wait(60);
        assert_eq!(stage.rect(id).right(), 48);
    }
}

#[test]
fn down_with_jump_drops_through_one_ledge_and_not_through_the_ground() {
    for mut stage in stages(".. .. .. .. -- -- .. ##") {
        let id = stage.spawn(person(3, 64), hero(PlatformerTuning::default()));
        for feet in [80, 112] {
            stage.wait(1);
            stage.hold(&[DOWN, JUMP], 40);
            assert_eq!(stage.feet(id), feet);
        }
        stage.wait(1);
        assert!(stage.peak(id, &[DOWN, JUMP], 10) < 112, "on the ground it is a jump");
    }
}

#[test]
fn a_drop_goes_through_a_one_way_slope() {
    for x in 10..36 {
        for mut stage in stages(".... ..r- .r.. .... ####") {
            let id = stage.spawn(person(x, 14), hero(PlatformerTuning::default()));
            stage.wait(30);
            assert!(stage.feet(id) < 48);
            stage.hold(&[DOWN, JUMP], 60);
            assert_eq!(stage.feet(id), 64, "from {x}");
        }
    }
}

#[test]
fn a_drop_ends_when_the_body_is_sent_back_up() {
    for mut stage in stages(".. -- .. -- .. ##") {
        let id = stage.spawn(person(3, 48), hero(PlatformerTuning::default()));
        stage.hold(&[DOWN, JUMP], 4);
        stage.field.teleport(id, stage.area(person(3, 16).hitbox()).pos());
        stage.wait(30);
        assert_eq!(stage.feet(id), 16);
    }
}

const LADDER: &str = "... ... ... ... #H# .H. .H. .H. ###";

#[test]
fn a_ladder_is_climbed_to_its_top_stood_on_and_climbed_down() {
    for climb_speed in [0.3, 0.5, 1.0, 1.5, 3.0] {
        for mut stage in stages(LADDER) {
            let id = stage.spawn(
                person(18, 128),
                hero(PlatformerTuning { climb_speed, ..Default::default() }),
            );
            stage.hold(&[UP], 260);
            assert_eq!((stage.feet(id), stage.field[id].has(Tags::CLIMBING)), (64, false));
            assert!(stage.trace(id, &[], 20).iter().all(|rect| rect.bottom() == 64));
            stage.hold(&[DOWN], 260);
            assert_eq!(
                (stage.feet(id), stage.field[id].has(Tags::CLIMBING)),
                (128, false),
                "at {climb_speed}"
            );
        }
    }
}

#[test]
fn a_climber_hangs_until_it_jumps_or_steps_off() {
    for mut stage in stages(LADDER) {
        let id = stage.spawn(person(18, 128), hero(PlatformerTuning::default()));
        stage.hold(&[UP], 21);
        assert!(stage.trace(id, &[], 30).iter().all(|rect| rect.bottom() == 108));
        assert_eq!(stage.clone().peak(id, &[JUMP], 30), 108 - 54);
        stage.hold(&[RIGHT], 60);
        assert_eq!(stage.feet(id), 128);
    }
}

#[test]
fn the_rungs_of_a_ladder_stop_no_fall() {
    for mut stage in stages(LADDER) {
        let id = stage.spawn(person(18, 70), faller());
        stage.wait(40);
        assert_eq!(stage.feet(id), 128);
    }
}

#[test]
fn a_runner_slides_much_further_on_ice() {
    let slide = |mut stage: Stage| {
        let id = stage.spawn(person(0, 32), hero(PlatformerTuning::default()));
        stage.hold(&[RIGHT], 90);
        let let_go = stage.rect(id).x;
        stage.until(&[], |stage| stage.vel(id).x == 0.0);
        stage.rect(id).x - let_go
    };
    for (ice, ground) in floors("~", 20, 2).map(slide).zip(floors("#", 20, 2).map(slide)) {
        assert!(ground <= 3 && ice > 40, "{ground} on the ground, {ice} on ice");
    }
}

#[test]
fn a_spring_throws_once_and_as_high_whatever_jump_does() {
    let peaks = [&[][..], &[JUMP]].map(|actions| {
        let peak = |mut stage: Stage| {
            let id = stage.spawn(person(10, 160), hero(PlatformerTuning::default()));
            stage.wait(1);
            assert_eq!((stage.vel(id).y, stage.signals(Spring::SPRUNG)), (-7.5, 1));
            stage.peak(id, actions, 40)
        };
        floors("S", 2, 10).map(peak).collect::<Vec<_>>()
    });
    assert!(peaks[0] == peaks[1] && peaks[0].iter().all(|&feet| feet < 60), "{peaks:?}");
}

#[test]
fn spikes_hurt_once_in_each_spell_of_grace() {
    for mut stage in stages("^^ ##") {
        let id = stage
            .spawn(person(10, 16).fighting(3, 0), Actor::MortalFaller(Fall::default(), Health));
        stage.field[id].grace = 10;
        stage.wait(20);
        assert_eq!((stage.field[id].health, stage.signals(Hazard::HURT)), (1, 2));
        stage.wait(2);
        assert_eq!((stage.field.body(id), stage.log.last()), (None, Some(&Event::Died { id })));
    }
}

#[test]
fn a_crumbling_tile_holds_gives_way_and_grows_back() {
    for mut stage in stages(".. C. .. ##") {
        let id = stage.spawn(person(2, 16), faller());
        assert_eq!(stage.until(&[], |stage| !stage.grounded(id)), 11);
        let is_back = |stage: &Stage| stage.field.tiles.get(stage.cell(0, 1)) == Some(&tile('C'));
        assert_eq!(stage.until(&[], is_back), 40);
        assert_eq!((stage.feet(id), stage.signals(Crumbling::CRUMBLED)), (48, 1));
    }
}

#[test]
fn a_crumbled_tile_waits_for_its_cell_to_be_free() {
    for mut stage in stages(".. C. ##") {
        let id = stage.spawn(person(2, 16), faller());
        stage.wait(200);
        assert!(stage.move_by(id, 16.0, 0.0).is_free());
        stage.wait(1);
        assert!(stage.move_by(id, -16.0, 0.0).x.is_some());
    }
}

#[test]
fn a_breakable_tile_takes_its_hits_from_below_only() {
    for mut stage in stages(".. B. .. ..") {
        let (above, below) =
            (stage.spawn(person(2, 16), faller()), stage.spawn(person(2, 60), Actor::Prop));
        stage.wait(20);
        assert_eq!(stage.feet(above), 16);
        assert_eq!(
            [(); 3].map(|()| stage.move_by(below, 0.0, -20.0).is_free()),
            [false, false, true]
        );
        let broken = |it: &&Event| matches!(it, Event::Signal(it) if it.name == Breakable::BROKEN);
        assert_eq!(stage.field.events().iter().filter(broken).count(), 1);
    }
}

#[test]
fn only_a_player_takes_pickups_and_reaches_the_exit() {
    for (tags, taken) in [(Tags::PLAYER, 2), (Tags::NONE, 0)] {
        for mut stage in stages(".**.E #####") {
            stage.spawn(body(0, 2, 12, 14).tagged(tags).moving(vec2(2.0, 0.0)), faller());
            stage.wait(40);
            assert_eq!(
                (stage.signals(Pickup::TAKEN), stage.field.tiles.count(Tags::PICKUP)),
                (taken, 2 - taken)
            );
            assert_eq!(stage.signals(Exit::REACHED) > 0, taken > 0);
        }
    }
}

#[test]
fn a_course_sends_back_from_hazards_and_is_won_with_every_pickup() {
    for mut stage in stages("^..E.* ######") {
        let id = stage.spawn(person(30, 16), hero(PlatformerTuning::default()));
        let mut course = Course::new(&stage.field, id);
        let mut walk = |stage: &mut Stage, action, until| {
            while stage.signals(until) == 0 {
                assert!(stage.field.ticks() < 500);
                stage.hold(&[action], 1);
                course.follow(&mut stage.field);
            }
            stage.log.clear();
            (course.taken, course.won)
        };
        assert_eq!((walk(&mut stage, LEFT, Hazard::HURT), stage.rect(id).x), ((0, false), 30));
        assert_eq!(walk(&mut stage, RIGHT, Pickup::TAKEN), (1, false));
        assert_eq!(walk(&mut stage, LEFT, Exit::REACHED), (1, true));
    }
}

#[test]
fn tiles_set_in_play_take_effect_at_once_and_leave_a_clone_alone() {
    for mut stage in stages(".... #### .... ####") {
        let id = stage.spawn(person(2, 16), faller());
        let mut before = stage.clone();
        stage.field.tiles.set(stage.cell(0, 1), tile('.'));
        // The map had no slope until now.
        let slope = if stage.dir(Dir::Right) == Dir::Right { '/' } else { '`' };
        stage.field.tiles.set(stage.cell(0, 2), tile(slope));
        stage.field.tiles.set(ivec2(-1, 99), tile('#'));
        stage.wait(30);
        before.wait(30);
        assert_eq!((stage.feet(id), before.feet(id)), (34, 16));
        assert!(stage.move_by(id, 2.0, 0.0).is_free());
        assert_eq!(stage.feet(id), 32);
    }
}

/// A tile of a game's own: a gate that stops all but ghosts, and is open every other ten ticks.
#[state]
struct Gate {
    open: bool,
    priority: i16,
}

const GHOST: Tags = Tags::custom(0);

impl Tile for Gate {
    fn refuses(&self, step: &Step) -> bool {
        !self.open && !step.mover.has(GHOST)
    }

    fn priority(&self) -> i16 {
        self.priority
    }

    fn first_wake(&self) -> Option<u32> {
        Some(10)
    }

    fn wake(&mut self, place: &mut Place) {
        self.open = !self.open;
        place.wake_in(10);
    }
}

#[test]
fn a_tile_of_the_games_own_reads_the_mover_ranks_itself_and_wakes() {
    let gate = |shape, priority| (shape, Gate { open: false, priority });
    let kinds = vec![gate(Shape::Empty, 0), gate(Shape::Full, 0), gate(Shape::Full, 1)];
    let kind = |at: IVec2| if at.x == 2 { 1 + at.y as usize } else { 0 };
    let map = TileMap::from_fn(IVec2::splat(16), ivec2(5, 2), kinds, kind);
    let mut field = Playfield::on_map(&Kit::default(), map);
    let [plain, ghost] =
        [Tags::NONE, GHOST].map(|tags| field.spawn(person(0, 24).tagged(tags), ()));
    for tick in 0..40 {
        let mut stop = |id| Some(field.act(id, |me| me.probe(vec2(60.0, 0.0)))?.x?.by);
        let shut = (tick / 10 % 2 == 0).then_some(Obstacle::Tile(ivec2(2, 1)));
        assert_eq!((stop(plain), stop(ghost)), (shut, None), "after {tick} ticks");
        run(&mut field, 1);
    }
}

#[test]
fn a_map_from_text_drops_its_outer_lines_and_pads_short_ones() {
    let tile = |symbol| if symbol == 'é' { Shape::Full } else { Shape::Empty };
    let map = TileMap::from_text(ivec2(16, 8), "\r\n.é.\r\n\né\n", tile);
    let cells = Rect::at(IVec2::ZERO, map.size()).points();
    let full: Vec<_> = cells.filter(|&cell| map.get(cell) == Some(&Shape::Full)).collect();
    assert_eq!((map.size(), full), (ivec2(3, 3), vec![ivec2(1, 0), ivec2(0, 2)]));
    assert_eq!(TileMap::from_text(ivec2(16, 8), "", tile).size(), IVec2::ZERO);
}

#[test]
fn a_body_that_goes_right_through_tiles_in_one_move_is_noticed_once_by_each() {
    for speed in [29.0, 50.0, 500.0] {
        for mut stage in stages("..*.^..**.H.... ###############") {
            let dash = Actor::Faller(Fall { gravity: 0.0, top_speed: 0.0 });
            let id = stage.spawn(person(20, 16).fighting(9, 0).moving(vec2(speed, 0.0)), dash);
            stage.until(&[], |stage| stage.rect(id).right() == 240);
            assert_eq!((stage.signals(Pickup::TAKEN), stage.field[id].felt), (3, Tags::NONE));
            assert!(speed < 500.0 || stage.field[id].health == 8);
            assert!(stage.field[id].health < 9);
        }
    }
}

#[test]
fn a_fast_body_takes_the_pickups_along_a_hill_and_none_that_are_overhead() {
    for mut stage in stages("*...*....* ..*/#`*... ##########") {
        let id = stage.spawn(person(0, 32), Actor::Prop);
        stage.move_by(id, 500.0, 0.0);
        let left: Vec<_> = stage.field.tiles.tagged(Tags::PICKUP).collect();
        assert_eq!((stage.rect(id).end(), left), (ivec2(160, 32), vec![ivec2(0, 0), ivec2(9, 0)]));
    }
}

#[test]
fn a_course_counts_the_pickups_that_a_second_player_takes() {
    for mut stage in stages("E.* ###") {
        let id = stage.spawn(person(2, 16), faller());
        let mut course = Course::new(&stage.field, id);
        stage.spawn(person(34, 16), faller());
        stage.wait(1);
        course.follow(&mut stage.field);
        assert!(course.won && course.left().is_empty());
    }
}
