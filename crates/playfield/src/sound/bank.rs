use crate::platform::say;
use crate::{Name, Sound};
use kira::Frame;
use kira::sound::static_sound::StaticSoundData;
use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;

/// A game's sound files, each decoded when it is first played. What is wrong with one is said once.
#[derive(Default)]
pub(super) struct Bank {
    files: BTreeMap<Name, (String, Arc<[u8]>)>,
    decoded: BTreeMap<Name, Option<StaticSoundData>>,
}

impl Bank {
    pub fn new(files: Vec<(String, Vec<u8>)>) -> Self {
        let named = |(path, bytes): (String, Vec<u8>)| {
            (Name::new(&path[..path.len() - ".wav".len()]), (path, bytes.into()))
        };
        Self { files: files.into_iter().map(named).collect(), decoded: BTreeMap::new() }
    }

    pub fn whole(&mut self, name: Name) -> Option<&StaticSoundData> {
        let decode = || match (self.files.get(&name), name) {
            (Some((path, bytes)), _) => {
                StaticSoundData::from_cursor(Cursor::new(Arc::clone(bytes)))
                    .map_err(|error| {
                        say(format_args!("warning: {path}: it can't be played: {error}"))
                    })
                    .ok()
            }
            (None, Sound::MENU_MOVE) => Some(blip(&[660.0])),
            (None, Sound::MENU_PICK) => Some(blip(&[660.0, 990.0])),
            (None, _) => {
                say(format_args!("warning: the sound {name} is not a WAV or Ogg asset"));
                None
            }
        };
        self.decoded.entry(name).or_insert_with(decode).as_ref()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn stream(
        &self,
        name: Name,
    ) -> Option<kira::sound::streaming::StreamingSoundData<kira::sound::FromFileError>> {
        kira::sound::streaming::StreamingSoundData::from_cursor(Cursor::new(Arc::clone(
            &self.files.get(&name)?.1,
        )))
        .ok()
    }
}

/// Short plucked notes of these frequencies.
fn blip(notes: &[f32]) -> StaticSoundData {
    const RATE: u32 = 48_000;
    const LENGTH: u16 = 2400;
    let note = |&hertz: &f32| {
        (0..LENGTH).map(f32::from).map(move |at| {
            let triangle = ((at * hertz / RATE as f32 + 0.75).fract() - 0.5).abs() * 4.0 - 1.0;
            Frame::from_mono(0.3 * triangle * (1.0 - at / f32::from(LENGTH)))
        })
    };
    StaticSoundData {
        sample_rate: RATE,
        frames: notes.iter().flat_map(note).collect(),
        settings: Default::default(),
        slice: None,
    }
}
