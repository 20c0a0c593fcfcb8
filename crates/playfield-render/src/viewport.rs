use playfield_core::{IVec2, Rect};

/// How a game's view is enlarged to its window.
///
/// At a scale that is not whole, a window's pixel that lies on the edge between two of the view's
/// mixes them by area. So they look sharp and all of one size, and don't shimmer as they scroll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fit {
    /// As `Whole` if that is at least nine tenths as wide as `Fill`, and else as `Fill`.
    #[default]
    Auto,
    /// By the largest whole number that fits, so that no colours are mixed.
    Whole,
    /// Until it touches two sides of the window.
    Fill,
}

impl Fit {
    /// Where a view lies in a window. Both sizes are in physical pixels.
    /// A window smaller than the view shows all of it, shrunk.
    pub fn viewport(self, view: IVec2, window: IVec2) -> Rect {
        let (view, window) = (view.max(IVec2::ONE), window.max(IVec2::ONE));
        let whole = view * (window / view).min_element();
        let filled = IVec2::new(view.x * window.y / view.y, view.y * window.x / view.x)
            .clamp(IVec2::ONE, window);
        let size = match self {
            Self::Auto if 10 * whole.x >= 9 * filled.x => whole,
            Self::Whole if whole.x > 0 => whole,
            _ => filled,
        };
        Rect::at((window - size) / 2, size)
    }
}
