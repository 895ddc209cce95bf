#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    (patience_fuzzing::POSITIONS.check)(input);
});
