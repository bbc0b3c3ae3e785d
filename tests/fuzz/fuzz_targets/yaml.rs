#![no_main]

use k8s_runtime::json::Value;
use k8s_runtime::object::yaml::documents;
use k8s_runtime::object::yaml::manifest::{read_all, read_one, to_yaml};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for object in read_all::<Value>(bytes).unwrap_or_default() {
        assert!(object.is_object());
    }
    let mut values = documents(bytes).unwrap_or_default();
    let text = String::from_utf8_lossy(bytes);
    values.push(Value::from_iter([(
        text.as_ref(),
        [text.as_ref()].as_slice(),
    )]));
    for value in values {
        let yaml = to_yaml(&value).unwrap();
        assert_eq!(read_one::<Value>(&yaml).unwrap(), value, "{yaml}");
    }
});
