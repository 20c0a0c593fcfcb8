#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| playfield_fuzz::level("a.tmj", input));
