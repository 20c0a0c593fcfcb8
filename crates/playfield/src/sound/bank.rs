use super::{blips, report_missing};
use crate::Name;
use crate::platform::say;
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
    pub fn new(files: impl Iterator<Item = (Name, String, Vec<u8>)>) -> Self {
        let files = files.map(|(name, path, bytes)| (name, (path, bytes.into()))).collect();
        Self { files, decoded: BTreeMap::new() }
    }

    pub fn whole(&mut self, name: Name) -> Option<&StaticSoundData> {
        let decode = || match self.files.get(&name) {
            Some((path, bytes)) => StaticSoundData::from_cursor(Cursor::new(Arc::clone(bytes)))
                .map_err(|error| say(format_args!("warning: {path}: it can't be played: {error}")))
                .ok(),
            None => blips::built_in(name).map(mono).or_else(|| {
                report_missing(name);
                None
            }),
        };
        self.decoded.entry(name).or_insert_with(decode).as_ref()
    }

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

fn mono(samples: Vec<f32>) -> StaticSoundData {
    let frames = samples.into_iter().map(Frame::from_mono).collect();
    StaticSoundData { sample_rate: blips::RATE, frames, settings: Default::default(), slice: None }
}
