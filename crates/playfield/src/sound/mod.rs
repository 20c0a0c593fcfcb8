//! Sound: from what a tick [asks for](crate::Effects::sound) to samples.
//!
//! A window has a [`Mixer`] on the default device. A test can have one of its own:
//!
//! ```
//! # use playfield::{prelude::*, sound::Offline};
//! # let mut runner = App::new(|setup| Ok(Playfield::<()>::new(setup, Rect::default()))).start(None, 0)?;
//! let mut sound = Offline::new(&runner)?;
//! runner.play("1 fire")?;
//! assert_eq!(sound.tick(&runner).len(), 800);
//! # Ok::<(), playfield::Error>(())
//! ```

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(not(target_arch = "wasm32"))]
mod bank;
mod blips;
#[cfg_attr(not(target_arch = "wasm32"), path = "kira.rs")]
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
mod desk;
#[cfg(not(target_arch = "wasm32"))]
mod limiter;
mod mixer;
#[cfg(not(target_arch = "wasm32"))]
mod speaker;

pub use mixer::Mixer;
#[cfg(not(target_arch = "wasm32"))]
pub use speaker::{Offline, Speaker};

fn report_missing(name: crate::Name) {
    crate::platform::say(format_args!("warning: the sound {name} is not a WAV or Ogg asset"));
}

impl Mixer {
    /// A mixer on the default device, if there can be one.
    pub(crate) fn on_default_device() -> Option<Self> {
        #[cfg(target_os = "linux")]
        return Some(Self::through(alsa::Alsa::open));
        #[cfg(target_arch = "wasm32")]
        return Some(Self::new(desk::Desk::default()));
        #[cfg(not(any(target_os = "linux", target_arch = "wasm32")))]
        desk::Desk::on::<kira::DefaultBackend>(Default::default(), true).map(Self::new)
    }
}
