//! What is read as protobuf equals the same read as JSON.

use k8s_api::json::Value;
use k8s_tests::difference::difference;
use k8s_tests::format::Format;

const ATTEMPTS: usize = 100;

pub async fn assert_agree(read: impl AsyncFn(Format) -> Value, context: &str) {
    let read = async |format| comparable(read(format).await);
    for _ in 0..ATTEMPTS {
        let as_json = read(Format::Json).await;
        let as_protobuf = read(Format::Protobuf).await;
        let Some(difference) = difference(&as_json, &as_protobuf) else {
            return;
        };
        // The server writes some objects itself, and may have done so in between.
        assert!(
            as_json != read(Format::Json).await,
            "{context}, from JSON to protobuf: {difference}"
        );
    }
    panic!("{context} never stopped changing");
}

/// A write to any resource moves a list's version on, and a cache may order items otherwise than storage.
fn comparable(mut answer: Value) -> Value {
    if let Some(Value::Array(items)) = answer.get_mut("items") {
        items.sort_by_key(|item| item["metadata"]["name"].to_string());
        answer["metadata"]["resourceVersion"] = Value::Null;
    }
    answer
}
