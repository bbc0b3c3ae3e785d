use k8s_api::prelude::*;

#[resource]
struct User {
    name: Option<String>,
}

#[resource]
struct PatternOnNumber {
    #[k8s(pattern = "^1")]
    count: i32,
}

#[resource]
struct BoundOnItems {
    #[k8s(items(min = 1))]
    names: Vec<String>,
}

#[resource]
struct MissingKey {
    #[k8s(list_keys(id))]
    users: Vec<User>,
}

#[resource]
struct OptionalKey {
    #[k8s(list_keys(name))]
    users: Vec<User>,
}

#[resource]
struct SetOfObjects {
    #[k8s(set)]
    users: Vec<User>,
}

#[resource]
struct FlatString {
    #[k8s(flatten)]
    name: String,
}

#[resource(tag = "type")]
enum TagOnNumber {
    Count(u8),
}

#[resource]
struct DefaultOfAnotherType {
    #[k8s(default = true)]
    count: Option<u8>,
}

fn main() {}
