//! The manifests whose reading by kubectl, and whose fate on a server, are on record.

use super::crd;
use k8s_api::core::v1::Namespace;
use k8s_api::json::{self, Value};
use k8s_api::manifest::Manifest;
use k8s_api::prelude::*;
use k8s_api::testing::LocalCluster;
use std::fs;

const FOLDER: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../k8s-runtime/testdata/manifests"
);

#[tokio::test]
async fn each_is_read_and_answered_as_on_record() {
    // The shared server's alpha features would add defaults.
    let cluster = LocalCluster::start().await.unwrap();
    let client = cluster.client();
    client
        .api::<Namespace>()
        .create(&Namespace::named("demo"))
        .await
        .unwrap();
    client
        .install_crd(&crd("cases.test", "Gadget", |_| {}))
        .await
        .unwrap();

    let paths = fs::read_dir(FOLDER)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let cases: Vec<_> = paths
        .filter(|path| path.extension().unwrap() == "yaml")
        .collect();
    assert_eq!(cases.len(), 10);
    for case in cases {
        let expected: Value =
            json::from_slice(&fs::read(case.with_extension("json")).unwrap()).unwrap();
        let manifest = Manifest::from_path(&case).unwrap();
        let parsed = manifest
            .entries()
            .iter()
            .map(|entry| json::to_value(entry.object()).unwrap());
        assert_eq!(Value::from_iter(parsed), expected["parsed"], "{case:?}");

        let result = client
            .apply_manifest(&manifest)
            .dry_run()
            .await
            .into_result();
        if expected["server_error"].is_string() {
            // An apply words this refusal otherwise than the create on record.
            let message = result.unwrap_err().to_string();
            assert!(message.contains("expected string"), "{message}");
            continue;
        }
        let answers = result.unwrap().into_iter().map(|outcome| {
            let mut object = outcome.applied().unwrap().clone();
            let metadata = object.metadata_mut();
            (
                metadata.uid,
                metadata.creation_timestamp,
                metadata.managed_fields,
            ) = (None, None, None);
            json::to_value(&object).unwrap()
        });
        assert_eq!(Value::from_iter(answers), expected["server"], "{case:?}");
    }
}
