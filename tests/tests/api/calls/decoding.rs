//! What real servers send, which their OpenAPI documents do not lead one to expect.

use super::objects::{assert_fails, config_map, fresh, names, object, pod, pod_spec};
use super::widget::{widget, widgets};
use k8s_api::autoscaling::v2::HorizontalPodAutoscaler;
use k8s_api::coordination::v1::Lease;
use k8s_api::core::v1::{ConfigMap, Event, Node, Pod, Service};
use k8s_api::discovery::v1::EndpointSlice;
use k8s_api::error::ErrorKind;
use k8s_api::json::json;
use k8s_api::prelude::*;
use k8s_api::rbac::v1::Role;
use k8s_api::storage::v1::CSINode;
use k8s_api::{IntOrString, MicroTime, Quantity, Time};
use k8s_tests::cluster::client_and_namespace;

#[tokio::test]
async fn null_in_a_required_field_is_none() {
    let (client, namespace) = client_and_namespace().await;
    let event: Event = object(
        "a",
        json!({"involvedObject": {"namespace": namespace}, "reason": "Tested"}),
    );
    let old = client
        .core_v1()
        .create_namespaced_event(&namespace, &event)
        .await
        .unwrap();
    assert_eq!((old.first_timestamp, old.last_timestamp), (None, None));
    let new = client
        .events_v1()
        .read_namespaced_event(&namespace, "a")
        .await
        .unwrap();
    assert_eq!(
        (new.event_time, new.reason.as_deref()),
        (None, Some("Tested"))
    );

    let node = client
        .api::<CSINode>()
        .create(&object(&namespace, json!({"spec": {}})))
        .await
        .unwrap();
    assert_eq!(node.spec.unwrap().drivers, None);
}

#[tokio::test]
async fn a_null_list_is_none() {
    let slice = fresh::<EndpointSlice>()
        .await
        .create(&object("a", json!({"addressType": "IPv4"})))
        .await
        .unwrap();
    assert_eq!((slice.endpoints, slice.ports), (None, None));

    assert_eq!(
        fresh().await.create(&Role::named("a")).await.unwrap().rules,
        None
    );

    let target = json!({"apiVersion": "apps/v1", "kind": "Deployment", "name": "web"});
    let spec = json!({"maxReplicas": 1, "scaleTargetRef": target});
    let autoscaler = fresh::<HorizontalPodAutoscaler>()
        .await
        .create(&object("a", json!({"spec": spec})))
        .await
        .unwrap();
    assert_eq!(autoscaler.status.unwrap().current_metrics, None);
}

#[tokio::test]
async fn a_node_has_nulls_and_a_capitalised_key() {
    let (client, name) = client_and_namespace().await;
    let status = json!({
        "images": [{"sizeBytes": 1}],
        "conditions": [{"type": "Ready", "status": "True"}],
        "daemonEndpoints": {"kubeletEndpoint": {"Port": 10250}},
    });
    let node = client
        .api::<Node>()
        .create(&object(&name, json!({"status": status})))
        .await
        .unwrap();
    assert_eq!(node.status().images()[0].names, None);
    assert_eq!(node.status().conditions()[0].last_heartbeat_time, None);
    assert_eq!(
        node.status().daemon_endpoints().kubelet_endpoint().port,
        Some(10250)
    );
    assert!(!node.has_unknown_fields());
}

#[tokio::test]
async fn a_pod_keeps_its_empty_members() {
    let mut spec = pod_spec();
    spec["imagePullSecrets"] = json!([{}]);
    spec["volumes"] = json!([{"name": "projected", "projected": {}}]);
    let created = fresh::<Pod>()
        .await
        .create(&object("a", json!({"spec": spec})))
        .await
        .unwrap();
    assert_eq!(created.spec().image_pull_secrets(), [Default::default()]);
    assert_eq!(
        created.spec().volumes()[0]
            .projected
            .as_ref()
            .unwrap()
            .sources,
        None
    );
}

#[tokio::test]
async fn a_listed_item_equals_the_object_although_it_comes_without_its_kind() {
    let pods = fresh::<Pod>().await;
    let created = pods.create(&pod("a")).await.unwrap();
    assert_eq!(pods.list().await.unwrap().items, [created]);

    let (widgets, _) = widgets().await;
    let created = widgets.create(&widget("a", 1)).await.unwrap();
    assert!(!created.has_unknown_fields());
    assert_eq!(widgets.list().await.unwrap().items, [created]);
}

#[tokio::test]
async fn a_null_value_in_a_map_is_empty_text() {
    let map = object(
        "a",
        json!({"metadata": {"labels": {"app": null}}, "data": {"key": null}}),
    );
    let created = fresh::<ConfigMap>().await.create(&map).await.unwrap();
    assert_eq!(
        (
            created.metadata.labels()["app"].as_str(),
            created.data()["key"].as_str()
        ),
        ("", "")
    );
}

#[tokio::test]
async fn times_are_sent_with_the_precision_that_the_server_demands() {
    let leases = fresh::<Lease>().await;
    let cases = [
        ("2030-01-02T03:04:05Z", "2030-01-02T03:04:05.000000Z"),
        ("2030-01-02T03:04:05.123Z", "2030-01-02T03:04:05.123000Z"),
        (
            "2030-01-02T05:04:05.123456789+02:00",
            "2030-01-02T03:04:05.123456Z",
        ),
    ];
    for (given, stored) in cases {
        let mut lease = Lease::named("a");
        lease.spec_mut().renew_time = Some(given.parse::<MicroTime>().unwrap());
        let answer = leases.create(&lease).dry_run().await.unwrap();
        assert_eq!(answer.spec(), lease.spec());
        assert_eq!(answer.spec().renew_time.unwrap().to_string(), stored);
    }

    let (client, namespace) = client_and_namespace().await;
    let time: Time = "2030-01-02T05:04:05.9+02:00".parse().unwrap();
    let event = object::<Event>("a", json!({"involvedObject": {"namespace": namespace}}))
        .with_last_timestamp(time);
    let created = client
        .core_v1()
        .create_namespaced_event(&namespace, &event)
        .await
        .unwrap();
    assert_eq!(created.last_timestamp, Some(time));
    assert_eq!(time.to_string(), "2030-01-02T03:04:05Z");
}

#[tokio::test]
async fn an_int_or_string_keeps_its_type() {
    let services = fresh::<Service>().await;
    let with_target = |target: IntOrString| {
        services
            .create(&object(
                "a",
                json!({"spec": {"ports": [{"port": 80, "targetPort": target}]}}),
            ))
            .dry_run()
    };
    for target in [IntOrString::from(8080), IntOrString::from("http")] {
        assert_eq!(
            with_target(target.clone()).await.unwrap().spec().ports()[0].target_port,
            Some(target)
        );
    }
    assert_fails(with_target("8080".into()).await, ErrorKind::Invalid);
}

#[tokio::test]
async fn quantities_come_back_canonical_and_equal_unless_the_server_rounds() {
    let requests = json!({"cpu": 0.5, "memory": 1024, "ephemeral-storage": "750u"});
    let spec = json!({
        "containers": [{"name": "app", "image": "app", "resources": {"requests": requests}}],
        "volumes": [{"name": "scratch", "emptyDir": {"sizeLimit": "750u"}}],
    });
    let sent: Pod = object("a", json!({"spec": spec}));
    let created = fresh::<Pod>().await.create(&sent).await.unwrap();
    let [sent, stored] =
        [&sent, &created].map(|pod| pod.spec().containers()[0].resources().requests());
    assert_eq!(
        (&stored["cpu"], &stored["memory"]),
        (&sent["cpu"], &sent["memory"])
    );
    assert_eq!(
        (stored["cpu"].as_str(), stored["ephemeral-storage"].as_str()),
        ("500m", "1m")
    );
    assert_eq!(
        created.spec().volumes()[0]
            .empty_dir()
            .size_limit
            .as_ref()
            .map(Quantity::as_str),
        Some("750u")
    );
}

#[tokio::test]
async fn an_object_that_does_not_decode_is_named_with_its_field_and_the_rest_flows() {
    let (widgets, namespace) = widgets().await;
    for name in ["a", "b", "c"] {
        widgets.create(&widget(name, 1)).await.unwrap();
    }
    let written = widgets
        .patch(
            "b",
            Patch::merge(json!({"spec": {"parts": [{"name": "fine"}, {"name": 7}]}})),
        )
        .await;
    assert!(assert_fails(written, ErrorKind::Decode).may_have_taken_effect());

    for outcome in [
        widgets.get("b").await.map(drop),
        widgets.list().await.map(drop),
    ] {
        let error = assert_fails(outcome, ErrorKind::Decode);
        assert_eq!(error.field_path(), Some("spec.parts[1].name"));
        assert!(
            error
                .to_string()
                .contains(&format!(r#"Widget "{namespace}/b""#)),
            "{error}"
        );
    }

    let (mut items, mut good, mut bad) = (widgets.list().items(), Vec::new(), Vec::new());
    while let Some(item) = items.next().await {
        match item {
            Ok(widget) => good.push(widget),
            Err(error) => bad.push(error.object().unwrap().name.clone().unwrap()),
        }
    }
    assert_eq!((names(&good), bad), (vec!["a", "c"], vec!["b".to_owned()]));
}

#[tokio::test]
async fn any_text_and_any_bytes_survive() {
    let text = "<a&b> \u{0}\u{1f}\u{7f}\u{2028} é😀 \"\\/\n";
    let sent = config_map("a", text).with_binary_data([("bytes", (0..=255).collect::<Vec<u8>>())]);
    let created = fresh::<ConfigMap>().await.create(&sent).await.unwrap();
    assert_eq!(
        (created.data, created.binary_data),
        (sent.data, sent.binary_data)
    );
}
