//! Caches and controllers.

mod backoff;
mod cache;
mod failures;
mod finalizers;
mod hooks;
mod lifecycle;
mod namespaces;
mod own_writes;
mod replicas;
mod strays;
mod subscriptions;
mod triggers;

use k8s_api::controller::{Action, Controller, ControllerHandle};
use k8s_api::core::v1::ConfigMap;
use k8s_api::prelude::*;
use k8s_api::{Error, watch::Cache};
use k8s_tests::cluster::client_and_namespace;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

const SOON: Duration = Duration::from_secs(30);

async fn maps() -> Api<ConfigMap> {
    let (client, namespace) = client_and_namespace().await;
    client.api::<ConfigMap>().namespace(namespace)
}

fn map(name: &str, value: &str) -> ConfigMap {
    ConfigMap::named(name).with_data([("value", value)])
}

fn value(map: &ConfigMap) -> &str {
    map.data().get("value").map_or("", String::as_str)
}

async fn set(maps: &Api<ConfigMap>, name: &str, value: &str) -> ConfigMap {
    maps.apply(&map(name, value)).await.unwrap()
}

fn names<K: Resource>(objects: Vec<Arc<K>>) -> Vec<String> {
    objects
        .iter()
        .map(|object| object.name().to_owned())
        .collect()
}

async fn eventually(what: &str, holds: impl Fn() -> bool) {
    let wait = async {
        while !holds() {
            sleep(Duration::from_millis(5)).await;
        }
    };
    assert!(timeout(SOON, wait).await.is_ok(), "never happened: {what}");
}

/// Waits until `cache` has this very state.
async fn cached<K: Resource>(cache: &Cache<K>, object: &K) {
    let version = &object.metadata().resource_version;
    let has_it = || {
        (cache.get(object.metadata()))
            .is_some_and(|found| &found.metadata().resource_version == version)
    };
    eventually("the cache caught up", has_it).await;
}

/// A reconcile that goes on until the test answers it.
struct Call {
    object: Arc<ConfigMap>,
    is_clean_up: bool,
    answer: oneshot::Sender<Result<Action, &'static str>>,
}

impl Call {
    fn done(self) {
        self.end(Ok(Action::done()));
    }

    fn end(self, outcome: Result<Action, &'static str>) {
        self.answer.send(outcome).unwrap();
    }
}

type Line = mpsc::UnboundedSender<Call>;
type Scripted = Controller<ConfigMap, Line>;

async fn ask(
    object: Arc<ConfigMap>,
    line: Line,
    is_clean_up: bool,
) -> Result<Action, &'static str> {
    let (answer, answered) = oneshot::channel();
    let _ = line.send(Call {
        object,
        is_clean_up,
        answer,
    });
    answered.await.expect("the test made this reconcile panic")
}

/// A running controller whose reconciles the test plays.
struct Script {
    calls: mpsc::UnboundedReceiver<Call>,
    handle: ControllerHandle,
    cache: Cache<ConfigMap>,
    stop: Option<oneshot::Sender<()>>,
    run: JoinSet<Result<(), Error>>,
}

impl Script {
    fn start(
        source: impl Into<Cache<ConfigMap>>,
        set_up: impl FnOnce(Scripted) -> Scripted,
    ) -> Self {
        let (line, calls) = mpsc::unbounded_channel();
        let controller = set_up(Controller::new(source, line, |object, line| {
            ask(object, line, false)
        }));
        let (stop, stopped) = oneshot::channel();
        Self {
            calls,
            handle: controller.handle(),
            cache: controller.cache().clone(),
            stop: Some(stop),
            run: JoinSet::from_iter([controller.run_until(async { drop(stopped.await) })]),
        }
    }

    async fn next(&mut self) -> Call {
        let call = timeout(SOON, self.calls.recv()).await;
        call.expect("no reconcile came").unwrap()
    }

    async fn expect(&mut self, name: &str) -> Call {
        let call = self.next().await;
        assert_eq!(call.object.name(), name);
        call
    }

    async fn expect_none(&mut self) {
        if let Ok(Some(call)) = timeout(Duration::from_millis(300), self.calls.recv()).await {
            panic!("{} was reconciled", call.object.name());
        }
    }

    async fn outcome(&mut self) -> Result<(), Error> {
        timeout(SOON, self.run.join_next())
            .await
            .unwrap()
            .unwrap()
            .unwrap()
    }
}
