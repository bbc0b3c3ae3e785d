//! Real servers on loopback, for `k8s_api::testing`.

mod background;
pub(crate) mod certificates;
mod controllers;
#[cfg(test)]
pub(crate) mod fixtures;
mod launch;
pub mod part;
mod programs;
#[cfg(unix)]
mod shared;
mod supervisor;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fmt, io};

pub use self::background::{Chore, background};
use self::launch::{Ports, Running};
use self::programs::Programs;
use crate::client::Client;
use crate::connect::config::Config;
use crate::error::{Error, ErrorKind};

/// What is to be started.
#[derive(Clone, Debug)]
pub struct Settings {
    /// They come after the cluster's own.
    pub api_server_args: Vec<OsString>,
    /// Whether kube-controller-manager runs too.
    pub has_controllers: bool,
    /// For readiness, not counting any installation.
    pub start_timeout: Duration,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            api_server_args: Vec::new(),
            has_controllers: false,
            start_timeout: Duration::from_secs(120),
        }
    }
}

impl Settings {
    /// Equal for settings that give the same cluster.
    pub fn key(&self) -> (Vec<OsString>, bool) {
        (self.api_server_args.clone(), self.has_controllers)
    }
}

/// The admin's way in.
#[derive(Clone)]
struct Access {
    client: Client,
    kubeconfig: PathBuf,
}

impl Access {
    fn to(folder: &Path) -> Result<Self, Error> {
        let kubeconfig = folder.join("kubeconfig");
        let client = Client::new(Config::from_kubeconfig(&kubeconfig, None)?)?;
        Ok(Self { client, kubeconfig })
    }

    fn folder(&self) -> &Path {
        self.kubeconfig.parent().unwrap_or(&self.kubeconfig)
    }
}

/// etcd, kube-apiserver and perhaps kube-controller-manager. Dropping them blocks until they have stopped, unless they are shared.
pub struct Servers {
    access: Access,
    _crd_watch: Option<Chore>,
    hold: Hold,
}

enum Hold {
    Own(Box<Running>),
    #[cfg(unix)]
    Shared(#[expect(dead_code, reason = "it only has to stay open")] shared::Membership),
}

impl Servers {
    /// Starts them, and waits until they are ready.
    pub async fn start(settings: &Settings) -> Result<Self, Error> {
        let programs = Self::programs(settings).await?;
        let running = launch::start(&programs, settings, Ports::free).await?;
        Self::new(running.access.clone(), Hold::Own(running.into()), settings)
    }

    /// Those that another process of this test run has started with such settings, or else new ones.
    pub async fn shared(settings: &Settings) -> Result<Self, Error> {
        #[cfg(not(unix))]
        return Self::start(settings).await;
        #[cfg(unix)]
        {
            let programs = Self::programs(settings).await?;
            let (access, membership) = shared::join_or_start(&programs, settings).await?;
            Self::new(access, Hold::Shared(membership), settings)
        }
    }

    async fn programs(settings: &Settings) -> Result<Programs, Error> {
        let has_controllers = settings.has_controllers;
        blocking(move || Programs::find_or_install(has_controllers)).await
    }

    fn new(access: Access, hold: Hold, settings: &Settings) -> Result<Self, Error> {
        let follow = || controllers::follow_crds(access.client.clone(), access.folder().into());
        let _crd_watch = (settings.has_controllers.then(follow).map(Chore::spawn)).transpose()?;
        Ok(Self {
            access,
            _crd_watch,
            hold,
        })
    }

    /// The admin's.
    pub fn client(&self) -> Client {
        self.access.client.clone()
    }

    /// The admin's.
    pub fn config(&self) -> Config {
        self.access.client.config().clone()
    }

    /// The address and CA alone.
    pub fn anonymous_config(&self) -> Config {
        self.config().without_credentials()
    }

    /// The admin's.
    pub fn kubeconfig(&self) -> &Path {
        &self.access.kubeconfig
    }

    /// Kills it, unless it is shared.
    pub async fn stop_api_server(&mut self) {
        if let Some(running) = self.own() {
            running.stop_api_server().await;
        }
    }

    /// Starts it again, unless it is running.
    pub async fn start_api_server(&mut self) -> Result<(), Error> {
        match self.own() {
            Some(running) => running.start_api_server().await,
            None => Ok(()),
        }
    }

    fn own(&mut self) -> Option<&mut Running> {
        match &mut self.hold {
            Hold::Own(running) => Some(running),
            #[cfg(unix)]
            Hold::Shared(_) => None,
        }
    }
}

impl fmt::Debug for Servers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LocalCluster")
            .field("server", &self.access.client.config().server())
            .field("kubeconfig", &self.access.kubeconfig)
            .finish()
    }
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    tokio::task::spawn_blocking(work).await.map_err(|error| {
        Error::new(ErrorKind::Io, "the cluster's start was interrupted").with_source(error)
    })?
}

/// Makes an I/O error into one that says what was being done.
fn cannot(action: impl fmt::Display) -> impl FnOnce(io::Error) -> Error {
    move |error| Error::new(ErrorKind::Io, format!("cannot {action}")).with_source(error)
}
