//! Several versions in one CRD.

use super::installed::Installed;
use k8s_api::error::ErrorKind;
use k8s_api::json::{self, json};
use k8s_api::prelude::*;
use std::sync::mpsc;

#[resource(
    api = "shapes.example.com/v1",
    plural = "gauges",
    namespaced,
    crd,
    versions(Beta, Alpha)
)]
struct Gauge {
    metadata: ObjectMeta,
    #[k8s(max = 9)]
    level: i32,
}

#[resource(
    api = "shapes.example.com/v1beta1",
    kind = "Gauge",
    plural = "gauges",
    namespaced,
    stored,
    deprecated = "use v1"
)]
struct Beta {
    metadata: ObjectMeta,
    level: Option<i64>,
}

#[resource(
    api = "shapes.example.com/v1alpha1",
    kind = "Gauge",
    plural = "gauges",
    namespaced,
    unserved
)]
struct Alpha {
    metadata: ObjectMeta,
    level: Option<String>,
}

#[tokio::test]
async fn versions_are_served_stored_and_deprecated_as_marked() {
    let versions = Gauge::crd().unwrap().spec().versions().to_vec();
    let marks = versions
        .iter()
        .map(|version| json!([version.name, version.served, version.storage]));
    assert_eq!(
        json::Value::from_iter(marks),
        json!([
            ["v1", true, false],
            ["v1beta1", true, true],
            ["v1alpha1", false, false]
        ])
    );

    let Installed { client, api, .. } = Installed::<Gauge>::new().await;
    api.create(&Gauge::named("a").with_level(10))
        .await
        .unwrap_err();
    let created = api.create(&Gauge::named("a").with_level(9)).await.unwrap();
    let namespace = created.namespace().unwrap();
    let (send, warnings) = mpsc::channel();
    let old = client.api::<Beta>().namespace(namespace).get("a");
    let old = old
        .on_warning(move |warning| send.send(warning.text().to_owned()).unwrap())
        .await
        .unwrap();
    assert_eq!(
        (old.level, &*warnings.try_recv().unwrap()),
        (Some(9), "use v1")
    );
    assert_eq!(
        client.api::<Alpha>().list().await.unwrap_err().kind(),
        ErrorKind::NotServed
    );
}

#[resource(api = "shapes.example.com/v1", kind = "Dial", plural = "dials")]
struct Old {
    metadata: ObjectMeta,
    steps: Option<Vec<String>>,
}

macro_rules! newer {
    ($name:ident, $steps:ty, $($arguments:tt)*) => {
        #[resource(api = "shapes.example.com/v2", kind = "Dial", plural = "dials", crd, $($arguments)*)]
        struct $name {
            metadata: ObjectMeta,
            steps: $steps,
        }
    };
}
newer!(Retyped, Vec<u8>, versions(Old));
newer!(Extended, Vec<String>, versions(Old), preserve_unknown);
newer!(Twice, Vec<String>, versions(Old, Old));
newer!(Stranger, Vec<String>, versions(Beta));
newer!(Unconverted, Vec<u8>, versions(Old), conversion(none));
newer!(
    Converted,
    Vec<u8>,
    versions(Old),
    conversion(
        service = "dials",
        namespace = "ops",
        path = "/convert",
        port = 8443
    )
);
newer!(
    Remote,
    Vec<u8>,
    versions(Old),
    conversion(
        url = "https://dials.invalid/convert",
        review_versions("v1", "v1beta1")
    )
);

#[resource(
    api = "shapes.example.com/v2",
    kind = "Gauge",
    plural = "gauges",
    namespaced,
    crd,
    stored,
    versions(Beta)
)]
struct AlsoStored {
    metadata: ObjectMeta,
    level: i32,
}

#[resource(
    api = "shapes.example.com/v2",
    kind = "Dial",
    plural = "dials",
    crd,
    versions(Old)
)]
struct Shrunk {
    metadata: ObjectMeta,
}

#[resource(api = "shapes.example.com/v1", kind = "Dial", plural = "dials")]
struct Numbered {
    #[k8s(tag = 1)]
    metadata: ObjectMeta,
}
newer!(
    BesideProtobuf,
    Vec<u8>,
    versions(Numbered),
    conversion(none)
);

#[test]
fn versions_that_do_not_go_together_are_an_error() {
    for (crd, cause) in [
        (
            Retyped::crd(),
            r#"the versions "v2" and "v1" differ at ".steps[*]""#,
        ),
        (Shrunk::crd(), r#"differ at ".steps""#),
        (Extended::crd(), "differ at"),
        (Twice::crd(), "the version v1 is there twice"),
        (
            Stranger::crd(),
            "v1beta1 is Gauge (gauges.shapes.example.com, scope Namespaced), not Dial",
        ),
        (BesideProtobuf::crd(), "travels as JSON"),
        (AlsoStored::crd(), "both say `stored`"),
    ] {
        let error = crd.unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[tokio::test]
async fn a_conversion_lets_versions_differ() {
    let (client, _) = k8s_tests::cluster::client_and_namespace().await;
    let service =
        json!({"service": {"name": "dials", "namespace": "ops", "path": "/convert", "port": 8443}});
    let webhook = |client, versions| json!({"strategy": "Webhook", "webhook": {"clientConfig": client, "conversionReviewVersions": versions}});
    for (crd, conversion) in [
        (Unconverted::crd(), json!({"strategy": "None"})),
        (Converted::crd(), webhook(service, json!(["v1"]))),
        (
            Remote::crd(),
            webhook(
                json!({"url": "https://dials.invalid/convert"}),
                json!(["v1", "v1beta1"]),
            ),
        ),
    ] {
        // A dry run, so that the server never calls the webhook.
        let accepted = client.api().create(&crd.unwrap()).dry_run().await.unwrap();
        assert_eq!(
            json::to_value(accepted.spec().conversion()).unwrap(),
            conversion
        );
    }
}
