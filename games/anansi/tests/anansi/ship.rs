use crate::support::{Run, place, spread};
use anansi::{Enemy, layer};
use playfield::prelude::*;

#[test]
fn it_moves_4_a_tick_on_each_axis() {
    for (held, [dx, dy]) in [
        ("left", [-4, 0]),
        ("right", [4, 0]),
        ("up", [0, -4]),
        ("down", [0, 4]),
        ("left up", [-4, -4]),
        ("right down", [4, 4]),
        ("left right up down", [0, 0]),
    ] {
        let mut run = Run::practice();
        let [x, y] = place(&run.play("")["player"]);
        assert_eq!(place(&run.play(&format!("1 {held}"))["player"]), [x + dx, y + dy], "{held}");
    }
}

#[test]
fn half_of_its_picture_may_leave_on_any_side() {
    let mut run = Run::practice();
    assert_eq!(run.play("")["field"], json!({ "w": 320, "h": 360 }));
    assert_eq!(run.play("99 left up")["player"], json!({ "x": -16, "y": -16, "w": 32, "h": 32 }));
    assert_eq!(place(&run.play("99 right down")["player"]), [320 - 16, 360 - 16]);
}

fn firing_ticks(run: &mut Run, ticks: u32) -> Vec<u32> {
    (1..=ticks).filter(|_| !spread(&run.play("1 fire")).is_empty()).collect()
}

#[test]
fn the_first_shot_is_immediate_and_one_follows_every_6_ticks() {
    assert_eq!(firing_ticks(&mut Run::practice(), 20), [1, 7, 13, 19]);
}

#[test]
fn the_cannon_charges_while_fire_is_up_but_stores_one_shot_only() {
    let mut run = Run::practice();
    run.play("1 fire\n3");
    assert_eq!(firing_ticks(&mut run, 3), [3]);
    run.play("60");
    assert_eq!(firing_ticks(&mut run, 7), [1, 7]);
}

#[test]
fn a_shot_is_five_bullets_from_the_top_edge_after_the_move() {
    let mut run = Run::practice();
    let trace = run.play("1 fire right up");
    let [x, y] = place(&trace["player"]).map(|it| it as f64);
    let bullets = [-1.2, -0.6, 0.0, 0.6, 1.2]
        .map(|dx| json!({ "x": x + 16.0, "y": y, "dx": dx, "dy": -8.0 }));
    assert_eq!(trace["fired"], json!(bullets));

    run.play("2");
    let stage = run.stage();
    let heights: Vec<_> = stage.field.bullets.of(stage.shots).iter().map(|it| it.0.y).collect();
    assert_eq!(heights, [y as f32 - 16.0; 5]);
}

#[test]
fn the_ship_only_signals_that_it_fires() {
    let mut run = Run::practice();
    let field = &mut run.stage().field;
    field.tick(&Input::default().then([FIRE]));
    assert_eq!(field.events().iter().filter(|it| matches!(it, Event::Fired { .. })).count(), 5);
    assert!(field.bullets.is_empty());
}

#[test]
fn speed_and_the_cannon_are_settings() {
    let mut run = Run::practice();
    let ship = run.ship();
    ship.glide.speed = 7.0;
    ship.cannon = Weapon {
        charge_time: 8.0,
        charge_rate: 2.0,
        count: 2,
        spread: 3.0,
        speed: 5.0,
        ..ship.cannon
    };
    let [x, y] = place(&run.play("")["player"]);
    let trace = run.play("1 left fire");
    assert_eq!(place(&trace["player"]), [x - 7, y]);
    assert_eq!((spread(&trace), &trace["fired"][0]["dy"]), (vec![-1.5, 1.5], &json!(-5.0)));
    assert_eq!(firing_ticks(&mut run, 9), [4, 8]);
}

#[test]
fn bullets_are_between_the_low_clouds_and_the_ships() {
    let mut run = Run::practice();
    let (ship, wasp) = (run.body(0).layer, run.enemy(Enemy::Wasp, vec2(0.0, -99.0)));
    let field = &run.stage().field;
    assert_eq!(field[wasp].layer, ship);
    for bullets in field.bullets.batches().iter().map(|it| it.style().layer) {
        let order = [
            layer::GROUND,
            layer::LOW_CLOUDS,
            bullets,
            ship,
            layer::HIGH_CLOUDS,
            Canvas::SCREEN_LAYER,
        ];
        assert!(order.is_sorted_by(|back, front| back < front), "{order:?}");
    }
}

#[test]
fn practice_stays_empty() {
    let mut run = Run::practice();
    for _ in 0..100 {
        assert_eq!(run.play("60")["score"], 0);
        assert_eq!(run.stage().field.sprites().count(), 1);
    }
}
