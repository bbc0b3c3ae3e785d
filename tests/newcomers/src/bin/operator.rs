//! An operator that keeps a ConfigMap for each Site, and lists all Sites in a shared directory.

use k8s_api::controller::{Action, Controller, shutdown_signal};
use k8s_api::core::v1::ConfigMap;
use k8s_api::{Error, Map, meta::v1::Condition, prelude::*};
use std::sync::Arc;

const FINALIZER: &str = "example.com/directory";

/// A web site of one page.
#[resource(
    api = "example.com/v1",
    plural = "sites",
    namespaced,
    status,
    crd,
    column(name = "Title", path = ".spec.title"),
    // The namespace and name make a field manager, which has at most 128 characters.
    rule("size(self.metadata.name) <= 63", message = "the name is too long")
)]
pub struct Site {
    pub metadata: ObjectMeta,
    pub spec: SiteSpec,
    pub status: Option<SiteStatus>,
}

#[resource]
pub struct SiteSpec {
    #[k8s(min_length = 1)]
    pub title: String,
    #[k8s(default = "en")]
    pub language: String,
}

#[resource]
pub struct SiteStatus {
    #[k8s(list_keys(type_))]
    pub conditions: Option<Vec<Condition>>,
}

/// Sets or removes a Site's line in the directory, which is in the operator's namespace.
async fn list(site: &Site, title: Option<&str>, client: &Client) -> Result<(), Error> {
    let key = format!("{}.{}", site.namespace().unwrap_or_default(), site.name());
    let line: Map = title.map(|title| (&key, title)).into_iter().collect();
    let directory = ConfigMap::named("directory").with_data(line);
    // With a field manager for each Site, an apply leaves the lines of the others alone.
    let maps = client.api::<ConfigMap>().default_namespace();
    maps.apply(&directory).field_manager(&key).force().await?;
    Ok(())
}

async fn reconcile(site: Arc<Site>, client: Client) -> Result<Action, Error> {
    let namespace = site.namespace().unwrap_or_default();
    let SiteSpec {
        title, language, ..
    } = &site.spec;
    let page = ConfigMap::named(format!("{}-page", site.name()))
        .with_data([("title", title), ("language", language)])
        .controlled_by(&*site)?;
    let maps = client.api::<ConfigMap>().namespace(namespace);
    maps.apply(&page).force().await?;
    list(&site, Some(title), &client).await?;

    let ready = Condition::new("Ready", true, "Published")
        .with_observed_generation(site.metadata.generation.unwrap_or_default());
    let mut site = Site::clone(&site);
    // Each write of the status brings another reconcile, so only a change is written.
    if site.status_mut().conditions.set_condition(ready) {
        let sites = client.api::<Site>().namespace(namespace);
        sites.status().replace(&site).await?;
    }
    Ok(Action::done())
}

/// The garbage collector removes the page, but not a line in an object that others share.
async fn clean_up(site: Arc<Site>, client: Client) -> Result<Action, Error> {
    list(&site, None, &client).await?;
    Ok(Action::done())
}

async fn run(client: Client, shutdown: impl Future<Output = ()> + Send) -> Result<(), Error> {
    client.install_crd(&Site::crd()?).await?;
    Controller::new(client.api::<Site>(), client.clone(), reconcile)
        .owns(client.api::<ConfigMap>())
        .finalizer(FINALIZER, clean_up)
        .on_error(|key, error| eprintln!("{key}: {error}"))
        .run_until(shutdown)
        .await
}

#[tokio::main]
async fn main() -> Result<(), Error> {
    run(Client::infer().await?, shutdown_signal()).await
}

#[cfg(test)]
mod tests {
    use super::*;
    use k8s_api::{error::ErrorKind, testing::LocalCluster};
    use std::time::Duration;

    const LIMIT: Duration = Duration::from_secs(60);

    fn site(name: &str, title: &str) -> Site {
        Site::named(name).with_spec(SiteSpec::default().with_title(title))
    }

    fn is_ready(site: &Site) -> bool {
        let conditions = &site.status().conditions;
        let observed = conditions
            .condition("Ready")
            .and_then(|ready| ready.observed_generation);
        conditions.is_condition_true("Ready") && observed == site.metadata.generation
    }

    async fn scenario(client: &Client) -> Result<(), Error> {
        let sites = client.api::<Site>().default_namespace();
        let maps = client.api::<ConfigMap>().default_namespace();
        for invalid in [site("blank", ""), site(&"x".repeat(64), "Long")] {
            let refused = sites.create(&invalid).await.unwrap_err();
            assert_eq!(refused.kind(), ErrorKind::Invalid);
        }

        sites.create(&site("shop", "Shop")).await?;
        sites.wait_until("shop", LIMIT, is_ready).await?;
        sites.create(&site("blog", "Blog")).await?;
        let blog = sites.wait_until("blog", LIMIT, is_ready).await?;
        assert!(blog.metadata.has_finalizer(FINALIZER));
        let page = maps.get("blog-page").await?;
        assert!(page.metadata.is_owned_by(&blog));
        assert_eq!(page.data()["title"], "Blog");
        assert_eq!(page.data()["language"], "en");

        sites
            .modify("blog", |blog| blog.spec.title = "News".into())
            .await?;
        sites.wait_until("blog", LIMIT, is_ready).await?;
        assert_eq!(maps.get("directory").await?.data()["default.blog"], "News");

        // A deleted page comes back.
        maps.delete("blog-page").await?;
        let page = maps.wait_until("blog-page", LIMIT, |_| true).await?;
        assert_eq!(page.data()["title"], "News");

        sites.delete("blog").await?;
        sites.wait_until_deleted("blog", LIMIT).await?;
        let directory = maps.get("directory").await?;
        assert_eq!(Vec::from_iter(directory.data().keys()), ["default.shop"]);
        Ok(())
    }

    #[tokio::test]
    async fn follows_a_site_from_creation_to_deletion() -> Result<(), Error> {
        let cluster = LocalCluster::start().await?;
        let client = cluster.client();
        // The scenario would otherwise race the operator's own install.
        client.install_crd(&Site::crd()?).await?;
        run(client.clone(), async { scenario(&client).await.unwrap() }).await
    }
}
