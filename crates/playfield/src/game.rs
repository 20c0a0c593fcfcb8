use crate::{Behaviour, Canvas, Controls, IVec2, Input, Playfield, State, Tags, Tile, ivec2};
use serde::Serialize;

/// A game: one value that holds all of its state, and changes only by ticking on input.
///
/// A [`Playfield`] is a game by itself. Wrap one to spawn, keep a score and draw around it.
///
/// ```
/// use playfield::prelude::*;
///
/// #[state]
/// struct Shooter {
///     field: Playfield<(Drift, Health)>,
///     score: u32,
/// }
///
/// impl Game for Shooter {
///     fn tick(&mut self, input: &Input) {
///         self.field.tick(input);
///         while let Some(event) = self.field.next_event() {
///             if let Event::Died { .. } = event {
///                 self.score += 100;
///             }
///         }
///     }
///
///     fn draw(&self, canvas: &mut Canvas) {
///         canvas.field(&self.field);
///         canvas.text(ivec2(4, 4), Color::WHITE, self.score);
///     }
/// }
/// ```
pub trait Game: State {
    /// Lets a sixtieth of a second pass.
    fn tick(&mut self, input: &Input);

    /// Draws the state. It may be called any number of times between two ticks.
    fn draw(&self, canvas: &mut Canvas);

    /// The size of the picture in the game's own pixels. The window enlarges it.
    fn view(&self) -> IVec2 {
        ivec2(320, 180)
    }

    /// The game's actions, with their names in scripts and their keys.
    fn controls() -> Controls {
        Controls::default()
    }

    /// What `--trace` prints of the state, as the field `game`.
    fn trace(&self) -> impl Serialize {}

    /// The game has been made anew because a level or a sheet was saved, with the player's start
    /// moved to where the player was. This is the place to keep more of `old`, such as the score.
    fn reloaded(&mut self, _old: &Self) {}
}

impl<B: Behaviour, T: Tile> Game for Playfield<B, T> {
    fn tick(&mut self, input: &Input) {
        Playfield::tick(self, input);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.field(self);
    }

    fn trace(&self) -> impl Serialize {
        let player = self.sprites().find(|(_, body, _)| body.has(Tags::PLAYER));
        serde_json::json!({ "player": player.map(|(_, body, _)| body.hitbox()) })
    }
}
