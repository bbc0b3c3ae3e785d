//! Validating and mutating hooks, as a real server calls them and as a stray client might.

use super::*;
use k8s_api::admissionregistration::v1::MutatingWebhookConfiguration;
use k8s_api::core::v1::{Container, Namespace, Pod};
use k8s_api::webhook::Operation;
use k8s_tests::logs::Logs;
use rustls::pki_types::{CertificateDer, ServerName, pem::PemObject};
use std::sync::Mutex;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

fn marked<K: Resource>(mut object: K, mark: &str) -> K {
    object.metadata_mut().labels_mut().insert("only", mark);
    object
}

#[tokio::test]
async fn a_hook_sees_the_request_and_its_verdict_reaches_the_sender() {
    let ((client, home), (_, tenant), logs) = (client().await, client().await, Logs::capture());
    let seen = Arc::new(Mutex::new(Vec::new()));
    let notes = seen.clone();
    let check = move |review: Review<ConfigMap>| {
        let (old, user) = (
            review.old_object().map(|old| old.data().len()),
            review.user().username.clone(),
        );
        notes
            .lock()
            .unwrap()
            .push(json!([review.operation(), old, review.is_dry_run(), user]));
        async move {
            review.warn("mind the gap");
            match review.object().name() {
                "forbidden" => Err(Denied::new("not here")),
                "invalid" => Err(Denied::field("data.size", "must be odd")),
                "panics" => panic!("{:?}", review.object().data()),
                _ => Ok(()),
            }
        }
    };
    let operations = [Operation::Create, Operation::Update, Operation::Delete];
    let webhooks = Webhooks::new()
        .validate(check)
        .operations(operations)
        .object_selector(format!("only={home}"));
    let running =
        Running::start(Manager::new(&client, "verdicts").webhooks(webhooks.on_loopback()));
    let maps = client.api::<ConfigMap>().namespace(&tenant);
    let map = |name| {
        marked(
            ConfigMap::named(name).with_data([("a", "classified")]),
            &home,
        )
    };
    eventually("the hook is called", async || {
        maps.create(&map("forbidden")).dry_run().await.is_err()
    })
    .await;

    assert_fails(
        maps.create(&map("forbidden")).await,
        ErrorKind::Forbidden,
        "denied the request: not here",
    );
    assert_fails(
        maps.create(&map("invalid")).await,
        ErrorKind::Invalid,
        "data.size: must be odd",
    );
    assert_fails(
        maps.create(&map("panics")).await,
        ErrorKind::InternalError,
        "the webhook panicked",
    );
    assert!(
        logs.everything().contains("a webhook panicked")
            && !logs.everything().contains("classified")
    );
    for exempt in [home.as_str(), "kube-system"] {
        client
            .api::<ConfigMap>()
            .namespace(exempt)
            .create(&map("forbidden"))
            .dry_run()
            .await
            .unwrap();
    }

    seen.lock().unwrap().clear();
    let (tell, warnings) = std::sync::mpsc::channel();
    maps.create(&map("a"))
        .on_warning(move |warning| tell.send(warning.to_string()).unwrap())
        .await
        .unwrap();
    assert!(warnings.recv().unwrap().contains("mind the gap"));
    maps.replace(&map("a").with_data([("a", ""), ("b", "")]))
        .dry_run()
        .await
        .unwrap();
    maps.delete("a").await.unwrap();
    let expected = json!([
        ["CREATE", null, false, "admin"],
        ["UPDATE", 1, true, "admin"],
        ["DELETE", 1, false, "admin"]
    ]);
    assert_eq!(json!(*seen.lock().unwrap()), expected);

    running.stop().await;
    assert_fails(
        maps.create(&map("b")).await,
        ErrorKind::InternalError,
        "failed calling webhook",
    );
}

#[tokio::test]
async fn a_hook_can_fail_open_and_be_limited_to_namespaces() {
    let ((client, home), (_, inside), (_, outside)) =
        (client().await, client().await, client().await);
    client
        .api::<Namespace>()
        .apply(&marked(Namespace::named(&inside), &home))
        .await
        .unwrap();
    let webhooks = Webhooks::new().validate(async |_: Review<ConfigMap>| Err(Denied::new("no")));
    let webhooks = webhooks
        .namespace_selector(format!("only={home}"))
        .fail_open()
        .on_loopback();
    let running = Running::start(Manager::new(&client, "open").webhooks(webhooks));
    let create = |namespace: &str| {
        client
            .api::<ConfigMap>()
            .namespace(namespace)
            .create(&ConfigMap::named("a"))
            .dry_run()
    };
    eventually("the hook is called", async || {
        create(&inside).await.is_err()
    })
    .await;
    create(&outside).await.unwrap();
    running.stop().await;
    create(&inside).await.unwrap();
}

#[tokio::test]
async fn an_object_that_does_not_decode_can_be_mended_or_let_go() {
    #[resource(api = "v1", kind = "ConfigMap", plural = "configmaps", namespaced)]
    struct Tightened {
        metadata: ObjectMeta,
        data: Option<k8s_api::Map<k8s_api::Duration>>,
    }
    let ((client, home), (_, tenant)) = (client().await, client().await);
    let maps = client.api::<ConfigMap>().namespace(tenant);
    let map = |name| marked(ConfigMap::named(name).with_data([("every", "day")]), &home);
    maps.create(&map("mended")).await.unwrap();
    let mut held = map("held");
    held.metadata
        .finalizers_mut()
        .push("acme.io/test".to_owned());
    maps.create(&held).await.unwrap();
    let webhooks = Webhooks::new()
        .validate(async |_: Review<Tightened>| Ok(()))
        .object_selector(format!("only={home}"));
    let _running = Running::start(Manager::new(&client, "tight").webhooks(webhooks.on_loopback()));
    eventually("the hook is called", async || {
        maps.create(&map("new")).dry_run().await.is_err()
    })
    .await;

    let every = |value| Patch::merge(json!({"data": {"every": value}}));
    maps.patch("mended", every("24h")).await.unwrap();
    maps.delete("held").await.unwrap();
    assert_fails(
        maps.patch("held", every("week")).await,
        ErrorKind::Forbidden,
        "data.every",
    );
    maps.modify("held", |it| it.metadata.finalizers = None)
        .await
        .unwrap();
    maps.wait_until_deleted("held", SOON).await.unwrap();
}

/// A mutating hook for pods, which adds a container in front and changes the one that is there.
async fn injector() -> (Running, Client, String) {
    let (client, home) = client().await;
    let inject = async |review: Review<Pod>| {
        let mut pod = review.into_object();
        let containers = pod.spec_mut().containers_mut();
        containers[0].working_dir = Some("/a".to_owned());
        containers.insert(
            0,
            Container::default()
                .with_name("proxy")
                .with_image("proxy:1"),
        );
        Ok(pod)
    };
    let webhooks = Webhooks::new()
        .mutate(inject)
        .object_selector(format!("only={home}"));
    let running = Running::start(Manager::new(&client, "inject").webhooks(webhooks.on_loopback()));
    running.until("/readyz/webhooks", 200, "ok").await;
    (running, client, home)
}

#[tokio::test]
async fn a_mutation_is_stored() {
    let ((_running, client, home), (_, tenant)) = (injector().await, client().await);
    let pod = json!({"metadata": {"name": "a", "labels": {"only": home}}, "spec": {"containers": [{"name": "app", "image": "app:1"}]}});
    let (pod, pods) = (
        json::from_value(pod).unwrap(),
        client.api::<Pod>().namespace(tenant),
    );
    eventually("the hook is called", async || {
        pods.create(&pod)
            .dry_run()
            .await
            .unwrap()
            .spec()
            .containers()
            .len()
            == 2
    })
    .await;
    let stored = pods.create(&pod).await.unwrap();
    let containers = stored
        .spec()
        .containers()
        .iter()
        .map(|it| json!([it.name, it.working_dir]));
    assert_eq!(
        Value::from_iter(containers),
        json!([["proxy", null], ["app", "/a"]])
    );
}

#[tokio::test]
async fn a_patch_holds_only_the_change_and_odd_requests_are_refused() {
    let (_running, client, home) = injector().await;
    let registered = client
        .api::<MutatingWebhookConfiguration>()
        .get(&format!("inject.{home}"))
        .await
        .unwrap();
    let config = registered.webhooks()[0].client_config();
    let url = config
        .url
        .as_deref()
        .unwrap()
        .trim_start_matches("https://");
    let (address, path) = url.split_at(url.find('/').unwrap());
    let mut roots = rustls::RootCertStore::empty();
    roots.add_parsable_certificates(
        CertificateDer::pem_slice_iter(config.ca_bundle.as_ref().unwrap()).flatten(),
    );
    #[expect(deprecated, reason = "the server is built with this provider too")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let tls = rustls::ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .unwrap();
    let tls = tokio_rustls::TlsConnector::from(Arc::new(
        tls.with_root_certificates(roots).with_no_client_auth(),
    ));
    let send = async |request: String| {
        let stream = TcpStream::connect(address).await.unwrap();
        let mut stream = tls
            .connect(ServerName::try_from("127.0.0.1").unwrap(), stream)
            .await
            .unwrap();
        let mut answer = Vec::new();
        let _ = stream.write_all(request.as_bytes()).await;
        let _ = timeout(Duration::from_secs(20), stream.read_to_end(&mut answer))
            .await
            .expect("it is kept open");
        String::from_utf8(answer).unwrap()
    };
    let head = |path: &str, length: usize| {
        format!("POST {path} HTTP/1.1\r\nconnection: close\r\ncontent-length: {length}\r\n\r\n")
    };
    let post = |body: &str| send(head(path, body.len()) + body);
    let review = async |object: Value| {
        let answer = post(
            &json!({"request": {"uid": "1", "operation": "CREATE", "object": object}}).to_string(),
        )
        .await;
        json::from_str::<Value>(answer.split_once("\r\n\r\n").unwrap().1).unwrap()["response"]
            .take()
    };

    let app =
        json!({"name": "app", "newer": 1, "resources": {"limits": {"cpu": "0.5", "memory": 1024}}});
    let response = review(
        json!({"metadata": {"creationTimestamp": null}, "spec": {"containers": [app], "newer": 2}}),
    )
    .await;
    let patch = k8s_api::ByteString::from_base64(response["patch"].as_str().unwrap()).unwrap();
    let expected = json!([
        {"op": "add", "path": "/spec/containers/0", "value": {"name": "proxy", "image": "proxy:1"}},
        {"op": "add", "path": "/spec/containers/1/workingDir", "value": "/a"},
    ]);
    assert_eq!(json::from_slice::<Value>(&patch).unwrap(), expected);
    let misfit = review(json!({"spec": {"containers": 1}})).await;
    assert!(
        misfit["allowed"] == false
            && misfit["status"]["message"]
                .as_str()
                .unwrap()
                .contains("spec.containers")
    );

    let chunk = format!("100000\r\n{}\r\n", " ".repeat(1 << 20));
    for (answer, status) in [
        (post("{}").await, "400"),
        (post("{\"request\":").await, "400"),
        (post(&"[".repeat(100_000)).await, "400"),
        (send(head("/convert", 0)).await, "404"),
        (send(head(path, 0).replace("POST", "GET")).await, "405"),
        (send(head(path, (7 << 20) + 1)).await, "413"),
        (
            send(format!(
                "POST {path} HTTP/1.1\r\ntransfer-encoding: chunked\r\n\r\n{}1\r\n \r\n",
                chunk.repeat(7)
            ))
            .await,
            "413",
        ),
    ] {
        assert!(
            answer.starts_with(&format!("HTTP/1.1 {status}")),
            "{answer}"
        );
    }
    let silent = async {
        timeout(
            Duration::from_secs(20),
            TcpStream::connect(address).await.unwrap().read(&mut [0]),
        )
        .await
    };
    let (slow_head, slow_body, silent) =
        tokio::join!(send("POST /".to_owned()), send(head(path, 2) + "{"), silent);
    assert_eq!(
        (
            slow_head.as_str(),
            slow_body.as_str(),
            silent.unwrap().unwrap()
        ),
        ("", "", 0)
    );
}
