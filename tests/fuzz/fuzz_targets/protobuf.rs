#![no_main]

use k8s_fuzz::Sample;
use k8s_runtime::{json, object::Object};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(sample) = Sample::from_protobuf(bytes) else {
        return;
    };
    // Bytes are compared, since a NaN is not equal to itself.
    let written = sample.to_protobuf().unwrap();
    assert_eq!(
        Sample::from_protobuf(&written)
            .unwrap()
            .to_protobuf()
            .unwrap(),
        written
    );
    if let Ok(text) = json::to_string(&sample) {
        // What protobuf carries verbatim must not break the JSON around it.
        if let Err(error) = json::from_str::<Sample>(&text) {
            assert!(error.to_string().contains("nested deeper"), "{error}");
        }
    }
});
