//! The reader on Maximus input.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| ternion_fuzz::reads_alike(
    ternion_core::text::Puzzle::Maximus,
    data
));
