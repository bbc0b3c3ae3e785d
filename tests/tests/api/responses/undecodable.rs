//! One bad object is named with its field, and does not take the others with it.

use super::wire::{added, assert_fails, leases, list, whole};
use k8s_api::Error;
use k8s_api::client::Items;
use k8s_api::error::ErrorKind;
use k8s_api::prelude::*;
use k8s_tests::format::Format;
use k8s_tests::mock::Mock;

/// Has text where a Lease has a number.
#[resource(
    api = "coordination.k8s.io/v1",
    kind = "Lease",
    plural = "leases",
    namespaced
)]
struct OddLease {
    #[k8s(tag = 1)]
    metadata: ObjectMeta,
    #[k8s(tag = 2)]
    spec: Option<OddSpec>,
}

#[resource]
struct OddSpec {
    #[k8s(tag = 2)]
    lease_duration_seconds: Option<String>,
}

fn second_is_bad() -> [OddLease; 3] {
    let mut leases = ["a", "b", "c"].map(OddLease::named);
    leases[1].spec_mut().lease_duration_seconds = Some("long".into());
    leases
}

#[track_caller]
fn assert_names_the_second(error: Error) {
    let text = r#"cannot decode Lease "b": spec.leaseDurationSeconds: "#;
    let error = assert_fails(Err::<(), _>(error), ErrorKind::Decode, text);
    assert_eq!(error.field_path(), Some("spec.leaseDurationSeconds"));
    assert_eq!(error.object().unwrap().name.as_deref(), Some("b"));
}

async fn assert_the_rest_flows<T>(mut items: Items<T>, name: fn(&T) -> &str) {
    let (mut good, mut bad) = (Vec::new(), Vec::new());
    while let Some(item) = items.next().await {
        match item {
            Ok(item) => good.push(name(&item).to_owned()),
            Err(error) => bad.push(error),
        }
    }
    assert_eq!(good, ["a", "c"]);
    assert_eq!(bad.len(), 1, "{bad:?}");
    assert_names_the_second(bad.remove(0));
}

#[tokio::test]
async fn in_a_list() {
    for format in Format::BOTH {
        let reply = whole(format, &list(format, &second_is_bad()));
        let mock = Mock::replying([reply.clone(), reply]).await;
        let api = leases(mock.config());
        assert_the_rest_flows(api.list().items(), Resource::name).await;
        assert_names_the_second(api.list().await.unwrap_err());
    }
}

#[tokio::test]
async fn in_a_watch() {
    for format in Format::BOTH {
        let body = second_is_bad().map(|lease| added(format, &lease)).concat();
        let mock = Mock::replying([whole(format, &body)]).await;
        let events = leases(mock.config()).watch().await.unwrap();
        assert_the_rest_flows(events, |event| event.object().unwrap().name()).await;
    }
}
