//! One test's namespace.

use super::LocalCluster;
use super::narrowing::{Sight, narrowed};
use super::pods::{self, PodOutcome, Rule};
use super::removal::remove_namespace;
use super::rights;
use crate::client::Impersonation;
use crate::core::v1::{Namespace, Pod};
use crate::meta::v1::ObjectMeta;
use crate::{Client, Error, Resource};
use k8s_runtime::testing::{Chore, background};
use std::fmt;
use std::sync::{Arc, mpsc};
use std::time::Duration;
use tokio::sync::watch;

/// A webhook that is served by the blocked thread cannot answer until the wait is over.
const LONGEST_DROP: Duration = Duration::from_secs(3);

/// A namespace for one test. Dropping it removes the namespace and its objects, whatever finalizers they have.
///
/// # Examples
///
/// ```no_run
/// use k8s_api::{core::v1::ConfigMap, prelude::*, testing::LocalCluster};
///
/// # async fn test() -> Result<(), k8s_api::Error> {
/// let sandbox = LocalCluster::builder().shared().await?.sandbox().await?;
/// let maps = sandbox.client().api::<ConfigMap>().default_namespace();
/// maps.create(&ConfigMap::named("settings")).await?;
/// # Ok(()) }
/// ```
#[must_use = "the namespace is removed when the sandbox is dropped"]
pub struct Sandbox<'a> {
    cluster: &'a LocalCluster,
    sight: Sight,
    client: Client,
    rule: watch::Sender<Option<Rule>>,
    /// None once the removal has begun.
    kubelet: Option<Chore>,
}

impl LocalCluster {
    /// A new namespace, which is removed with all that is in it when the sandbox is dropped.
    pub async fn sandbox(&self) -> Result<Sandbox<'_>, Error> {
        Sandbox::new(self, false).await
    }
}

impl<'a> Sandbox<'a> {
    /// One that `is_wide` also takes in every namespace that is made after it.
    pub(super) async fn new(cluster: &'a LocalCluster, is_wide: bool) -> Result<Self, Error> {
        let admin = cluster.client();
        let namespaces = admin.api::<Namespace>();
        let mut sight = None;
        if is_wide {
            sight = Some(Sight::all_but(
                namespaces.list().await?.items.iter().map(Resource::name),
            ));
        }
        let wanted = ObjectMeta::default().with_generate_name("sandbox-");
        let namespace = namespaces
            .create(&Namespace::default().with_metadata(wanted))
            .await?;
        let sight = sight.unwrap_or_else(|| Sight::only(namespace.name()));
        let client = narrowed(
            cluster.config().with_namespace(namespace.name()),
            &sight,
            &admin,
        )?;
        let all_ready = || Arc::new(|_: &Pod| PodOutcome::Ready) as Rule;
        let (rule, rules) = watch::channel(cluster.has_controllers.then(all_ready));
        let kubelet = Some(Chore::spawn(pods::run(client.clone(), rules))?);
        Ok(Self {
            cluster,
            sight,
            client,
            rule,
            kubelet,
        })
    }

    /// The namespace's name.
    pub fn namespace(&self) -> &str {
        self.client.config().namespace()
    }

    /// The admin, with the sandbox as the default namespace. Its lists and watches of all namespaces show only the sandbox.
    pub fn client(&self) -> Client {
        self.client.clone()
    }

    /// As [`client`](Self::client), with only the rights that the bindings in `manifests` give their ServiceAccount.
    /// That account's namespace stands for the sandbox. The other objects in `manifests` are not created.
    ///
    /// # Errors
    ///
    /// If the bindings name no ServiceAccount or several, or a role that is neither in `manifests` nor in the cluster.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # async fn test(sandbox: k8s_api::testing::Sandbox<'_>) -> Result<(), k8s_api::Error> {
    /// let client = sandbox.client_with_rights(std::fs::read("deploy/rbac.yaml")?).await?;
    /// # Ok(()) }
    /// ```
    pub async fn client_with_rights(&self, manifests: impl AsRef<[u8]>) -> Result<Client, Error> {
        let admin = self.cluster.client();
        let user = rights::grant(&admin, self.namespace(), manifests.as_ref()).await?;
        let config = self.client.config().clone();
        narrowed(
            config.with_impersonation(Impersonation::user(user)),
            &self.sight,
            &admin,
        )
    }

    /// Says what becomes of the sandbox's pods from now on, those that are there included. No container runs.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// use k8s_api::{prelude::*, testing::PodOutcome};
    ///
    /// # fn test(sandbox: k8s_api::testing::Sandbox<'_>) {
    /// sandbox.pods(|pod| match pod.name().starts_with("backup-") {
    ///     true => PodOutcome::Failed,
    ///     false => PodOutcome::Ready,
    /// });
    /// # }
    /// ```
    pub fn pods(&self, rule: impl Fn(&Pod) -> PodOutcome + Send + Sync + 'static) {
        self.rule.send_replace(Some(Arc::new(rule)));
    }

    /// Does what dropping does, without blocking the runtime, and says if it fails.
    pub async fn remove(mut self) -> Result<(), Error> {
        self.kubelet = None;
        remove_namespace(&self.cluster.client(), self.namespace()).await
    }
}

impl Drop for Sandbox<'_> {
    fn drop(&mut self) {
        let (Some(_), Ok(runtime)) = (self.kubelet.take(), background()) else {
            return;
        };
        let (admin, namespace) = (self.cluster.client(), self.namespace().to_owned());
        let (under_way, ended) = mpsc::channel::<()>();
        runtime.spawn(async move {
            if let Err(error) = remove_namespace(&admin, &namespace).await {
                tracing::debug!(target: "k8s_api", %error, "cannot remove a sandbox");
            }
            drop(under_way);
        });
        // The process may be about to end.
        let _ = ended.recv_timeout(LONGEST_DROP);
    }
}

impl fmt::Debug for Sandbox<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_tuple("Sandbox")
            .field(&self.namespace())
            .finish()
    }
}
