use crate::input::{Action, FIRE};
use crate::{Angle, Behaviour, Color, Event, Me, Name, Phase, Step, state};
use glam::Vec2;

/// Takes damage, and [dies](Me::die) when the body's health runs out.
///
/// Bullets and hit boxes hurt it, and so does each tick of overlap with a sprite that it notices,
/// unless that one strikes with hit boxes. A crush kills it. Give the body some
/// [`grace`](crate::Body::grace) to be invulnerable for a while after each hurt.
///
/// ```
/// # use playfield_core::{stock::*, *};
/// # let mut field = Playfield::new(&Kit::default(), Rect::new(0, 0, 320, 180));
/// const MONSTERS: Groups = Groups::custom(0);
/// let body = Body::new(Rect::new(0, 0, 8, 8));
/// let hero = field.spawn(body.noticing(MONSTERS).fighting(3, 0).with_grace(60), Health);
/// field.spawn(body.in_groups(MONSTERS).fighting(5, 1), Health);
/// (0..30).for_each(|_| field.tick(&Input::default()));
/// assert_eq!(field[hero].health, 2);
/// ```
#[state]
#[derive(Copy, Debug, Default)]
pub struct Health;

impl Behaviour for Health {
    #[inline]
    fn tick(&mut self, me: &mut Me) {
        if me.health <= 0 {
            me.die();
        }
    }

    #[inline]
    fn react(&mut self, me: &mut Me, event: &Event) {
        let damage = match *event {
            Event::Shot { damage, .. } => damage,
            Event::Struck { by, .. } => me.remains(by).map_or(0, |by| by.damage),
            Event::Overlap { other, phase: Phase::Enter | Phase::Stay, .. } => {
                let other = me.remains(other).filter(|other| !other.look.has_hit_boxes());
                other.map_or(0, |other| other.damage)
            }
            Event::Crushed { .. } => return me.die(),
            _ => return,
        };
        me.hurt(damage);
        self.tick(me);
    }
}

/// [`Health`] that shows, to use in its place: a hurt from a sprite or a bullet also flashes the
/// sprite, plays a sound, and throws it back.
///
/// ```
/// # use playfield_core::{stock::*, *};
/// let slime = (TopDown::default(), Flinch::new("squelch", 3.0));
/// ```
#[state]
#[derive(Copy, Debug, Default)]
pub struct Flinch {
    /// What is heard, unless it is [`Name::NONE`].
    pub sound: Name,
    /// The speed that it gets, away from what hurt it. With 0 it keeps its own.
    pub knockback: f32,
}

impl Flinch {
    /// Plays `sound` at each hurt, and is thrown back at a speed of `knockback`.
    pub fn new(sound: impl Into<Name>, knockback: f32) -> Self {
        Self { sound: sound.into(), knockback }
    }
}

impl Behaviour for Flinch {
    fn tick(&mut self, me: &mut Me) {
        Health.tick(me);
    }

    fn react(&mut self, me: &mut Me, event: &Event) {
        let (id, before) = (me.id(), me.health);
        Health.react(me, event);
        if me.health >= before {
            return;
        }
        me.effects().flash(id, Color::WHITE, 6);
        if self.sound != Name::NONE {
            me.effects().sound(self.sound);
        }
        let source = match *event {
            Event::Shot { at, .. } => Some(at),
            Event::Struck { by, .. } | Event::Overlap { other: by, .. } => {
                me.remains(by).map(|body| body.centre())
            }
            _ => None,
        };
        if let Some(source) = source.filter(|_| self.knockback != 0.0) {
            me.vel = (me.centre() - source).normalize_or_zero() * self.knockback;
        }
    }
}

/// Charges, and fires when it is charged and ordered to. It only reports
/// [`Event::Fired`] for each bullet; the game decides what a bullet is.
///
/// ```
/// # use playfield_core::{stock::*, *};
/// # let mut field = Playfield::new(&Kit::default(), Rect::new(0, 0, 320, 180));
/// field.spawn(field.start(8, 8), Weapon { trigger: None, count: 3, ..Default::default() });
/// field.tick(&Input::default());
/// assert!(matches!(field.events(), [Event::Fired { .. }, _, _]));
/// ```
#[state]
#[derive(Copy, Debug)]
pub struct Weapon {
    /// What its events call it.
    pub name: Name,
    /// The order that fires it; with `None` it fires whenever it is charged.
    pub trigger: Option<Action>,
    /// How far it has charged. Any amount from `charge_time` up is fully charged.
    pub charge: f32,
    /// The charge that a shot needs.
    pub charge_time: f32,
    /// The charge that it gains each tick.
    pub charge_rate: f32,
    /// How many bullets make a shot.
    pub count: u16,
    /// The difference in sideways speed from each bullet to the next.
    pub spread: f32,
    /// The bullets' forward speed.
    pub speed: f32,
    /// Which way is forward.
    pub aim: Angle,
    /// Where the bullets start, from the middle of the body.
    pub muzzle: Vec2,
}

impl Default for Weapon {
    /// One bullet straight up every 6 ticks while [`FIRE`] is held. It starts charged.
    fn default() -> Self {
        Self {
            name: Name::NONE,
            trigger: Some(FIRE),
            charge: f32::MAX,
            charge_time: 6.0,
            charge_rate: 1.0,
            count: 1,
            spread: 0.6,
            speed: 8.0,
            aim: Angle::UP,
            muzzle: Vec2::ZERO,
        }
    }
}

impl Behaviour for Weapon {
    fn tick(&mut self, me: &mut Me) {
        self.charge = (self.charge + self.charge_rate).min(self.charge_time);
        if self.charge < self.charge_time || self.trigger.is_some_and(|it| !me.orders.held(it)) {
            return;
        }
        self.charge = 0.0;
        let (at, forward) = (me.centre() + self.muzzle, self.aim.unit());
        for i in 0..self.count {
            let side = f32::from(i) - f32::from(self.count - 1) / 2.0;
            // Adding zero turns −0 into 0, which reads better in a trace.
            let vel = forward * self.speed + forward.perp() * (side * self.spread) + 0.0;
            me.emit(Event::Fired { by: me.id(), weapon: self.name, at, vel });
        }
    }
}

/// Fires a bullet [pattern](crate::Pattern) that the playfield has [loaded](crate::Bullets::load).
///
/// ```
/// # use playfield_core::{stock::*, *};
/// let turret = Emitter { aim: Angle::UP, ..Emitter::new("rings") };
/// ```
#[state]
#[derive(Copy, Debug)]
pub struct Emitter {
    /// The pattern's name.
    pub pattern: Name,
    /// For how many ticks the pattern has run, which is all there is to its state.
    pub ticks: u32,
    /// The order while which it runs, each time from the start; with `None` it always does.
    pub trigger: Option<Action>,
    /// Which way is forward.
    pub aim: Angle,
    /// Where the bullets start, from the middle of the body.
    pub muzzle: Vec2,
}

impl Emitter {
    /// Starts a pattern, aimed down the screen.
    pub fn new(pattern: impl Into<Name>) -> Self {
        Self {
            pattern: pattern.into(),
            ticks: 0,
            trigger: None,
            aim: Angle::DOWN,
            muzzle: Vec2::ZERO,
        }
    }
}

impl Behaviour for Emitter {
    fn tick(&mut self, me: &mut Me) {
        if self.trigger.is_some_and(|action| !me.orders.held(action)) {
            self.ticks = 0;
            return;
        }
        me.fire(self.pattern, self.ticks, me.centre() + self.muzzle, self.aim);
        self.ticks = self.ticks.saturating_add(1);
    }
}

/// A wrapper: what it holds neither runs nor reacts while it is stunned.
///
/// ```
/// # use playfield_core::{stock::*, *};
/// # let mut field = Playfield::new(&Kit::default(), Rect::new(0, 0, 320, 180));
/// let body = Body::new(Rect::new(0, 0, 8, 8)).moving(Vec2::X);
/// let bat = field.spawn(body, Stunned { inner: Drift, ticks: 30 });
/// field.tick(&Input::default());
/// assert_eq!(field[bat].pos.x, 0);
/// ```
#[state]
#[derive(Copy, Debug, Default)]
pub struct Stunned<B> {
    /// The behaviour that it holds, which can be swapped at any time.
    pub inner: B,
    /// For how many more ticks it is stunned.
    pub ticks: u32,
}

impl<B> Stunned<B> {
    /// Holds `inner`, and is not stunned yet.
    pub fn new(inner: B) -> Self {
        Self { inner, ticks: 0 }
    }
}

impl<B: Behaviour> Behaviour for Stunned<B> {
    fn tick(&mut self, me: &mut Me) {
        if self.ticks == 0 {
            return self.inner.tick(me);
        }
        // What it holds may be what gives the orders, and those must not stay on.
        (self.ticks, me.orders) = (self.ticks - 1, me.orders.then([]));
    }

    fn react(&mut self, me: &mut Me, event: &Event) {
        if self.ticks == 0 {
            self.inner.react(me, event);
        }
    }

    fn refuses(&self, step: &Step) -> bool {
        self.inner.refuses(step)
    }
}
