use crate::{Canvas, Color, Rect, state};

/// A stack of a game's screens, of which the top one runs. It is never empty.
///
/// ```
/// use playfield::prelude::*;
///
/// #[state]
/// #[derive(Debug, PartialEq)]
/// enum Screen {
///     Title,
///     Credits,
/// }
///
/// let mut scenes = Scenes::new(Screen::Title);
/// scenes.push(Screen::Credits, Transition::Fade);
/// while scenes.tick().is_none() {}
/// assert_eq!(scenes.top(), &Screen::Credits);
/// ```
#[state]
pub struct Scenes<S> {
    top: S,
    below: Vec<S>,
    change: Option<Change<S>>,
    transition: Transition,
    /// How far the transition covers the view, up to `TICKS`.
    cover: u8,
}

#[state]
enum Change<S> {
    Push(S),
    Pop,
    Replace(S),
}

/// How one scene gives way to the next.
#[state]
#[derive(Copy, Debug, PartialEq, Eq)]
pub enum Transition {
    /// At once.
    Cut,
    /// Through black.
    Fade,
    /// Behind bars that sweep across.
    Wipe,
}

/// How long each half of a transition takes.
const TICKS: u8 = 12;

impl<S> Scenes<S> {
    /// A stack of one.
    pub fn new(first: S) -> Self {
        Self { top: first, below: Vec::new(), change: None, transition: Transition::Cut, cover: 0 }
    }

    /// Puts a scene on top. Those below wait as they are.
    pub fn push(&mut self, scene: S, transition: Transition) {
        self.begin(Change::Push(scene), transition);
    }

    /// Goes back to the scene below, if there is one.
    pub fn pop(&mut self, transition: Transition) {
        self.begin(Change::Pop, transition);
    }

    /// Puts a scene in the place of the top one.
    pub fn replace(&mut self, scene: S, transition: Transition) {
        self.begin(Change::Replace(scene), transition);
    }

    /// Lets a tick pass, and returns the scene to run in it: none while the old one is leaving.
    pub fn tick(&mut self) -> Option<&mut S> {
        if self.change.is_none() {
            self.cover = self.cover.saturating_sub(1);
            return Some(&mut self.top);
        }
        self.cover += 1;
        if self.cover >= TICKS {
            self.make_change();
        }
        None
    }

    /// The scene that shows.
    pub fn top(&self) -> &S {
        &self.top
    }

    /// The same, to change.
    pub fn top_mut(&mut self) -> &mut S {
        &mut self.top
    }

    /// The scenes below the top one, from the bottom up.
    pub fn below(&self) -> &[S] {
        &self.below
    }

    /// Whether a transition shows.
    pub fn is_changing(&self) -> bool {
        self.change.is_some() || self.cover > 0
    }

    /// Draws the top scene with `draw`, and any transition over it.
    pub fn draw(&self, canvas: &mut Canvas, draw: impl FnOnce(&S, &mut Canvas)) {
        match self.change {
            Some(_) => canvas.still(|canvas| draw(&self.top, canvas)),
            None => draw(&self.top, canvas),
        }
        let (size, cover, ticks) =
            (canvas.size(), i32::from(self.cover.min(TICKS)), i32::from(TICKS));
        canvas.layer(i16::MAX - 1);
        match self.transition {
            _ if cover == 0 => {}
            Transition::Cut => {}
            Transition::Fade => canvas.rect(
                Rect::new(0, 0, size.x, size.y),
                Color::BLACK.with_alpha((255 * cover / ticks) as u8),
            ),
            Transition::Wipe => {
                for y in (0..size.y).step_by(8) {
                    let width = (size.x + size.y) * cover / ticks
                        - if self.change.is_some() { y } else { size.y - y - 1 };
                    let x = if self.change.is_some() { 0 } else { size.x - width };
                    canvas.rect(Rect::new(x, y, width, 8), Color::BLACK);
                }
            }
        }
    }

    fn begin(&mut self, change: Change<S>, transition: Transition) {
        (self.change, self.transition) = (Some(change), transition);
        if transition == Transition::Cut {
            self.cover = 0;
            self.make_change();
        }
    }

    fn make_change(&mut self) {
        match self.change.take() {
            Some(Change::Push(scene)) => self.below.push(std::mem::replace(&mut self.top, scene)),
            Some(Change::Replace(scene)) => self.top = scene,
            Some(Change::Pop) => self.below.pop().into_iter().for_each(|scene| self.top = scene),
            None => {}
        }
    }
}
