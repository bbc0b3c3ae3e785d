//! The CRDs of Gateway API and the Prometheus operator, and Gateway API's examples.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use k8s_api::json::Value;
use k8s_api::testing::LocalCluster;
use k8s_specs::custom::{self, Document};
use k8s_tests::difference::difference;
use k8s_tests::upstream;

use crate::breakage::{self, Sort};
use crate::program::{Output, Program};
use crate::{schemas, server};

const GATEWAY: &str = "gateway.networking.k8s.io";

const HEAD: &str = r#"mod gateway; mod prometheus;
#[k8s_api::resource(view = gateway::HTTPRoute)]
struct Route { metadata: k8s_api::meta::v1::ObjectMeta, spec: Option<Hosts> }
#[k8s_api::resource(view = gateway::HTTPRouteSpec)]
struct Hosts { hostnames: Option<Vec<String>> }
"#;
const READ_VIEW: &str = r#"json::from_value::<Route>(json::json!({"spec": {"hostnames": ["a.example"], "rules": [{}]}})).unwrap()"#;

struct Imported {
    originals: Vec<Value>,
    examples: Vec<Value>,
    /// The examples after their types, and our CRD for each original.
    output: Output,
    /// What `READ_VIEW` gave.
    view: Value,
    program: Program,
}

/// One build for all the tests, with clippy's lints.
static IMPORTED: LazyLock<Imported> = LazyLock::new(|| {
    let (mut originals, mut modules, mut kinds, mut crds) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for (module, project) in [
        ("gateway", "gateway-api"),
        ("prometheus", "prometheus-operator"),
    ] {
        let documents = documents(&yaml_files(&upstream::folder("crds").join(project), false));
        let imported = custom::from_crds(&documents, &[]).unwrap();
        assert_eq!(imported.notes, [""; 0]);
        modules.push((module, imported.text));
        for Document { value, .. } in documents {
            let kind = value["spec"]["names"]["kind"].as_str().unwrap();
            crds.push(format!("{module}::{kind}::crd().unwrap()"));
            for version in value["spec"]["versions"].as_array().unwrap() {
                kinds.push(match version["name"].as_str().unwrap() {
                    _ if version["storage"] == true => format!("{module}::{kind}"),
                    name => format!("{module}::{name}::{kind}"),
                });
            }
            originals.push(value);
        }
    }
    assert_eq!(originals.len(), 20);

    let files = yaml_files(&upstream::folder("crds/gateway-api/examples"), true);
    assert_eq!(files.len(), 79);
    let examples = documents(&files).into_iter().map(|document| document.value);
    let examples: Vec<Value> = examples
        .filter(|object| object["apiVersion"].as_str().unwrap().starts_with(GATEWAY))
        .collect();
    assert!(examples.len() >= files.len(), "{}", examples.len());

    let modules: Vec<_> = modules
        .iter()
        .map(|(name, text)| (*name, text.as_str()))
        .collect();
    let results = [crds, vec![READ_VIEW.to_owned()]].concat();
    let program = Program::new(HEAD, &modules, &kinds, &results);
    let mut output = program.run("clippy-driver", &examples);
    Imported {
        originals,
        examples,
        view: output.results.pop().unwrap(),
        output,
        program,
    }
});

fn yaml_files(folder: &Path, is_recursive: bool) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() && is_recursive {
            files.extend(yaml_files(&path, true));
        } else if path
            .extension()
            .is_some_and(|extension| extension == "yaml")
        {
            files.push(path);
        }
    }
    files.sort();
    files
}

fn documents(files: &[PathBuf]) -> Vec<Document> {
    files
        .iter()
        .flat_map(|file| Document::read_all(file).unwrap())
        .collect()
}

#[test]
#[ignore = "needs K8S_UPSTREAM_DIR"]
fn all_compile_and_give_their_crds_back() {
    assert_eq!(IMPORTED.output.results.len(), 20);
    for (original, ours) in IMPORTED.originals.iter().zip(&IMPORTED.output.results) {
        schemas::assert_same(original, ours);
    }
}

#[test]
#[ignore = "needs K8S_UPSTREAM_DIR"]
fn an_imported_type_has_views() {
    assert_eq!(IMPORTED.view["kind"], "HTTPRoute");
    assert_eq!(
        IMPORTED.view["spec"].to_string(),
        r#"{"hostnames":["a.example"]}"#
    );
}

#[test]
#[ignore = "needs K8S_UPSTREAM_DIR"]
fn examples_pass_through_their_types_unchanged() {
    assert_eq!(IMPORTED.output.objects.len(), IMPORTED.examples.len());
    for (example, passed) in IMPORTED.examples.iter().zip(&IMPORTED.output.objects) {
        assert_eq!(difference(example, passed), None, "{}", example["metadata"]);
    }
}

#[tokio::test]
#[ignore = "needs K8S_UPSTREAM_DIR"]
async fn our_crds_get_the_same_verdicts_and_stored_examples_are_kept() {
    let Imported {
        originals,
        examples,
        output,
        program,
        ..
    } = &*IMPORTED;
    let originals: Vec<Value> = originals
        .iter()
        .filter(|crd| crd["spec"]["group"] == GATEWAY)
        .cloned()
        .collect();
    let clusters = tokio::try_join!(LocalCluster::start(), LocalCluster::start()).unwrap();
    let (theirs, ours) = (clusters.0.client(), clusters.1.client());
    tokio::join!(
        server::install(&theirs, &originals),
        server::install(&ours, &output.results)
    );

    server::assert_kept(&theirs, &originals, examples, program).await;

    let mut refused: BTreeMap<Sort, usize> = BTreeMap::new();
    for example in examples {
        let crd = originals
            .iter()
            .find(|crd| crd["spec"]["names"]["kind"] == example["kind"])
            .unwrap();
        let agreed = async |object: &Value| {
            let (expected, found) = tokio::join!(
                server::verdict(&theirs, crd, object),
                server::verdict(&ours, crd, object)
            );
            assert_eq!(found, expected, "{object}");
            found
        };
        agreed(example).await.unwrap();

        let name = example["apiVersion"]
            .as_str()
            .unwrap()
            .rsplit('/')
            .next()
            .unwrap();
        let version = crd["spec"]["versions"]
            .as_array()
            .unwrap()
            .iter()
            .find(|version| version["name"] == name)
            .unwrap();
        let crd_text = version.to_string();
        for sort in Sort::ALL {
            let copies = breakage::copies(example, &version["schema"]["openAPIV3Schema"], sort);
            // A few from all over the object.
            for copy in copies.iter().rev().step_by(copies.len().div_ceil(3).max(1)) {
                let causes = agreed(copy).await.err().unwrap_or_default();
                *refused.entry(sort).or_default() +=
                    usize::from(causes.iter().any(|cause| sort.explains(cause, &crd_text)));
            }
        }
    }
    println!(
        "{} examples; copies refused for the intended reason: {refused:?}",
        examples.len()
    );
    assert!(
        Sort::ALL.iter().all(|sort| refused[sort] >= 20),
        "{refused:?}"
    );
}
