//! Where a mixer's samples go.

use super::Mixer;
use super::desk::Desk;
use crate::{Game, Result, Runner, TICKS_PER_SECOND};
use kira::backend::{Backend, Renderer};
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

/// A device that plays stereo samples.
pub trait Speaker {
    /// Its samples a second.
    fn rate(&self) -> u32;

    /// Plays these, left and right, and waits until it wants more. Says whether it is still there.
    fn play(&mut self, samples: &[[f32; 2]]) -> bool;
}

const RATE: u32 = 48_000;
const BLOCK: usize = 240;
/// How many blocks go unheard before a missing device is looked for again: two seconds.
const RETRY: u32 = 400;

impl Mixer {
    /// A mixer that plays, on a thread of its own, through what `open` gives. While there is no
    /// device its sounds run on unheard, and it tries again now and then.
    pub fn through<S: Speaker>(mut open: impl FnMut() -> Option<S> + Send + 'static) -> Self {
        let (mut mixer, mut renderer) = Self::with_renderer(true);
        let alive = Arc::new(());
        let mixer_lasts = Arc::downgrade(&alive);
        mixer.desk.held.push(Box::new(alive));
        std::thread::spawn(move || {
            let (mut speaker, mut unheard, mut block) = (None, 0_u32, [[0.0; 2]; BLOCK]);
            while mixer_lasts.strong_count() > 0 {
                if speaker.is_none() && unheard.is_multiple_of(RETRY) {
                    speaker =
                        open().inspect(|speaker| renderer.on_change_sample_rate(speaker.rate()));
                }
                render(&mut renderer, &mut block);
                speaker.take_if(|speaker| !speaker.play(&block));
                if speaker.is_none() {
                    unheard = unheard.wrapping_add(1);
                    std::thread::sleep(Duration::from_secs(BLOCK as u64) / RATE);
                }
            }
        });
        mixer
    }

    fn with_renderer(streams: bool) -> (Self, Renderer) {
        let (sender, receiver) = channel();
        Desk::on::<Handover>(sender, streams)
            .map(Self::new)
            .zip(receiver.try_recv().ok())
            .expect("this back end can't fail")
    }
}

/// Renders a game's sound a tick at a time, with no device and the same samples in each run.
pub struct Offline {
    /// Its mixer.
    pub mixer: Mixer,
    renderer: Renderer,
    samples: [[f32; 2]; (RATE / TICKS_PER_SECOND) as usize],
}

impl Offline {
    /// Its samples a second.
    pub const RATE: u32 = RATE;

    /// Silence so far, with the sound files of this game.
    pub fn new<G: Game>(runner: &Runner<G>) -> Result<Self> {
        let (mut mixer, renderer) = Mixer::with_renderer(false);
        mixer.load(runner)?;
        Ok(Self { mixer, renderer, samples: [[0.0; 2]; _] })
    }

    /// The samples, left and right, of the tick that the game has just run.
    pub fn tick<G: Game>(&mut self, runner: &Runner<G>) -> &[[f32; 2]] {
        self.mixer.hear(runner);
        render(&mut self.renderer, &mut self.samples);
        &self.samples
    }
}

fn render(renderer: &mut Renderer, samples: &mut [[f32; 2]]) {
    renderer.on_start_processing();
    renderer.process(samples.as_flattened_mut(), 2);
}

/// A back end that only passes its renderer on.
struct Handover(Sender<Renderer>);

impl Backend for Handover {
    type Settings = Sender<Renderer>;
    type Error = Infallible;

    fn setup(sender: Self::Settings, _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(sender), RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        _ = self.0.send(renderer);
        Ok(())
    }
}
