use playfield_core::{IVec2, Rect};

/// How a game's view is enlarged to its window. Either way its pixels are never blurred.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fit {
    /// By the largest whole number that fits, so that all its pixels are the same size.
    #[default]
    Whole,
    /// Until it touches two sides of the window.
    Fill,
}

impl Fit {
    /// Where a view lies in a window. Both sizes are in physical pixels.
    /// A window smaller than the view shows all of it, shrunk.
    pub fn viewport(self, view: IVec2, window: IVec2) -> Rect {
        let (view, window) = (view.max(IVec2::ONE), window.max(IVec2::ONE));
        let size = match (window / view).min_element() {
            times if times > 0 && self == Self::Whole => view * times,
            _ => IVec2::new(view.x * window.y / view.y, view.y * window.x / view.x)
                .clamp(IVec2::ONE, window),
        };
        Rect::at((window - size) / 2, size)
    }
}
