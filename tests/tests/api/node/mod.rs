//! Tests that need a kubelet. docs/architecture.md says how to run them.

/// Declares tests that are ignored unless asked for, and that fail if they hang.
macro_rules! on_a_node {
    ($(async fn $name:ident() $body:block)*) => {$(
        #[tokio::test]
        #[ignore = "needs a node: K8S_TEST_KUBECONFIG and K8S_TEST_IMAGE"]
        async fn $name() {
            tokio::time::timeout(super::LONG, async $body).await.expect("it hangs");
        }
    )*};
}

#[cfg(unix)]
mod copy;
mod example;
mod exec;
mod forward;
mod logs;
mod operator;
mod proxy;
mod rollout;

use k8s_api::Error;
use k8s_api::client::Config;
use k8s_api::core::v1::{Namespace, Pod, ServiceAccount};
use k8s_api::error::ErrorKind;
use k8s_api::json::{self, Value, json};
use k8s_api::prelude::*;
use k8s_tests::relay::Relay;
use std::fmt::Debug;
use std::time::Duration;
use tower::util::MapRequestLayer;

const LONG: Duration = Duration::from_secs(120);
/// Serves `/tmp`, and echoes on port 7.
const SERVERS: &str = r#"mkdir /tmp/cgi-bin; echo hello >/tmp/index.html
cat >/tmp/cgi-bin/echo <<'END'
#!/bin/sh
printf 'Content-Type: text/plain\r\n\r\n%s %s ' "$REQUEST_METHOD" "$QUERY_STRING"; head -c "${CONTENT_LENGTH:-0}"
END
chmod +x /tmp/cgi-bin/echo; nc -ll -p 7 -e cat & sleep 0.2; httpd -f -p 80 -h /tmp"#;

fn variable(name: &str) -> String {
    std::env::var(name).unwrap_or_else(|_| panic!("this test needs a node, and {name} is not set"))
}

fn config() -> Config {
    Config::from_kubeconfig(variable("K8S_TEST_KUBECONFIG"), None).unwrap()
}

fn pod_spec(script: &str) -> Value {
    let container = json!({
        "name": "main",
        "image": variable("K8S_TEST_IMAGE"),
        "imagePullPolicy": "IfNotPresent",
        "command": ["sh", "-c", script],
    });
    json!({"containers": [container], "terminationGracePeriodSeconds": 1})
}

/// A namespace, which goes when this is dropped.
struct Scene {
    client: Client,
    namespace: String,
    pods: Api<Pod>,
}

impl Scene {
    async fn new() -> Self {
        let client = Client::new(config()).unwrap();
        let request = Namespace::default()
            .with_metadata(ObjectMeta::default().with_generate_name("k8s-api-test-"));
        let namespace = client.api::<Namespace>().create(&request).await.unwrap();
        let namespace = namespace.name().to_owned();
        let accounts = client.api::<ServiceAccount>().namespace(&namespace);
        accounts
            .wait_until("default", LONG, |_| true)
            .await
            .unwrap();
        let pods = client.api::<Pod>().namespace(&namespace);
        Self {
            client,
            namespace,
            pods,
        }
    }

    /// With a ready pod `a`.
    async fn running(script: &str) -> Self {
        Self::with(pod_spec(script)).await
    }

    async fn idle() -> Self {
        Self::running("sleep 3600").await
    }

    async fn serving() -> Self {
        let mut spec = pod_spec(SERVERS);
        spec["containers"][0]["readinessProbe"] =
            json!({"tcpSocket": {"port": 80}, "periodSeconds": 1});
        Self::with(spec).await
    }

    async fn with(spec: Value) -> Self {
        let scene = Self::new().await;
        scene.create("a", spec).await;
        scene.pods.wait_until_ready("a", LONG).await.unwrap();
        scene
    }

    async fn create(&self, name: &str, spec: Value) {
        let pod = json!({"metadata": {"name": name, "labels": {"app": name}}, "spec": spec});
        self.pods
            .create(&json::from_value(pod).unwrap())
            .await
            .unwrap();
    }

    /// The output of a script that has to succeed.
    async fn sh(&self, script: &str) -> String {
        let output = self.pods.exec("a", ["sh", "-ec", script]).await.unwrap();
        assert_eq!(
            output.exit_code,
            0,
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    async fn delete_pod(&self) {
        self.pods.delete("a").await.unwrap();
    }

    async fn relayed(&self, config: Config) -> (Relay, Api<Pod>) {
        let relay = Relay::as_proxy(config).await;
        let client = Client::new(relay.config()).unwrap();
        (relay, client.api::<Pod>().namespace(&self.namespace))
    }

    /// As against a server from before version 5 of the protocol.
    fn on_v4(&self) -> Api<Pod> {
        let layer = MapRequestLayer::new(|mut request: k8s_api::deps::http::Request<_>| {
            if let Some(offer) = request.headers_mut().get_mut("sec-websocket-protocol") {
                *offer = offer
                    .to_str()
                    .unwrap()
                    .replace("v5.", "v99.")
                    .parse()
                    .unwrap();
            }
            request
        });
        self.client
            .with_layer(layer)
            .api::<Pod>()
            .namespace(&self.namespace)
    }
}

impl Drop for Scene {
    fn drop(&mut self) {
        let deletion = self.client.api::<Namespace>().delete(&self.namespace);
        // The test's own runtime cannot be waited on from here.
        let thread = std::thread::spawn(|| {
            let runtime = tokio::runtime::Runtime::new().unwrap();
            drop(runtime.block_on(deletion.into_future()));
        });
        drop(thread.join());
    }
}

fn noise(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    fastrand::Rng::with_seed(7).fill(&mut bytes);
    bytes
}

#[track_caller]
fn assert_fails<T: Debug>(outcome: Result<T, impl Into<Error>>, kind: ErrorKind, text: &str) {
    crate::operators::assert_fails(outcome.map_err(Into::into), kind, text);
}
