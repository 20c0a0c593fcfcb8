use super::bank::Bank;
use super::limiter::Limiter;
use crate::{Game, Name, Result, Runner, Settings, Sound};
use kira::backend::Backend;
use kira::sound::PlaybackState;
use kira::sound::static_sound::StaticSoundHandle;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Panning, PlaybackRate, Tween};
use std::any::Any;
use std::time::Duration;

/// Plays a game's sounds and music, each group at the player's volume.
pub struct Mixer {
    bank: Bank,
    sounds: TrackHandle,
    music: TrackHandle,
    volumes: Option<[u8; 2]>,
    /// Oldest first.
    voices: Vec<(Name, StaticSoundHandle)>,
    /// The music, and what fades it out.
    playing: (Name, Option<Box<dyn FnOnce()>>),
    #[cfg_attr(
        target_arch = "wasm32",
        expect(dead_code, reason = "a browser has no thread to stream on")
    )]
    streams: bool,
    /// What must last as long as the mixer does.
    pub(super) held: Vec<Box<dyn Any>>,
}

const QUICK: Tween = lasting(8);
const CROSSFADE: Tween = lasting(600);

const fn lasting(millis: u64) -> Tween {
    Tween {
        start_time: kira::StartTime::Immediate,
        duration: Duration::from_millis(millis),
        easing: kira::Easing::Linear,
    }
}

impl Mixer {
    /// How many copies of one sound play at once. One more fades the oldest out.
    pub const VOICES_OF_A_SOUND: usize = 4;
    /// The same for all sounds together. Music does not count.
    pub const VOICES: usize = 32;

    pub(super) fn on<B: Backend + 'static>(
        backend_settings: B::Settings,
        streams: bool,
    ) -> Option<Self> {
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
        let (bank, volumes, voices, playing) = Default::default();
        Some(Self {
            bank,
            sounds: sounds?,
            music: music?,
            volumes,
            voices,
            playing,
            streams,
            held: vec![Box::new(manager)],
        })
    }

    /// Takes the sound files of a game, in place of any that it had.
    pub fn load<G: Game>(&mut self, runner: &Runner<G>) -> Result<()> {
        self.bank = Bank::new(runner.loader.sounds()?);
        Ok(())
    }

    /// Plays what the game's last tick asked for.
    pub fn hear<G: Game>(&mut self, runner: &Runner<G>) {
        self.play(runner.settings(), runner.music(), runner.sounds());
    }

    /// How many sounds are playing, other than music and those that are fading out.
    pub fn voices(&self) -> usize {
        self.voices.iter().filter(|voice| voice.1.state() == PlaybackState::Playing).count()
    }

    pub(crate) fn play(
        &mut self,
        settings: &Settings,
        music: Name,
        sounds: impl Iterator<Item = Sound>,
    ) {
        let volumes = [settings.sounds, settings.music];
        if self.volumes != Some(volumes) {
            let tween = if self.volumes.replace(volumes).is_some() { QUICK } else { lasting(0) };
            for (track, step) in [&mut self.sounds, &mut self.music].into_iter().zip(volumes) {
                let part = f32::from(step.min(10)) / 10.0;
                track.set_volume(decibels(part * part), tween);
            }
        }
        if music != self.playing.0 {
            let next = (
                music,
                Some(music)
                    .filter(|&name| name != Name::NONE)
                    .and_then(|name| self.start_music(name)),
            );
            std::mem::replace(&mut self.playing, next)
                .1
                .into_iter()
                .for_each(|fade_out| fade_out());
        }
        self.voices.retain(|voice| voice.1.state() != PlaybackState::Stopped);
        let mut older = self.voices.len();
        for sound in sounds.filter(|sound| (sound.volume + sound.pitch + sound.pan).is_finite()) {
            let copies = self.voices.iter().filter(|voice| voice.0 == sound.name).count();
            let too_many_copies = copies >= Self::VOICES_OF_A_SOUND;
            if too_many_copies || self.voices.len() >= Self::VOICES {
                // One that began in this tick is as good as the newcomer.
                let Some(oldest) = self.voices[..older]
                    .iter()
                    .position(|voice| !too_many_copies || voice.0 == sound.name)
                else {
                    continue;
                };
                self.voices.remove(oldest).1.stop(QUICK);
                older -= 1;
            }
            let Some(data) = self.bank.whole(sound.name) else { continue };
            let data = data
                .volume(decibels(sound.volume.min(16.0)))
                .panning(Panning(sound.pan.clamp(-1.0, 1.0)));
            let voice = self
                .sounds
                .play(data.playback_rate(PlaybackRate(sound.pitch.clamp(1.0 / 16.0, 16.0).into())));
            self.voices.extend(voice.ok().map(|voice| (sound.name, voice)));
        }
    }

    fn start_music(&mut self, name: Name) -> Option<Box<dyn FnOnce()>> {
        let fade_in = self.playing.1.is_some().then_some(CROSSFADE);
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(data) =
            self.bank.stream(name).filter(|data| self.streams && data.num_frames() > 0)
        {
            let mut music = self.music.play(data.loop_region(..).fade_in_tween(fade_in)).ok()?;
            return Some(Box::new(move || music.stop(CROSSFADE)));
        }
        let data = self.bank.whole(name).filter(|data| data.num_frames() > 0)?;
        let mut music = self.music.play(data.loop_region(..).fade_in_tween(fade_in)).ok()?;
        Some(Box::new(move || music.stop(CROSSFADE)))
    }
}

fn decibels(amplitude: f32) -> Decibels {
    Decibels((20.0 * amplitude.log10()).max(Decibels::SILENCE.0))
}
