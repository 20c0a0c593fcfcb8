//! What a playfield draws: tiles, bullets, lasers and effects, between two ticks.

use crate::easel::*;
use playfield::art::Image;
use playfield::{stock::*, *};

fn seen<B: Behaviour, T: Tile>(field: &Playfield<B, T>, blend: f32) -> Image {
    shot(&mut canvas(), field.area().size(), blend, |canvas| _ = canvas.field(field))
}

fn style(look: Look, radius: f32) -> BulletStyle {
    BulletStyle { look, radius, ..BulletStyle::default() }
}

fn red(radius: f32) -> BulletStyle {
    style(Look::default().tinted(RED), radius)
}

fn skinned(skin: Skin, cell: i32, size: IVec2) -> Playfield<(), (Solid, Skin)> {
    let map = TileMap::from_fn(IVec2::splat(cell), size, vec![(Solid, skin)], |_| 0);
    Playfield::on_map(&Kit::default(), map)
}

#[test]
fn skins_animate_with_a_phase_for_each_tile_and_fill_their_cells() {
    let mut field = skinned(Skin::new("lights", "").with_phase(-1), 2, ivec2(4, 1));
    assert_eq!(letters(&seen(&field, 1.0)), "RRBBGGRR RRBBGGRR");
    run(&mut field, 6);
    assert_eq!(letters(&seen(&field, 1.0)), "GGRRBBGG GGRRBBGG");
    let pivoted = skinned(Skin::new("pivoted", ""), 2, ivec2(2, 1));
    assert_eq!(letters(&seen(&pivoted, 1.0)), "RGRG B.B.");
}

#[test]
fn a_wall_joins_a_belt_only_if_that_is_set_in_it() {
    let first_cell = |tile: StockTile, set_in_wall| {
        let wall = (StockTile::Wall(Shape::Full), Skin::new("lights", "").by_neighbours());
        let kinds = vec![wall, (tile, Skin { set_in_wall, ..Skin::new("lights", "") })];
        let map = TileMap::from_fn(IVec2::ONE, ivec2(2, 1), kinds, |cell| cell.x as usize);
        seen(&Playfield::<(), _>::on_map(&Kit::default(), map), 1.0).pixel(IVec2::ZERO)
    };
    let joined = first_cell(StockTile::Wall(Shape::Full), false);
    let belt = StockTile::Belt(Shape::Full, Conveyor { speed: 1.0 });
    assert_eq!(first_cell(belt, true), joined);
    assert_ne!(first_cell(belt, false), joined);
}

#[test]
fn a_tile_with_no_skin_shows_its_shape() {
    let kinds = vec![Shape::Floor { left: 0, right: 4 }, Shape::Empty, Shape::Full];
    let map = TileMap::from_fn(IVec2::splat(4), ivec2(3, 1), kinds, |cell| cell.x as usize);
    let field = Playfield::<(), _>::on_map(&Kit::default(), map);
    let image = seen(&field, 1.0);
    for at in field.area().points() {
        assert_eq!(image.pixel(at) != [0, 0, 0, 255], field.scene().tile_at(at).is_some(), "{at}");
    }
}

#[test]
fn sprites_bullets_and_held_lasers_move_smoothly_between_ticks_but_not_in_a_freeze() {
    let mut field = open_field(40, 12);
    let id = field.spawn(block(Rect::new(0, 0, 2, 2), GREEN).moving(vec2(8.0, 0.0)), Drift);
    let shot = field.bullets.add_kind(red(1.0));
    let beam = field.bullets.add_kind(style(Look::default().tinted(BLUE), 2.0));
    field.bullets.spawn(shot, vec2(1.0, 3.0), vec2(8.0, 0.0));
    let mut laser = Laser::new(beam, Vec2::ZERO, Angle::ZERO, 5.0);
    laser.holder = Some((id, vec2(-1.0, 7.0)));
    field.bullets.add_laser(laser);
    let places = |field: &Playfield<Drift>, blend| {
        [GREEN, RED, BLUE].map(|color| extent(&seen(field, blend), color).expect("it shows").x)
    };
    run(&mut field, 2);
    for (blend, x) in [(0.0, 8), (0.25, 10), (0.5, 12), (1.0, 16)] {
        assert_eq!(places(&field, blend), [x; 3]);
    }
    field.freeze(2);
    run(&mut field, 1);
    assert_eq!(places(&field, 0.25), [16; 3]);
}

#[test]
fn a_bullet_on_half_pixels_moves_evenly() {
    for (style, w) in [(red(1.5), 3), (red(1.0), 2), (style(Look::new("arrow"), 1.0), 1)] {
        let mut field = open_field::<()>(20, 9);
        let kind = field.bullets.add_kind(style);
        field.bullets.spawn(kind, vec2(2.5, 4.5), Vec2::X);
        for middle in 3..12 {
            run(&mut field, 1);
            let rect = extent(&seen(&field, 1.0), RED).expect("it shows");
            assert_eq!((rect.x, rect.w), (middle - (w - 1) / 2, w));
        }
    }
}

#[test]
fn a_bullet_that_turns_points_where_it_is_going() {
    for way in Dir::ALL.map(Dir::unit) {
        let mut field = open_field::<()>(9, 9);
        let kind =
            field.bullets.add_kind(BulletStyle { turns: true, ..style(Look::new("arrow"), 1.0) });
        field.bullets.spawn(kind, Vec2::splat(4.5), way.as_vec2());
        let [tip, tail] = [RED, GREEN].map(|it| extent(&seen(&field, 1.0), it).expect("it shows"));
        assert_eq!(tip.centre() - tail.centre(), way.as_vec2() * 1.5);
    }
}

#[test]
fn a_laser_is_a_faint_band_and_then_an_unbroken_beam_of_its_width() {
    let mut field = open_field::<()>(200, 20);
    let kind = field.bullets.add_kind(red(3.0));
    let mut laser = Laser::new(kind, vec2(10.0, 10.0), Angle::ZERO, 150.0);
    laser.warning = 1;
    field.bullets.add_laser(laser);
    run(&mut field, 1);
    assert_eq!(letters(&seen(&field, 1.0)).matches('?').count(), 150 * 6);
    run(&mut field, 1);
    assert_eq!(extent(&seen(&field, 1.0), RED), Some(Rect::new(10, 7, 150, 6)));
    field.bullets.style_mut(kind).look.visible = false;
    assert!(seen(&field, 1.0) == drawn(200, 20, |_| ()));
}

#[test]
fn a_lasers_warning_shows_in_a_view_that_is_zoomed_out() {
    for y in 0..16 {
        let mut field = open_field::<()>(40, 20);
        let kind = field.bullets.add_kind(red(3.0));
        let mut laser = Laser::new(kind, vec2(0.0, y as f32), Angle::ZERO, 40.0);
        (laser.warning, field.camera.zoom) = (9, 0.25);
        field.bullets.add_laser(laser);
        run(&mut field, 1);
        assert!([10, 20].contains(&letters(&seen(&field, 1.0)).matches('?').count()), "at {y}");
    }
}

#[test]
fn a_laser_has_no_holes_at_any_angle() {
    for aim in (0..360).map(|it| Angle::degrees(it as f32)) {
        let (mut field, start) = (open_field::<()>(240, 240), vec2(120.3, 119.6));
        let kind = field.bullets.add_kind(style(Look::default(), 4.0));
        field.bullets.add_laser(Laser::new(kind, start, aim, 110.0));
        run(&mut field, 1);
        let image = seen(&field, 1.0);
        for at in field.area().points() {
            let along = (-aim).rotate(at.as_vec2() + 0.5 - start);
            let within = (0.1..109.9).contains(&along.x) && along.y.abs() < 3.9;
            assert!(!within || image.pixel(at) == [255; 4], "a hole at {along}, at {aim:?}");
        }
    }
}

#[test]
fn a_particle_changes_colour_or_frame_with_age_and_rounds_alike_left_of_zero() {
    let still = Particles { count: 1, speed: 0.0, ticks: 100, ..Particles::PUFF };
    let mut field = Playfield::<()>::new(&Kit::default(), Rect::new(-8, 0, 16, 2));
    for x in [-4.25, 3.75] {
        let fades = Particles { color: RED, end_color: Some(BLUE), ..still };
        field.effects().burst(vec2(x, 1.0), &fades);
    }
    let cycles =
        Particles { sheet: "lights".into(), size: 1, end_color: Some(Color::WHITE), ..still };
    field.effects().burst(vec2(0.5, 0.5), &cycles);
    assert_eq!(letters(&seen(&field, 1.0)), "...RR...R..RR... ...RR......RR...");
    run(&mut field, 49);
    let image = seen(&field, 1.0);
    assert!(matches!(image.pixel(ivec2(3, 0)), [0..135, 0, 120..=255, 255]));
    assert!(matches!(image.pixel(ivec2(8, 0)), [0, 255, 0, 255] | [0, 0, 255, 255]));
}

#[test]
fn a_flash_paints_its_sprite_and_a_shake_can_be_turned_off() {
    let mut field = open_field(2, 2);
    let id = field.spawn(Body::new(field.area()).showing(Look::new("flag")), ());
    field.effects().flash(id, Color::WHITE, 1);
    assert_eq!(letters(&seen(&field, 1.0)), "WW W.");
    field.effects().shake(9.0);
    run(&mut field, 1);
    assert_eq!(letters(&seen(&field, 1.0)), ".. ..");
    assert_draws("RG B.", |canvas| {
        canvas.steady = true;
        canvas.field(&field);
    });
}
