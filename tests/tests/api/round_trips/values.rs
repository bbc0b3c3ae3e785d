//! Values that the user did not change go back as they came, and a CRD and its type agree.

use super::probe::{Probe, ProbeSpec, ProbeStatus, Probes, Source, label};
use k8s_api::core::v1::ConfigMap;
use k8s_api::json::{self, Value, json};
use k8s_api::meta::ApiResource;
use k8s_api::prelude::*;
use k8s_api::{ByteString, Duration, DynamicObject, Quantity, Time};
use k8s_tests::cluster::client_and_namespace;
use k8s_tests::spy::Spy;

#[tokio::test]
async fn a_label_changes_no_duration_quantity_or_time() {
    let probes = Probes::new().await;
    let spec =
        json!({"every": "24h", "fixed": "90m", "size": 2, "start": "2026-03-01T09:00:00+02:00"});
    let before = probes.store("a", &spec).await.unwrap();
    let mut read = probes
        .api
        .modify("a", |probe| label(probe, "1"))
        .await
        .unwrap();
    assert_eq!(read.spec.every, Some(Duration::from_secs(86_400)));
    assert_eq!(read.spec.start, "2026-03-01T07:00:00Z".parse().ok());
    label(&mut read, "2");
    probes.api.replace(&read).await.unwrap();
    let patch = Patch::merge(json!({"spec": read.spec}));
    probes.api.patch("a", patch).await.unwrap();
    // With another spelling this would conflict with the fields' owner.
    probes
        .api
        .apply(&Probe::named("a").with_spec(read.spec))
        .await
        .unwrap();
    probes.assert_untouched(&before).await;
}

#[tokio::test]
async fn a_whole_float_is_no_change_however_it_is_sent() {
    let probes = Probes::new().await;
    let spec = json!({"gain": 2.0, "small": 0.1, "free": [2.0], "raw": {"a": 2.0}});
    let before = probes.store("a", &spec).await.unwrap();
    let mut whole = DynamicObject::new("kept.test/v1", "Probe", "a");
    whole.content_mut()["spec"] = spec.clone();
    let typed: Probe = whole.to_typed().unwrap();
    let dynamic = probes.api.client().dynamic(&ApiResource::of::<Probe>());
    let dynamic = dynamic.namespace(&probes.namespace);

    for patch in [
        Patch::merge(json!({"spec": spec})),
        Patch::merge(&typed),
        Patch::merge(json!({"spec": typed.spec})),
        Patch::json(json!([{"op": "replace", "path": "/spec/gain", "value": 2.0}])),
        Patch::apply(&whole),
    ] {
        probes.api.patch("a", patch).await.unwrap();
    }
    probes.api.apply(&typed).await.unwrap();
    dynamic.apply(&whole).await.unwrap();
    let same_again = |object: &mut DynamicObject| {
        object.content_mut()["spec"]["gain"] = json!(2.0);
        label(object, "1");
    };
    dynamic.modify("a", same_again).await.unwrap();
    probes.assert_untouched(&before).await;
}

#[tokio::test]
async fn the_zero_time_is_written_and_stays() {
    let probes = Probes::new().await;
    probes.store("a", &json!({})).await.unwrap();
    let status = probes.api.status();
    let begin = |probe: &mut Probe| probe.status = Some(ProbeStatus::default());
    status.modify("a", begin).await.unwrap();
    let note = |probe: &mut Probe| probe.status_mut().note = Some("seen".to_owned());
    assert!(
        status
            .modify("a", note)
            .await
            .unwrap()
            .status()
            .last_seen
            .is_zero()
    );
    assert_eq!(
        probes.stored("a").await["status"],
        json!({"lastSeen": "0001-01-01T00:00:00Z", "note": "seen"})
    );
}

#[tokio::test]
async fn what_is_out_of_range_reads_as_the_nearest_value_and_stays() {
    let probes = Probes::new().await;
    let spec = json!({"every": "9999999h", "small": 1e39, "start": "9999-12-31T23:59:59-01:00"});
    let before = probes.store("a", &spec).await.unwrap();
    let mut read = probes.api.list().await.unwrap().items.remove(0);
    assert_eq!(read.spec.every, Some(Duration::from_nanos(i64::MAX)));
    assert_eq!(read.spec.small, Some(f32::MAX));
    assert_eq!(read.spec.start, "9999-12-31T23:59:59Z".parse().ok());
    label(&mut read, "1");
    probes.api.replace(&read).await.unwrap();
    probes.assert_untouched(&before).await;
}

#[tokio::test]
async fn what_the_type_cannot_read_is_refused() {
    let probes = Probes::new().await;
    for spec in [
        json!({"start": []}),
        json!({"host": ["a"]}),
        json!({"bytes": "YQ"}),
        json!({"port": 3_000_000_000_u32}),
        json!({"byte": 256}),
        json!({"hours": "much"}),
        json!({"size": "1".repeat(5000)}),
        json!({"size": "1e4097"}),
    ] {
        assert!(probes.store("a", &spec).await.is_err(), "{spec}");
    }
}

#[tokio::test]
async fn what_the_type_writes_is_admitted() {
    let probes = Probes::new().await;
    let quantity = |text: &str| text.parse::<Quantity>().unwrap();
    let spec = ProbeSpec::default()
        .with_bytes(ByteString::default())
        .with_start(Time::default())
        .with_waits([i64::MIN, 1500, i64::MAX].map(Duration::from_nanos))
        .with_sizes([
            ("a", quantity("Gi")),
            ("b", quantity("1e4096")),
            ("c", quantity("1e-5000")),
        ])
        .with_extras([("nothing", Value::Null)])
        .with_source(Source::Anything(Value::Null))
        .with_small(f32::MAX)
        .with_gain(f64::MIN_POSITIVE);
    let probe = Probe::named("a").with_spec(spec);
    assert_eq!(probes.api.create(&probe).await.unwrap().spec, probe.spec);
}

#[resource(api = "kept.test/v1", plural = "keys", namespaced, crd)]
struct Key {
    metadata: ObjectMeta,
    spec: KeySpec,
}

#[resource(rule("self.?outer.orValue(b'') == b'abc' && has(self.out)"))]
struct KeySpec {
    #[k8s(pattern = "^Y", rule("size(self) == 3"))]
    own: ByteString,
    outer: ByteString,
    #[k8s(immutable)]
    out: ByteString,
    #[k8s(set)]
    free: Option<Vec<Value>>,
}

#[tokio::test]
async fn a_rule_counts_bytes_and_not_their_base64() {
    let (client, namespace) = client_and_namespace().await;
    client.install_crd(&Key::crd().unwrap()).await.unwrap();
    let key = Key::named("a").with_spec(KeySpec::default().with_own("abc").with_outer("abc"));
    let keys = client.api::<Key>().namespace(namespace);
    assert_eq!(keys.create(&key).await.unwrap().spec, key.spec);
}

#[resource(
    serde,
    api = "kept.test/v1",
    kind = "Probe",
    plural = "probes",
    namespaced
)]
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
struct SerdeProbe {
    metadata: ObjectMeta,
    spec: SerdeSpec,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
struct SerdeSpec {
    every: Option<Duration>,
    flag: Option<bool>,
    #[serde(default)]
    count: u64,
}

#[tokio::test]
async fn a_kind_with_its_own_serde_impls_loses_and_gains_nothing() {
    let probes = Probes::new().await;
    let mut before = probes
        .store("a", &json!({"every": "24h", "size": 2}))
        .await
        .unwrap();
    let api = probes
        .api
        .client()
        .api::<SerdeProbe>()
        .namespace(&probes.namespace);
    api.modify("a", |probe| label(probe, "1")).await.unwrap();
    probes.assert_untouched(&before).await;

    api.modify("a", |probe| probe.spec.flag = Some(true))
        .await
        .unwrap();
    before["spec"]["flag"] = true.into();
    assert_eq!(probes.stored("a").await["spec"], before["spec"]);
}

#[tokio::test]
async fn a_modify_that_changes_nothing_sends_no_write() {
    let probes = Probes::new().await;
    let before = probes.store("a", &json!({"every": "24h"})).await.unwrap();
    let spy = Spy::on(probes.api.client());
    let api = spy.client.api::<Probe>().namespace(&probes.namespace);
    let maps = spy.client.api::<ConfigMap>().namespace(&probes.namespace);
    maps.create(&ConfigMap::named("a")).await.unwrap();
    spy.take_requests();

    let same = |probe: &mut Probe| probe.spec.every = Some(Duration::from_secs(86_400));
    assert_eq!(
        json::to_value(&api.modify("a", same).await.unwrap()).unwrap(),
        before
    );
    api.status().modify("a", |_| {}).await.unwrap();
    maps.modify("a", |_| {}).await.unwrap();
    let methods: Vec<_> = spy
        .take_requests()
        .iter()
        .map(|line| line[..3].to_owned())
        .collect();
    assert_eq!(methods, ["GET"; 3]);
}
