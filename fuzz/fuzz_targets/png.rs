#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| playfield_fuzz::art("a.8x8.png", input));
