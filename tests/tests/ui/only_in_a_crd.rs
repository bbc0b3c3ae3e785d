use k8s_api::prelude::*;

#[resource]
struct Tree {
    children: Vec<Tree>,
}

#[resource(untagged)]
enum OneOrMany {
    One(String),
    Many(Vec<String>),
}

#[resource(tag = "type")]
enum Port {
    Named { port: String },
    Numbered { port: u16 },
}

#[resource]
struct Spec {
    tree: Option<Box<Tree>>,
    hosts: Option<OneOrMany>,
    ports: Vec<Port>,
}

#[resource(api = "acme.io/v1", plural = "forests", crd)]
struct Forest {
    metadata: ObjectMeta,
    spec: Spec,
}

fn main() {
    let _ = Forest::crd();
}
