//! The manager, its manifests and its webhooks. The example `operator` has the tests of a whole one.

mod admission;
mod certificates;
mod conversion;
mod lifecycle;
mod metrics;
mod settings;

use crate::operators::{assert_fails, eventually};
use k8s_api::client::Config;
use k8s_api::controller::{Action, Controller, Manager};
use k8s_api::core::v1::ConfigMap;
use k8s_api::deps::http::Request;
use k8s_api::json::{self, Value, json};
use k8s_api::manifest::{self, Manifest};
use k8s_api::prelude::*;
use k8s_api::testing::LocalCluster;
use k8s_api::webhook::{Denied, Review, Webhooks};
use k8s_api::{DynamicObject, Error, ErrorKind};
use k8s_tests::cluster;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::{OnceCell, oneshot};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

const SOON: Duration = Duration::from_secs(60);

/// An administrator's client whose default namespace is a new one.
async fn client() -> (Client, String) {
    // Not the server that other tests share, since hooks and conversions reach beyond a namespace.
    static CLUSTER: OnceCell<LocalCluster> = OnceCell::const_new();
    let server = CLUSTER.get_or_init(|| cluster::start(&[])).await;
    let (_, namespace) = cluster::client_and_namespace_in(server).await;
    let config = server.config().with_namespace(&namespace);
    (cluster::client(config), namespace)
}

fn free_address() -> SocketAddr {
    TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
}

async fn done<K, C>(_: Arc<K>, _: C) -> Result<Action, Error> {
    Ok(Action::done())
}

fn manifests(manager: &Manager, namespace: &str) -> Vec<Value> {
    manifest::read_all(manager.manifests(namespace, "acme/test:1").unwrap()).unwrap()
}

async fn apply(client: &Client, objects: Vec<Value>) {
    let manifest = Manifest::from_iter(
        objects
            .into_iter()
            .map(|it| json::from_value::<DynamicObject>(it).unwrap()),
    );
    client
        .apply_manifest(&manifest)
        .await
        .into_result()
        .unwrap();
}

struct Running {
    probes: Client,
    stop: Option<oneshot::Sender<()>>,
    run: JoinSet<Result<(), Error>>,
}

impl Running {
    fn start(manager: Manager) -> Self {
        let (address, (stop, stopped)) = (free_address(), oneshot::channel());
        let run = manager
            .listen(address)
            .run_until(async { drop(stopped.await) });
        let probes = Client::new(Config::new(format!("http://{address}")).unwrap()).unwrap();
        Self {
            probes,
            stop: Some(stop),
            run: JoinSet::from_iter([run]),
        }
    }

    /// The status is 0 if nothing answers.
    async fn get(&self, path: &str) -> (u16, String) {
        let call = self.probes.request(Request::get(path).body("").unwrap());
        match call.retry(k8s_api::client::Retry::never()).await {
            Ok(answer) => (
                answer.status().as_u16(),
                String::from_utf8(answer.body().to_vec()).unwrap(),
            ),
            Err(error) => (0, error.to_string()),
        }
    }

    async fn until(&self, path: &str, status: u16, text: &str) {
        let is_so = async || matches!(self.get(path).await, (code, body) if code == status && body.contains(text));
        eventually(&format!("{path} is {status} {text}"), is_so).await;
    }

    async fn outcome(&mut self) -> Result<(), Error> {
        timeout(SOON, self.run.join_next())
            .await
            .unwrap()
            .unwrap()
            .unwrap()
    }

    async fn stop(mut self) {
        self.stop = None;
        self.outcome().await.unwrap();
    }
}
