#![no_main]

use k8s_fuzz::printed_and_parsed;
use k8s_runtime::{MicroTime, Time};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let precise = printed_and_parsed::<MicroTime>(text);
    assert_eq!(precise.map(Time::from), printed_and_parsed::<Time>(text));
});
