//! Shapes that only several types together make, which `crd()` reports.

use k8s_api::apiextensions::v1::JSONSchemaProps;
use k8s_api::prelude::*;

#[resource]
struct Folder {
    entries: Vec<Entry>,
}

#[resource]
enum Entry {
    File,
    Folder(Folder),
}
holder!(Mutual, "mutuals", Folder);
holder!(WithSchema, "withschemas", JSONSchemaProps);

#[resource]
struct Named {
    #[k8s(immutable)]
    name: String,
}
holder!(Unkeyed, "unkeyeds", Vec<Named>);

#[resource]
struct Shadowing {
    name: String,
    #[k8s(flatten)]
    inner: Named,
}
holder!(Shadowed, "shadoweds", Shadowing);

#[resource]
struct Numbered {
    name: u8,
}

#[resource(tag = "type")]
enum Clashing {
    A { name: String },
    B(Numbered),
}
holder!(Clash, "clashes", Option<Clashing>);

#[resource(tag = "name")]
enum Retagged {
    A(Numbered),
}
holder!(TagTwice, "tagtwices", Option<Retagged>);

#[resource]
struct Nested {
    inner: Numbered,
}

#[resource]
struct KeyedByObject {
    #[k8s(list_keys(inner))]
    items: Vec<Nested>,
}
holder!(ObjectKey, "objectkeys", KeyedByObject);

#[resource]
struct Misspelt {
    #[k8s(schema = {"x-kubernetes-validations": [{"rule": "true", "mesage": "a"}]})]
    a: u8,
}
holder!(Ignored, "ignoreds", Misspelt);

#[resource(api = "shapes.example.com/v1", plural = "unscalables", crd, scale)]
struct Unscalable {
    metadata: ObjectMeta,
    spec: Numbered,
}

#[resource(
    api = "shapes.example.com/v1",
    plural = "unselectables",
    crd,
    selectable(".spec")
)]
struct Unselectable {
    metadata: ObjectMeta,
    spec: Numbered,
}

#[resource(api = "shapes.example.com/v1", plural = "branchings", crd, status)]
struct Branching {
    metadata: ObjectMeta,
    #[k8s(flatten, default = Choice::A)]
    choice: Choice,
    status: Option<Numbered>,
}

#[resource]
enum Choice {
    A,
    B(u8),
}

#[test]
fn each_is_an_error_that_names_the_field() {
    for (crd, cause) in [
        (
            Mutual::crd(),
            "v1: spec.entries[0].folder.entries[0].folder: `Folder` contains itself",
        ),
        (WithSchema::crd(), "`JSONSchemaProps` contains itself"),
        (
            Unkeyed::crd(),
            "spec[0].name: this is `immutable`, but inside a list that has no `list_keys`",
        ),
        (
            Shadowed::crd(),
            "spec.name: two fields of one object have this name",
        ),
        (Clash::crd(), "spec.name: `B` has another type"),
        (TagTwice::crd(), "spec.name: two fields"),
        (
            ObjectKey::crd(),
            r#"spec.items: the list key "inner" must be a string"#,
        ),
        (Ignored::crd(), "x-kubernetes-validations[0].mesage"),
        (Unscalable::crd(), "`scale` needs the field .spec.replicas"),
        (
            Unselectable::crd(),
            "`selectable` needs a string, a boolean or an integer at .spec",
        ),
        (Branching::crd(), "may not have oneOf at its top level"),
    ] {
        let error = crd.unwrap_err().to_string();
        assert!(
            error.starts_with("cannot make the CRD ") && error.contains(cause),
            "{error}"
        );
    }
}
