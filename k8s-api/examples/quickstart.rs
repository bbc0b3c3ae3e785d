//! Takes a Deployment through its whole life, on an API server that this program starts.
//!
//! With `--context NAME` it uses that context of your kubeconfig instead.

use k8s_api::apps::v1::{Deployment, DeploymentSpec};
use k8s_api::client::Config;
use k8s_api::core::v1::{Container, PodSpec, PodTemplateSpec};
use k8s_api::error::CreateError;
use k8s_api::json::json;
use k8s_api::meta::v1::LabelSelector;
use k8s_api::prelude::*;
use k8s_api::testing::LocalCluster;
use k8s_api::watch::Event;
use std::error::Error;

const NAME: &str = "quickstart";

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    match std::env::args().skip(1).collect::<Vec<_>>().as_slice() {
        [] => {
            println!("starting a local API server");
            let cluster = LocalCluster::start().await?;
            tour(&cluster.client()).await
        }
        [flag, context] if flag == "--context" => {
            tour(&Client::new(Config::from_context(context)?)?).await
        }
        _ => Err("usage: quickstart [--context NAME]".into()),
    }
}

fn web_server(image: &str) -> Deployment {
    let labels = [("app", NAME)];
    let container = Container::default().with_name("web").with_image(image);
    let template = PodTemplateSpec::default()
        .with_metadata(ObjectMeta::default().with_labels(labels))
        .with_spec(PodSpec::default().with_containers([container]));
    Deployment::named(NAME).with_spec(
        DeploymentSpec::default()
            .with_selector(LabelSelector::default().with_match_labels(labels))
            .with_template(template),
    )
}

async fn tour(client: &Client) -> Result<(), Box<dyn Error>> {
    let namespace = client.config().namespace();
    let web = web_server("nginx:1.27");

    // Every upstream operation is a method of its group version, with its own error type.
    let created = client
        .apps_v1()
        .create_namespaced_deployment(namespace, &web)
        .await?;
    let replicas = created.spec().replicas.unwrap_or_default();
    println!("created {namespace}/{NAME} with {replicas} replica");
    match client
        .apps_v1()
        .create_namespaced_deployment(namespace, &web)
        .await
    {
        Err(CreateError::AlreadyExists(error)) => println!("a second create is refused: {error}"),
        other => return Err(format!("expected AlreadyExists, got {other:?}").into()),
    }

    // The generic handle builds the same calls for any kind.
    let deployments = client.api::<Deployment>().namespace(namespace);
    let list = deployments.list().await?;
    let names: Vec<&str> = list.iter().map(Resource::name).collect();
    println!("listed {}", names.join(", "));

    let listed_at = list.metadata.resource_version.unwrap_or_default();
    let mut events = deployments
        .watch()
        .field_selector(format!("metadata.name={NAME}"))
        .resource_version(listed_at)
        .await?;

    let patched = deployments
        .patch(NAME, Patch::merge(json!({"spec": {"replicas": 3}})))
        .await?;
    let replicas = patched.spec().replicas.unwrap_or_default();
    println!("patched to {replicas} replicas");

    let applied = deployments.apply(&web_server("nginx:1.28")).force().await?;
    let image = applied.spec().template().spec().containers()[0]
        .image
        .as_deref();
    println!("applied the image {}", image.unwrap_or_default());

    deployments.delete(NAME).await?;
    println!("deleted it");

    while let Some(event) = events.try_next().await? {
        match event {
            Event::Modified(object) => {
                let generation = object.metadata.generation.unwrap_or_default();
                println!("watched it change, at generation {generation}");
            }
            Event::Deleted(_) => break,
            _ => {}
        }
    }
    if deployments.get(NAME).optional().await?.is_none() {
        println!("watched it go, and a get finds nothing");
    }
    Ok(())
}
