//! CRDs of our own, with the names, descriptions and shapes that are hard to import.

use std::path::Path;

use k8s_api::json::{Value, json};
use k8s_specs::custom::{self, Document};
use k8s_tests::cluster;
use k8s_tests::difference::difference;

use crate::program::Program;
use crate::{schemas, server};

fn documents() -> Vec<Document> {
    Document::read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/importing/awkward.yaml"))
        .unwrap()
}

fn program() -> Program {
    let module = custom::from_crds(&documents(), &[]).unwrap();
    let kinds = [
        "crds::v1::Gadget",
        "crds::v1beta1::Gadget",
        "crds::ImportOption",
    ]
    .map(String::from);
    let crds =
        ["Gadget", "ImportOption", "VPC"].map(|kind| format!("crds::{kind}::crd().unwrap()"));
    // The second copy is never used, which must not warn either.
    let head = "mod crds; mod included { include!(\"crds.rs\"); }";
    Program::new(head, &[("crds", &module.text)], &kinds, &crds)
}

fn objects() -> Vec<Value> {
    let object = |version: &str, kind: &str, spec: Value| json!({"apiVersion": format!("import.acme.io/{version}"), "kind": kind, "metadata": {"name": "a"}, "spec": spec});
    let mut full = json!({
        "to": {"host": "a", "port": "http"}, "wide": 4294967295_u32, "ratio": 1.5, "withTls": [[1, 0.5]], "mode": "", "self": "\"1\"#",
        "2fa": true, "*": "a", "名前": "b", "foo-bar": "c", "fooBar": "d", "tls": {"a": "b", "other": [null]},
        "toString": {"a": 1}, "intoIter": ["YQ=="], "notBefore": "2026-01-31T08:00:00.25+02:00",
        "template": {"apiVersion": "v1", "kind": "Pod"}, "users": [{"userID": "u"}], "resources": {"limits": {"cpu": "0.5"}},
    });
    for field in ["maybe", "maybeEnd", "anything"] {
        full[field] = Value::Null;
    }
    full["holes"] = json!([1, null]);
    full["sparse"] = json!({"a": null});
    vec![
        object("v1", "Gadget", full),
        object("v1", "Gadget", json!({"from": {"host": "a"}})),
        object(
            "v1beta1",
            "Gadget",
            json!({"from": {"host": "a", "port": 80}}),
        ),
        object("v1", "Option", json!({"free": [1, null]})),
    ]
}

#[tokio::test]
async fn they_compile_keep_objects_and_give_their_crds_back() {
    let objects = objects();
    let output = program().run("rustc", &objects);
    assert_eq!((output.objects.len(), output.results.len()), (4, 3));
    for (object, passed) in objects.iter().zip(&output.objects) {
        assert_eq!(difference(object, passed), None);
    }
    for (original, ours) in documents().iter().zip(&output.results) {
        schemas::assert_same(&original.value, ours);
    }

    // The server would call the other CRD's conversion webhook, which does not exist.
    let (client, gadgets) = (cluster::shared().await.client(), &output.results[0]);
    server::install(&client, std::slice::from_ref(gadgets)).await;
    let stored = server::verdict(&client, gadgets, &objects[0])
        .await
        .unwrap();
    assert_eq!(stored["spec"].get("maybe"), Some(&Value::Null));
    assert_eq!(stored["spec"]["users"][0]["type"], "human");
}

#[test]
fn their_descriptions_stay_text() {
    program().check_docs();
}

#[test]
#[ignore = "needs clippy"]
fn clippy_accepts_them() {
    assert_eq!(program().run("clippy-driver", &[]).results.len(), 3);
}

#[test]
fn types_are_shared_and_built_in_where_that_loses_nothing() {
    let text = custom::from_crds(&documents(), &[]).unwrap().text;
    for line in [
        "pub from: Option<GadgetFrom>,",
        // It has the shape of `from`, and no name would fit both.
        "pub to: Option<GadgetTo>,",
        "use super::GadgetFrom;",
        "pub conditions: Option<Vec<Condition>>,",
        "pub resources: Option<ResourceRequirements>,",
        "pub secret: Option<GadgetSecret>,",
        "pub seen: Option<Time>,",
        "pub not_before: Option<String>,",
        "pub wide: Option<i64>,",
        "pub holes: Option<Nullable<Vec<Nullable<i64>>>>,",
        "pub mode: Option<GadgetMode>,",
    ] {
        assert!(text.contains(line), "{line} is not in\n{text}");
    }
}
