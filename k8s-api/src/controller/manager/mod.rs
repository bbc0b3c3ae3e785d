//! Runs the parts of an operator together, and writes the manifests that install it.

mod fallback_log;
pub(crate) mod http;
pub(crate) mod install;
mod managed;
mod metrics;
mod probes;
pub(crate) mod rbac;
mod run;
#[cfg(feature = "testing")]
mod trial;

use self::install::Install;
use self::managed::Managed;
use self::probes::Patience;
use self::rbac::{Allowed, Rules};
use super::{Controller, LeaderElection, Recorder, shutdown_signal};
use crate::client::CallFuture;
use crate::deps::http::Uri;
use crate::json::Value;
use crate::meta::ApiResource;
use crate::{Client, Error, ErrorKind, Resource};
use prometheus_client::registry::Registry;
use std::fmt;
use std::net::IpAddr;
use std::sync::OnceLock;
use std::time::Duration;
use tokio::sync::watch;

/// A part that every replica serves, from before the caches begin until after the controllers have stopped.
pub(crate) trait Server: Send + Sync {
    /// Adds what it needs to the manifests.
    fn describe(&self, install: &mut Install) -> Result<(), Error>;
    /// Fails if it could not be reached from here.
    fn check_start(&self, client: &Client) -> Result<(), Error>;
    /// Completes once it serves. What it then gives has to be polled, and ends when `stop` closes.
    fn start(
        self: Box<Self>,
        client: Client,
        install: Install,
        stop: watch::Receiver<()>,
    ) -> CallFuture<Result<Serving, Error>>;
}

pub(crate) type Serving = CallFuture<Result<(), Error>>;

/// A whole operator: controllers under one election, with probes, metrics, webhooks and the manifests that install it.
///
/// # Examples
///
/// ```no_run
/// use k8s_api::controller::{Action, Controller, Manager};
/// use k8s_api::core::v1::{ConfigMap, Service};
/// use k8s_api::{Error, prelude::*};
/// # async fn reconcile(_: std::sync::Arc<Service>, _: Client) -> Result<Action, Error> { Ok(Action::done()) }
///
/// # async fn example(client: Client) -> Result<(), Error> {
/// let addresses = Controller::new(client.api::<Service>(), client.clone(), reconcile).owns(client.api::<ConfigMap>());
/// Manager::new(&client, "addresses")
///     .controller(addresses)
///     .allow::<ConfigMap>(["create", "patch"])
///     .listen("0.0.0.0:8081")
///     .run()
///     .await
/// # }
/// ```
#[must_use = "a manager does nothing until it is run"]
pub struct Manager {
    client: Client,
    name: String,
    controllers: Vec<Managed>,
    crds: Vec<Value>,
    allowed: Vec<Allowed>,
    election: Option<LeaderElection>,
    has_default_election: bool,
    recorder: OnceLock<Recorder>,
    address: Option<String>,
    patience: Patience,
    registry: Registry,
    server: Option<Box<dyn Server>>,
    /// The first setter that was given a bad value leaves the error here, so a chain needs one `?`.
    mistake: Option<Error>,
}

impl Manager {
    /// `name` is that of the Lease, the events' controller and the installed objects: a DNS label that begins with
    /// a letter. The manager's own namespace is the client's default one, which in a pod is the pod's.
    pub fn new(client: &Client, name: impl Into<String>) -> Self {
        let name = name.into();
        Self {
            election: Some(LeaderElection::new(
                client,
                client.config().namespace(),
                &name,
            )),
            has_default_election: true,
            client: client.clone(),
            name,
            controllers: Vec::new(),
            crds: Vec::new(),
            allowed: Vec::new(),
            recorder: OnceLock::new(),
            address: None,
            patience: Patience::default(),
            registry: Registry::default(),
            server: None,
            mistake: None,
        }
    }

    /// Runs `controller` while this replica leads. Its sources wait for the manager's start, and equal ones share a watch.
    pub fn controller<K: Resource, C: Clone + Send + Sync + 'static>(
        mut self,
        controller: Controller<K, C>,
    ) -> Self {
        self.controllers
            .push(Managed::new(controller, &self.controllers));
        self
    }

    /// Puts `K`'s CRD in the manifests. Outside a pod, a run creates it if the cluster lacks it.
    #[cfg(feature = "apiextensions-types")]
    pub fn crd<K: crate::CustomResource>(mut self) -> Self {
        match K::crd().and_then(|crd| Ok(crate::json::to_value(&crd)?)) {
            Ok(crd) => self.crds.push(crd),
            Err(error) => self.refuse(error),
        }
        self
    }

    /// Has the manifests grant `verbs` on `K`, wherever the controllers' own objects are. A verb may be followed by a
    /// subresource, as in `"update status"`. An `apply` takes `create` and `patch`.
    ///
    /// What the sources, finalizers, election, recorder and webhooks need is granted anyway.
    pub fn allow<K: Resource>(self, verbs: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.allowing(ApiResource::of::<K>(), None, verbs)
    }

    /// As [`allow`](Self::allow), in one namespace.
    pub fn allow_in<K: Resource<Scope = crate::meta::Namespaced>>(
        self,
        namespace: impl Into<String>,
        verbs: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        self.allowing(ApiResource::of::<K>(), Some(namespace.into()), verbs)
    }

    fn allowing(
        mut self,
        resource: ApiResource,
        namespace: Option<String>,
        verbs: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        for verb in verbs {
            match Allowed::parse(&resource, namespace.clone(), verb.as_ref()) {
                Ok(allowed) => self.allowed.push(allowed),
                Err(error) => self.refuse(error),
            }
        }
        self
    }

    /// Takes another election than the default one, or `None` for replicas that all work, as shards do.
    pub fn election(mut self, election: impl Into<Option<LeaderElection>>) -> Self {
        (self.election, self.has_default_election) = (election.into(), false);
        self
    }

    /// A recorder under the manager's name. The manifests then allow events, and a run writes the last counts as it stops.
    pub fn recorder(&self) -> Recorder {
        (self
            .recorder
            .get_or_init(|| Recorder::new(&self.client, &self.name)))
        .clone()
    }

    /// Serves `/healthz`, `/readyz` and `/metrics` over plain HTTP at an IP address and port, such as `0.0.0.0:8081`.
    pub fn listen(mut self, address: impl ToString) -> Self {
        self.address = Some(address.to_string());
        self
    }

    /// How long a cache may be out of date before `/readyz` fails. The default is 2 minutes.
    pub fn unready_after(mut self, limit: Duration) -> Self {
        self.patience.stale_cache = limit;
        self
    }

    /// How long every worker of a controller may have been in one reconcile before `/healthz` fails. The default is
    /// 10 minutes. It is counted from the controller's `reconcile_timeout`, if that is set.
    pub fn unhealthy_after(mut self, limit: Duration) -> Self {
        self.patience.stuck_workers = limit;
        self
    }

    /// Lets `register` add metrics of your own to `/metrics`.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// use k8s_api::deps::prometheus_client::metrics::counter::Counter;
    ///
    /// # fn example(manager: k8s_api::controller::Manager) {
    /// let backups: Counter = Counter::default();
    /// let manager = manager.metrics(|registry| registry.register("backups", "Backups made", backups.clone()));
    /// # }
    /// ```
    pub fn metrics(mut self, register: impl FnOnce(&mut Registry)) -> Self {
        register(&mut self.registry);
        self
    }

    /// The YAML that installs this operator in `namespace`, which has to exist. It sends nothing, so the manager
    /// may have been made with [`Client::offline`].
    ///
    /// # Errors
    ///
    /// If a setter was given a bad value, or the settings cannot work in a pod.
    pub fn manifests(&self, namespace: &str, image: &str) -> Result<String, Error> {
        let mut install = self.install(namespace)?;
        self.add_rules(&mut install.rules, namespace);
        install.into_yaml(
            image,
            self.address
                .as_deref()
                .map(http::parse_address)
                .transpose()?,
        )
    }

    /// As [`run_until`](Self::run_until), until SIGTERM or Ctrl-C.
    pub async fn run(self) -> Result<(), Error> {
        self.run_until(shutdown_signal()).await
    }

    /// Starts the probes, the webhooks, the caches, the election and the reconciles, in that order, and stops them in
    /// reverse when `shutdown` completes. Without a `tracing` subscriber, failures are printed to stderr.
    ///
    /// # Errors
    ///
    /// When any part has failed for good, all stop and this says why: a bad setting, a port in use, a cache that
    /// cannot fill, a lost Lease, or reconciles that outlast the shutdown.
    pub async fn run_until(self, shutdown: impl Future<Output = ()> + Send) -> Result<(), Error> {
        run::run(self, Box::pin(shutdown)).await
    }

    #[cfg(feature = "webhook")]
    pub(crate) fn server(mut self, server: Box<dyn Server>) -> Self {
        if self.server.replace(server).is_some() {
            self.refuse(misconfigured(
                "`webhooks` is called twice; put all the hooks in one `Webhooks`",
            ));
        }
        self
    }

    fn refuse(&mut self, error: Error) {
        self.mistake.get_or_insert(error);
    }

    /// Checks the settings, and gathers the CRDs and what the server needs.
    fn install(&self, namespace: &str) -> Result<Install, Error> {
        self.mistake.clone().map_or(Ok(()), Err)?;
        let mut install = Install::new(&self.name, namespace, self.crds.clone())?;
        if let Some(server) = &self.server {
            server.describe(&mut install)?;
        }
        install.check_conversions().map(|()| install)
    }

    fn add_rules(&self, rules: &mut Rules, namespace: &str) {
        let creates = self.allowed.iter().any(Allowed::creates);
        let mut reach = Some(Vec::new());
        for controller in &self.controllers {
            controller.add_rules(rules, creates);
            reach = reach
                .zip(controller.namespaces())
                .map(|(all, own)| [all, own].concat());
        }
        let reach = reach.filter(|namespaces| !namespaces.is_empty());
        for allowed in &self.allowed {
            allowed.add_to(rules, reach.as_deref());
        }
        if self.recorder.get().is_some() {
            rules.add(
                reach.as_deref(),
                ("events.k8s.io", "events"),
                None,
                &["create", "patch"],
            );
        }
        let election = self
            .election
            .as_ref()
            .filter(|_| !self.controllers.is_empty());
        if let Some((own, name)) = election.map(LeaderElection::lease) {
            let place = [if self.has_default_election {
                namespace
            } else {
                own
            }
            .to_owned()];
            let leases = ("coordination.k8s.io", "leases");
            // RBAC cannot limit a create to a name.
            rules.add(Some(&place), leases, None, &["create"]);
            rules.add(Some(&place), leases, Some(name), &["get", "update"]);
        }
    }
}

pub(crate) fn misconfigured(why: impl Into<String>) -> Error {
    Error::new(ErrorKind::Config, why)
}

pub(crate) fn is_in_a_pod() -> bool {
    std::env::var_os("KUBERNETES_SERVICE_HOST").is_some()
}

pub(crate) fn is_on_loopback(client: &Client) -> bool {
    let server = client.config().server().parse::<Uri>().unwrap_or_default();
    let host = server.host().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

impl fmt::Debug for Manager {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Manager").field(&self.name).finish()
    }
}
