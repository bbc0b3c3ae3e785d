//! An operator that serves websites, on a local API server of its own.

#[cfg(test)]
mod tests;

use k8s_api::controller::{Action, Controller, LeaderElection, Recorder, shutdown_signal};
use k8s_api::core::v1::{ConfigMap, Service};
use k8s_api::json::{from_value, json};
use k8s_api::{Error, apps::v1::Deployment, meta::v1::Condition, prelude::*, testing};
use std::sync::Arc;

#[resource(api = "acme.io/v1", plural = "websites", namespaced, status, crd)]
struct Website {
    metadata: ObjectMeta,
    spec: WebsiteSpec,
    status: Option<WebsiteStatus>,
}

#[resource]
struct WebsiteSpec {
    image: String,
    #[k8s(default = 1, min = 0)]
    replicas: i32,
}

#[resource]
struct WebsiteStatus {
    #[k8s(list_keys(type_))]
    conditions: Option<Vec<Condition>>,
}

type Context = (Client, Recorder);

async fn reconcile(site: Arc<Website>, (client, events): Context) -> Result<Action, Error> {
    let (name, namespace) = (site.name(), site.namespace().unwrap_or_default());
    let labels = json!({"acme.io/website": name});
    let containers = json!([{"name": "web", "image": site.spec.image}]);
    let deployment = Deployment::named(name).with_spec(from_value(json!({
        "replicas": site.spec.replicas,
        "selector": {"matchLabels": labels},
        "template": {"metadata": {"labels": labels}, "spec": {"containers": containers}},
    }))?);
    let ports = json!({"selector": labels, "ports": [{"port": 80}]});
    let service = Service::named(name).with_spec(from_value(ports)?);

    let deployments = client.api::<Deployment>().namespace(namespace);
    let deployment = deployment.controlled_by(&site)?;
    let deployment = deployments.apply(&deployment).force().await?;
    let services = client.api::<Service>().namespace(namespace);
    let service = service.controlled_by(&site)?;
    services.apply(&service).force().await?;
    publish(&client, &site, Some(format!("http://{name}.{namespace}"))).await?;

    let status = deployment.status();
    let is_ready = status.observed_generation >= deployment.metadata.generation
        && status.updated_replicas.unwrap_or(0) >= site.spec.replicas
        && status.ready_replicas.unwrap_or(0) >= site.spec.replicas;
    let reason = if is_ready { "Serving" } else { "Starting" };
    let ready = Condition::new("Ready", is_ready, reason).observing(&site);
    let mut updated = Website::clone(&site);
    if updated.status_mut().conditions.set_condition(ready) {
        let websites = client.api::<Website>().namespace(namespace);
        websites.status().replace(&updated).await?;
        events.normal(&site, reason, &site.spec.image).await?;
    }
    Ok(Action::done())
}

/// The Deployment and the Service go with their owner. An entry in the directory would not.
async fn clean_up(site: Arc<Website>, (client, events): Context) -> Result<Action, Error> {
    publish(&client, &site, None).await?;
    // A namespace that is being deleted takes no more events, which must not hold the site back.
    let _ = events.normal(&site, "Unlisted", "the site is gone").await;
    Ok(Action::done())
}

/// Sets or removes the site's address in a directory of all sites.
async fn publish(client: &Client, site: &Website, url: Option<String>) -> Result<(), Error> {
    let entry = format!("{}.{}", site.namespace().unwrap_or_default(), site.name());
    let patch = Patch::merge(json!({"data": {entry: url}}));
    let maps = client.api::<ConfigMap>().default_namespace();
    maps.patch("websites", patch).await.map(drop)
}

async fn operate(client: Client, shutdown: impl Future<Output = ()> + Send) -> Result<(), Error> {
    client.install_crd(&Website::crd()?).await?;
    let maps = client.api::<ConfigMap>().default_namespace();
    maps.apply(&ConfigMap::named("websites")).await?;

    let context = (client.clone(), Recorder::new(&client, "acme.io/websites"));
    let controller = Controller::new(client.api::<Website>(), context, reconcile)
        .owns(client.api::<Deployment>())
        .owns(client.api::<Service>())
        .finalizer("acme.io/directory", clean_up);
    LeaderElection::new(&client, client.config().namespace(), "websites")
        .run_until(shutdown, |shutdown| controller.run_until(shutdown))
        .await
}

#[tokio::main]
async fn main() -> Result<(), Error> {
    tracing_subscriber::fmt::init();
    let cluster = testing::LocalCluster::start().await?;
    println!("export KUBECONFIG={}", cluster.kubeconfig().display());
    // In a real cluster, this is `Client::infer().await?`.
    operate(cluster.client(), shutdown_signal()).await
}
