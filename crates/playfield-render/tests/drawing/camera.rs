//! Seams, rounding, limits and the order of drawing.

use crate::easel::*;
use playfield::level::{Content, Level, Region, Scenery};
use playfield::{stock::*, *};

fn region(picture: &str, rect: Rect) -> Region {
    Region { picture: picture.into(), rect }
}

#[test]
fn no_seam_or_neighbouring_cell_shows_between_tiles_at_any_camera_position_or_zoom() {
    let level = tiled(region("atlas", Rect::new(8, 8, 8, 8)), ivec2(99, 99));
    let mut field = Playfield::from_level(&Kit::default(), &level).expect("it has no cells");
    let id = field.spawn(Body::new(Rect::new(230, 230, 1, 1)).hidden().tagged(Tags::PLAYER), Drift);
    let (mut canvas, mut rng) = (canvas(), Rng::new(1));
    let mut check = |zoom: f32, step: f32| {
        (field.camera.zoom, field[id].vel) = (zoom, Vec2::splat(step));
        run(&mut field, 1);
        let image = shot(&mut canvas, ivec2(81, 45), 1.0, |canvas| _ = canvas.field(&field));
        assert!(image.pixels.iter().all(|&it| it == GREEN.premultiplied()), "at a zoom of {zoom}");
    };
    check(4.0, 0.12491);
    for zoom in [1.0, 2.5, 3.0, 0.5, 1.5] {
        (0..128).for_each(|_| check(zoom, 1.0 / 64.0));
    }
    (0..1000).for_each(|_| check(rng.float(0.5..6.0), 1.0 / 64.0));
}

#[test]
fn a_followed_sprite_stays_on_one_pixel_and_a_parallax_layer_never_steps_back() {
    let mut far = layer(Content::Image {
        region: region("lights", Rect::new(2, 0, 1, 1)),
        repeat: [false; 2],
    });
    (far.parallax, far.offset) = (Vec2::splat(0.5), ivec2(0, -40));
    let scenery = Scenery { layers: vec![far], ..Scenery::default() }.into();
    let level = Level { area: Rect::default().grown(999), scenery, ..Level::default() };
    let mut canvas = canvas();
    for size in [ivec2(320, 180), ivec2(321, 181)] {
        let mut field = Playfield::from_level(&Kit::default(), &level).expect("it has no cells");
        let body = block(Rect::new(-50, 0, 31, 31), RED).moving(vec2(0.5, 0.0));
        field.spawn(body.tagged(Tags::PLAYER), Drift);
        let mut stars = Vec::new();
        for _ in 0..200 {
            run(&mut field, 1);
            for blend in [0.42, 1.0] {
                let image = shot(&mut canvas, size, blend, |canvas| _ = canvas.field(&field));
                assert_eq!(extent(&image, RED), Some(Rect::new(145, 75, 31, 31)));
                stars.push(extent(&image, BLUE).expect("it is in view").x);
            }
        }
        assert!(stars.is_sorted_by(|a, b| a >= b) && stars[0] - stars[399] == 50, "{stars:?}");
    }
}

#[test]
fn a_small_level_stays_centred_and_limits_allow_for_zoom() {
    let (mut canvas, size) = (canvas(), ivec2(320, 180));
    let player = Body::new(Rect::new(0, 0, 8, 8)).moving(vec2(7.0, 1.0)).tagged(Tags::PLAYER);
    let (mut small, mut wide) = (open_field(200, 100), open_field(640, 90));
    small.spawn(player.hidden(), Drift);
    small.spawn(block(small.area(), RED), Drift);
    wide.spawn(player.hidden(), Drift);
    wide.spawn(block(Rect::new(630, 0, 99, 5), RED), Drift);
    wide.camera.zoom = 2.0;
    for _ in 0..100 {
        [&mut small, &mut wide].into_iter().for_each(|field| run(field, 1));
        let image =
            shot(&mut canvas, size, 0.5, |it| assert_eq!(it.field(&small).pos(), ivec2(-60, -40)));
        assert_eq!(extent(&image, RED), Some(Rect::new(60, 40, 200, 100)));
    }
    let image =
        shot(&mut canvas, size, 1.0, |it| assert_eq!(it.field(&wide), Rect::new(480, 0, 160, 90)));
    assert_eq!(extent(&image, RED), Some(Rect::new(300, 0, 20, 10)));
    assert_eq!(canvas.census().world_at(ivec2(319, 3)), ivec2(639, 1));
}

#[test]
fn equal_depths_keep_their_order_while_others_come_and_go_and_a_higher_layer_wins() {
    let mut canvas = canvas();
    for seed in 0..20 {
        let (mut field, mut rng, mut others) = (open_field(5, 1), Rng::new(seed), Vec::new());
        field.spawn(block(Rect::new(0, 0, 1, 1), Color::WHITE).on_layer(1), ());
        field.spawn(block(Rect::new(0, 0, 5, 1), Color::WHITE), ());
        field.spawn(Body::new(Rect::new(0, 0, 1, 1)).showing(Look::new("lights")), ());
        field.spawn(block(Rect::new(0, 0, 4, 1), RED), ());
        field.spawn(block(Rect::new(0, 0, 5, 1), BLUE).on_layer(-1), ());
        for _ in 0..100 {
            let away = Body::new(Rect::new(50, 50, 8, 8));
            others.extend((0..10).map(|_| field.spawn(away.on_layer(rng.int(-2..3) as i16), ())));
            others.retain(|&id| !(rng.chance(0.2) && field.remove(id)));
            run(&mut field, 1);
            let image = shot(&mut canvas, ivec2(5, 1), 1.0, |canvas| {
                canvas.field(&field);
                canvas.layer(0);
                canvas.rect(Rect::new(0, 0, 3, 1), GREEN);
                canvas.text(ivec2(-3, 0), BLUE, "E");
            });
            assert_eq!(letters(&image), "WBGRW");
        }
    }
}

#[test]
fn a_level_shows_each_of_the_eight_flips_of_a_tile() {
    let level = tiled(region("flag", Rect::new(0, 0, 2, 2)), ivec2(8, 1));
    assert_draws("RGGRB..BRBBRG..G B..BRGGRG..GRBBR", |it| it.scenery(&level.scenery, 0, true));
}

#[test]
fn a_shake_stays_within_a_level_that_scrolls_and_still_moves_one_that_does_not() {
    let (mut field, mut canvas) = (open_field::<()>(200, 20), canvas());
    field.camera.look_at(IVec2::ZERO);
    let corners = [(); 20].map(|()| {
        field.effects().shake(4.0);
        run(&mut field, 1);
        let mut corner = IVec2::ZERO;
        canvas.frame(ivec2(40, 20), 1.0, |canvas| corner = canvas.field(&field).pos());
        corner
    });
    assert!(corners.iter().all(|it| it.x >= 0) && corners.iter().any(|it| it.x > 0));
    assert!(corners.iter().any(|it| it.y < 0));
}
