mod debug;
mod json;
mod list;
mod properties;
mod protobuf;
mod spelling;

use crate::wire::meta_v1::{ObjectMeta, Status};
use crate::{ByteString, Duration, IntOrString, Map, MicroTime, Quantity, RawJson, Time, resource};
use serde_json::Value;

/// One field of every type that the engine knows.
#[resource(api = "test.io/v1", plural = "samples")]
struct Sample {
    #[k8s(tag = 1)]
    metadata: ObjectMeta,
    #[k8s(tag = 2, omit_zero)]
    text: Option<String>,
    #[k8s(tag = 3)]
    number: Option<i32>,
    #[k8s(tag = 4)]
    flag: Option<bool>,
    #[k8s(tag = 5)]
    ratio: Option<f64>,
    #[k8s(tag = 6, value)]
    colour: Option<Colour>,
    #[k8s(tag = 7)]
    child: Option<Box<Child>>,
    #[k8s(tag = 8)]
    children: Option<Vec<Child>>,
    #[k8s(tag = 9)]
    amounts: Option<Map<Quantity>>,
    #[k8s(tag = (10, 1))]
    port: Option<IntOrString>,
    #[k8s(tag = (10, 2, 1))]
    time: Option<Time>,
    #[k8s(tag = (10, 2, 2))]
    moment: Option<MicroTime>,
    #[k8s(tag = 11)]
    wait: Option<Duration>,
    #[k8s(tag = 12, secret)]
    data: Option<Map<ByteString>>,
    #[k8s(tag = 13)]
    raw: Option<RawJson>,
    #[k8s(tag = 14)]
    free: Option<Value>,
    #[k8s(tag = 15)]
    times: Option<Map<Time>>,
    #[k8s(tag = 16, value)]
    either: Option<Either>,
    #[k8s(tag = 17)]
    groups: Option<Map<Vec<String>>>,
    #[k8s(tag = 18)]
    numbers: Option<Vec<i64>>,
    #[k8s(tag = 19, wrapped)]
    verbs: Option<Vec<String>>,
    #[k8s(tag = 20)]
    status: Option<Box<Status>>,
}

#[resource]
struct Child {
    #[k8s(tag = 1)]
    name: Option<String>,
    #[k8s(tag = 2)]
    child: Option<Box<Child>>,
}

#[resource(open)]
enum Colour {
    Red,
    #[k8s(rename = "light-blue")]
    LightBlue,
}

#[resource(untagged)]
enum Either {
    #[k8s(tag = 2)]
    Child(Box<Child>),
    #[k8s(tag = 1, implied)]
    Bool(bool),
}

const EVERY_FIELD: &str = concat!(
    r#"{"apiVersion":"test.io/v1","kind":"Sample","metadata":{"name":"a"},"text":"é\"\\\n\u0001","number":-7,"flag":false,"#,
    r#""ratio":0.5,"colour":"light-blue","child":{},"children":[{"name":""},{"child":{}}],"amounts":{"cpu":"0.5"},"port":"8080","#,
    r#""time":"9999-12-31T23:59:59Z","moment":"1969-12-31T23:59:59.000001Z","wait":"1m30s","data":{"key":"aHVudGVyMg=="},"#,
    r#""raw":{"b":"\u0026","a":1.0},"free":[null,18446744073709551615],"times":{"never":null},"either":{"name":"b"},"#,
    r#""groups":{"none":[],"one":["x"]},"numbers":[0,-9223372036854775808],"verbs":["get"],"status":{"metadata":{},"code":404}}"#,
);
