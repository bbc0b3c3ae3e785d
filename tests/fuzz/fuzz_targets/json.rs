#![no_main]

use k8s_fuzz::{Sample, Tagged};
use k8s_runtime::json::{Value, from_slice, to_vec};
use k8s_runtime::{RawJson, Wire, deps::serde_json};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let tree = from_slice::<Value>(bytes).ok();
    assert_eq!(from_slice::<RawJson>(bytes).ok().map(Value::from), tree);
    if let Some(tree) = tree {
        assert_eq!(from_slice::<Value>(&to_vec(&tree).unwrap()).unwrap(), tree);
    } else {
        // Near the largest float, serde_json's rounding can accept what overflows.
        let theirs = serde_json::from_slice::<Value>(bytes);
        assert!(theirs.is_err() || theirs.is_ok_and(|tree| tree.to_string().contains("308")));
    }
    round_trip::<Sample>(bytes);
    round_trip::<Tagged>(bytes);
});

fn round_trip<T: Wire + PartialEq + std::fmt::Debug>(bytes: &[u8]) {
    if let Ok(value) = from_slice::<T>(bytes) {
        assert_eq!(from_slice::<T>(&to_vec(&value).unwrap()).unwrap(), value);
    }
}
