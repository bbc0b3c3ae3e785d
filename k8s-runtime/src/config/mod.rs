//! Where the API server is, how to trust it, and who to be.

mod kubeconfig;
mod server;
mod source;

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub(crate) use server::Server;
pub(crate) use source::Source;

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
/// use k8s_runtime::config::Config;
///
/// let config = Config::new("https://cluster.example:6443")?
///     .with_ca_file("ca.crt")
///     .with_token_file("token")
///     .with_namespace("prod");
/// assert_eq!(config.namespace(), "prod");
/// # Ok::<(), k8s_runtime::error::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Config {
    pub(crate) server: Server,
    context: Option<String>,
    namespace: Option<String>,
    pub(crate) trust: Trust,
    pub(crate) tls_server_name: Option<String>,
    pub(crate) identity: Option<Identity>,
    pub(crate) token: Option<Token>,
    pub(crate) connect_timeout: Duration,
    pub(crate) dead_connection_timeout: Duration,
    pub(crate) is_json_only: bool,
    pub(crate) gzip: bool,
    pub(crate) limits: Limits,
}

/// The most bytes that are accepted, after decompression.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) object: usize,
    pub(crate) response: usize,
}

/// Which server certificates to accept.
#[derive(Clone, Debug)]
pub(crate) enum Trust {
    SystemRoots,
    Authority(Source),
    Anything,
}

/// A client certificate and its key.
#[derive(Clone, Debug)]
pub(crate) struct Identity {
    pub(crate) certificate: Source,
    pub(crate) key: Source,
}

/// A bearer token.
#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub(crate) source: Source,
    /// Used for as long as `source` has never been readable.
    pub(crate) fallback: Option<Source>,
}

impl Config {
    /// Reads the current context of the files in `KUBECONFIG`, or else of `~/.kube/config`.
    ///
    /// # Errors
    ///
    /// Fails if there is no kubeconfig, if one is invalid, or if the context needs a way of
    /// connecting that is not supported. The error names the file, the entry and the cause.
    pub fn infer() -> Result<Self, Error> {
        kubeconfig::from_environment(None, &process_environment)
    }

    /// Reads the named context of the files that [`Config::infer`] reads.
    ///
    /// # Errors
    ///
    /// As [`Config::infer`], and if there is no such context.
    pub fn from_context(name: impl AsRef<str>) -> Result<Self, Error> {
        kubeconfig::from_environment(Some(name.as_ref()), &process_environment)
    }

    /// Reads one kubeconfig file: the named context, or else its current one.
    ///
    /// # Errors
    ///
    /// As [`Config::from_context`].
    pub fn from_kubeconfig(path: impl AsRef<Path>, context: Option<&str>) -> Result<Self, Error> {
        kubeconfig::from_file(path.as_ref(), context, &process_environment)
    }

    /// Connects straight to `server_url`, with no credentials and the system's trusted roots.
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
            server,
            context: None,
            namespace: None,
            trust: Trust::SystemRoots,
            tls_server_name: None,
            identity: None,
            token: None,
            connect_timeout: Duration::from_secs(10),
            dead_connection_timeout: Duration::from_secs(25),
            is_json_only: false,
            gzip: true,
            limits: Limits {
                object: 64 << 20,
                response: u32::MAX as usize,
            },
        }
    }

    /// The server's URL, as it was written.
    pub fn server(&self) -> &str {
        self.server.as_written()
    }

    /// The default namespace: `"default"` unless the context or the caller chose another.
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

    /// Reads built-in kinds as JSON, and not as protobuf. A call's `json()` does so for that call.
    pub fn with_json(mut self) -> Self {
        self.is_json_only = true;
        self
    }

    /// Whether to ask for large answers to be compressed, as is the default.
    pub fn with_gzip(mut self, gzip: bool) -> Self {
        self.gzip = gzip;
        self
    }

    /// The most bytes of one object, be it a response, an item of a list or an event of a watch. The default is 64 MiB.
    pub fn with_object_size_limit(mut self, bytes: usize) -> Self {
        self.limits.object = bytes;
        self
    }

    /// The most bytes of any response that is not a stream, such as a list or a log. The default is 4 GiB.
    pub fn with_response_size_limit(mut self, bytes: usize) -> Self {
        self.limits.response = bytes;
        self
    }

    /// Sends this bearer token, even to an `http://` server.
    pub fn with_token(self, token: impl Into<String>) -> Self {
        self.with_token_source(Source::inline("the token", token.into()))
    }

    /// Sends the bearer token in this file, even to an `http://` server.
    ///
    /// The file is read again every minute and after a 401, so the token can be rotated.
    pub fn with_token_file(self, path: impl Into<PathBuf>) -> Self {
        self.with_token_source(Source::file("the token file", path.into()))
    }

    fn with_token_source(mut self, source: Source) -> Self {
        self.token = Some(Token {
            source,
            fallback: None,
        });
        self
    }

    /// Trusts only the certificate authorities in this PEM text.
    pub fn with_ca_pem(mut self, pem: impl Into<Vec<u8>>) -> Self {
        self.trust = Trust::Authority(Source::inline("the CA", pem));
        self
    }

    /// Trusts only the certificate authorities in this PEM file.
    pub fn with_ca_file(mut self, path: impl Into<PathBuf>) -> Self {
        self.trust = Trust::Authority(Source::file("the CA file", path.into()));
        self
    }

    /// Accepts any server certificate. Whoever is on the network path can then read and change
    /// all traffic, credentials included.
    pub fn with_insecure_skip_tls_verify(mut self) -> Self {
        self.trust = Trust::Anything;
        self
    }

    /// Expects this name in the server's certificate, in place of the URL's host.
    pub fn with_tls_server_name(mut self, name: impl Into<String>) -> Self {
        self.tls_server_name = Some(name.into());
        self
    }

    /// Presents this client certificate. Both arguments are PEM text.
    pub fn with_client_certificate_pem(
        mut self,
        certificate: impl Into<Vec<u8>>,
        key: impl Into<Vec<u8>>,
    ) -> Self {
        self.identity = Some(Identity {
            certificate: Source::inline("the client certificate", certificate),
            key: Source::inline("the client key", key),
        });
        self
    }

    /// Presents the client certificate in these PEM files, which may be the same file.
    pub fn with_client_certificate_files(
        mut self,
        certificate: impl Into<PathBuf>,
        key: impl Into<PathBuf>,
    ) -> Self {
        self.identity = Some(Identity {
            certificate: Source::file("the client certificate file", certificate.into()),
            key: Source::file("the client key file", key.into()),
        });
        self
    }

    /// Limits the time to open a connection, name lookup and TLS included. The default is 10 s.
    pub fn with_connect_timeout(mut self, timeout: Duration) -> Self {
        self.connect_timeout = timeout;
        self
    }

    /// Limits the time to notice that a connection has died in silence. The default is 25 s.
    ///
    /// A quiet connection is probed, so a watch without events does not count as dead.
    pub fn with_dead_connection_timeout(mut self, timeout: Duration) -> Self {
        self.dead_connection_timeout = timeout;
        self
    }
}

impl fmt::Debug for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Config")
            .field("server", &self.server())
            .field("context", &self.context)
            .field("namespace", &self.namespace())
            .field("trust", &self.trust)
            .field("client_certificate", &self.identity)
            .field("token", &self.token)
            .finish_non_exhaustive()
    }
}
