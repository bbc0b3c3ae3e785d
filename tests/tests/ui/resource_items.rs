use k8s_api::prelude::*;

#[resource]
fn function() {}

#[resource]
struct Tuple(String);

#[resource]
struct Generic<T> { item: T }

#[resource]
#[k8s(atomic)]
struct MisplacedAttribute {}

#[resource]
#[serde(rename_all = "camelCase")]
struct Serde {}

#[resource(api = "acme.io/v1", plural = "databases")]
struct NoMetadata {}

#[resource(api = "acme.io/v1", plural = "databases")]
struct OptionalMetadata { metadata: Option<ObjectMeta> }

#[resource(api = "acme.io/v1", plural = "databases", status)]
struct NoStatus { metadata: ObjectMeta }

#[resource(api = "acme.io/v1")]
struct OwnKind { kind: String }

#[resource]
enum WithData { Plain, Sized(i32, i32) }

#[resource]
enum Empty {}

#[resource]
enum SameText {
    Postgres,
    #[k8s(rename = "Postgres")]
    Postgresql,
    #[k8s(tag = 1)]
    Redis,
}

#[resource(untagged)]
enum EmptyUnion {}

#[resource(untagged)]
enum UnitInUnion { Text(String), Nothing }

#[resource(untagged)]
enum UnionNumbers {
    #[k8s(tag = 1, implied)]
    Text(String),
    #[k8s(tag = (2, 1))]
    Count(i32),
}

fn main() {}
