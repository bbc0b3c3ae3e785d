use k8s_api::prelude::*;

#[derive(Clone, PartialEq)]
struct Undeclared;

#[resource]
enum Engine { Postgres, Redis }

#[resource]
struct NotStorable {
    undeclared: Option<Undeclared>,
}

#[resource]
struct NoDefault {
    engine: Engine,
}

#[resource]
struct WrongDefault {
    #[k8s(default = 1.5)]
    replicas: i32,
}

#[resource(untagged)]
enum Ambiguous { Name(String), Engine(Engine) }

fn main() {}
