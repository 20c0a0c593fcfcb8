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
mod bank;
mod limiter;
mod mixer;
mod speaker;

pub use mixer::Mixer;
pub use speaker::{Offline, Speaker};

impl Mixer {
    /// A mixer on the default device, if there can be one.
    pub(crate) fn on_default_device() -> Option<Self> {
        #[cfg(target_os = "linux")]
        return Some(Self::through(alsa::Alsa::open));
        #[cfg(not(target_os = "linux"))]
        Self::on::<kira::DefaultBackend>(Default::default(), true)
    }
}
