//! Starting, sharing, probes and stopping.

use super::*;
use k8s_api::coordination::v1::Lease;
use k8s_api::core::v1::Secret;
use k8s_tests::lag::{Lag, Watches};
use k8s_tests::spy::Spy;
use tokio::sync::Semaphore;

#[tokio::test(flavor = "multi_thread")]
async fn nothing_is_sent_before_the_run_and_equal_sources_share_a_watch() {
    let (client, namespace) = client().await;
    let spy = Spy::on(&client);
    let (maps, secrets) = (
        spy.client.api::<ConfigMap>().default_namespace(),
        spy.client.api::<Secret>().default_namespace(),
    );
    let manager = Manager::new(&spy.client, "shared")
        .controller(Controller::new(maps.clone(), (), done).owns(secrets.clone()))
        .controller(
            Controller::new(secrets.watcher(), (), done).owns(maps.watcher().label_selector("a=b")),
        );
    manifests(&manager, &namespace);
    sleep(Duration::from_millis(600)).await;
    assert_eq!(spy.take_requests(), [""; 0]);

    let running = Running::start(manager);
    running.until("/readyz", 200, "ok").await;
    let requests = spy.take_requests();
    let count = |plural| {
        requests
            .iter()
            .filter(|it| it.contains(plural) && it.contains("watch=true"))
            .count()
    };
    assert_eq!(
        (count("secrets"), count("configmaps")),
        (1, 2),
        "{requests:#?}"
    );
    running.stop().await;
}

#[tokio::test]
async fn the_probes_tell_of_a_lost_watch_and_of_stuck_workers() {
    let (client, _) = client().await;
    let (lag, lagging) = Lag::of("configmaps", &client);
    let gate = Arc::new(Semaphore::new(0));
    let reconcile = async |_, gate: Arc<Semaphore>| gate.acquire().await.map(|_| Action::done());
    let controller = Controller::new(
        lagging.api::<ConfigMap>().default_namespace(),
        gate.clone(),
        reconcile,
    );
    let patience = Duration::from_millis(500);
    let manager = Manager::new(&client, "probes").controller(controller.concurrency(2));
    lag.set(Watches::Down);
    let running = Running::start(manager.unready_after(patience).unhealthy_after(patience));
    running.until("/readyz/webhooks", 200, "ok").await;
    assert_eq!(
        running.get("/readyz").await,
        (503, "the cache of configmaps has not filled\n".to_owned())
    );
    lag.set(Watches::Prompt);
    running.until("/readyz", 200, "ok").await;

    let maps = client.api::<ConfigMap>().default_namespace();
    maps.create(&ConfigMap::named("a")).await.unwrap();
    running
        .until(
            "/metrics",
            200,
            "active_workers{controller=\"configmap\"} 1",
        )
        .await;
    sleep(2 * patience).await;
    assert_eq!(running.get("/healthz").await.0, 200);
    maps.create(&ConfigMap::named("b")).await.unwrap();
    running
        .until("/healthz", 503, "every worker of configmap")
        .await;
    gate.add_permits(2);
    running.until("/healthz", 200, "ok").await;

    lag.set(Watches::Down);
    running
        .until("/readyz", 503, "configmaps has been out of date")
        .await;
    assert!(
        !running
            .get("/metrics")
            .await
            .1
            .contains("stale_seconds{resource=\"configmaps\"} 0.0\n")
    );
    assert_eq!(
        (
            running.get("/healthz").await.0,
            running.get("/readyz/webhooks").await.0
        ),
        (200, 200)
    );
    lag.set(Watches::Prompt);
    running.until("/readyz", 200, "ok").await;
}

#[tokio::test]
async fn a_part_that_fails_stops_the_others_and_is_the_reason() {
    let (client, _) = client().await;
    let maps = client.api::<ConfigMap>().default_namespace();
    let fine = || Controller::new(maps.clone(), (), done);
    let (first, manager) = (fine(), || Manager::new(&client, "failing"));
    let handle = first.handle();
    let mut running = Running::start(
        manager()
            .controller(first)
            .controller(fine().concurrency(0)),
    );
    assert_fails(running.outcome().await, ErrorKind::Config, "concurrency");
    assert!(!handle.is_ready());
    running.until("/healthz", 0, "").await;

    let unreadable = Controller::new(maps.watcher().field_selector("odd=1"), (), done);
    let mut running = Running::start(manager().controller(fine()).controller(unreadable));
    assert_fails(running.outcome().await, ErrorKind::BadRequest, "odd");

    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let run = manager()
        .listen(taken.local_addr().unwrap())
        .run_until(std::future::pending());
    assert_fails(run.await, ErrorKind::Io, "cannot listen at 127.0.0.1");
}

#[tokio::test]
async fn roles_in_the_watched_namespaces_are_enough() {
    let ((admin, home), (_, first), (_, second)) = (client().await, client().await, client().await);
    let operator = |client: &Client| {
        let watched = [first.as_str(), &second];
        let reconcile = async |map: Arc<ConfigMap>, client: Client| {
            let child = Secret::named(map.name()).controlled_by(&map)?;
            client
                .api::<Secret>()
                .namespace_of(&map)
                .apply(&child)
                .await
                .map(|_| Action::done())
        };
        let source = client
            .api::<ConfigMap>()
            .watcher()
            .namespaces(watched)
            .label_selector("a=b");
        let controller = Controller::new(source, client.clone(), reconcile)
            .owns(client.api::<Secret>().watcher().namespaces(watched))
            .finalizer("acme.io/test", done);
        Manager::new(client, "roles")
            .controller(controller)
            .allow::<Secret>(["create", "patch"])
    };
    let objects = manifests(&operator(&Client::offline(&home).unwrap()), &home);
    assert!(
        objects
            .iter()
            .all(|object| object["metadata"]["namespace"].is_string())
    );
    apply(&admin, objects).await;

    let account =
        k8s_api::client::Impersonation::user(format!("system:serviceaccount:{home}:roles"));
    let restricted = Client::new(admin.config().clone().with_impersonation(account)).unwrap();
    let running = Running::start(operator(&restricted));
    for namespace in [&first, &second] {
        let maps = admin.api::<ConfigMap>().namespace(namespace);
        let map =
            json::from_value(json!({"metadata": {"name": "a", "labels": {"a": "b"}}})).unwrap();
        maps.create(&map).await.unwrap();
        admin
            .api::<Secret>()
            .namespace(namespace)
            .wait_until("a", SOON, |_| true)
            .await
            .unwrap();
        maps.modify("a", |map| map.metadata.labels = None)
            .await
            .unwrap();
        maps.delete("a").await.unwrap();
        maps.wait_until_deleted("a", SOON).await.unwrap();
    }
    running.stop().await;
    let lease = admin
        .api::<Lease>()
        .default_namespace()
        .get("roles")
        .await
        .unwrap();
    assert_eq!(
        lease.spec().holder_identity.as_deref().unwrap_or_default(),
        ""
    );
}

/// It runs itself again, since this process may have a subscriber, and does not show its own stderr.
#[tokio::test]
async fn without_a_subscriber_failures_go_to_stderr() {
    const SERVER: &str = "K8S_TEST_FAILING_SERVER";
    if let Ok(server) = std::env::var(SERVER) {
        let client = Client::new(Config::new(server).unwrap()).unwrap();
        let source = client.api::<ConfigMap>().watcher().streaming_list(false);
        let controller = Controller::new(source, (), async |_, ()| Err("no luck"));
        let manager = Manager::new(&client, "quiet")
            .election(None)
            .controller(controller);
        return manager
            .run_until(sleep(Duration::from_secs(2)))
            .await
            .unwrap();
    }
    let list =
        json!({"metadata": {"resourceVersion": "1"}, "items": [{"metadata": {"name": "a"}}]});
    let mut replies = [k8s_tests::mock::Reply::json(200, &list)].into_iter();
    let mock = k8s_tests::mock::Mock::start(move |_| {
        replies
            .next()
            .unwrap_or(k8s_tests::mock::Reply::status(500))
    })
    .await;
    let mut child = tokio::process::Command::new(std::env::current_exe().unwrap());
    child
        .args(["--exact", std::thread::current().name().unwrap()])
        .env(SERVER, mock.config().server());
    let stderr = String::from_utf8(child.output().await.unwrap().stderr).unwrap();
    for line in [
        "WARN a reconcile failed kind=\"ConfigMap\" object=a error=no luck",
        "WARN the watch is interrupted",
    ] {
        assert!(stderr.contains(line), "{stderr}");
    }
}
