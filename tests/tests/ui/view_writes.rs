use k8s_api::DynamicObject;
use k8s_api::core::v1::{Pod, PodSpec};
use k8s_api::prelude::*;

#[resource(view = Pod)]
struct Slim {
    metadata: ObjectMeta,
}

#[resource(view = PodSpec)]
struct SlimSpec {
    node_name: Option<String>,
}

#[resource(api = "acme.io/v1", plural = "holders", crd)]
struct Holder {
    metadata: ObjectMeta,
    spec: Option<SlimSpec>,
}

fn write(api: Api<Slim>, slim: &Slim) {
    let _ = api.create(slim);
    let _ = api.replace(slim);
    let _ = api.modify("a", |_| {});
    let _ = api.apply(slim);
    let _ = api.apply_metadata(slim);
    let _ = api.status().replace(slim);
    let _ = api.status().modify("a", |_| {});
    let _ = api.status().apply(slim);
    let _ = DynamicObject::from_typed(slim);
}

fn main() {
    std::hint::black_box(write as fn(_, _));
    let _ = Holder::crd();
}
