//! Spawning, removing and attaching, and the small stock behaviours.

use crate::stage::*;
use playfield::input::*;
use playfield::{stock::*, *};

/// Signals in each turn, and removes itself in the tick `until`.
#[state]
struct Beacon {
    until: u64,
}

impl Behaviour for Beacon {
    fn tick(&mut self, me: &mut Me) {
        me.signal("here");
        if me.ticks() == self.until {
            me.remove();
        }
    }
}

/// Runs a tick, and says who had a turn.
fn turns(field: &mut Playfield<Beacon>) -> Vec<Id> {
    run(field, 1);
    let sender = |event| if let Event::Signal(signal) = event { signal.by } else { None };
    std::iter::from_fn(|| field.next_event()).filter_map(sender).collect()
}

#[test]
fn solids_take_their_turns_first_whatever_the_layers() {
    let mut field = open_field(&Kit::default());
    let bodies = [body(0, 0, 8, 8).on_layer(9), body(0, 0, 8, 8).solid()].repeat(2);
    let ids: Vec<_> = bodies.into_iter().map(|it| field.spawn(it, Beacon { until: 0 })).collect();
    assert_eq!(turns(&mut field), [1, 3, 0, 2].map(|i| ids[i]));
}

#[test]
fn a_sprite_that_goes_in_mid_tick_costs_no_other_its_turn_and_its_id_is_never_reused() {
    let mut field = open_field(&Kit::default());
    let [a, b, c] = [0, 1, 0].map(|until| field.spawn(body(0, 0, 8, 8), Beacon { until }));
    assert_eq!(turns(&mut field), [a, b, c]);
    assert!(field.body(b).is_none() && field.remains(b).is_some() && !field.remove(b));
    let d = field.spawn(body(0, 0, 8, 8), Beacon { until: 0 });
    assert_eq!(turns(&mut field), [a, c, d]);
    assert!(d != b && field.remains(b).is_none());
}

#[test]
fn sprites_can_be_spawned_and_removed_while_events_are_taken() {
    let mut field = open_field(&Kit::default());
    let old = [0; 3].map(|until| field.spawn(body(0, 0, 8, 8), Beacon { until }));
    run(&mut field, 1);
    let mut new = Vec::new();
    while let Some(Event::Signal(Signal { by: Some(by), .. })) = field.next_event() {
        assert!(field.remove(by));
        new.push(field.spawn(body(0, 0, 8, 8), Beacon { until: 0 }));
    }
    assert_eq!((new.len(), turns(&mut field)), (old.len(), new));
}

#[test]
fn a_removed_solid_stops_nothing_later_in_that_tick() {
    let mut field = open_field(&Kit::default());
    field.spawn(body(0, 14, 16, 16).solid().fighting(0, 0), Actor::Mortal(Health));
    let id = field.spawn(person(0, 14).moving(vec2(0.0, 3.0)), faller());
    run(&mut field, 1);
    assert_eq!(field[id].pos.y, 3);
}

#[test]
fn an_attached_sprite_follows_in_the_same_tick_and_flips_with_its_parent() {
    let mut field = open_field(&Kit::default());
    let ship = field.spawn(body(0, 0, 16, 16).moving(vec2(3.0, 1.0)), Actor::Drifter(Drift));
    let gun = field.spawn(body(0, 0, 4, 4).attached(ship, ivec2(10, 0)), Actor::Prop);
    let flash = field.spawn(body(0, 0, 2, 2).attached(gun, ivec2(0, -5)), Actor::Prop);
    for (flip, x) in [(false, 10.0), (true, -10.0)] {
        field[ship].look.flip_x = flip;
        run(&mut field, 1);
        let offsets = [gun, flash].map(|id| field[id].centre() - field[ship].centre());
        assert_eq!(offsets, [vec2(x, 0.0), vec2(x, -5.0)]);
    }
    field[gun].detach();
    let left_at = field[flash].pos;
    field.remove(ship);
    run(&mut field, 1);
    assert_eq!(field[flash].pos, left_at);
}

#[test]
fn what_is_attached_is_gone_for_queries_and_movers_as_soon_as_its_parent_is() {
    let mut field = open_field(&Kit::default());
    let parent = field.spawn(body(40, 0, 16, 16), Actor::Prop);
    let child = field.spawn(body(0, 0, 8, 8).solid().attached(parent, IVec2::ZERO), Actor::Prop);
    let mover = field.spawn(person(0, 14), Actor::Prop);
    field.remove(parent);
    assert_eq!(field.body(child), None);
    assert_eq!(field.scene().sprites_in(field.area(), Groups::ALL).collect::<Vec<_>>(), [mover]);
    assert_eq!(field.act(mover, |me| me.move_x(99.0)), Some(None));
}

#[test]
fn drift_moves_through_walls_and_spins() {
    for mut stage in stages(".#.. .#..") {
        let id = stage.spawn(person(0, 20).moving(vec2(2.5, 0.0)), Actor::Drifter(Drift));
        stage.field[id].spin = Angle::degrees(25.0);
        stage.wait(16);
        assert_eq!((stage.rect(id).x, stage.field[id].look.angle), (40, Angle::degrees(40.0)));
    }
}

#[test]
fn a_glider_obeys_its_own_pad_and_is_kept_in_the_field_without_shaking() {
    let cases = [
        (KeepInField::Whole, [RIGHT, DOWN], ivec2(310, 170)),
        (KeepInField::Whole, [LEFT, UP], ivec2(0, 0)),
        (KeepInField::Middle, [LEFT, DOWN], ivec2(-5, 175)),
    ];
    for (keep, actions, corner) in cases {
        let mut field = open_field(&Kit::default());
        let ship = |player| (Keys { player }, Glide { speed: 1.3 }, keep);
        let [first, second] = [0, 1].map(|player| field.spawn(body(99, 99, 10, 10), ship(player)));
        for tick in 0..220 {
            field.tick(&Input::default().then(actions));
            assert!(tick < 200 || [field[first].pos, field[first].drawn_at(1.0)] == [corner; 2]);
        }
        assert_eq!(field[second].pos, ivec2(99, 99));
    }
}

#[test]
fn a_sprite_is_removed_once_it_has_left_but_not_on_its_way_in() {
    let mut field = open_field(&Kit::default());
    let id = field.spawn(body(-50, 9, 10, 10).moving(vec2(10.0, 0.0)), (Drift, RemoveWhenGone));
    run(&mut field, 36);
    assert_eq!(field[id].pos.x, 310);
    run(&mut field, 1);
    assert_eq!(field.body(id), None);
}

#[test]
fn a_weapon_fires_its_spread_each_time_it_is_charged_and_ordered_to() {
    let mut field = open_field(&Kit::default());
    let weapon = Weapon { count: 3, spread: 0.5, muzzle: vec2(0.0, -4.0), ..Weapon::default() };
    let by = field.spawn(body(0, 0, 8, 8), (Keys::default(), weapon));
    let fired = |x| Event::Fired { by, weapon: Name::NONE, at: vec2(4.0, 0.0), vel: vec2(x, -8.0) };
    for tick in 0..30 {
        field.tick(&Input::default().then((tick < 15).then_some(FIRE)));
        let shot = if [0, 6, 12].contains(&tick) { &[-0.5, 0.0, 0.5].map(fired)[..] } else { &[] };
        assert_eq!(field.events(), shot);
    }
}

#[test]
fn a_wrapper_holds_its_inner_behaviour_back_and_lets_it_be_swapped() {
    let mut field = open_field(&Kit::default());
    let stack = Stunned { inner: Actor::Drifter(Drift), ticks: 3 };
    let id = field.spawn(body(0, 0, 8, 8).moving(vec2(1.0, 0.0)), stack);
    run(&mut field, 5);
    assert_eq!(field[id].pos, ivec2(2, 0));
    field.stack_mut(id).expect("it is there").inner = faller();
    run(&mut field, 4);
    assert_eq!(field[id].pos, ivec2(6, 2));
}

#[test]
fn a_sprite_flinches_away_once_for_each_hurt_and_dies_of_the_last() {
    const THORNS: Groups = Groups::custom(0);
    let mut field = open_field(&Kit::default());
    field.spawn(body(0, 0, 8, 8).in_groups(THORNS).fighting(1, 1), None);
    let victim = body(4, 0, 8, 8).noticing(THORNS).fighting(2, 0).with_grace(10);
    let id = field.spawn(victim, Some(Flinch::new("ouch", 3.0)));
    run(&mut field, 1);
    assert_eq!((field[id].health, field[id].vel), (1, vec2(3.0, 0.0)));
    assert_eq!(field.shown().flashes.len(), 1);
    field[id].vel = Vec2::ZERO;
    run(&mut field, 8);
    assert_eq!((field[id].health, field[id].vel), (1, Vec2::ZERO));
    run(&mut field, 3);
    assert!(field.body(id).is_none());
}

#[test]
fn a_bullet_throws_back_only_a_flinch_that_has_knockback() {
    const TARGETS: Groups = Groups::custom(0);
    for (knockback, vel) in [(2.0, vec2(0.0, -2.0)), (0.0, Vec2::X)] {
        let mut field = open_field(&Kit::default());
        let target = body(0, 0, 8, 8).moving(Vec2::X).in_groups(TARGETS).fighting(2, 0);
        let id = field.spawn(target, Flinch::new(Name::NONE, knockback));
        let shot = field.bullets.add_kind(BulletStyle { hits: TARGETS, ..Default::default() });
        field.bullets.spawn(shot, vec2(4.0, 20.0), vec2(0.0, -15.0));
        run(&mut field, 1);
        assert_eq!((field[id].health, field[id].vel), (1, vel));
    }
}
