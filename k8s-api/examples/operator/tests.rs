use super::*;
use k8s_api::coordination::v1::Lease;
use k8s_api::events::v1::Event;
use std::time::Duration;
use tokio::sync::oneshot;

const SOON: Duration = Duration::from_secs(60);

fn is_ready(site: &Website) -> Option<bool> {
    let conditions = &site.status().conditions;
    let is_current = conditions.condition("Ready")?.observed_generation == site.metadata.generation;
    is_current.then(|| conditions.is_condition_true("Ready"))
}

#[tokio::test]
async fn a_website_is_served_repaired_handed_over_and_cleaned_up() -> Result<(), Error> {
    let cluster = testing::LocalCluster::start().await?;
    let client = cluster.client();
    let start = || {
        let (stop, stopped) = oneshot::channel::<()>();
        (
            stop,
            tokio::spawn(operate(client.clone(), async { drop(stopped.await) })),
        )
    };
    let sites = client.api::<Website>().namespace("default");
    let deployments = client.api::<Deployment>().namespace("default");
    let services = client.api::<Service>().namespace("default");
    let leases = client.api::<Lease>().namespace("default");
    let maps = client.api::<ConfigMap>().namespace("default");
    let holder = |lease: &Lease| lease.spec().holder_identity.clone().unwrap_or_default();

    let (stop_first, first) = start();
    let leader = holder(&leases.wait_until("websites", SOON, |_| true).await?);
    let (stop_second, second) = start();

    let spec = WebsiteSpec::default().with_image("web:1").with_replicas(2);
    sites
        .create(&Website::named("shop").with_spec(spec))
        .await?;
    let site = sites
        .wait_until("shop", SOON, |site| is_ready(site) == Some(false))
        .await?;
    assert!(site.metadata.has_finalizer("acme.io/directory"));
    let (mut deployment, service) = (deployments.get("shop").await?, services.get("shop").await?);
    assert_eq!(deployment.spec().replicas, Some(2));
    assert!(deployment.metadata.is_owned_by(&site) && service.metadata.is_owned_by(&site));
    let directory = maps.get("websites").await?;
    assert_eq!(
        directory.data().get("default.shop").unwrap(),
        "http://shop.default"
    );

    // This cluster has no controller to run the pods.
    let status =
        json!({"observedGeneration": 1, "replicas": 2, "updatedReplicas": 2, "readyReplicas": 2});
    deployment.status = Some(from_value(status)?);
    deployments.status().replace(&deployment).await?;
    sites
        .wait_until("shop", SOON, |site| is_ready(site) == Some(true))
        .await?;

    services.delete("shop").await?;
    services
        .wait_until("shop", SOON, move |new| {
            new.metadata.uid != service.metadata.uid
        })
        .await?;

    drop(stop_first);
    first.await.unwrap()?;
    sites
        .modify("shop", |site| site.spec.image = "web:2".into())
        .await?;
    sites
        .wait_until("shop", SOON, |site| is_ready(site) == Some(false))
        .await?;
    let deployment = deployments.get("shop").await?;
    let containers = deployment.spec().template().spec().containers();
    assert_eq!(containers[0].image.as_deref(), Some("web:2"));
    assert!(![leader, String::new()].contains(&holder(&leases.get("websites").await?)));

    sites.delete("shop").await?;
    sites.wait_until_deleted("shop", SOON).await?;
    assert!(maps.get("websites").await?.data().is_empty());
    let events = client
        .api::<Event>()
        .list()
        .field_selector("regarding.name=shop")
        .await?;
    let mut reasons: Vec<_> = events
        .iter()
        .filter_map(|event| event.reason.as_deref())
        .collect();
    reasons.sort();
    assert_eq!(reasons, ["Serving", "Starting", "Starting", "Unlisted"]);

    drop(stop_second);
    second.await.unwrap()?;
    assert_eq!(holder(&leases.get("websites").await?), "");
    Ok(())
}
