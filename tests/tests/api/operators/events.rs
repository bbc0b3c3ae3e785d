use super::link::{Fault, Link};
use super::{assert_fails, eventually};
use k8s_api::controller::Recorder;
use k8s_api::core::v1::ConfigMap;
use k8s_api::error::ErrorKind;
use k8s_api::events::v1::Event;
use k8s_api::prelude::*;
use k8s_api::rbac::v1::ClusterRole;
use k8s_api::{DynamicObject, FieldSelector};
use k8s_tests::cluster::client_and_namespace;
use tokio::task::JoinSet;

struct Scene {
    client: Client,
    link: Link,
    recorder: Recorder,
    object: ConfigMap,
    events: Api<Event>,
}

impl Scene {
    async fn new() -> Self {
        let (client, namespace) = client_and_namespace().await;
        let maps = client.api::<ConfigMap>().namespace(&namespace);
        let (link, linked) = Link::around(&client);
        Self {
            link,
            recorder: Recorder::new(&linked, "acme.io/test"),
            object: maps.create(&ConfigMap::named("a.b")).await.unwrap(),
            events: client.api::<Event>().namespace(namespace),
            client,
        }
    }

    async fn all(&self) -> Vec<Event> {
        self.events.list().items().try_collect().await.unwrap()
    }

    async fn counts(&self) -> Vec<i32> {
        let all = self.all().await;
        let mut counts = Vec::from_iter(all.iter().map(|event| event.series().count.unwrap_or(1)));
        counts.sort();
        counts
    }

    fn record(&self) -> k8s_api::controller::RecordCall {
        self.recorder.normal(&self.object, "Synced", "all is well")
    }
}

#[tokio::test]
async fn an_event_is_found_as_kubectl_describe_looks_for_it() {
    let scene = Scene::new().await;
    let (object, recorder) = (&scene.object, scene.recorder.clone().instance("replica-1"));
    let dynamic = DynamicObject::from_typed(object).unwrap();
    let call = recorder.warning(&dynamic, "Failed", "€".repeat(400));
    call.action("Backup").related(object).await.unwrap();

    let namespace = object.namespace().unwrap();
    let about = FieldSelector::everything()
        .equals("involvedObject.kind", "ConfigMap")
        .equals("involvedObject.namespace", namespace)
        .equals("involvedObject.name", "a.b")
        .equals("involvedObject.uid", object.metadata.uid.clone().unwrap());
    let core = scene.client.api::<k8s_api::core::v1::Event>();
    let found = core.namespace(namespace).list().field_selector(about);
    let found: Vec<_> = found.items().try_collect().await.unwrap();
    let [event] = &found[..] else {
        panic!("{found:?}");
    };
    assert_eq!(event.message, Some("€".repeat(341)));
    assert_eq!(event.type_.as_deref(), Some("Warning"));
    assert_eq!(event.action.as_deref(), Some("Backup"));
    assert_eq!(event.reporting_instance.as_deref(), Some("replica-1"));
    assert_eq!(event.related().uid, object.metadata.uid);
}

#[tokio::test]
async fn a_cluster_scoped_object_of_any_name_has_events() {
    let scene = Scene::new().await;
    let reason = scene.object.namespace().unwrap();
    for name in ["system:Node.-x", ":::", &"é".repeat(200), &"a".repeat(253)] {
        let role = ClusterRole::named(name);
        scene.recorder.normal(&role, reason, "").await.unwrap();
    }
    let events = scene.client.api::<Event>().namespace("default").list();
    let found = events.field_selector(format!("reason={reason}")).items();
    assert_eq!(found.try_collect::<Vec<_>>().await.unwrap().len(), 4);
}

#[tokio::test]
async fn repeats_are_one_series_through_lost_answers_and_expiry() {
    let mut scene = Scene::new().await;
    scene.link.set(Fault::NextAnswerLost);
    assert_fails(scene.record().await, ErrorKind::Service, "lost");
    scene.object.metadata.resource_version = Some("99".into());
    scene.record().await.unwrap();
    scene.record().await.unwrap();
    assert_eq!(scene.counts().await, [3]);

    scene.events.delete_collection().await.unwrap();
    scene.record().await.unwrap();
    let event = scene.all().await.remove(0);
    assert!(event.series().last_observed_time > event.event_time);
    scene.record().action("Other").await.unwrap();
    assert_eq!(scene.counts().await, [1, 4]);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_concurrent_flood_costs_few_requests_and_loses_no_count() {
    let scene = Scene::new().await;
    let flood = JoinSet::from_iter((0..2000).map(|_| scene.record().into_future()));
    flood.join_all().await.into_iter().for_each(Result::unwrap);
    let Scene {
        link,
        events,
        recorder,
        ..
    } = scene;
    drop(recorder);
    eventually("the whole count", async || {
        let all: Vec<_> = events.list().items().try_collect().await.unwrap();
        assert_eq!(all.len(), 1);
        all[0].series().count == Some(2000)
    })
    .await;
    assert!(link.answered() < 15, "{}", link.answered());
}

#[tokio::test]
async fn a_flood_of_different_notes_is_combined_and_flush_writes_its_count() {
    let scene = Scene::new().await;
    for attempt in 0..500 {
        let note = format!("attempt {attempt} failed");
        scene
            .recorder
            .warning(&scene.object, "Failed", note)
            .await
            .unwrap();
    }
    scene.recorder.flush().await.unwrap();
    assert_eq!(scene.counts().await, [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 490]);
    assert!(scene.link.answered() < 25, "{}", scene.link.answered());
}

#[tokio::test]
async fn a_series_that_is_forgotten_for_room_keeps_its_count() {
    let scene = Scene::new().await;
    for _ in 0..20 {
        scene.record().await.unwrap();
    }
    // A namespace that cannot be in a URL fails each of these before it is sent.
    let mut other = ConfigMap::default();
    other.metadata.namespace = Some("..".into());
    for index in 0..4100 {
        other.metadata.name = Some(index.to_string());
        scene.recorder.normal(&other, "Seen", "").await.unwrap_err();
    }
    scene.record().await.unwrap();
    eventually("both series", async || scene.counts().await == [1, 20]).await;
}

#[tokio::test]
async fn a_refused_event_does_not_fail_a_later_flush() {
    let scene = Scene::new().await;
    let mut homeless = scene.object.clone();
    homeless.metadata.namespace = Some("absent".into());
    let outcome = scene.recorder.normal(&homeless, "Synced", "").await;
    assert_fails(outcome, ErrorKind::NotFound, "absent");
    scene.recorder.flush().await.unwrap();
}

#[tokio::test]
async fn an_object_that_does_not_tell_its_kind_is_refused() {
    let scene = Scene::new().await;
    let maps = scene.client.api::<ConfigMap>().namespace_of(&scene.object);
    let partial = maps.get("a.b").metadata_only().await.unwrap();
    let calls = [
        scene.recorder.normal(&partial, "Synced", ""),
        scene.record().related(&partial),
        scene.record().related(&DynamicObject::new("v1", "", "a")),
    ];
    for call in calls {
        assert_fails(call.await, ErrorKind::InvalidRequest, "kind");
    }
    assert_eq!(scene.all().await, []);
}
