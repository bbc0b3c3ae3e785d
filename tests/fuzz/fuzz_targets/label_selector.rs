#![no_main]

use k8s_runtime::{Selector, wire::meta_v1::LabelSelector};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(selector) = k8s_fuzz::printed_and_parsed::<Selector>(text) else {
        return;
    };
    match LabelSelector::try_from(&selector) {
        Ok(converted) => assert_eq!(Selector::try_from(converted), Ok(selector)),
        Err(_) => assert!(text.contains(['<', '>'])),
    }
});
