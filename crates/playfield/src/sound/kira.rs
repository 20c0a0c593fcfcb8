//! Mixing on a desktop.

use super::bank::Bank;
use super::limiter::Limiter;
use crate::{Name, Sound};
use kira::backend::Backend;
use kira::sound::static_sound::StaticSoundHandle;
use kira::sound::streaming::StreamingSoundHandle;
use kira::sound::{FromFileError, PlaybackState};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Panning, PlaybackRate, Tween};
use std::any::Any;
use std::time::Duration;

pub(super) struct Desk {
    bank: Bank,
    sounds: TrackHandle,
    music: TrackHandle,
    streams: bool,
    /// What must last as long as the desk does.
    pub held: Vec<Box<dyn Any>>,
}

pub(super) struct Voice(StaticSoundHandle);

pub(super) enum Music {
    Whole(Voice),
    Streamed(StreamingSoundHandle<FromFileError>),
}

impl Desk {
    pub fn on<B: Backend + 'static>(backend_settings: B::Settings, streams: bool) -> Option<Self> {
        let main_track_builder =
            MainTrackBuilder::new().with_built_effect(Box::new(Limiter::default()));
        let settings = AudioManagerSettings {
            capacities: Default::default(),
            main_track_builder,
            internal_buffer_size: 64,
            backend_settings,
        };
        let mut manager = AudioManager::<B>::new(settings).ok()?;
        // A volume is reached over one buffer, and from full a muted track would click.
        let silent = || TrackBuilder::new().volume(Decibels::SILENCE);
        let [sounds, music] = [(); 2].map(|()| manager.add_sub_track(silent()).ok());
        let (bank, held) = (Bank::default(), vec![Box::new(manager) as _]);
        Some(Self { bank, sounds: sounds?, music: music?, streams, held })
    }

    pub fn load(&mut self, files: impl Iterator<Item = (Name, String, Vec<u8>)>) {
        self.bank = Bank::new(files);
    }

    pub fn set_volumes(&mut self, [sounds, music]: [f32; 2], millis: u32) {
        self.sounds.set_volume(decibels(sounds), lasting(millis));
        self.music.set_volume(decibels(music), lasting(millis));
    }

    pub fn start(&mut self, sound: Sound) -> Option<Voice> {
        let data = self.bank.whole(sound.name)?.volume(decibels(sound.volume));
        let data = data.panning(Panning(sound.pan)).playback_rate(PlaybackRate(sound.pitch.into()));
        self.sounds.play(data).ok().map(Voice)
    }

    pub fn start_music(&mut self, name: Name, fade_in: Option<u32>) -> Option<Music> {
        let fade_in = fade_in.map(lasting);
        if let Some(data) =
            self.bank.stream(name).filter(|data| self.streams && data.num_frames() > 0)
        {
            let music = self.music.play(data.loop_region(..).fade_in_tween(fade_in));
            return music.ok().map(Music::Streamed);
        }
        let data = self.bank.whole(name).filter(|data| data.num_frames() > 0)?;
        let music = self.music.play(data.loop_region(..).fade_in_tween(fade_in));
        music.ok().map(Voice).map(Music::Whole)
    }
}

impl Voice {
    pub fn has_ended(&self) -> bool {
        self.0.state() == PlaybackState::Stopped
    }

    pub fn fade_out(mut self, millis: u32) {
        self.0.stop(lasting(millis));
    }
}

impl Music {
    pub fn fade_out(self, millis: u32) {
        match self {
            Self::Whole(voice) => voice.fade_out(millis),
            Self::Streamed(mut stream) => stream.stop(lasting(millis)),
        }
    }
}

fn lasting(millis: u32) -> Tween {
    Tween { duration: Duration::from_millis(millis.into()), ..Tween::default() }
}

fn decibels(amplitude: f32) -> Decibels {
    Decibels((20.0 * amplitude.log10()).max(Decibels::SILENCE.0))
}
