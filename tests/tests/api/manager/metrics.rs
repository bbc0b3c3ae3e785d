//! `/metrics`, against what a test has done.

use super::*;
use k8s_api::controller::Terminal;
use k8s_api::deps::prometheus_client::metrics::counter::Counter;
use tokio::process::Command;

/// Reconciles one object for each way that a reconcile can end. Gives the manager, and the host of its server.
async fn after_some_work() -> (Running, String) {
    let (client, namespace) = client().await;
    let maps = client.api::<ConfigMap>().default_namespace();
    for name in [
        "secret-done",
        "secret-done-too",
        "secret-again",
        "secret-fails",
        "secret-for-good",
        "secret-panics",
        "secret-hangs",
    ] {
        maps.create(&ConfigMap::named(name)).await.unwrap();
    }
    maps.get("secret-missing").await.unwrap_err();
    let hour = Duration::from_secs(3600);
    let reconcile = move |map: Arc<ConfigMap>, own: Counter| async move {
        own.inc();
        match map.name() {
            "secret-again" => Ok(Action::requeue_after(hour)),
            "secret-fails" => Err(Error::new(ErrorKind::Io, "as asked")),
            "secret-for-good" => Err(Terminal::new("as asked").into()),
            "secret-panics" => panic!("as asked"),
            "secret-hangs" => std::future::pending().await,
            _ => Ok(Action::done()),
        }
    };
    let own = Counter::default();
    let controller = Controller::new(maps.clone(), own.clone(), reconcile).backoff(hour, hour);
    let webhooks =
        Webhooks::new().validate(async |_: Review<ConfigMap>| Err(Denied::new("as asked")));
    let webhooks = webhooks
        .object_selector(format!("only={namespace}"))
        .on_loopback();
    let manager = Manager::new(&client, "counted")
        .controller(controller.reconcile_timeout(Duration::from_millis(200)))
        .webhooks(webhooks)
        .metrics(|registry| registry.register("own", "Reconciles, by the test's count", own));
    let running = Running::start(manager);
    running
        .until(
            "/metrics",
            200,
            "reconcile_time_seconds_count{controller=\"configmap\"} 7",
        )
        .await;

    let elsewhere = super::client().await;
    let hooked = elsewhere.0.api::<ConfigMap>().namespace(elsewhere.1);
    let map = json::from_value(
        json!({"metadata": {"name": "secret-hooked", "labels": {"only": namespace}}}),
    )
    .unwrap();
    eventually("the hook is called", async || {
        hooked.create(&map).dry_run().await.is_err()
    })
    .await;
    hooked.create(&map).await.unwrap_err();
    let text = running.get("/metrics").await.1;
    assert!(
        !text.contains("secret") && !text.contains(&namespace),
        "{text}"
    );
    (
        running,
        client
            .config()
            .server()
            .trim_start_matches("https://")
            .trim_end_matches('/')
            .to_owned(),
    )
}

fn expected(host: &str) -> Vec<(String, u8)> {
    let (controller, queue) = (
        r#"controller="configmap""#,
        r#"{controller="configmap",name="configmap"}"#,
    );
    let hook = r#"webhook="/validate--v1-configmap""#;
    vec![
        (
            format!(r#"controller_runtime_reconcile_total{{{controller},result="success"}}"#),
            2,
        ),
        (
            format!(r#"controller_runtime_reconcile_total{{{controller},result="requeue_after"}}"#),
            1,
        ),
        (
            format!(r#"controller_runtime_reconcile_total{{{controller},result="error"}}"#),
            4,
        ),
        (
            format!("controller_runtime_reconcile_errors_total{{{controller}}}"),
            4,
        ),
        (
            format!("controller_runtime_terminal_reconcile_errors_total{{{controller}}}"),
            1,
        ),
        (
            format!("controller_runtime_reconcile_panics_total{{{controller}}}"),
            1,
        ),
        (
            format!("controller_runtime_reconcile_timeouts_total{{{controller}}}"),
            1,
        ),
        (
            format!("controller_runtime_max_concurrent_reconciles{{{controller}}}"),
            8,
        ),
        (
            format!("controller_runtime_active_workers{{{controller}}}"),
            0,
        ),
        (
            format!(r#"controller_runtime_webhook_requests_total{{{hook},code="200"}}"#),
            2,
        ),
        (
            format!("controller_runtime_webhook_latency_seconds_count{{{hook}}}"),
            2,
        ),
        (
            format!("controller_runtime_webhook_requests_in_flight{{{hook}}}"),
            0,
        ),
        (format!("workqueue_depth{queue}"), 0),
        (format!("workqueue_adds_total{queue}"), 7),
        (format!("workqueue_retries_total{queue}"), 3),
        (format!("workqueue_queue_duration_seconds_count{queue}"), 7),
        (format!("workqueue_work_duration_seconds_count{queue}"), 7),
        (format!("workqueue_unfinished_work_seconds{queue}"), 0),
        (
            format!("workqueue_longest_running_processor_seconds{queue}"),
            0,
        ),
        // The seven, the configuration and the Lease.
        (
            format!(r#"rest_client_requests_total{{code="201",host="{host}",method="POST"}}"#),
            9,
        ),
        (
            r#"leader_election_master_status{name="counted"}"#.to_owned(),
            1,
        ),
        (
            r#"k8s_api_cache_stale_seconds{resource="configmaps"}"#.to_owned(),
            0,
        ),
        ("own_total".to_owned(), 7),
    ]
}

#[tokio::test]
async fn the_counts_are_what_was_done() {
    let (running, host) = after_some_work().await;
    let text = running.get("/metrics").await.1;
    for (series, count) in expected(&host) {
        let found =
            (text.lines()).find_map(|line| line.strip_prefix(&series)?.trim().parse::<f64>().ok());
        assert_eq!(found, Some(count.into()), "{series} in\n{text}");
    }
}

#[tokio::test]
#[ignore = "needs prometheus"]
async fn prometheus_reads_the_same() {
    let (running, host) = after_some_work().await;
    let (folder, address) = (tempfile::tempdir().unwrap(), free_address());
    let target = running
        .probes
        .config()
        .server()
        .trim_start_matches("http://")
        .trim_end_matches('/');
    let job = json!({"job_name": "test", "scrape_interval": "1s", "static_configs": [{"targets": [target]}]});
    std::fs::write(
        folder.path().join("prometheus.yml"),
        json!({"scrape_configs": [job]}).to_string(),
    )
    .unwrap();
    let mut command = Command::new("prometheus");
    command.current_dir(&folder).args([
        "--log.level=error",
        &format!("--web.listen-address={address}"),
    ]);
    let _server = command.kill_on_drop(true).spawn().expect("prometheus");

    let prometheus = Client::new(Config::new(format!("http://{address}")).unwrap()).unwrap();
    let value_of = async |series: &str| {
        let encoded = String::from_iter(series.bytes().map(|byte| format!("%{byte:02X}")));
        let query = Request::get(format!("/api/v1/query?query={encoded}"))
            .body("")
            .unwrap();
        let answer: Value = json::from_slice(prometheus.request(query).await.ok()?.body()).ok()?;
        answer["data"]["result"][0]["value"][1]
            .as_str()?
            .parse::<u8>()
            .ok()
    };
    eventually("it has scraped", async || value_of("up").await == Some(1)).await;
    for (series, count) in expected(&host) {
        assert_eq!(value_of(&series).await, Some(count), "{series}");
    }
}
