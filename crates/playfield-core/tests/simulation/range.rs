//! What the tests of bullets share: a shooting range.

use crate::stage::*;
use playfield::*;

pub const FOES: Groups = Groups::custom(0);

/// A field of 2,000 pixels each way round the origin.
pub fn range<B: Behaviour>() -> Playfield<B> {
    Playfield::new(&Kit::default(), Rect::default().grown(2000))
}

/// A plain bullet of radius 2 that hits foes.
pub fn plain() -> BulletStyle {
    BulletStyle { hits: FOES, ..BulletStyle::default() }
}

pub fn foe(field: &mut Field, x: i32, y: i32, w: i32, h: i32) -> Id {
    field.spawn(body(x, y, w, h).in_groups(FOES), Actor::Prop)
}

/// Fires one bullet of a kind of its own.
pub fn shoot(field: &mut Field, style: BulletStyle, at: Vec2, vel: Vec2) -> BulletKind {
    let kind = field.bullets.add_kind(style);
    field.bullets.spawn(kind, at, vel);
    kind
}

/// Who is shot in the next `ticks`, and where the bullet is then.
pub fn shots<B: Behaviour>(field: &mut Playfield<B>, ticks: usize) -> Vec<(Id, Vec2)> {
    let shot = |event| if let Event::Shot { id, at, .. } = event { Some((id, at)) } else { None };
    log(field, ticks).into_iter().filter_map(shot).collect()
}

pub fn victims<B: Behaviour>(field: &mut Playfield<B>, ticks: usize) -> Vec<Id> {
    shots(field, ticks).into_iter().map(|(id, _)| id).collect()
}

/// The events of the next `ticks`.
pub fn log<B: Behaviour>(field: &mut Playfield<B>, ticks: usize) -> Vec<Event> {
    let tick = |_| {
        run(field, 1);
        field.events().to_vec()
    };
    (0..ticks).flat_map(tick).collect()
}

/// The place and speed of the only bullet of a kind.
#[track_caller]
pub fn only(field: &Field, kind: BulletKind) -> (Vec2, Vec2) {
    assert_eq!(field.bullets.of(kind).len(), 1);
    field.bullets.of(kind).iter().next().expect("there is one")
}

#[track_caller]
pub fn assert_near(found: Vec2, expected: Vec2) {
    assert!(found.abs_diff_eq(expected, 0.02), "{found} is not {expected}");
}
