//! Mixing in a browser. Web Audio decodes and mixes on threads of its own, and needs no download.

use super::{blips, report_missing};
use crate::{Name, Sound};
use std::collections::BTreeMap;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/sound/browser.js")]
extern "C" {
    type Clip;
    #[wasm_bindgen(js_name = clipOfFile)]
    fn clip_of_file(path: &str, bytes: &[u8]) -> Clip;
    #[wasm_bindgen(js_name = clipOfSamples)]
    fn clip_of_samples(samples: &[f32], rate: u32) -> Clip;

    #[wasm_bindgen(js_name = setVolumes)]
    fn set_volumes(sounds: f32, music: f32, millis: u32);
    fn start(clip: &Clip, volume: f32, pitch: f32, pan: f32) -> Option<Voice>;
    #[wasm_bindgen(js_name = startMusic)]
    fn start_music(clip: &Clip, millis: u32) -> Voice;

    pub(super) type Voice;
    #[wasm_bindgen(method, getter, js_name = hasEnded)]
    pub(super) fn has_ended(this: &Voice) -> bool;
    #[wasm_bindgen(method, js_name = fadeOut)]
    pub(super) fn fade_out(this: &Voice, millis: u32);
}

pub(super) type Music = Voice;

#[derive(Default)]
pub(super) struct Desk(BTreeMap<Name, Option<Clip>>);

impl Desk {
    pub fn load(&mut self, files: impl Iterator<Item = (Name, String, Vec<u8>)>) {
        self.0.clear();
        self.0.extend(files.map(|(name, path, bytes)| (name, Some(clip_of_file(&path, &bytes)))));
    }

    pub fn set_volumes(&mut self, [sounds, music]: [f32; 2], millis: u32) {
        set_volumes(sounds, music, millis);
    }

    pub fn start(&mut self, sound: Sound) -> Option<Voice> {
        start(self.clip(sound.name)?, sound.volume, sound.pitch, sound.pan)
    }

    pub fn start_music(&mut self, name: Name, fade_in: Option<u32>) -> Option<Music> {
        Some(start_music(self.clip(name)?, fade_in.unwrap_or(0)))
    }

    fn clip(&mut self, name: Name) -> Option<&Clip> {
        let built_in = || {
            let clip = blips::built_in(name).map(|it| clip_of_samples(&it, blips::RATE));
            if clip.is_none() {
                report_missing(name);
            }
            clip
        };
        self.0.entry(name).or_insert_with(built_in).as_ref()
    }
}
