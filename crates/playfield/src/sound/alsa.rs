//! ALSA, loaded at run time so that a game builds without its headers and runs without it.

#![allow(unsafe_code, reason = "these are calls into a system library")]

use super::Speaker;
use libloading::Library;
use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;

type Pcm = *mut c_void;
type Quiet = extern "C" fn();

/// The functions as `alsa/pcm.h` declares them.
struct Api {
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
}

const PLAYBACK: c_int = 0;
const S16_LE: c_int = 2;
const RW_INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 40_000;

static API: LazyLock<Option<Api>> = LazyLock::new(|| {
    extern "C" fn quiet() {}
    // SAFETY: loading libasound runs nothing harmful, each type is that of the header, and the
    // library is never unloaded. A handler that ignores its arguments may stand for any.
    unsafe {
        let library: &Library = Box::leak(Box::new(Library::new("libasound.so.2").ok()?));
        // Left to itself, it prints a page of errors where there is no card.
        library.get::<unsafe extern "C" fn(Quiet) -> c_int>("snd_lib_error_set_handler").ok()?(
            quiet,
        );
        Some(Api {
            open: *library.get("snd_pcm_open").ok()?,
            set_params: *library.get("snd_pcm_set_params").ok()?,
            write: *library.get("snd_pcm_writei").ok()?,
            recover: *library.get("snd_pcm_recover").ok()?,
            close: *library.get("snd_pcm_close").ok()?,
        })
    }
});

pub(super) struct Alsa {
    api: &'static Api,
    pcm: Pcm,
    rate: u32,
    bytes: Vec<u8>,
}

impl Alsa {
    pub fn open() -> Option<Self> {
        const DEVICE: &CStr = c"default";
        let (api, mut pcm) = (API.as_ref()?, std::ptr::null_mut());
        // SAFETY: both pointers are valid for the call.
        (unsafe { (api.open)(&mut pcm, DEVICE.as_ptr(), PLAYBACK, 0) } >= 0).then_some(())?;
        let mut alsa = Self { api, pcm, rate: 0, bytes: Vec::new() };
        // SAFETY: the device is open.
        let takes = |&rate: &u32| unsafe { (api.set_params)(pcm, S16_LE, RW_INTERLEAVED, 2, rate, 1, LATENCY_MICROSECONDS) } >= 0;
        alsa.rate = [48_000, 44_100].into_iter().find(takes)?;
        Some(alsa)
    }
}

impl Speaker for Alsa {
    fn rate(&self) -> u32 {
        self.rate
    }

    fn play(&mut self, samples: &[[f32; 2]]) -> bool {
        self.bytes.clear();
        self.bytes.extend(
            samples
                .as_flattened()
                .iter()
                .flat_map(|sample| ((sample * 32_767.0) as i16).to_le_bytes()),
        );
        let mut frames = self.bytes.as_chunks::<4>().0;
        while !frames.is_empty() {
            // SAFETY: the device is open, and the buffer holds that many frames of its format.
            match unsafe {
                (self.api.write)(self.pcm, frames.as_ptr().cast(), frames.len() as c_ulong)
            } {
                written @ 1.. => frames = &frames[written as usize..],
                // SAFETY: the device is open. This gets over an underrun or a suspend.
                error => return unsafe { (self.api.recover)(self.pcm, error as c_int, 1) } >= 0,
            }
        }
        true
    }
}

impl Drop for Alsa {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe { (self.api.close)(self.pcm) };
    }
}
