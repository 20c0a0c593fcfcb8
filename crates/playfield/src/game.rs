use crate::effects::{Cue, Shown};
use crate::store::Saves;
use crate::{
    Behaviour, Canvas, Controls, Effects, IVec2, Input, Name, Playfield, Save, State, Tags, Tile,
    ivec2,
};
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

    /// Says after each tick what is to be heard and saved. A playfield is silent unless it is
    /// passed to [`Output::field`].
    fn output(&self, _output: &mut Output) {}

    /// The size of the picture in the game's own pixels. The window enlarges it.
    fn view(&self) -> IVec2 {
        ivec2(320, 180)
    }

    /// The game's actions, with their names in scripts and their buttons.
    fn controls() -> Controls {
        Controls::usual()
    }

    /// Whether it is being played, as opposed to showing a menu or going between levels. Only then
    /// does `pause` open the pause menu, and `rewind` goes back no further than this has held.
    fn is_playing(&self) -> bool {
        true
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

    fn output(&self, output: &mut Output) {
        output.field(self);
    }

    fn trace(&self) -> impl Serialize {
        let player = self.sprites().find(|(_, body, _)| body.has(Tags::PLAYER));
        serde_json::json!({ "player": player.map(|(_, body, _)| body.hitbox()) })
    }
}

/// What leaves a game other than its picture. Ticks that are run again, by a rewind or a
/// rollback, are not heard again.
///
/// ```
/// # use playfield::prelude::*;
/// # #[state] struct Cave { field: Playfield<()>, in_danger: bool }
/// # impl Game for Cave { fn tick(&mut self, _: &Input) {} fn draw(&self, _: &mut Canvas) {}
/// fn output(&self, output: &mut Output) {
///     output.field(&self.field);
///     output.music(if self.in_danger { "chase" } else { "calm" });
/// }
/// # }
/// ```
#[derive(Default)]
pub struct Output {
    /// Those of the last tick.
    pub(crate) cues: Vec<Cue>,
    pub(crate) music: Name,
    pub(crate) controls: Option<fn() -> Controls>,
    pub(crate) saves: Saves,
    /// Whether effects that it is shown stop making particles, which nobody will see.
    pub(crate) blind: bool,
    /// Whether it is shown a tick that was gone back to, whose saves may be out of date.
    pub(crate) is_past: bool,
}

impl Output {
    /// Plays the sounds and rumbles of a playfield's [effects](Playfield::effects).
    pub fn field<B: Behaviour, T: Tile>(&mut self, field: &Playfield<B, T>) {
        self.take(field.shown());
    }

    /// Plays the sounds and rumbles of effects that the game keeps outside a playfield.
    pub fn effects(&mut self, effects: &Effects) {
        self.take(effects.shown());
    }

    /// Names the music that is to be playing now: a WAV or Ogg asset, which is streamed and loops.
    /// It fades over to the next one named, or out after a tick that names none.
    pub fn music(&mut self, name: impl Into<Name>) {
        self.music = name.into();
    }

    /// Names the controls that are in force now, in place of the [game's](Game::controls): those
    /// for two players on one keyboard, say.
    pub fn controls(&mut self, controls: fn() -> Controls) {
        self.controls = Some(controls);
    }

    /// Names what is to be in the save that [`Setup::save`](crate::Setup::save) loaded.
    /// The file is written when this changes.
    pub fn save<S: Save>(&mut self, save: &S) {
        if !self.is_past {
            self.saves.update(save);
        }
    }

    fn take(&mut self, shown: &Shown) {
        shown.drop_late_cues();
        self.cues.append(&mut shown.cues.borrow_mut());
        shown.unseen.set(self.blind);
    }

    /// Replaces what it holds with the output of the game's last tick.
    pub(crate) fn listen(&mut self, game: &impl Game) {
        (self.music, self.controls) = (Name::NONE, None);
        self.cues.clear();
        game.output(self);
        Shown::end_game_tick();
    }
}
