//! A CRD that admits more than its formats suggest, as generators write them.

use k8s_api::json::{Value, json};
use k8s_specs::custom::{self, Document};
use k8s_tests::cluster;

use crate::program::Program;
use crate::server;

fn peers() -> Value {
    let (int32, text) = (
        json!({"type": "integer", "format": "int32"}),
        json!({"type": "string"}),
    );
    let seconds = json!({"type": "integer", "format": "int64"});
    let http_get = json!({"type": "object", "required": ["port"], "properties": {
        "host": text, "path": text, "scheme": text, "port": {"x-kubernetes-int-or-string": true},
    }});
    let probe = json!({"type": "object", "properties": {
        "httpGet": http_get, "failureThreshold": int32, "initialDelaySeconds": int32, "periodSeconds": int32,
        "successThreshold": int32, "timeoutSeconds": int32, "terminationGracePeriodSeconds": seconds,
    }});
    let spec = json!({"type": "object", "properties": {
        "asn": int32,
        "hops": {"type": "integer", "format": "int32", "minimum": 0},
        "port": {"type": "integer", "format": "int32", "minimum": 1, "maximum": 65535},
        "target": {"x-kubernetes-int-or-string": true},
        "probe": probe,
    }});
    let schema = json!({"openAPIV3Schema": {"type": "object", "properties": {"spec": spec}}});
    json!({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
        "metadata": {"name": "peers.unbounded.acme.io"},
        "spec": {
            "group": "unbounded.acme.io", "scope": "Cluster", "names": {"kind": "Peer", "plural": "peers"},
            "versions": [{"name": "v1", "served": true, "storage": true, "schema": schema}],
        },
    })
}

#[tokio::test]
async fn an_integer_beyond_32_bits_is_read_and_kept() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, peers().to_string()).unwrap();
    let module = custom::from_crds(&Document::read_all(file.path()).unwrap(), &[]).unwrap();
    for line in [
        "hops: Option<i64>",
        "port: Option<i32>",
        "probe: Option<Probe>",
    ] {
        assert!(
            module.text.contains(line),
            "{line} is not in\n{}",
            module.text
        );
    }
    let asn =
        r##"json::from_str::<crds::Peer>(r#"{"spec":{"asn":4200000077}}"#).unwrap().spec().asn"##;
    let (modules, kinds) = ([("crds", &*module.text)], ["crds::Peer".to_owned()]);
    let program = Program::new("mod crds;", &modules, &kinds, &[asn.to_owned()]);
    let wide = 4_200_000_077_u32;
    assert_eq!(program.run("rustc", &[]).results, [wide]);

    let spec =
        json!({"asn": wide, "hops": i64::MAX, "target": wide, "probe": {"periodSeconds": wide}});
    let peer = json!({"apiVersion": "unbounded.acme.io/v1", "kind": "Peer", "spec": spec});
    let client = cluster::shared().await.client();
    server::install(&client, &[peers()]).await;
    server::assert_kept(&client, &[peers()], &[peer], &program).await;
}
