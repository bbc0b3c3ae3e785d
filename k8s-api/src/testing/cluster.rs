//! A cluster on loopback, and its settings.

use crate::client::Config;
use crate::{Client, Error};
use k8s_runtime::connect::lock;
use k8s_runtime::testing::{Servers, Settings};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fmt;
use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;
use tokio::sync::OnceCell;

/// etcd and kube-apiserver, running on loopback with fresh certificates and no data.
///
/// Objects are validated, defaulted, stored and watched. Without [`controllers`](LocalClusterBuilder::controllers)
/// nothing acts on them. Dropping the cluster stops it and deletes its files, and so does the end of this process,
/// however it comes. Most tests take a [`sandbox`](Self::sandbox) in a [`shared`](LocalClusterBuilder::shared) one.
/// It needs Linux or macOS.
///
/// The programs are looked for in `KUBEBUILDER_ASSETS`, on `PATH` and in the user's cache
/// folder. If they are missing they are installed into that cache. An installation that takes more
/// than a few seconds prints one line on stderr.
///
/// ```no_run
/// # async fn test() -> Result<(), k8s_api::error::Error> {
/// # use k8s_api::testing::LocalCluster;
/// let cluster = LocalCluster::start().await?;
/// let client = cluster.client();
/// # Ok(()) }
/// ```
#[must_use = "the cluster stops when it is dropped"]
pub struct LocalCluster {
    servers: Servers,
    pub(super) has_controllers: bool,
    pub(super) is_shared: bool,
}

impl LocalCluster {
    /// Starts a cluster, and waits until it is ready and has its `default` namespace.
    ///
    /// # Errors
    ///
    /// If the programs cannot be found or installed, the error says what to install. If they do
    /// not become ready, it ends with the last lines of their logs.
    pub async fn start() -> Result<Self, Error> {
        Self::builder().start().await
    }

    /// Prepares a cluster with other settings than the default ones.
    pub fn builder() -> LocalClusterBuilder {
        LocalClusterBuilder(Settings::default())
    }

    /// A client that is allowed to do everything.
    pub fn client(&self) -> Client {
        self.servers.client()
    }

    /// The settings behind [`client`](Self::client).
    pub fn config(&self) -> Config {
        self.servers.config()
    }

    /// The address and CA alone. Add a token to them to act as someone other than the admin.
    pub fn anonymous_config(&self) -> Config {
        self.servers.anonymous_config()
    }

    /// The path of a kubeconfig with the admin's credentials, for kubectl and other programs.
    pub fn kubeconfig(&self) -> &Path {
        self.servers.kubeconfig()
    }

    /// Kills kube-apiserver, as a crash would, and waits until it is gone. etcd keeps running.
    ///
    /// Open connections break and new ones are refused until
    /// [`start_api_server`](Self::start_api_server). If it is already stopped, nothing happens.
    pub async fn stop_api_server(&mut self) {
        self.servers.stop_api_server().await;
    }

    /// Starts kube-apiserver again, unless it is running, and waits until it is ready.
    ///
    /// It has the same address, certificates, arguments and objects, so clients go on working.
    ///
    /// # Errors
    ///
    /// If it does not become ready, as when another process has taken its port, it is left stopped
    /// and the error ends with the last lines of the logs.
    pub async fn start_api_server(&mut self) -> Result<(), Error> {
        self.servers.start_api_server().await
    }

    /// Stops the cluster and deletes its files, as dropping does, without blocking the runtime.
    pub async fn stop(self) {
        // If the task is cancelled, the cluster is dropped with it.
        let _ = tokio::task::spawn_blocking(|| drop(self)).await;
    }
}

impl fmt::Debug for LocalCluster {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.servers.fmt(f)
    }
}

/// The settings of a [`LocalCluster`] that is yet to start.
///
/// ```no_run
/// # async fn test() -> Result<(), k8s_api::error::Error> {
/// # use k8s_api::testing::LocalCluster;
/// let cluster = LocalCluster::builder()
///     .api_server_args(["--runtime-config", "api/all=true"])
///     .start()
///     .await?;
/// # Ok(()) }
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct LocalClusterBuilder(Settings);

impl LocalClusterBuilder {
    /// Adds arguments to kube-apiserver's, after the cluster's own. No shell interprets them.
    pub fn api_server_args(mut self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.0
            .api_server_args
            .extend(args.into_iter().map(Into::into));
        self
    }

    /// Adds kube-controller-manager, so that dependents are collected, namespaces end and Deployments make pods.
    /// The pods of a sandbox then become ready, unless [`Sandbox::pods`](super::Sandbox::pods) says otherwise.
    pub fn controllers(mut self) -> Self {
        self.0.has_controllers = true;
        self
    }

    /// Limits the wait for readiness, not counting any installation. The default is two minutes.
    pub fn start_timeout(mut self, timeout: Duration) -> Self {
        self.0.start_timeout = timeout;
        self
    }

    /// Starts the cluster.
    ///
    /// # Errors
    ///
    /// As [`LocalCluster::start`].
    pub async fn start(self) -> Result<LocalCluster, Error> {
        let servers = Servers::start(&self.0).await?;
        Ok(LocalCluster {
            servers,
            has_controllers: self.0.has_controllers,
            is_shared: false,
        })
    }

    /// The one cluster with these settings for all the tests of this run, in whichever thread, runtime or process.
    /// The first to ask starts it. It ends a few seconds after the last process that asked, however that ends.
    ///
    /// # Errors
    ///
    /// As [`LocalCluster::start`].
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # async fn test() -> Result<(), k8s_api::Error> {
    /// # use k8s_api::testing::LocalCluster;
    /// let cluster = LocalCluster::builder().controllers().shared().await?;
    /// let sandbox = cluster.sandbox().await?;
    /// let client = sandbox.client();
    /// # Ok(()) }
    /// ```
    pub async fn shared(self) -> Result<&'static LocalCluster, Error> {
        type Clusters = BTreeMap<(Vec<OsString>, bool), &'static OnceCell<LocalCluster>>;
        static CLUSTERS: Mutex<Clusters> = Mutex::new(BTreeMap::new());
        let cell =
            *(lock(&CLUSTERS).entry(self.0.key())).or_insert_with(|| Box::leak(Box::default()));
        let join = async || {
            let servers = Servers::shared(&self.0).await?;
            Ok(LocalCluster {
                servers,
                has_controllers: self.0.has_controllers,
                is_shared: true,
            })
        };
        cell.get_or_try_init(join).await
    }
}
