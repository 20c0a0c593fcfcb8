//! The window, or the page: events in, frames out.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod overlay;
mod play;
#[cfg(not(target_arch = "wasm32"))]
mod screen;

#[cfg(target_arch = "wasm32")]
use browser as host;
#[cfg(not(target_arch = "wasm32"))]
use desktop as host;

pub use host::has_display;
pub(crate) use host::open;

#[cfg(not(feature = "gpu"))]
pub(crate) fn built_without_gpu() -> crate::Error {
    crate::Error::new("this game was built without the `gpu` feature")
}
