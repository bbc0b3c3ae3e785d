#![no_main]

use k8s_fuzz::{Sample, Slim};
use k8s_runtime::{json, object::Object};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let formats = [
        (Sample::from_protobuf(bytes), Slim::from_protobuf(bytes)),
        (json::from_slice(bytes), json::from_slice(bytes)),
    ];
    // A view may read what a whole object cannot, since it does not look into the fields that it skips.
    for (whole, view) in formats {
        if let Ok(whole) = whole {
            assert_eq!(view.unwrap(), Slim::from(&whole));
        }
    }
});
