//! Where the API server is, how to trust it, and who to be.

mod connection;
mod credentials;
mod exec;
mod impersonation;
mod infer;
mod kubeconfig;
mod login;
mod oidc;
mod pod;
mod policy;
mod proxy;
mod secret_source;
mod server;
#[cfg(test)]
pub(crate) mod tests;

use std::fmt;
use std::path::Path;

pub(crate) use connection::{Connection, Trust};
pub(crate) use credentials::{Authorization, Cause, DynProvider, Identity};
pub use credentials::{Credentials, CredentialsProvider};
pub use exec::{ExecPlugin, InteractiveMode};
pub use impersonation::Impersonation;
pub use kubeconfig::{ContextEntry, Kubeconfig};
pub(crate) use login::{Login, Provider};
pub(crate) use oidc::{Oidc, Session, Tokens};
pub(crate) use policy::{Limits, Policy, Rate};
#[cfg(feature = "testing")]
pub(crate) use proxy::no_proxy::exempts;
pub(crate) use proxy::{Proxy, ProxyProtocol};
pub(crate) use secret_source::SecretSource;
pub(crate) use server::Server;

use self::kubeconfig::Merged;
use self::pod::Pod;
use crate::error::{Error, ErrorKind};

/// Looks up an environment variable. Passed in, so that tests leave the real ones alone.
pub(crate) type Environment<'a> = &'a dyn Fn(&str) -> Option<std::ffi::OsString>;

/// The process's own [`Environment`].
pub(crate) fn process_environment(name: &str) -> Option<std::ffi::OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}

/// The settings that a client connects with, read from a kubeconfig or made in code.
///
/// Certificates, keys and tokens are read and checked when the client is built. `Debug` shows
/// none of them.
///
/// ```
/// # use k8s_api::client::Config;
///
/// let config = Config::new("https://cluster.example:6443")?
///     .with_ca_file("ca.crt")
///     .with_token_file("token")
///     .with_namespace("prod");
/// assert_eq!(config.namespace(), "prod");
/// # Ok::<(), k8s_api::error::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Config {
    context: Option<String>,
    namespace: Option<String>,
    pub(crate) connection: Connection,
    pub(crate) login: Login,
    pub(crate) policy: Policy,
}

impl Config {
    /// Finds the settings as kubectl would, in the first of these places that has any:
    ///
    /// 1. `KUBERNETES_API_URL` with `KUBERNETES_TOKEN` and, optionally, `KUBERNETES_CA_FILE`.
    /// 2. The current context of the files in `KUBECONFIG`, or else of `~/.kube/config`.
    /// 3. The service account of the pod that this process runs in.
    ///
    /// # Errors
    ///
    /// Fails if there are none, or if the first are invalid. The error names the file, the entry
    /// and the cause.
    pub fn infer() -> Result<Self, Error> {
        infer::infer(&process_environment, &Pod::this())
    }

    /// Reads the named context of the files in `KUBECONFIG`, or else of `~/.kube/config`.
    ///
    /// # Errors
    ///
    /// As [`Config::infer`], and if there is no such context.
    pub fn from_context(name: impl AsRef<str>) -> Result<Self, Error> {
        infer::from_context(name.as_ref(), &process_environment, &Pod::this())
    }

    /// Reads one kubeconfig file: the named context, or else its current one.
    ///
    /// # Errors
    ///
    /// As [`Config::from_context`].
    pub fn from_kubeconfig(path: impl AsRef<Path>, context: Option<&str>) -> Result<Self, Error> {
        Merged::from_file(path.as_ref())?.resolve(context, &process_environment)
    }

    /// Uses the service account and the namespace of the pod that this process runs in.
    ///
    /// # Errors
    ///
    /// Fails unless `KUBERNETES_SERVICE_HOST` and `KUBERNETES_SERVICE_PORT` are set.
    pub fn in_cluster() -> Result<Self, Error> {
        Pod::this().config(&process_environment)
    }

    /// Connects to `server_url` with no credentials, the system's roots and the environment's proxy.
    ///
    /// A path in the URL goes in front of every request's path.
    ///
    /// # Errors
    ///
    /// Fails unless the URL is `https://` or `http://`, without a user name or a query.
    pub fn new(server_url: impl AsRef<str>) -> Result<Self, Error> {
        let server = Server::parse(server_url.as_ref())
            .map_err(|why| Error::new(ErrorKind::Config, format!("the server URL {why}")))?;
        Ok(Self::for_server(server))
    }

    fn for_server(server: Server) -> Self {
        Self {
            context: None,
            namespace: None,
            connection: Connection::to(server),
            login: Login::default(),
            policy: Policy::default(),
        }
    }

    /// The server's URL, as it was written.
    pub fn server(&self) -> &str {
        self.connection.server.as_written()
    }

    /// The default namespace: `"default"` unless the context, the pod or the caller chose another.
    pub fn namespace(&self) -> &str {
        self.namespace.as_deref().unwrap_or("default")
    }

    /// The kubeconfig context that these settings came from, if any.
    pub fn context(&self) -> Option<&str> {
        self.context.as_deref()
    }

    /// Sets the default namespace.
    pub fn with_namespace(mut self, namespace: impl Into<String>) -> Self {
        self.namespace = Some(namespace.into());
        self
    }
}

impl fmt::Debug for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Config")
            .field("server", &self.server())
            .field("context", &self.context)
            .field("namespace", &self.namespace())
            .field("connection", &self.connection)
            .field("login", &self.login)
            .finish_non_exhaustive()
    }
}
