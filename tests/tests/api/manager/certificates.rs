//! Webhooks behind a Service, while their certificates and their replicas change.

use super::*;
use k8s_api::admissionregistration::v1::ValidatingWebhookConfiguration;
use k8s_api::client::Retry;
use k8s_api::core::v1::Secret;
use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use tokio::net::TcpStream;

/// Stands in for a Service: an API server resolves an ExternalName itself, and this hands its connections out in turn.
struct Balancer {
    port: u16,
    endpoints: Arc<Mutex<Vec<SocketAddr>>>,
    _task: JoinSet<()>,
}

impl Balancer {
    async fn start() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (port, endpoints) = (
            listener.local_addr().unwrap().port(),
            Arc::new(Mutex::new(Vec::new())),
        );
        let ready = endpoints.clone();
        let task = async move {
            let mut links = JoinSet::new();
            while let Ok((mut near, _)) = listener.accept().await {
                let next = ready.lock().unwrap().pop();
                let Some(next) = next else { continue };
                ready.lock().unwrap().insert(0, next);
                links.spawn(async move {
                    let mut far = TcpStream::connect(next).await?;
                    near.set_nodelay(true).and(far.set_nodelay(true))?;
                    tokio::io::copy_bidirectional(&mut near, &mut far).await
                });
            }
        };
        Self {
            port,
            endpoints,
            _task: JoinSet::from_iter([task]),
        }
    }

    async fn install(&self, client: &Client, manager: &Manager) {
        let mut objects = manifests(manager, client.config().namespace());
        for object in &mut objects {
            if object["kind"] == "Service" {
                object["spec"] = json!({"type": "ExternalName", "externalName": "localhost"});
            } else if object["webhooks"][0].is_object() {
                object["webhooks"][0]["clientConfig"]["service"]["port"] = json!(self.port);
            }
        }
        apply(client, objects).await;
    }

    async fn add(&self, manager: impl FnOnce(SocketAddr) -> Manager) -> (Running, SocketAddr) {
        let address = free_address();
        let running = Running::start(manager(address));
        running.until("/readyz/webhooks", 200, "ok").await;
        self.endpoints.lock().unwrap().push(address);
        (running, address)
    }
}

fn hooked(mark: &str) -> ConfigMap {
    json::from_value(json!({"metadata": {"name": "a", "labels": {"only": mark}}})).unwrap()
}

fn counting(calls: &Arc<AtomicUsize>, mark: &str) -> Webhooks {
    let calls = calls.clone();
    let count = move |_: Review<ConfigMap>| {
        calls.fetch_add(1, SeqCst);
        async { Ok(()) }
    };
    Webhooks::new()
        .validate(count)
        .object_selector(format!("only={mark}"))
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn renewing_the_ca_and_replacing_the_leader_fail_no_admission() {
    let ((client, home), (_, tenant), balancer) =
        (client().await, client().await, Balancer::start().await);
    let calls = Arc::default();
    let replica = |address: SocketAddr| {
        let webhooks = counting(&calls, &home)
            .certificate_lifetime(Duration::from_secs(20))
            .listen(address);
        let controller = Controller::new(client.api::<ConfigMap>().default_namespace(), (), done);
        Manager::new(&client, "renewed")
            .controller(controller)
            .webhooks(webhooks)
    };
    balancer
        .install(&client, &replica("0.0.0.0:9443".parse().unwrap()))
        .await;
    let (leader, leaders_address) = balancer.add(replica).await;
    leader
        .until("/metrics", 200, "master_status{name=\"renewed\"} 1")
        .await;
    let (_standby, _) = balancer.add(replica).await;
    let (maps, map) = (client.api::<ConfigMap>().namespace(tenant), hooked(&home));
    let is_admitted = async || maps.create(&map).dry_run().await.is_ok() && calls.load(SeqCst) > 0;
    eventually("the hook is called", is_admitted).await;

    calls.store(0, SeqCst);
    let (stop, stopped) = tokio::sync::watch::channel(());
    let writer = || {
        let (create, stopped) = (
            maps.create(&map).dry_run().retry(Retry::never()),
            stopped.clone(),
        );
        async move {
            let mut writes = 0;
            while stopped.has_changed().is_ok() {
                create.clone().await.unwrap();
                writes += 1;
                sleep(Duration::from_millis(20)).await;
            }
            writes
        }
    };
    let writers = JoinSet::from_iter([writer(), writer(), writer()]);
    let (secrets, mut cas) = (client.api::<Secret>().default_namespace(), HashSet::new());
    let mut until_served = async |count: usize| {
        while cas.len() < count {
            cas.insert(
                secrets
                    .get("renewed-webhook")
                    .await
                    .unwrap()
                    .data()
                    .get("ca.crt")
                    .unwrap()
                    .to_vec(),
            );
            sleep(Duration::from_millis(100)).await;
        }
    };
    timeout(SOON, until_served(2)).await.unwrap();
    let (_successor, _) = balancer.add(replica).await;
    balancer
        .endpoints
        .lock()
        .unwrap()
        .retain(|address| *address != leaders_address);
    leader.stop().await;
    // By then the first CA has expired, and is gone from the bundle.
    timeout(SOON, until_served(3)).await.unwrap();
    sleep(Duration::from_secs(1)).await;
    drop(stop);
    let writes: usize = writers.join_all().await.into_iter().sum();
    assert!(
        writes > 100 && calls.load(SeqCst) == writes,
        "{writes} {calls:?}"
    );
    println!("{writes} admissions");

    let configurations = client.api::<ValidatingWebhookConfiguration>();
    let name = format!("renewed.{home}");
    configurations
        .modify(&name, |it| {
            it.webhooks_mut()[0].client_config_mut().ca_bundle = None
        })
        .await
        .unwrap();
    configurations
        .wait_until(&name, SOON, |it| {
            it.webhooks()[0].client_config().ca_bundle.is_some()
        })
        .await
        .unwrap();
    secrets
        .modify("renewed-webhook", |it| {
            drop(it.data_mut().insert("tls.key", "broken"))
        })
        .await
        .unwrap();
    let is_mended = |it: &Secret| it.data().get("tls.key").unwrap().starts_with(b"-----BEGIN");
    secrets
        .wait_until("renewed-webhook", SOON, is_mended)
        .await
        .unwrap();
    secrets.delete("renewed-webhook").await.unwrap();
    secrets
        .wait_until("renewed-webhook", SOON, |it| {
            it.data().contains_key("tls.key")
        })
        .await
        .unwrap();
    eventually("it admits again", async || {
        maps.create(&map).dry_run().await.is_ok()
    })
    .await;

    // What leads elsewhere is another's to keep, and an upgrade can remove the last hook.
    let hand_over = |it: &mut ValidatingWebhookConfiguration| {
        let config = it.webhooks_mut()[0].client_config_mut();
        (config.service_mut().namespace, config.ca_bundle) = (Some("another".to_owned()), None);
    };
    let handed_over = configurations.modify(&name, hand_over).await.unwrap();
    sleep(Duration::from_secs(1)).await;
    assert_eq!(configurations.get(&name).await.unwrap(), handed_over);
    balancer
        .install(
            &client,
            &Manager::new(&client, "renewed").webhooks(Webhooks::new()),
        )
        .await;
    assert_eq!(configurations.get(&name).await.unwrap().webhooks(), []);
}

#[tokio::test]
async fn certificate_files_are_read_again_when_they_change() {
    let ((client, home), (_, tenant), balancer) =
        (client().await, client().await, Balancer::start().await);
    let (folder, calls) = (tempfile::tempdir().unwrap(), Arc::default());
    let replica = |address: SocketAddr| {
        let webhooks = counting(&calls, &home)
            .certificate_files(folder.path())
            .listen(address);
        Manager::new(&client, "files").webhooks(webhooks)
    };
    balancer
        .install(&client, &replica("0.0.0.0:9443".parse().unwrap()))
        .await;
    assert_fails(
        Running::start(replica(free_address())).outcome().await,
        ErrorKind::Io,
        "tls.crt",
    );

    let (maps, map) = (client.api::<ConfigMap>().namespace(tenant), hooked(&home));
    let (configurations, name) = (
        client.api::<ValidatingWebhookConfiguration>(),
        format!("files.{home}"),
    );
    let mut running = None;
    for (mark, line_end) in [("", "\n"), ("\u{feff}", "\r\n")] {
        let pair = rcgen::generate_simple_self_signed([format!("{name}.svc")]).unwrap();
        for (file, text) in [
            ("tls.crt", pair.cert.pem()),
            ("tls.key", pair.signing_key.serialize_pem()),
        ] {
            std::fs::write(
                folder.path().join(file),
                mark.to_owned() + &text.replace('\n', line_end),
            )
            .unwrap();
        }
        if running.is_none() {
            running = Some(balancer.add(replica).await);
        }
        let trust = |it: &mut ValidatingWebhookConfiguration| {
            let hook = &mut it.webhooks_mut()[0];
            hook.client_config_mut().ca_bundle = Some(pair.cert.pem().into());
            hook.object_selector_mut()
                .match_labels_mut()
                .insert("round", line_end.len().to_string());
        };
        configurations.modify(&name, trust).await.unwrap();
        let (mut map, before) = (map.clone(), calls.load(SeqCst));
        map.metadata
            .labels_mut()
            .insert("round", line_end.len().to_string());
        eventually("it admits", async || {
            maps.create(&map).dry_run().await.is_ok() && calls.load(SeqCst) > before
        })
        .await;
    }
}
