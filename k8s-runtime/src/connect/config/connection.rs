//! How to reach a server and how to trust it.

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use super::proxy::{Proxy, ProxyChoice};
use super::{Config, Environment, SecretSource, Server};
use crate::error::Error;

#[derive(Clone)]
pub(crate) struct Connection {
    pub(crate) server: Server,
    pub(crate) trust: Trust,
    pub(crate) tls_server_name: Option<String>,
    pub(super) proxy: ProxyChoice,
    pub(crate) connect_timeout: Duration,
    pub(crate) dead_connection_timeout: Duration,
}

/// Which server certificates to accept.
#[derive(Clone, Debug)]
pub(crate) enum Trust {
    SystemRoots,
    Authority(SecretSource),
    Anything,
}

impl Connection {
    pub(crate) fn to(server: Server) -> Self {
        Self {
            server,
            trust: Trust::SystemRoots,
            tls_server_name: None,
            proxy: ProxyChoice::Undecided,
            connect_timeout: Duration::from_secs(10),
            dead_connection_timeout: Duration::from_secs(25),
        }
    }

    /// Chooses the proxy as kubectl does: `proxy_url` if there is one, or else the environment's.
    ///
    /// The error is a clause that follows the name of a file and an entry.
    pub(crate) fn choose_proxy(
        &mut self,
        proxy_url: Option<&str>,
        environment: Environment,
    ) -> Result<(), String> {
        self.proxy = match proxy_url.filter(|url| !url.is_empty()) {
            Some(url) => {
                ProxyChoice::Through(Proxy::parse(url).map_err(|why| format!("proxy-url {why}"))?)
            }
            None => ProxyChoice::from_environment(&self.server, environment),
        };
        Ok(())
    }

    /// What an exec plugin is told. It inherits the environment, and so a proxy that came from there.
    pub(crate) fn proxy_url(&self) -> Option<&str> {
        match &self.proxy {
            ProxyChoice::Through(proxy) => proxy.configured_url.as_deref(),
            _ => None,
        }
    }

    /// The proxy that connections go through.
    pub(crate) fn proxy(&self) -> Result<Option<Proxy>, Error> {
        self.proxy.resolve(&self.server)
    }
}

impl fmt::Debug for Connection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Connection")
            .field("trust", &self.trust)
            .field("proxy", &self.proxy)
            .finish_non_exhaustive()
    }
}

impl Config {
    /// Trusts only the certificate authorities in this PEM text.
    pub fn with_ca_pem(mut self, pem: impl Into<Vec<u8>>) -> Self {
        self.connection.trust = Trust::Authority(SecretSource::inline("the CA", pem));
        self
    }

    /// Trusts only the certificate authorities in this PEM file.
    ///
    /// It is read again for each new connection, so the CA can be rotated.
    pub fn with_ca_file(mut self, path: impl Into<PathBuf>) -> Self {
        self.connection.trust = Trust::Authority(SecretSource::file("the CA file", path.into()));
        self
    }

    /// Whether to accept any server certificate. Whoever is on the network path can then read and change
    /// all traffic, credentials included.
    ///
    /// `true` forgets the CA. `false` keeps one that is set, and otherwise trusts the system's.
    pub fn with_insecure_skip_tls_verify(mut self, skip: bool) -> Self {
        let trust = &mut self.connection.trust;
        if skip {
            *trust = Trust::Anything;
        } else if matches!(trust, Trust::Anything) {
            *trust = Trust::SystemRoots;
        }
        self
    }

    /// Expects this name in the server's certificate, in place of the URL's host.
    pub fn with_tls_server_name(mut self, name: impl Into<String>) -> Self {
        self.connection.tls_server_name = Some(name.into());
        self
    }

    /// Limits the time to open a connection: name lookup, proxy and TLS. The default is 10 s.
    pub fn with_connect_timeout(mut self, timeout: Duration) -> Self {
        self.connection.connect_timeout = timeout;
        self
    }

    /// Limits the time to notice that a connection has died in silence. The default is 25 s.
    ///
    /// A quiet connection is probed, so a watch without events does not count as dead.
    pub fn with_dead_connection_timeout(mut self, timeout: Duration) -> Self {
        self.connection.dead_connection_timeout = timeout;
        self
    }

    /// Connects through this proxy, even to a loopback address and whatever `NO_PROXY` says.
    ///
    /// The URL starts with `http://`, `https://`, `socks5://` or `socks5h://`, and may hold a
    /// percent-encoded `user:password@`. It is checked when the client is built.
    pub fn with_proxy(mut self, url: impl AsRef<str>) -> Self {
        self.connection.proxy = ProxyChoice::parse("the proxy URL", url.as_ref());
        self
    }

    /// Connects directly, whatever the kubeconfig and the environment say.
    pub fn without_proxy(mut self) -> Self {
        self.connection.proxy = ProxyChoice::Direct;
        self
    }
}
