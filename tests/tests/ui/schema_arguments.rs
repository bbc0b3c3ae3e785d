use k8s_api::prelude::*;
use k8s_api::{Map, json::Value};

#[resource]
struct Bounds {
    #[k8s(min = 5, max = 1)]
    crossed: i32,
    #[k8s(max = 300)]
    too_wide: u8,
    #[k8s(default = 0, min = 1)]
    bad_default: i32,
    #[k8s(min = 1, exclusive_min = 1)]
    twice: f64,
    #[k8s(pattern = "^(?!kube-)")]
    look_ahead: String,
    #[k8s(items(pattern = "(a"))]
    unclosed: Vec<String>,
    #[k8s(values(max = 1))]
    not_a_map: String,
}

#[resource]
struct Syntax {
    #[k8s(max = LIMIT)]
    constant: i32,
    #[k8s(rule(self > 1))]
    unquoted: i32,
    #[k8s(rule("true", reason = "Because"))]
    reason: i32,
}

#[resource]
struct Raw {
    #[k8s(schema = {"oneOf": [{"type": "string"}]})]
    typed_branch: Value,
    #[k8s(schema = {"$ref": "#/a"})]
    reference: Value,
    #[k8s(schema = {"uniqueItems": true})]
    unique: Vec<String>,
    #[k8s(schema = {"type": ["string", "null"]})]
    two_types: Value,
    #[k8s(schema = {"const": 1})]
    constant: i32,
    #[k8s(schema = {"properties": {"a": {"type": "string"}}, "additionalProperties": false})]
    closed: Value,
}

#[resource]
struct Flat {
    #[k8s(flatten)]
    rest: Map,
    #[k8s(flatten)]
    maybe: Option<ObjectMeta>,
}

#[resource(tag = "type")]
enum Variants {
    Pair(u8, u8),
    Clash { type_: String },
}

#[resource(api = "acme/v1", plural = "dotlesses", crd)]
struct Dotless {
    metadata: ObjectMeta,
}

#[resource(api = "acme.k8s.io/v1", plural = "unapproveds", crd, status)]
struct Unapproved {
    #[k8s(max_properties = 1)]
    metadata: ObjectMeta,
    status: String,
}

#[resource(api = "acme.io/v1", plural = "olds", short_names("o"))]
struct NoCrd {
    metadata: ObjectMeta,
}

#[resource(api = "acme.io/v1", plural = "columns", crd, column(name = "A", path = "spec.a"))]
struct Column {
    metadata: ObjectMeta,
}

#[resource(api = "acme.io/v1", plural = "scales", crd, scale(spec = ".status.size"))]
struct Scale {
    metadata: ObjectMeta,
}

#[resource(api = "acme.io/v1", plural = "hooks", crd, conversion(service = "hook"))]
struct Hook {
    metadata: ObjectMeta,
}

fn main() {}
