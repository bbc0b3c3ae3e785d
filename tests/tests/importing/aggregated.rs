//! OpenAPI v3 documents: the real server's, and one with recursion and an operation of its own.

use std::path::Path;

use k8s_api::json::{Value, json};
use k8s_api::testing::LocalCluster;
use k8s_specs::custom::{self, Document};
use k8s_tests::difference::difference;

use crate::program::Program;
use crate::server;

#[tokio::test]
async fn documents_give_kinds_and_operations_that_work() {
    let cluster = LocalCluster::start().await.unwrap();
    let client = cluster.client();
    let own = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/importing/aggregated.yaml");
    let mut modules = vec![(
        "trees",
        custom::from_openapi(&Document::read_one(&own).unwrap(), &[])
            .unwrap()
            .text,
    )];
    for (name, path) in [
        ("apps", "apis/apps/v1"),
        ("core_v1", "api/v1"),
        ("extensions", "apis/apiextensions.k8s.io/v1"),
    ] {
        let value =
            server::wait_for(&client, &format!("/openapi/v3/{path}"), Value::is_object).await;
        modules.push((
            name,
            custom::from_openapi(
                &Document {
                    place: path.to_owned(),
                    value,
                },
                &[],
            )
            .unwrap()
            .text,
        ));
    }
    for (module, line) in [
        (0, "pub left: Option<Nullable<Box<Branch>>>,"),
        (0, "pub twigs: Option<Vec<Branch>>,"),
        (
            1,
            r#"#[resource(api = "apps/v1", plural = "deployments", namespaced, scale, status)]"#,
        ),
        (1, "pub template: Option<PodTemplateSpec>,"),
        (1, "use k8s_api::core::v1::"),
        (
            2,
            r#"#[resource(api = "v1", plural = "namespaces", status)]"#,
        ),
        (2, "pub fn create_namespaced_pod_eviction("),
        (3, "pub not: Option<Box<JSONSchemaProps>>,"),
    ] {
        assert!(
            modules[module].1.contains(line),
            "{line} is not in {}",
            modules[module].0
        );
    }
    assert!(!modules[1].1.contains("#[operation"));

    let (_, mut namespace) = server::send(&client, "GET", "/api/v1/namespaces/default", None).await;
    namespace["spec"]["later"] = "kept".into();
    let trunk = json!({"fork": {"left": {"fork": {"left": null}}}, "twigs": [{"rings": [[]], "weight": "1k"}]});
    let tree = json!({"apiVersion": "trees.acme.io/v1", "kind": "Tree", "metadata": {"name": "a"}, "trunk": trunk});
    let objects = [namespace, tree];
    let request = r#"{
        let client = k8s_api::Client::new(k8s_api::client::Config::new("http://127.0.0.1:1").unwrap()).unwrap();
        let call = trees::prune_namespaced_tree(&client, "wood", "oak", &trees::Branch::default(), &["a", "b"]);
        let request = k8s_api::client::CallExt::to_request(&call.dry_run(true).timeout_parameter(5)).unwrap();
        format!("{} {}", request.method(), request.uri())
    }"#;
    let modules: Vec<_> = modules
        .iter()
        .map(|(name, text)| (*name, text.as_str()))
        .collect();
    let head: String = modules
        .iter()
        .map(|(name, _)| format!("mod {name};"))
        .collect();
    let kinds = ["core_v1::Namespace", "trees::Tree"].map(String::from);
    let output =
        Program::new(&head, &modules, &kinds, &[request.to_owned()]).run("rustc", &objects);
    assert_eq!(
        difference(&objects.to_vec().into(), &output.objects.into()),
        None
    );
    assert_eq!(
        output.results,
        [
            "POST /apis/trees.acme.io/v1/namespaces/wood/trees/oak/prune?type=a&type=b&dry-run=true&timeout=5"
        ]
    );
}
