use super::desk::{Desk, Music, Voice};
use crate::{Game, Name, Result, Runner, Settings, Sound};

/// Plays a game's sounds and music, each group at the player's volume.
pub struct Mixer {
    /// The rules are here. This does the mixing, in the platform's way.
    pub(super) desk: Desk,
    volumes: Option<[u8; 2]>,
    /// Oldest first.
    voices: Vec<(Name, Voice)>,
    music: (Name, Option<Music>),
}

/// Fades, in milliseconds.
const QUICK: u32 = 8;
const CROSSFADE: u32 = 600;

impl Mixer {
    /// How many copies of one sound play at once. One more fades the oldest out.
    pub const VOICES_OF_A_SOUND: usize = 4;
    /// The same for all sounds together. Music does not count.
    pub const VOICES: usize = 32;

    pub(super) fn new(desk: Desk) -> Self {
        let (volumes, voices, music) = Default::default();
        Self { desk, volumes, voices, music }
    }

    /// Takes the sound files of a game, in place of any that it had.
    pub fn load<G: Game>(&mut self, runner: &Runner<G>) -> Result<()> {
        let named = |(path, bytes): (String, _)| {
            (Name::new(&path[..path.len() - ".wav".len()]), path, bytes)
        };
        self.desk.load(runner.loader.sounds()?.into_iter().map(named));
        Ok(())
    }

    /// Plays what the game's last tick asked for.
    pub fn hear<G: Game>(&mut self, runner: &Runner<G>) {
        self.play(runner.settings(), runner.music(), runner.sounds());
    }

    /// How many sounds are playing, other than music and those that are fading out.
    pub fn voices(&self) -> usize {
        self.voices.iter().filter(|voice| !voice.1.has_ended()).count()
    }

    pub(crate) fn play(
        &mut self,
        settings: &Settings,
        music: Name,
        sounds: impl Iterator<Item = Sound>,
    ) {
        let volumes = [settings.sounds, settings.music];
        if self.volumes != Some(volumes) {
            let fade = if self.volumes.replace(volumes).is_some() { QUICK } else { 0 };
            let parts = volumes.map(|step| f32::from(step.min(10)) / 10.0);
            self.desk.set_volumes(parts.map(|part| part * part), fade);
        }
        if music != self.music.0 {
            let fade_in =
                self.music.1.take().map(|old| old.fade_out(CROSSFADE)).map(|()| CROSSFADE);
            let named = Some(music).filter(|&name| name != Name::NONE);
            self.music = (music, named.and_then(|name| self.desk.start_music(name, fade_in)));
        }
        self.voices.retain(|voice| !voice.1.has_ended());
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
                self.voices.remove(oldest).1.fade_out(QUICK);
                older -= 1;
            }
            let voice = self.desk.start(Sound {
                volume: sound.volume.clamp(0.0, 16.0),
                pitch: sound.pitch.clamp(1.0 / 16.0, 16.0),
                pan: sound.pan.clamp(-1.0, 1.0),
                ..sound
            });
            self.voices.extend(voice.map(|voice| (sound.name, voice)));
        }
    }
}
