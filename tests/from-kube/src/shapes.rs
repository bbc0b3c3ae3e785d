//! Types beyond those that kube can describe, and the other ways to declare them.

use crate::server::{Installed, variations};
use k8s_api::prelude::*;
use k8s_api::{IntOrString, Map, Quantity, Time, core::v1::Probe};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

#[resource(serde, api = "shapes.acme.io/v1", plural = "wholes", crd)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Whole {
    metadata: ObjectMeta,
    spec: Option<Shapes>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Shapes {
    tagged: Tagged,
    adjacent: Option<Adjacent>,
    either: Either,
    any: Value,
    open: Open,
    flat: Flat,
    names: BTreeSet<String>,
    pairs: Vec<BTreeMap<String, i32>>,
    size: Option<Quantity>,
    port: Option<IntOrString>,
    since: Option<Time>,
    labels: Map<String>,
    probe: Option<Probe>,
    declared: Option<Declared>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type")]
enum Tagged {
    Disk { size: u8, path: String },
    Memory { size: u32 },
    Nothing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", content = "with")]
enum Adjacent {
    Get { path: String },
    Wait { seconds: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
enum Either {
    Number(u8),
    Name(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Open {
    known: bool,
    #[serde(flatten)]
    rest: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Flat {
    #[serde(flatten)]
    always: Tagged,
    #[serde(flatten)]
    maybe: Option<Adjacent>,
}

#[resource]
#[derive(JsonSchema)]
enum Declared {
    Git { url: String },
    Image(String),
}

#[tokio::test]
async fn a_serde_kind_admits_only_what_it_reads() {
    let installed = Installed::new(Whole::crd().unwrap()).await;
    let full = json!({
        "tagged": {"type": "Disk", "size": 1, "path": "a"}, "adjacent": {"kind": "Get", "with": {"path": "a"}},
        "either": 1, "any": {"a": [1]}, "open": {"known": true, "more": {"a": 1}}, "names": ["a"], "pairs": [{"a": 1}],
        "size": "1Gi", "port": "http", "since": "2026-01-02T03:04:05Z", "labels": {"a": "b"},
        "flat": {"type": "Memory", "size": 1, "kind": "Wait", "with": {"seconds": 1}},
        "probe": {"httpGet": {"port": 80}}, "declared": {"git": {"url": "a"}},
    });
    assert_eq!(installed.verdict(&full).await, Ok(full.clone()));
    let (mut stored, mut wrong) = (0, Vec::new());
    for spec in variations(&full) {
        let read = |spec| serde_json::from_value::<Option<Shapes>>(spec);
        match (installed.verdict(&spec).await, read(spec.clone())) {
            (Ok(kept), _) => match read(kept) {
                Ok(_) => stored += 1,
                Err(why) => wrong.push(format!("stored {spec}: {why}")),
            },
            // What the type writes has to be taken, whatever else it can read.
            (Err(_), Ok(typed))
                if !spec["probe"].to_string().contains("httpGet")
                    || spec["probe"] == full["probe"] =>
            {
                let written = serde_json::to_value(typed).unwrap();
                let verdict = installed.verdict(&written).await;
                wrong.extend(verdict.err().map(|why| format!("refused {written}: {why}")));
            }
            _ => {}
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(stored > 100, "{stored}");
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Tree {
    children: Vec<Tree>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct WithoutSchema {}

#[test]
fn a_type_that_has_no_usable_schema_is_named_or_left_open() {
    #[resource(api = "shapes.acme.io/v1", plural = "recursives", crd)]
    struct Recursive {
        metadata: ObjectMeta,
        #[k8s(serde)]
        spec: Option<Tree>,
    }
    let error = Recursive::crd().unwrap_err().to_string();
    assert!(
        error.contains("spec.children[0]") && error.contains("contains itself"),
        "{error}"
    );

    #[resource(api = "shapes.acme.io/v1", plural = "opens", crd)]
    struct LeftOpen {
        metadata: ObjectMeta,
        #[k8s(serde, schema = {"type": "object"})]
        spec: Option<Tree>,
        #[k8s(serde)]
        status: Option<WithoutSchema>,
    }
    let crd = serde_json::to_value(LeftOpen::crd().unwrap()).unwrap();
    let fields = &crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["properties"];
    for name in ["spec", "status"] {
        assert_eq!(fields[name]["x-kubernetes-preserve-unknown-fields"], true);
    }
}
