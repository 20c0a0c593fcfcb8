//! How the camera follows.

use crate::range::*;
use crate::stage::*;
use playfield::{stock::*, *};

const VIEW: IVec2 = ivec2(320, 180);

fn followed() -> (Field, Id) {
    let mut field = range();
    let id = field.spawn(body(-4, -4, 8, 8).tagged(Tags::PLAYER), Actor::Drifter(Drift));
    (field, id)
}

/// Where the middle of the view is after the sprite has moved so for `ticks`.
fn after(field: &mut Field, id: Id, vel: Vec2, ticks: usize) -> IVec2 {
    field[id].vel = vel;
    run(field, ticks);
    field.camera.view(VIEW, 1.0).centre().as_ivec2()
}

#[test]
fn the_camera_waits_until_its_target_leaves_the_dead_zone() {
    let (mut field, id) = followed();
    field.camera.dead_zone = ivec2(20, 10);
    assert_eq!(after(&mut field, id, Vec2::ONE, 10), ivec2(0, 0));
    assert_eq!(after(&mut field, id, Vec2::ONE, 20), ivec2(10, 20));
    assert_eq!(after(&mut field, id, -Vec2::ONE, 20), ivec2(10, 20));
    assert_eq!(after(&mut field, id, -Vec2::ONE, 25), ivec2(5, -5));
}

#[test]
fn the_camera_looks_ahead_by_a_pixel_a_tick_and_stays_so_at_rest() {
    for way in [-1, 1] {
        let ((mut field, id), vel) = (followed(), vec2(2.0 * way as f32, 0.0));
        field.camera.look_ahead = ivec2(24, 24);
        assert_eq!(after(&mut field, id, vel, 10), ivec2(20 + 10, 0) * way);
        assert_eq!(after(&mut field, id, vel, 40), ivec2(100 + 24, 0) * way);
        assert_eq!(after(&mut field, id, Vec2::ZERO, 40), ivec2(100 + 24, 0) * way);
        assert_eq!(after(&mut field, id, -vel, 50), ivec2(-24, 0) * way);
    }
}

#[test]
fn the_camera_cuts_to_a_teleported_target() {
    let (mut field, id) = followed();
    (field.camera.dead_zone, field.camera.look_ahead) = (ivec2(9, 9), ivec2(24, 0));
    after(&mut field, id, Vec2::X, 50);
    field.teleport(id, ivec2(496, 296));
    assert_eq!(field.camera.view(VIEW, 0.0).centre(), vec2(500.0, 300.0));
}

#[test]
fn odd_settings_still_give_a_view() {
    for (far, zoom) in [(i32::MIN, f32::NAN), (i32::MAX, 0.0), (i32::MAX, f32::INFINITY)] {
        let ((mut field, id), far) = (followed(), IVec2::splat(far));
        (field.camera.dead_zone, field.camera.look_ahead) = (far, far);
        (field.camera.bounds, field.camera.zoom) = (Some(Rect::at(far, far)), zoom);
        after(&mut field, id, Vec2::INFINITY, 100);
        assert!(!field.camera.view(VIEW, 0.5).is_empty());
    }
}

#[test]
fn the_camera_pans_at_its_speed_and_stops_at_the_point() {
    let (mut field, _) = followed();
    field.camera.look_at(ivec2(400, 300));
    let middles = [(); 3].map(|()| {
        field.camera.pan_to(ivec2(415, 296), 10);
        field.camera.view(VIEW, 1.0).centre().as_ivec2()
    });
    assert_eq!(middles, [ivec2(410, 296), ivec2(415, 296), ivec2(415, 296)]);
}
