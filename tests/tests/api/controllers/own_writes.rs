//! A reconcile sees what the last one wrote.

use super::{SOON, eventually, map, names};
use k8s_api::Error;
use k8s_api::client::Config;
use k8s_api::controller::{Action, Controller, ControllerHandle, LeaderElection};
use k8s_api::core::v1::{ConfigMap, Secret};
use k8s_api::json::json;
use k8s_api::prelude::*;
use k8s_api::watch::{Cache, Watcher};
use k8s_tests::cluster::client_and_namespace;
use k8s_tests::lag::{Lag, Watches};
use k8s_tests::logs::Logs;
use k8s_tests::spy::Spy;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

type Write = futures_util::future::BoxFuture<'static, ()>;

/// A controller of the maps `a` and `b`, whose reconciles read a cache of secrets.
struct Scene {
    direct: Api<Secret>,
    secrets: Api<Secret>,
    cache: Cache<Secret>,
    lag: Lag,
    spy: Spy,
    handle: ControllerHandle,
    next_write: Arc<Mutex<Option<Write>>>,
    /// The object of each reconcile and the secrets that it saw, once its write has ended.
    seen: mpsc::UnboundedReceiver<(String, Vec<String>)>,
    errors: Arc<Mutex<Vec<String>>>,
    _run: JoinSet<Result<(), Error>>,
}

impl Scene {
    async fn new(narrow: impl FnOnce(Watcher<Secret>) -> Watcher<Secret>) -> Self {
        Self::with(narrow, true).await
    }

    async fn with(
        narrow: impl FnOnce(Watcher<Secret>) -> Watcher<Secret>,
        is_source: bool,
    ) -> Self {
        let (client, namespace) = client_and_namespace().await;
        let maps = client.api::<ConfigMap>().namespace(&namespace);
        let direct = client.api::<Secret>().namespace(&namespace);
        for name in ["a", "b"] {
            maps.create(&map(name, "")).await.unwrap();
        }
        direct.create(&secret("old", "yes")).await.unwrap();
        let (lag, client) = Lag::of("secrets", &client);
        let spy = Spy::on(&client);
        let secrets = spy.client.api::<Secret>().namespace(&namespace);
        let cache = narrow(secrets.watcher()).cache();
        cache.wait_until_synced(SOON).await.unwrap();

        let (next_write, errors) = (
            Arc::<Mutex<Option<Write>>>::default(),
            Arc::<Mutex<Vec<_>>>::default(),
        );
        let (tell, seen) = mpsc::unbounded_channel();
        let context = (cache.clone(), next_write.clone(), tell);
        let noted = errors.clone();
        let mut controller =
            Controller::new(maps, context, |map, (cache, write, tell)| async move {
                let secrets = names(cache.list());
                let write = write.lock().unwrap().take();
                if let Some(write) = write {
                    write.await;
                }
                tell.send((map.name().to_owned(), secrets))
                    .map(|()| Action::done())
            })
            .on_error(move |key, error| {
                noted
                    .lock()
                    .unwrap()
                    .push(format!("{}: {error}", key.name()))
            });
        if is_source {
            controller = controller.owns(&cache);
        }
        let handle = controller.handle();
        let _run = JoinSet::from_iter([controller.run()]);
        let mut scene = Self {
            direct,
            secrets,
            cache,
            lag,
            spy,
            handle,
            next_write,
            seen,
            errors,
            _run,
        };
        scene.next().await;
        scene.next().await;
        scene
    }

    async fn next(&mut self) -> (String, Vec<String>) {
        timeout(SOON, self.seen.recv())
            .await
            .expect("no reconcile came")
            .unwrap()
    }

    fn ask_for(&self, name: &str) {
        let owner = self.direct.get("x").to_request().unwrap();
        let namespace = owner.uri().path().split('/').nth(4).unwrap();
        self.handle.reconcile((namespace, name));
    }

    /// Has a reconcile of `a` make this write, and asks for the next.
    async fn write<F: Future + Send + 'static>(&mut self, write: impl FnOnce(Api<Secret>) -> F) {
        let write = write(self.secrets.clone());
        *self.next_write.lock().unwrap() = Some(Box::pin(async { drop(write.await) }));
        self.ask_for("a");
        assert_eq!(self.next().await.0, "a");
        self.ask_for("a");
    }

    /// What the next reconcile of `a` sees. It must not come while the watch is paused, and `b` must.
    async fn seen_after<F: Future + Send + 'static>(
        &mut self,
        write: impl FnOnce(Api<Secret>) -> F,
    ) -> Vec<String> {
        self.lag.set(Watches::Paused);
        self.write(write).await;
        eventually("the hold", || self.handle.counters().delayed == 1).await;
        self.ask_for("b");
        assert_eq!(self.next().await.0, "b");
        assert!(
            timeout(Duration::from_millis(400), self.seen.recv())
                .await
                .is_err()
        );
        self.lag.set(Watches::Prompt);
        let (name, secrets) = self.next().await;
        assert_eq!(name, "a");
        secrets
    }

    fn reads(&self) -> Vec<String> {
        let mut requests = self.spy.take_requests();
        requests.retain(|line| line.starts_with("GET"));
        requests
    }
}

fn secret(name: &str, ours: &str) -> Secret {
    Secret::named(name).with_metadata(
        ObjectMeta::default()
            .with_name(name)
            .with_labels([("ours", ours)]),
    )
}

fn label(ours: &str) -> Patch {
    Patch::merge(json!({"metadata": {"labels": {"ours": ours}}}))
}

#[tokio::test]
async fn every_kind_of_write_is_waited_for_without_another_request() {
    let mut scene = Scene::new(|watcher| watcher.label_selector("ours=yes")).await;
    scene.reads();
    let seen = scene
        .seen_after(|api| api.create(&secret("new", "yes")).into_future())
        .await;
    assert_eq!(seen, ["new", "old"]);
    let seen = scene
        .seen_after(|api| api.patch("new", label("no")).into_future())
        .await;
    assert_eq!(seen, ["old"]);
    let seen = scene
        .seen_after(|api| api.replace(&secret("new", "yes")).into_future())
        .await;
    assert_eq!(seen, ["new", "old"]);
    let seen = scene
        .seen_after(|api| api.apply(&secret("third", "yes")).into_future())
        .await;
    assert_eq!(seen, ["new", "old", "third"]);
    let seen = scene
        .seen_after(|api| api.delete("new").into_future())
        .await;
    assert_eq!(seen, ["old", "third"]);
    let seen = scene
        .seen_after(|api| api.delete_collection().into_future())
        .await;
    assert_eq!(seen, [""; 0]);
    let made_and_deleted = |api: Api<Secret>| async move {
        api.create(&secret("brief", "yes")).await.unwrap();
        api.delete("brief").await.unwrap();
    };
    assert_eq!(scene.seen_after(made_and_deleted).await, [""; 0]);
    assert_eq!(scene.reads(), [""; 0]);
}

#[tokio::test]
async fn a_cache_that_is_read_but_is_no_source_is_waited_for() {
    let mut scene = Scene::with(|watcher| watcher, false).await;
    let seen = scene
        .seen_after(|api| api.create(&secret("new", "yes")).into_future())
        .await;
    assert_eq!(seen, ["new", "old"]);
}

#[tokio::test]
async fn a_write_whose_answer_was_lost_is_waited_for() {
    let mut scene = Scene::new(|watcher| watcher).await;
    scene.lag.lose_answers(|_| true);
    let nameless = Secret::default().with_metadata(ObjectMeta::default().with_generate_name("z-"));
    assert_eq!(
        scene
            .seen_after(|api| api.create(&nameless).into_future())
            .await
            .len(),
        2
    );
    assert_eq!(
        scene
            .seen_after(|api| api.delete("old").into_future())
            .await
            .len(),
        1
    );

    // One that had no effect holds nothing up.
    scene.lag.set(Watches::Paused);
    scene.write(|api| api.delete("missing").into_future()).await;
    assert_eq!(scene.next().await.0, "a");
}

#[tokio::test]
async fn a_write_that_the_cache_will_never_see_holds_nothing_up() {
    type Narrow = fn(Watcher<Secret>) -> Watcher<Secret>;
    let cases: [(Narrow, usize); 4] = [
        (|watcher| watcher.label_selector("ours=yes"), 0),
        (|watcher| watcher.field_selector("type=acme.io/key"), 0),
        (|watcher| watcher.shard_by_uid(0, u32::MAX), 0),
        // Only the server knows what this selects.
        (|watcher| watcher.field_selector("type=acme.io/key"), 1),
    ];
    for (narrow, questions) in cases {
        let mut scene = Scene::new(narrow).await;
        scene.lag.set(Watches::Paused);
        scene.reads();
        let only_metadata = "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1";
        let create = |api: Api<Secret>| match questions {
            0 => api.create(&secret("new", "no")),
            _ => api
                .create(&secret("new", "no"))
                .header("accept", only_metadata),
        };
        scene.write(|api| create(api).into_future()).await;
        assert_eq!(scene.next().await.0, "a");
        assert_eq!(scene.reads().len(), questions);
    }

    let mut scene = Scene::new(|watcher| watcher).await;
    scene.lag.set(Watches::Paused);
    let elsewhere = scene
        .spy
        .client
        .api::<Secret>()
        .namespace(client_and_namespace().await.1);
    scene
        .write(|_| elsewhere.create(&secret("new", "yes")).into_future())
        .await;
    assert_eq!(scene.next().await.0, "a");
    scene
        .write(|api| api.delete("old").dry_run().into_future())
        .await;
    assert_eq!(scene.next().await.1, ["old"]);
}

#[tokio::test]
async fn while_the_watch_is_down_the_object_waits_and_is_reported() {
    let mut scene = Scene::new(|watcher| watcher).await;
    scene.lag.set(Watches::Down);
    eventually("the outage", || scene.cache.error().is_some()).await;
    scene
        .write(|api| api.create(&secret("new", "yes")).into_future())
        .await;
    eventually("the report", || !scene.errors.lock().unwrap().is_empty()).await;
    let report = scene.errors.lock().unwrap().concat();
    assert!(
        report.starts_with("a: waiting for the cache of secrets") && report.contains("cut off"),
        "{report}"
    );
    assert_eq!(scene.handle.counters().failing, 1);
    assert!(scene.seen.is_empty());

    scene.lag.set(Watches::Prompt);
    assert_eq!(scene.next().await.1, ["new", "old"]);
    assert_eq!(scene.handle.counters().failing, 0);
}

#[tokio::test]
async fn a_new_leader_waits_for_the_writes_of_the_last() {
    let (direct, namespace) = client_and_namespace().await;
    let maps = direct.api::<ConfigMap>().namespace(&namespace);
    let secrets = direct.api::<Secret>().namespace(&namespace);
    maps.create(&map("a", "")).await.unwrap();
    secrets.create(&secret("old", "yes")).await.unwrap();
    for (round, (is_source, made, deleted, expected)) in [
        (true, Some("new"), None, ["new", "old"].as_slice()),
        (true, None, Some("old"), &["new"]),
        (false, Some("other"), Some("new"), &["other"]),
    ]
    .into_iter()
    .enumerate()
    {
        let (lag, client) = Lag::of("secrets", &direct);
        let cache = client
            .api::<Secret>()
            .namespace(&namespace)
            .watcher()
            .cache();
        cache.wait_until_synced(SOON).await.unwrap();
        lag.set(Watches::Paused);
        if let Some(name) = made {
            secrets.create(&secret(name, "yes")).await.unwrap();
        }
        if let Some(name) = deleted {
            secrets.delete(name).await.unwrap();
        }
        let (tell, mut seen) = mpsc::unbounded_channel();
        let controller = Controller::new(
            maps.clone(),
            (cache.clone(), tell),
            |_, (cache, tell)| async move { tell.send(names(cache.list())).map(|()| Action::done()) },
        );
        let election = LeaderElection::new(&client, &namespace, format!("lock-{round}"));
        let status = election.status();
        let controller = if is_source {
            controller.owns(cache)
        } else {
            controller
        };
        let _run = JoinSet::from_iter([election.run(controller.run())]);
        eventually("the election", || status.is_leader()).await;
        sleep(Duration::from_millis(400)).await;
        lag.set(Watches::Prompt);
        assert_eq!(timeout(SOON, seen.recv()).await.unwrap().unwrap(), expected);
    }
}

#[tokio::test]
async fn a_failing_cache_that_is_no_source_does_not_stop_a_new_leader() {
    let (direct, namespace) = client_and_namespace().await;
    let maps = direct.api::<ConfigMap>().namespace(&namespace);
    maps.create(&map("a", "")).await.unwrap();
    let (lag, client) = Lag::of("secrets", &direct);
    let secrets = client.api::<Secret>().namespace(&namespace);
    let cache = secrets.watcher().cache();
    cache.wait_until_synced(SOON).await.unwrap();
    lag.set(Watches::Down);
    eventually("the outage", || cache.error().is_some()).await;
    let controller = Controller::new(maps, (), |_, ()| async { Ok::<_, Error>(Action::done()) });
    let handle = controller.handle();
    let election = LeaderElection::new(&direct, &namespace, "lock");
    let _run = JoinSet::from_iter([election.run(controller.run())]);
    eventually("a reconcile", || handle.counters().succeeded == 1).await;
}

/// The time between a reconcile that writes the version `beta` and the next, if the watch then gives `event`.
async fn wait_on_a_server_without_numbers(event: &'static str) -> Duration {
    use k8s_api::client::Body;
    use k8s_api::deps::http::{Method, Request, Response};
    let object = |version| json!({"metadata": {"namespace": "ns", "name": "a", "uid": "u", "resourceVersion": version}});
    let list = move |version| {
        json!({"metadata": {"resourceVersion": version}, "items": [object(version)]}).to_string()
    };
    let server = tower::service_fn(move |request: Request<Body>| async move {
        let query = request.uri().query().unwrap_or_default();
        Ok::<_, Error>(Response::new(match *request.method() {
            Method::PATCH => Body::from(object("beta").to_string()),
            _ if query.contains("watch=true") => {
                let line = format!("{}\n", json!({"type": "MODIFIED", "object": object(event)}));
                let late = futures_util::stream::once(async {
                    sleep(Duration::from_secs(3)).await;
                    Ok(line.into())
                });
                Body::from_stream(futures_util::StreamExt::chain(
                    late,
                    futures_util::stream::pending(),
                ))
            }
            _ if query.contains("fieldSelector") => list("beta").into(),
            _ => list("alpha").into(),
        }))
    });
    let client =
        Client::from_service(Config::new("https://cluster.invalid").unwrap(), server).unwrap();
    let maps = client.api::<ConfigMap>().namespace("ns");
    let (tell, mut times) = mpsc::unbounded_channel();
    let source = maps.watcher().streaming_list(false);
    let controller = Controller::new(source, (maps, tell), |_, (maps, tell)| async move {
        tell.send(tokio::time::Instant::now()).unwrap();
        maps.patch("a", label("yes"))
            .await
            .map(|_| Action::requeue_after(Duration::from_millis(1)))
    });
    let _run = JoinSet::from_iter([controller.run()]);
    let first = times.recv().await.unwrap();
    times.recv().await.unwrap() - first
}

#[tokio::test(start_paused = true)]
async fn a_version_that_is_no_number_is_waited_for_but_not_for_ever() {
    let logs = Logs::capture();
    assert_eq!(wait_on_a_server_without_numbers("beta").await.as_secs(), 3);
    assert!(!logs.of_this_thread().contains("not numbers"));
    assert_eq!(
        wait_on_a_server_without_numbers("gamma").await.as_secs(),
        10
    );
    assert!(logs.of_this_thread().contains("not numbers"));
}
