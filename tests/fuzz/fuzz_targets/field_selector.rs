#![no_main]

use k8s_runtime::FieldSelector;

libfuzzer_sys::fuzz_target!(|text: &str| {
    k8s_fuzz::printed_and_parsed::<FieldSelector>(text);
    let by_name = FieldSelector::name(text);
    assert_eq!(by_name.to_string().parse(), Ok(by_name));
});
