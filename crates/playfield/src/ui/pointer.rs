use crate::{IVec2, Input, state};

/// Tells a mouse that moves from one at rest, so that keys and the mouse can steer one thing.
///
/// ```
/// use playfield::prelude::*;
///
/// let (mut pointer, mut input) = (Pointer::default(), Input::default());
/// let moves = [ivec2(40, 9), ivec2(41, 9), ivec2(41, 9)].map(|at| {
///     input.mouse.screen = at;
///     pointer.moved(&input)
/// });
/// assert_eq!(moves, [false, true, false]);
/// ```
#[state]
#[derive(Default)]
pub struct Pointer(IVec2);

impl Pointer {
    /// Takes a tick's input, and says whether the mouse has moved since the last. One that is
    /// only now seen for the first time has not.
    pub fn moved(&mut self, input: &Input) -> bool {
        let now = input.mouse.screen;
        ![now, IVec2::ZERO].contains(&std::mem::replace(&mut self.0, now))
    }
}
