//! One bullet at a time: what it hits, how it steers, and what it does at walls.

use crate::range::*;
use crate::stage::*;
use playfield::art::{Mask, NamedBox, Sheet};
use playfield::input::FIRE;
use playfield::{stock::*, *};

const SPEEDS: [f32; 7] = [0.7, 3.0, 17.0, 49.0, 500.0, 9000.0, 65_536.0];

#[test]
fn a_bullet_hits_a_box_of_one_pixel_at_any_speed_and_is_used_up() {
    for (speed, dir) in SPEEDS.into_iter().flat_map(|speed| Dir::ALL.map(|dir| (speed, dir))) {
        let (mut field, way) = (range(), dir.unit().as_vec2());
        let id = foe(&mut field, 0, 0, 1, 1);
        shoot(&mut field, plain(), 0.5 - way * 60.0, way * speed);
        let shots = shots(&mut field, 100);
        assert_eq!((shots.len(), shots[0].0, field.bullets.len()), (1, id, 0), "at {speed}");
        assert_near(shots[0].1, 0.5 - way * 2.5);
    }
}

#[test]
fn a_bullet_that_only_touches_a_box_or_is_leaving_it_misses() {
    for (x, y, hits) in [(-40.0, -2.0, 0), (-40.0, -1.9, 1), (-40.0, 10.0, 0), (10.0, 4.0, 0)] {
        let mut field = range();
        foe(&mut field, 0, 0, 8, 8);
        shoot(&mut field, plain(), vec2(x, y), vec2(7.0, 0.0));
        assert_eq!(shots(&mut field, 20).len(), hits, "from {x}, {y}");
    }
}

#[test]
fn a_bullet_meets_a_circle_as_a_circle_at_any_speed() {
    for speed in SPEEDS {
        for (aside, hits) in [(0.0, true), (11.8, true), (12.2, false)] {
            let (mut field, way) = (range(), vec2(0.6, 0.8));
            field.spawn(body(-10, -10, 20, 20).in_groups(FOES).formed(Form::Circle), Actor::Prop);
            shoot(&mut field, plain(), way.perp() * aside - way * 40.0, way * speed);
            let shots = shots(&mut field, 100);
            assert_eq!(shots.len(), usize::from(hits), "{aside} aside at {speed}");
            assert!(shots.iter().all(|(_, at)| (at.length() - 12.0).abs() < 0.05));
        }
    }
}

#[test]
fn a_bullet_hits_only_the_hurt_boxes_or_the_mask_of_a_sprite_that_has_them() {
    let (mut kit, size) = (Kit::default(), IVec2::splat(16));
    let mut knight = Sheet::new(size, 1);
    knight.frames[0].boxes.push(NamedBox::new("hurt", Rect::new(8, 0, 8, 4)));
    kit.sheets.insert("knight", knight);
    kit.sheets.insert("wedge", Sheet::new(size, 1));
    kit.sheets.set_masks("wedge", vec![Mask::from_fn(size, |at| at.x >= 8 && at.y < 4)]);
    for (sheet, form) in [("knight", Form::Box), ("wedge", Form::Mask)] {
        for (speed, y) in SPEEDS.into_iter().flat_map(|speed| [(speed, 2.0), (speed, 12.0)]) {
            let mut field = open_field(&kit);
            let target = body(0, 0, 16, 16).showing(Look::new(sheet)).formed(form);
            field.spawn(target.in_groups(FOES), Actor::Prop);
            shoot(&mut field, plain(), vec2(-10.0, y), vec2(speed, 0.0));
            let shots = shots(&mut field, 50);
            assert_eq!(shots.len(), usize::from(y == 2.0), "{sheet} at {speed}");
            assert!(shots.iter().all(|(_, at)| (5.9..7.1).contains(&at.x)), "{shots:?}");
        }
    }
}

#[test]
fn a_sprite_whose_move_is_less_than_its_width_and_the_bullets_can_not_step_over_it() {
    for (speed, start) in SPEEDS.into_iter().flat_map(|it| (100..111).map(move |x| (it, x))) {
        let mut field = range();
        let target = body(start, 0, 8, 8).in_groups(FOES).moving(vec2(-11.0, 0.0));
        let id = field.spawn(target, Actor::Drifter(Drift));
        shoot(&mut field, plain(), vec2(0.0, 4.0), vec2(speed, 0.0));
        assert_eq!(victims(&mut field, 20), [id], "from {start} at {speed}");
    }
}

#[test]
fn the_first_foe_on_the_way_is_hit_and_of_two_at_once_the_first_spawned() {
    let mut field = range();
    field.spawn(body(5, 0, 8, 8).in_groups(Groups::custom(1)), Actor::Prop);
    let [far, first, second] = [90, 30, 30].map(|x| foe(&mut field, x, 0, 8, 8));
    for expected in [first, second, far] {
        shoot(&mut field, plain(), vec2(0.0, 4.0), vec2(200.0, 0.0));
        assert_eq!(victims(&mut field, 1), [expected]);
        field.remove(expected);
    }
}

#[test]
fn a_shot_takes_its_damage_from_health() {
    let mut field = range();
    let id = field.spawn(body(9, 0, 8, 8).in_groups(FOES).fighting(5, 0), Actor::Mortal(Health));
    for left in [Some(2), None] {
        shoot(&mut field, BulletStyle { damage: 3, ..plain() }, Vec2::ZERO, vec2(20.0, 0.0));
        run(&mut field, 1);
        assert_eq!(field.body(id).map(|body| body.health), left);
    }
}

#[test]
fn a_bullet_is_removed_past_its_margin_or_its_lifetime() {
    for (margin, lifetime, ticks) in [(16.0, None, 35), (0.0, None, 19), (16.0, Some(5), 5)] {
        let (mut field, style) = (open_field(&Kit::default()), plain());
        shoot(&mut field, BulletStyle { margin, lifetime, ..style }, vec2(300.0, 9.0), Vec2::X);
        run(&mut field, ticks);
        assert_eq!(field.bullets.len(), 1);
        run(&mut field, 1);
        assert!(field.bullets.is_empty());
    }
}

#[test]
fn each_bullet_of_a_kind_has_its_own_lifetime() {
    let mut field: Field = range();
    let kind = field.bullets.add_kind(BulletStyle { lifetime: Some(4), ..plain() });
    for tick in 1..20 {
        (0..3).for_each(|_| field.bullets.spawn(kind, Vec2::ZERO, Vec2::X));
        run(&mut field, 1);
        let ways: f32 = field.bullets.of(kind).iter().map(|(at, _)| at.x).sum();
        assert_eq!(ways, (1..=tick.min(4)).sum::<i32>() as f32 * 3.0);
    }
}

fn speed_after(ticks: usize, style: BulletStyle, vel: Vec2) -> Vec2 {
    let mut field = range();
    let kind = shoot(&mut field, style, Vec2::ZERO, vel);
    run(&mut field, ticks);
    only(&field, kind).1
}

#[test]
fn gravity_and_curve_change_the_speed_in_each_tick() {
    let falls = BulletStyle { gravity: vec2(0.0, 0.25), ..plain() };
    assert_eq!(speed_after(8, falls, vec2(1.0, -1.0)), vec2(1.0, 1.0));
    let curves = BulletStyle { curve: Angle::degrees(3.0), ..plain() };
    assert_near(speed_after(30, curves, vec2(2.0, 0.0)), vec2(0.0, 2.0));
    assert_near(speed_after(12_000, curves, vec2(2.0, 0.0)), vec2(2.0, 0.0));
}

#[test]
fn acceleration_keeps_the_heading_and_ends_at_the_limits() {
    let way = vec2(0.6, -0.8);
    let cases = [
        (0.5, 1.0, 2.0, 4),
        (0.5, 1.0, 2.0, 40),
        (0.5, 1.0, 9.0, 4),
        (-0.5, 1.0, 4.0, 40),
        (-0.5, 1.0, 0.5, 4),
        (-0.5, 0.0, 4.0, 40),
    ];
    for (case, speed) in cases.into_iter().zip([4.0, 5.0, 9.0, 1.0, 0.5, 0.0]) {
        let (accel, min_speed, start, ticks) = case;
        let style = BulletStyle { accel, min_speed, max_speed: 5.0, ..plain() };
        let vel = speed_after(ticks, style, way * start);
        assert_near(vel, way * speed);
        assert_near(vel.normalize(), way);
    }
    assert_eq!(speed_after(3, BulletStyle { accel: 1.0, ..plain() }, Vec2::ZERO), Vec2::ZERO);
}

#[test]
fn a_homing_bullet_turns_by_its_limit_toward_the_nearest_foe_and_hits_it() {
    let style = BulletStyle { homing: Angle::degrees(5.0), ..plain() };
    assert_eq!(speed_after(9, style, Vec2::X), Vec2::X, "with no foe it flies straight");
    for side in [-1, 1] {
        let mut field = range();
        let [_, near] = [-300, 150].map(|y| foe(&mut field, -4, y * side - 4, 8, 8));
        let kind = shoot(&mut field, style, Vec2::ZERO, vec2(3.0, 0.0));
        run(&mut field, 6);
        assert_near(only(&field, kind).1, Angle::degrees(30.0 * side as f32).unit() * 3.0);
        assert_eq!(victims(&mut field, 100), [near]);
    }
}

#[test]
fn a_piercing_bullet_hits_each_foe_once_in_the_order_it_meets_them() {
    for speed in SPEEDS {
        let mut field = range();
        let mut ids = [60, 50, 40, 30, 20, 10].map(|x| foe(&mut field, x, 0, 14, 8));
        shoot(&mut field, BulletStyle { pierces: true, ..plain() }, Vec2::ZERO, Vec2::X * speed);
        ids.reverse();
        assert_eq!(victims(&mut field, 200), ids, "at {speed}");
    }
}

#[test]
fn a_near_miss_grazes_once_a_pass() {
    let grazes = |log: &[Event]| log.iter().filter(|it| matches!(it, Event::Grazed { .. })).count();
    for speed in SPEEDS {
        for (y, expected) in [(-7.0, 1), (-8.0, 0)] {
            let mut field = range();
            foe(&mut field, 20, 0, 8, 8);
            shoot(&mut field, BulletStyle { graze: 6.0, ..plain() }, vec2(0.0, y), Vec2::X * speed);
            let log = log(&mut field, 80);
            assert_eq!((grazes(&log), log.len()), (expected, expected), "at {speed}");
        }
    }
    let mut field = range();
    foe(&mut field, -4, -5, 8, 2);
    let circles = BulletStyle { graze: 6.0, curve: Angle::degrees(6.0), ..plain() };
    shoot(&mut field, circles, vec2(0.0, 42.0), vec2(-2.1, 0.0));
    assert_eq!(grazes(&log(&mut field, 180)), 3);
}

fn walled(walls: Walls) -> BulletStyle {
    BulletStyle { walls, ..plain() }
}

fn shoot_on(stage: &mut Stage, style: BulletStyle, at: Vec2, vel: Vec2) -> BulletKind {
    let x = stage.area(Rect::at(at.as_ivec2(), IVec2::ONE)).x as f32;
    let (at, vel) = (at.with_x(x + 0.5), stage.vec(vel));
    shoot(&mut stage.field, style, at, vel)
}

fn has_ricocheted(stage: &Stage) -> bool {
    stage.log.iter().any(|event| matches!(event, Event::Ricochet { .. }))
}

#[test]
fn a_bouncing_shot_leaves_a_floor_at_its_angle_even_on_a_joint() {
    for (x, y) in (0..34).flat_map(|x| [(x, 20.0), (x, 20.5), (x, 21.0)]) {
        for mut stage in floors("#", 8, 2) {
            let kind =
                shoot_on(&mut stage, walled(Walls::Bounce), vec2(x as f32, y), vec2(3.0, 2.0));
            stage.until(&[], has_ricocheted);
            let (at, vel) = only(&stage.field, kind);
            assert_eq!((at.y, stage.vec(vel)), (31.5, vec2(3.0, -2.0)), "from {x}, {y}");
        }
    }
}

#[test]
fn a_shot_that_falls_on_a_slope_bounces_off_its_face() {
    for mut stage in stages("... ... ./# ###") {
        let kind = shoot_on(&mut stage, walled(Walls::Bounce), vec2(24.0, 4.0), vec2(0.0, 3.0));
        stage.until(&[], has_ricocheted);
        assert_near(stage.vec(only(&stage.field, kind).1), vec2(-3.0, 0.0));
    }
}

#[test]
fn bouncing_shots_stay_out_of_walls_and_keep_moving() {
    for mut stage in stages("######## #.....v# #.#....# #......# #./`.ab# ########") {
        let (mut rng, kind) = (Rng::new(1), stage.field.bullets.add_kind(walled(Walls::Bounce)));
        for _ in 0..400 {
            let speed = if rng.chance(0.8) { rng.float(1.0..4.0) } else { rng.float(4.0..90.0) };
            stage.field.bullets.spawn(kind, vec2(64.5, 40.5), rng.angle().unit() * speed);
        }
        let (mut last, mut still) = ([Vec2::ZERO; 400], [0; 400]);
        for _ in 0..400 {
            run(&mut stage.field, 1);
            assert_eq!(stage.field.bullets.len(), 400);
            for (i, (at, vel)) in stage.field.bullets.of(kind).iter().enumerate() {
                assert_eq!(stage.field.scene().tile_at(at.floor().as_ivec2()), None);
                still[i] = if std::mem::replace(&mut last[i], at) == at { still[i] + 1 } else { 0 };
                assert!(still[i] < 10, "stuck at {at} with a speed of {vel}");
            }
        }
    }
}

#[test]
fn a_wall_stops_a_shot_at_any_speed_and_shields_what_is_behind_it() {
    for speed in SPEEDS {
        for mut stage in stages("..#..") {
            stage.spawn(body(52, 0, 8, 16).in_groups(FOES), Actor::Prop);
            let kind = shoot_on(&mut stage, walled(Walls::Stop), vec2(2.0, 8.5), Vec2::X * speed);
            stage.wait(100);
            let at = stage.area(Rect::new(31, 8, 1, 1)).centre();
            let on = Obstacle::Tile(stage.cell(2, 0));
            assert_eq!(stage.log, [Event::Ricochet { kind, at, on }], "at {speed}");
            assert!(stage.field.bullets.is_empty());
        }
    }
}

#[test]
fn a_shot_goes_up_through_a_one_way_floor_and_stops_at_a_solid_sprite() {
    for mut stage in stages(". . - .") {
        let block = stage.spawn(body(0, 0, 16, 4).solid(), Actor::Prop);
        shoot_on(&mut stage, walled(Walls::Stop), vec2(8.0, 60.0), vec2(0.0, -5.0));
        stage.wait(20);
        let stopped = Obstacle::Sprite(block);
        assert!(matches!(stage.log[..], [Event::Ricochet { on, .. }] if on == stopped));
    }
}

#[test]
fn shots_break_a_breakable_tile_and_then_fly_through() {
    for mut stage in stages("..B..") {
        let id = stage.spawn(body(60, 0, 8, 16).in_groups(FOES), Actor::Prop);
        for (broken, hit) in [(0, false), (1, false), (1, true)] {
            shoot_on(&mut stage, walled(Walls::Stop), vec2(2.0, 8.0), vec2(6.0, 0.0));
            stage.wait(20);
            assert_eq!(stage.signals(Breakable::BROKEN), broken);
            assert_eq!(stage.log.iter().any(|event| event.sprite() == Some(id)), hit);
        }
    }
}

#[test]
fn clearing_an_area_turns_its_hostile_bullets_into_pickups() {
    let mut field = range();
    let id = foe(&mut field, 0, 100, 8, 8);
    let hostile = field.bullets.add_kind(BulletStyle { lifetime: Some(500), ..plain() });
    let friendly = shoot(&mut field, BulletStyle::default(), Vec2::ONE, Vec2::ZERO);
    let homes = BulletStyle { homing: Angle::degrees(180.0), damage: 0, ..plain() };
    let pickup = shoot(&mut field, homes, Vec2::ONE, -Vec2::Y);
    for x in [-0.5, 0.0, 20.0, 49.9, 50.0] {
        field.bullets.spawn(hostile, vec2(x, 5.0), -Vec2::Y);
    }
    field.bullets.add_laser(Laser::new(hostile, Vec2::ONE, Angle::UP, 9.0));
    assert_eq!(field.bullets.clear_area(Rect::new(0, 0, 50, 50), FOES, Some(pickup)), 3);
    assert_eq!([hostile, friendly, pickup].map(|kind| field.bullets.of(kind).len()), [2, 1, 4]);
    assert!(field.bullets.lasers().is_empty());
    assert_eq!(victims(&mut field, 150), [id; 4]);
}

#[test]
fn a_bullet_that_is_not_finite_hits_nothing_and_goes_in_its_first_tick() {
    let turn = Angle::degrees(2.0);
    let styles = [
        plain(),
        walled(Walls::Bounce),
        BulletStyle { margin: f32::INFINITY, ..plain() },
        BulletStyle { pierces: true, graze: 5.0, ..plain() },
        BulletStyle { homing: turn, curve: turn, accel: 0.1, ..plain() },
    ];
    for (style, foes) in styles.into_iter().flat_map(|style| [(style, 1), (style, 9)]) {
        let mut field = range();
        (0..foes).for_each(|x| _ = foe(&mut field, x - 20, -20, 40, 40));
        let kind = field.bullets.add_kind(style);
        for (i, odd) in (0..37).zip([f32::NAN, f32::INFINITY, f32::NEG_INFINITY].iter().cycle()) {
            let mut numbers = [1.0; 4];
            numbers[i % 4] = *odd;
            field.bullets.spawn(kind, vec2(numbers[0], numbers[1]), vec2(numbers[2], numbers[3]));
        }
        assert_eq!((log(&mut field, 1), field.bullets.len()), (vec![], 0), "{style:?}");
    }
}

#[test]
fn a_weapon_fires_its_spread_when_it_is_charged_and_ordered_to() {
    let mut field = range();
    let weapon = Weapon { count: 3, muzzle: vec2(0.0, -4.0), ..Weapon::default() };
    let by = field.spawn(body(0, 0, 8, 8), (Keys::default(), weapon));
    assert_eq!(log(&mut field, 20), []);
    let (at, weapon) = (vec2(4.0, 0.0), Name::NONE);
    let shot = [-0.6, 0.0, 0.6].map(|x| Event::Fired { by, weapon, at, vel: vec2(x, -8.0) });
    for tick in 0..20 {
        field.tick(&Input::default().then([FIRE]));
        assert_eq!(field.events(), if tick % 6 == 0 { &shot[..] } else { &[] });
    }
}
