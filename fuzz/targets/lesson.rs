#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| searchscope::fuzzing::lesson(bytes));
