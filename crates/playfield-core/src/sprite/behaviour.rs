use crate::{Event, Me, State, Step};

/// What a sprite does.
///
/// Behaviours stack: a tuple of them is one, and so is a struct or enum with
/// `#[derive(Behaviour)]`. The layers of a stack run in order, and talk through the body.
/// A wrapper holds another behaviour and decides whether it runs.
///
/// ```
/// # extern crate playfield_core as playfield;
/// # use playfield::{stock::*, *};
/// #[state]
/// struct Hop;
///
/// impl Behaviour for Hop {
///     fn tick(&mut self, me: &mut Me) {
///         if me.grounded() {
///             me.vel.y = -3.0;
///         }
///     }
/// }
///
/// #[state]
/// #[derive(Behaviour)]
/// enum Actor {
///     Frog(Stunned<Hop>, Fall, Health),
///     Cloud(Drift, RemoveWhenGone),
/// }
/// # fn main() {}
/// ```
#[diagnostic::on_unimplemented(
    note = "implement `Behaviour` for `{Self}`, or derive it if its fields are behaviours"
)]
pub trait Behaviour: State {
    /// Runs once a tick: solid sprites first, then the rest, each in the order of spawning.
    #[inline]
    fn tick(&mut self, _me: &mut Me) {}

    /// Hears an event about this sprite, once all sprites have moved.
    #[inline]
    fn react(&mut self, _me: &mut Me, _event: &Event) {}

    /// Whether this sprite, if it is [solid](crate::Body::solid), stops a mover that is about
    /// to enter it. A stack refuses only if each of its layers does.
    #[inline]
    fn refuses(&self, _step: &Step) -> bool {
        true
    }
}

/// The methods of a stack of behaviours, given the layers that each pattern binds.
#[doc(hidden)]
#[macro_export]
macro_rules! __behaviour_stack {
    ($($stack:pat => [$($layer:ident)*]),*) => {
        #[inline]
        fn tick(&mut self, _me: &mut $crate::Me) {
            match self {
                $($stack => { $($crate::Behaviour::tick($layer, _me);)* })*
            }
        }

        #[inline]
        fn react(&mut self, _me: &mut $crate::Me, _event: &$crate::Event) {
            match self {
                $($stack => { $($crate::Behaviour::react($layer, _me, _event);)* })*
            }
        }

        #[inline]
        fn refuses(&self, _step: &$crate::Step) -> bool {
            match self {
                $($stack => true $(&& $crate::Behaviour::refuses($layer, _step))*,)*
            }
        }
    };
}

/// Does nothing: a prop, a trigger or a plain block.
impl Behaviour for () {}

impl<B: Behaviour> Behaviour for Option<B> {
    __behaviour_stack!(Some(inner) => [inner], None => []);
}

impl<B: Behaviour> Behaviour for Box<B> {
    fn tick(&mut self, me: &mut Me) {
        B::tick(self, me);
    }

    fn react(&mut self, me: &mut Me, event: &Event) {
        B::react(self, me, event);
    }

    fn refuses(&self, step: &Step) -> bool {
        B::refuses(self, step)
    }
}

macro_rules! tuples {
    ($(($($layer:ident: $type:ident),+))+) => {$(
        impl<$($type: Behaviour),+> Behaviour for ($($type,)+) {
            __behaviour_stack!(($($layer,)+) => [$($layer)+]);
        }
    )+};
}

tuples! {
    (a: A, b: B)
    (a: A, b: B, c: C)
    (a: A, b: B, c: C, d: D)
    (a: A, b: B, c: C, d: D, e: E)
    (a: A, b: B, c: C, d: D, e: E, f: F)
}
