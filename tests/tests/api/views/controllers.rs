//! Views as a controller's sources, as owners and as the subjects of events.

use k8s_api::controller::{Action, Controller, Recorder};
use k8s_api::core::v1::{ConfigMap, Secret};
use k8s_api::events::v1::Event;
use k8s_api::json::json;
use k8s_api::prelude::*;
use k8s_api::{Error, Map};
use k8s_tests::cluster::client_and_namespace;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

const SOON: Duration = Duration::from_secs(30);
const FINALIZER: &str = "acme.io/tidy";

#[resource(view = ConfigMap)]
struct Settings {
    #[k8s(without(annotations, labels))]
    metadata: ObjectMeta,
    data: Option<Map<String>>,
}

#[resource(view = Secret)]
struct Child {
    metadata: ObjectMeta,
}

async fn reconcile(settings: Arc<Settings>, client: Client) -> Result<Action, Error> {
    let child = Secret::named(settings.name()).controlled_by(&settings)?;
    client
        .api::<Secret>()
        .namespace_of(&settings)
        .apply(&child)
        .await?;
    let recorder = Recorder::new(&client, "acme.io/tests");
    recorder
        .normal(&settings, "Made", "made the secret")
        .await?;
    recorder.flush().await?;
    Ok(Action::done())
}

#[tokio::test]
async fn a_controller_of_views_owns_records_events_and_cleans_up() {
    let (client, namespace) = client_and_namespace().await;
    let maps = client.api::<ConfigMap>().namespace(&namespace);
    let children = client.api::<Child>().namespace(&namespace);
    let whole = ConfigMap::named("a").with_binary_data([("kept", b"yes".as_slice())]);
    let whole = maps.create(&whole).await.unwrap();
    let controller = Controller::new(
        client.api::<Settings>().namespace(&namespace),
        client.clone(),
        reconcile,
    )
    .owns(children.clone())
    .finalizer(FINALIZER, |_, _| async { Ok::<_, Error>(Action::done()) });
    let _run = JoinSet::from_iter([controller.run()]);

    let first = children.wait_until("a", SOON, |_| true).await.unwrap();
    let owner = first.metadata.controller_reference().unwrap();
    assert_eq!(
        (owner.kind.as_deref(), &owner.uid),
        (Some("ConfigMap"), &whole.metadata.uid)
    );
    children.delete("a").await.unwrap();
    let is_new = |child: &Child| child.metadata.uid != first.metadata.uid;
    children.wait_until("a", SOON, is_new).await.unwrap();

    let events = client
        .api::<Event>()
        .namespace(&namespace)
        .list()
        .await
        .unwrap();
    let subject = events.items[0].regarding();
    assert_eq!(
        (subject.kind.as_deref(), &subject.uid),
        (Some("ConfigMap"), &whole.metadata.uid)
    );
    let now = maps.get("a").await.unwrap();
    assert_eq!(now.metadata.finalizers(), [FINALIZER]);
    assert_eq!(now.binary_data, whole.binary_data);
    maps.delete("a").wait(SOON).await.unwrap();
}

#[tokio::test]
async fn of_two_instances_that_read_views_only_the_one_that_selects_an_object_cleans_up() {
    type Log = (&'static str, UnboundedSender<(&'static str, &'static str)>);
    let (client, namespace) = client_and_namespace().await;
    let settings = client.api::<Settings>().namespace(&namespace);
    let (log, mut logged) = unbounded_channel();
    let _runs = ["one", "two"].map(|tier| {
        let reconcile = |_, (tier, log): Log| async move {
            log.send((tier, "reconciled")).map(|()| Action::done())
        };
        // It outlasts the head start that the selecting instance has.
        let clean_up = |_, (tier, log): Log| async move {
            sleep(Duration::from_secs(4)).await;
            log.send((tier, "cleaned")).map(|()| Action::done())
        };
        let source = settings.watcher().label_selector(format!("tier={tier}"));
        let controller = Controller::new(source, (tier, log.clone()), reconcile);
        JoinSet::from_iter([controller.finalizer(FINALIZER, clean_up).run()])
    });
    let maps = client.api::<ConfigMap>().namespace(&namespace);
    let map = ConfigMap::named("a").with_data([("mode", "fast")]);
    maps.create(&map).await.unwrap();
    for tier in ["one", "two"] {
        let label = Patch::merge(json!({"metadata": {"labels": {"tier": tier}}}));
        maps.patch("a", label).await.unwrap();
        while timeout(SOON, logged.recv()).await.unwrap() != Some((tier, "reconciled")) {}
    }
    maps.delete("a").wait(SOON).await.unwrap();
    sleep(Duration::from_secs(3)).await;
    let entries = std::iter::from_fn(|| logged.try_recv().ok());
    let clean_ups = Vec::from_iter(entries.filter(|(_, what)| *what == "cleaned"));
    assert_eq!(clean_ups, [("two", "cleaned")]);
}
