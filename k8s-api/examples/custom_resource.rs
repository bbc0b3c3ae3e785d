//! Declares a custom resource, installs it on a local API server and uses it.

use k8s_api::error::ErrorKind;
use k8s_api::json::json;
use k8s_api::testing::LocalCluster;
use k8s_api::{Error, Quantity, prelude::*};

/// A database that an operator runs.
#[resource(
    api = "acme.io/v1",
    plural = "databases",
    namespaced,
    status,
    scale,
    crd,
    short_names("db"),
    column(name = "Engine", path = ".spec.engine"),
    column(name = "Ready", path = ".status.replicas")
)]
struct Database {
    metadata: ObjectMeta,
    spec: DatabaseSpec,
    status: Option<DatabaseStatus>,
}

#[resource(rule(
    "self.engine != 'Redis' || self.replicas <= 3",
    message = "Redis has at most 3 replicas"
))]
struct DatabaseSpec {
    #[k8s(default = 1, min = 0, max = 9)]
    replicas: i32,
    #[k8s(immutable)]
    engine: Engine,
    /// Where the data lives.
    storage: Option<Storage>,
}

#[resource]
#[derive(Default)]
enum Engine {
    #[default]
    Postgres,
    Redis,
}

#[resource(tag = "type")]
enum Storage {
    Memory,
    Disk { size: Quantity },
}

#[resource]
struct DatabaseStatus {
    replicas: i32,
}

#[tokio::main]
async fn main() -> Result<(), Error> {
    println!("{}", Database::crd_yaml()?);
    let cluster = LocalCluster::start().await?;
    let client = cluster.client();
    client.install_crd(&Database::crd()?).await?;

    let databases = client.api::<Database>().namespace("default");
    let disk = Storage::Disk {
        size: "10Gi".parse()?,
    };
    let orders = Database::named("orders").with_spec(DatabaseSpec::default().with_storage(disk));
    let created = databases.create(&orders).await?;
    println!("created: {:?}", created.spec);

    databases
        .status()
        .replace(&created.with_status(DatabaseStatus::default().with_replicas(1)))
        .await?;
    databases
        .scale()
        .patch("orders", Patch::merge(json!({"spec": {"replicas": 3}})))
        .await?;
    let scaled = databases.get("orders").await?;
    println!(
        "scaled: {} of {} replicas",
        scaled.status().replicas,
        scaled.spec.replicas
    );

    match databases
        .modify("orders", |orders| orders.spec.engine = Engine::Redis)
        .await
    {
        Err(error) if error.kind() == ErrorKind::Invalid => println!("refused: {error}"),
        other => panic!("the engine is immutable, yet the server answered {other:?}"),
    }
    cluster.stop().await;
    Ok(())
}
