//! An operator that serves websites. Outside a pod it starts a local API server of its own.
//!
//! `operator manifests NAMESPACE IMAGE` prints what installs it in a real cluster.

#[cfg(test)]
mod tests;

use k8s_api::controller::{Action, Controller, Manager, Recorder};
use k8s_api::core::v1::{ConfigMap, Service};
use k8s_api::json::{from_value, json};
use k8s_api::webhook::{Denied, Review, Webhooks};
use k8s_api::{Error, apps::v1::Deployment, client::Config, meta::v1::Condition, prelude::*};
use std::sync::Arc;

#[resource(
    api = "acme.io/v1",
    plural = "websites",
    namespaced,
    status,
    crd,
    versions(Beta),
    conversion(webhook)
)]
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
    /// The default is made of the site's name and namespace.
    host: Option<String>,
}

#[resource]
struct WebsiteStatus {
    #[k8s(list_keys(type_))]
    conditions: Option<Vec<Condition>>,
}

/// The first version, which had no `spec`.
#[resource(
    api = "acme.io/v1beta1",
    kind = "Website",
    plural = "websites",
    namespaced,
    status
)]
struct Beta {
    metadata: ObjectMeta,
    site: WebsiteSpec,
    status: Option<WebsiteStatus>,
}

fn from_beta(old: Beta) -> Result<Website, Denied> {
    let mut site = Website::default().with_spec(old.site);
    (site.metadata, site.status) = (old.metadata, old.status);
    Ok(site)
}

fn to_beta(site: Website) -> Result<Beta, Denied> {
    let mut old = Beta::default().with_site(site.spec);
    (old.metadata, old.status) = (site.metadata, site.status);
    Ok(old)
}

fn address(site: &Website) -> String {
    format!("{}.{}", site.name(), site.namespace().unwrap_or_default())
}

fn webhooks() -> Webhooks {
    Webhooks::new()
        .convert(from_beta, to_beta)
        .mutate(async |review: Review<Website>| {
            let mut site = review.into_object();
            // With `generateName` there is no name yet.
            if site.spec.host.is_none() && !site.name().is_empty() {
                site.spec.host = Some(address(&site));
            }
            Ok(site)
        })
        .validate(async |review: Review<Website>| {
            match review.object().spec.image.ends_with(":latest") {
                true => Err(Denied::field("spec.image", "must name a version")),
                false => Ok(()),
            }
        })
}

type Context = (Client, Recorder);

async fn reconcile(site: Arc<Website>, (client, events): Context) -> Result<Action, Error> {
    let labels = json!({"acme.io/website": site.name()});
    let containers = json!([{"name": "web", "image": site.spec.image}]);
    let deployment = Deployment::named(site.name()).with_spec(from_value(json!({
        "replicas": site.spec.replicas,
        "selector": {"matchLabels": labels},
        "template": {"metadata": {"labels": labels}, "spec": {"containers": containers}},
    }))?);
    let ports = json!({"selector": labels, "ports": [{"port": 80}]});
    let service = Service::named(site.name()).with_spec(from_value(ports)?);

    let deployments = client.api::<Deployment>().namespace_of(&site);
    let deployment = deployment.controlled_by(&site)?;
    let deployment = deployments.apply(&deployment).force().await?;
    let services = client.api::<Service>().namespace_of(&site);
    let service = service.controlled_by(&site)?;
    services.apply(&service).force().await?;
    publish(&client, &site, site.spec.host.as_deref()).await?;

    let status = deployment.status();
    let is_ready = status.observed_generation >= deployment.metadata.generation
        && status.updated_replicas.unwrap_or(0) >= site.spec.replicas
        && status.ready_replicas.unwrap_or(0) >= site.spec.replicas;
    let reason = if is_ready { "Serving" } else { "Starting" };
    let ready = Condition::new("Ready", is_ready, reason).observing(&site);
    let mut updated = Website::clone(&site);
    if updated.status_mut().conditions.set_condition(ready) {
        let websites = client.api::<Website>().namespace_of(&site);
        websites.status().replace(&updated).await?;
        events.normal(&site, reason, &site.spec.image).await?;
    }
    Ok(Action::done())
}

/// The Deployment and the Service go with their owner. An entry in the directory would not.
async fn clean_up(site: Arc<Website>, (client, _): Context) -> Result<Action, Error> {
    publish(&client, &site, None).await.map(|()| Action::done())
}

/// Sets or removes the site's host in a directory of all sites, where it manages its own entry.
async fn publish(client: &Client, site: &Website, host: Option<&str>) -> Result<(), Error> {
    let mut entry = ConfigMap::named("websites");
    entry.data = host.map(|host| [(address(site), host)].into());
    let manager = site.metadata.uid.as_deref().unwrap_or_default();
    let apply = client.api::<ConfigMap>().default_namespace().apply(&entry);
    apply.field_manager(manager).force().await.map(drop)
}

fn operator(client: &Client, webhooks: Webhooks) -> Manager {
    let manager = Manager::new(client, "websites");
    let context = (client.clone(), manager.recorder());
    let controller = Controller::new(client.api::<Website>(), context, reconcile)
        .owns(client.api::<Deployment>())
        .owns(client.api::<Service>())
        .finalizer("acme.io/directory", clean_up);
    manager
        .crd::<Website>()
        .controller(controller)
        .allow::<Website>(["update status"])
        .allow::<Deployment>(["create", "patch"])
        .allow::<Service>(["create", "patch"])
        .allow_in::<ConfigMap>(client.config().namespace(), ["create", "patch"])
        .webhooks(webhooks)
        .listen("0.0.0.0:8081")
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    match (&arguments[..], Config::in_cluster()) {
        ([command, namespace, image], _) if command == "manifests" => {
            let manager = operator(&Client::offline(namespace)?, webhooks());
            print!("{}", manager.manifests(namespace, image)?);
        }
        ([], Ok(config)) => operator(&Client::new(config)?, webhooks()).run().await?,
        ([], Err(_)) => {
            let cluster = k8s_api::testing::LocalCluster::start().await?;
            println!("export KUBECONFIG={}", cluster.kubeconfig().display());
            let manager = operator(&cluster.client(), webhooks().on_loopback());
            manager.listen("127.0.0.1:8081").run().await?;
        }
        _ => return Err("usage: operator [manifests NAMESPACE IMAGE]".into()),
    }
    Ok(())
}
