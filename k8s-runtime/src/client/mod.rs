//! The client, and the calls that it sends.

#[macro_use]
mod calls;
pub mod api;
mod attempts;
mod body_timeout;
mod deadline;
#[expect(missing_docs, reason = "only expansions use it")]
mod decoder;
mod delivered;
pub mod discovery;
mod event;
pub(crate) mod event_reader;
pub(crate) mod frames;
mod gzip;
mod identification;
mod items;
mod list_reader;
pub(crate) mod observer;
mod pending;
mod rate_limit;
pub(crate) mod request;
mod response;
mod service;
#[cfg(feature = "controller")]
mod tally;

pub use crate::connect::transport::Body;
pub use crate::connect::{Failure, Retry, Warning};
pub(crate) use attempts::{Attempts, Upload};
pub use calls::*;
pub use deadline::Deadline;
pub use decoder::{Codec, ReadWithSerde, ResponseDecoder, WriteWithSerde};
pub(crate) use decoder::{decode, undecodable};
pub use event::{Bookmark, Event};
pub use items::Items;
pub(crate) use items::Refill;
pub use pending::{CallFuture, HasRequest, Pending, SharedBuilder};
pub(crate) use response::{Response, too_large};
pub use service::HttpService;

use self::rate_limit::RateLimit;
use crate::client::discovery::Cache;
use crate::client::request::{Defaults, Request};
use crate::connect::auth::Auth;
use crate::connect::config::Config;
use crate::connect::transport::Transport;
use crate::error::Error;
use std::fmt;
use std::pin::Pin;
use std::sync::Arc;
use tower_layer::Layer;
use tower_service::Service;

/// An `async fn` is compiled anew in every crate whose generic code awaits it, with all that it awaits
/// in turn, down to hyper. Behind a box it is compiled once, here.
#[doc(hidden)]
pub type Boxed<'a, T> = Pin<Box<dyn Future<Output = Result<T, Error>> + Send + 'a>>;

/// A connection to one cluster. It is cheap to clone, and clones share their connections.
///
/// [`api`](Self::api) reaches any declared resource, and [`dynamic`](Self::dynamic) any other. Calls run on tokio,
/// and the manual's page `calling` says how to make them from code that is not async.
///
/// # Examples
///
/// ```no_run
/// use k8s_api::{core::v1::Pod, prelude::*};
///
/// # async fn example() -> Result<(), k8s_api::Error> {
/// let client = Client::infer().await?;
/// let pods = client.api::<Pod>().default_namespace().list().await?;
/// println!("{} pods", pods.items.len());
/// # Ok(()) }
/// ```
#[derive(Clone)]
pub struct Client(Arc<Shared>);

#[derive(Clone)]
struct Shared {
    config: Config,
    defaults: Defaults,
    service: HttpService,
    /// None where the service is the user's own.
    auth: Option<Arc<Auth>>,
    rate_limit: Option<Arc<RateLimit>>,
    discovery: Arc<Cache>,
    /// What the requests of handles and of discovery start from, within a call that sends many.
    template: Option<Request>,
    #[cfg(feature = "controller")]
    tally: Arc<tally::Tally>,
}

impl Client {
    /// Connects as kubectl would, with the settings of [`Config::infer`].
    ///
    /// # Errors
    ///
    /// `Config` if there is neither a kubeconfig nor a pod's service account, or what is there cannot be used.
    /// Otherwise as [`new`](Self::new).
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::prelude::*;
    /// # async fn example() -> Result<(), k8s_api::Error> {
    /// let client = Client::infer().await?;
    /// println!("{}", client.server().get_code_version().await?.git_version.unwrap_or_default());
    /// # Ok(()) }
    /// ```
    pub async fn infer() -> Result<Self, Error> {
        Self::new(Config::infer()?)
    }

    /// Reads and checks the certificates and credentials that `config` names. Sends nothing.
    ///
    /// # Errors
    ///
    /// If a setting, a certificate or a key cannot be read or used. A server that is down, or credentials that it
    /// refuses, show only in a call.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// use k8s_api::{Client, client::Config};
    ///
    /// # async fn example() -> Result<(), k8s_api::Error> {
    /// let staging = Client::new(Config::from_context("staging")?)?;
    /// # Ok(()) }
    /// ```
    pub fn new(config: Config) -> Result<Self, Error> {
        let transport = Arc::new(Transport::new(&config.connection)?);
        let auth = Arc::new(Auth::new(&config)?);
        Self::assemble(
            config,
            HttpService::to_server(transport, auth.clone()),
            Some(auth),
        )
    }

    /// A client whose requests go to `service`, such as a mock. Their URIs are a path and a query.
    ///
    /// `config` gives the namespace, retries and limits. Its server and credentials are not used.
    pub fn from_service<S, B>(config: Config, service: S) -> Result<Self, Error>
    where
        S: Service<http::Request<Body>, Response = http::Response<B>>
            + Clone
            + Send
            + Sync
            + 'static,
        S::Error: Into<Box<dyn std::error::Error + Send + Sync>>,
        S::Future: Send,
        B: Into<Body>,
    {
        Self::assemble(config, HttpService::erasing(service), None)
    }

    /// A client that needs no kubeconfig and fails every call, with `namespace` as its default one.
    ///
    /// It serves to build a manager that is only asked for its manifests.
    pub fn offline(namespace: impl Into<String>) -> Result<Self, Error> {
        let config = Config::new("https://localhost")?.with_namespace(namespace);
        Self::assemble(config, HttpService::offline(), None)
    }

    fn assemble(
        config: Config,
        service: HttpService,
        auth: Option<Arc<Auth>>,
    ) -> Result<Self, Error> {
        Ok(Self(Arc::new(Shared {
            defaults: identification::defaults(&config.policy)?,
            rate_limit: config
                .policy
                .rate
                .map(RateLimit::new)
                .transpose()?
                .map(Arc::new),
            discovery: Arc::default(),
            template: None,
            #[cfg(feature = "controller")]
            tally: Arc::default(),
            config,
            service,
            auth,
        })))
    }

    /// A client that sends through `layer`, and shares this one's connections and credentials.
    ///
    /// The layer sees every attempt, with a path and a query for its URI and without the
    /// credentials. One that is added later comes first.
    #[must_use]
    pub fn with_layer<S, B>(&self, layer: impl Layer<HttpService, Service = S>) -> Self
    where
        S: Service<http::Request<Body>, Response = http::Response<B>>
            + Clone
            + Send
            + Sync
            + 'static,
        S::Error: Into<Box<dyn std::error::Error + Send + Sync>>,
        S::Future: Send,
        B: Into<Body>,
    {
        let service = HttpService::erasing(layer.layer(self.0.service.clone()));
        Self(Arc::new(Shared {
            service,
            ..Shared::clone(&self.0)
        }))
    }

    /// The settings that this client was made from, which name its server and default namespace.
    pub fn config(&self) -> &Config {
        &self.0.config
    }

    /// The owner of the fields that a write sets, unless the call names another. For `k8s-api`.
    #[doc(hidden)]
    pub fn __field_manager(&self) -> &str {
        &self.0.defaults.field_manager
    }

    /// Sends `request` once, past the retries, the time limits and the renewal of credentials.
    #[cfg(test)]
    pub(crate) async fn send_once(
        &self,
        request: http::Request<bytes::Bytes>,
    ) -> Result<http::Response<Body>, Error> {
        if let Some(auth) = &self.0.auth {
            auth.fresh_credentials().await?;
        }
        self.0.service.send(request.map(Body::from)).await
    }

    /// Whether both are the same client but for their layers.
    #[cfg(feature = "controller")]
    pub(crate) fn has_origin_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0.discovery, &other.0.discovery)
    }

    /// The requests so far, by method and status, if they got one. For `k8s-api`.
    #[cfg(feature = "controller")]
    #[doc(hidden)]
    pub fn __requests(&self) -> Vec<(http::Method, Option<http::StatusCode>, u64)> {
        self.0.tally.counts()
    }

    pub(crate) fn new_request(&self, method: http::Method) -> Request {
        let Some(template) = &self.0.template else {
            return Request::new(method);
        };
        let mut request = template.clone();
        request.method = method;
        request
    }

    pub(crate) fn discovery_cache(&self) -> &Cache {
        &self.0.discovery
    }

    pub(crate) fn prepare(&self, request: &Request) -> Result<http::Request<bytes::Bytes>, Error> {
        request.to_http(&self.0.defaults)
    }
}

impl AsRef<Self> for Client {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl fmt::Debug for Client {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Client")
            .field("server", &self.0.config.server())
            .finish_non_exhaustive()
    }
}
