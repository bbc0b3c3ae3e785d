//! The mistakes of someone's first hour.

use k8s_api::prelude::*;

#[derive(Debug, Clone)]
/// Docs between the two.
#[resource]
struct DerivedAbove {
    size: Option<i32>,
}

struct Undeclared {
    size: Option<i32>,
}

#[resource(api = "acme.io/v1", plural = "databases")]
struct Database {
    metadata: ObjectMeta,
    spec: Option<Undeclared>,
}

fn forgot_namespaced(client: Client) {
    let _ = client.api::<Database>().namespace("prod");
}

fn generic<K: Resource>(client: Client) {
    let _ = client.api::<K>().namespace("prod");
}

fn forgot_crd() {
    let _ = Database::crd();
}

fn main() {}
