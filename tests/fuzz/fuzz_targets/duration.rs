#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    k8s_fuzz::printed_and_parsed::<k8s_runtime::Duration>(text);
});
