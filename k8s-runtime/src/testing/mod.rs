//! A real API server for tests, with no set-up. Needs the feature `testing`.

pub(crate) mod certificates;
#[cfg(test)]
pub(crate) mod fixtures;
mod launch;
mod programs;
mod supervisor;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{fmt, io};

use self::launch::{Ports, Running};
use self::programs::Programs;
use crate::client::Client;
use crate::connect::config::{Config, Login};
use crate::error::{Error, ErrorKind};

/// etcd and kube-apiserver, running on loopback with fresh certificates and no data.
///
/// There is no kubelet, scheduler or controller manager: objects are validated, defaulted, stored
/// and watched, but nothing acts on them. Dropping the cluster stops it and deletes its files, and
/// so does the end of this process, however it comes. One cluster can sit in a `static` and serve
/// tests on different runtimes. It needs Linux or macOS.
///
/// The two programs are looked for in `KUBEBUILDER_ASSETS`, on `PATH` and in the user's cache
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
pub struct LocalCluster(Running);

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
        LocalClusterBuilder {
            api_server_args: Vec::new(),
            start_timeout: Duration::from_secs(120),
        }
    }

    /// A client that is allowed to do everything.
    pub fn client(&self) -> Client {
        self.0.client.clone()
    }

    /// The settings behind [`client`](Self::client).
    pub fn config(&self) -> Config {
        self.0.config.clone()
    }

    /// The address and CA alone. Add a token to them to act as someone other than the admin.
    pub fn anonymous_config(&self) -> Config {
        let mut config = self.config();
        config.login = Login::default();
        config
    }

    /// The path of a kubeconfig with the admin's credentials, for kubectl and other programs.
    pub fn kubeconfig(&self) -> &Path {
        &self.0.kubeconfig
    }

    /// Kills kube-apiserver, as a crash would, and waits until it is gone. etcd keeps running.
    ///
    /// Open connections break and new ones are refused until
    /// [`start_api_server`](Self::start_api_server). If it is already stopped, nothing happens.
    pub async fn stop_api_server(&mut self) {
        self.0.stop_api_server().await;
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
        self.0.start_api_server().await
    }

    /// Stops the cluster and deletes its files, as dropping does, without blocking the runtime.
    pub async fn stop(self) {
        // If the task is cancelled, the cluster is dropped with it.
        let _ = tokio::task::spawn_blocking(|| drop(self)).await;
    }
}

impl fmt::Debug for LocalCluster {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LocalCluster")
            .field("server", &self.0.config.server())
            .field("kubeconfig", &self.0.kubeconfig)
            .finish()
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
pub struct LocalClusterBuilder {
    api_server_args: Vec<OsString>,
    start_timeout: Duration,
}

impl LocalClusterBuilder {
    /// Adds arguments to kube-apiserver's, after the cluster's own. No shell interprets them.
    pub fn api_server_args(mut self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.api_server_args
            .extend(args.into_iter().map(Into::into));
        self
    }

    /// Limits the wait for readiness, not counting any installation. The default is two minutes.
    pub fn start_timeout(mut self, timeout: Duration) -> Self {
        self.start_timeout = timeout;
        self
    }

    /// Starts the cluster.
    ///
    /// # Errors
    ///
    /// As [`LocalCluster::start`].
    pub async fn start(self) -> Result<LocalCluster, Error> {
        let search = tokio::task::spawn_blocking(Programs::find_or_install);
        let programs = search.await.map_err(|error| {
            let message = "the search for the cluster's programs was interrupted";
            Error::new(ErrorKind::Io, message).with_source(error)
        })??;
        let running = launch::start(&programs, &self, Ports::free).await?;
        Ok(LocalCluster(running))
    }
}

/// Makes an I/O error into one that says what was being done.
fn cannot(action: impl fmt::Display) -> impl FnOnce(io::Error) -> Error {
    move |error| Error::new(ErrorKind::Io, format!("cannot {action}")).with_source(error)
}
