//! Which proxy, if any, stands between this machine and a server.

mod address;
mod no_proxy;
#[cfg(test)]
mod tests;

pub(crate) use address::{Proxy, ProxyProtocol};

use super::{Config, Connection, Environment, Server, process_environment};
use crate::error::{Error, ErrorKind};

#[derive(Clone, Debug)]
pub(super) enum ProxyChoice {
    /// The process's environment decides, when the client is built.
    Undecided,
    Direct,
    Through(Proxy),
    /// Reported when the client is built, so that a setter can still replace it.
    Invalid(String),
}

impl ProxyChoice {
    fn from_environment(server: &Server, environment: Environment) -> Self {
        let read = |name: &str| {
            [name.to_owned(), name.to_lowercase()]
                .into_iter()
                .find_map(|name| {
                    let value = environment(&name).filter(|value| !value.is_empty())?;
                    Some((name, value.to_string_lossy().trim().to_owned()))
                })
        };
        let variable = if server.uses_tls() {
            "HTTPS_PROXY"
        } else {
            "HTTP_PROXY"
        };
        let Some((name, url)) = read(variable).filter(|(_, url)| !url.is_empty()) else {
            return Self::Direct;
        };
        let (_, exceptions) = read("NO_PROXY").unwrap_or_default();
        if server.is_loopback() || no_proxy::exempts(&exceptions, server.host(), server.port()) {
            return Self::Direct;
        }
        // CGI turns a visitor's `Proxy` header into this variable.
        if !server.uses_tls()
            && environment("REQUEST_METHOD").is_some_and(|method| !method.is_empty())
        {
            return Self::Invalid(format!(
                "{name} cannot be trusted in a CGI program; choose the proxy in code"
            ));
        }
        let scheme = if url.contains("://") { "" } else { "http://" };
        let mut choice = Self::parse(&name, &format!("{scheme}{url}"));
        if let Self::Through(proxy) = &mut choice {
            proxy.configured_url = None;
        }
        choice
    }

    fn parse(setting: &str, url: &str) -> Self {
        Proxy::parse(url).map_or_else(
            |why| Self::Invalid(format!("{setting} {why}")),
            Self::Through,
        )
    }

    fn resolve(&self, server: &Server) -> Result<Option<Proxy>, Error> {
        match self {
            Self::Undecided => Self::from_environment(server, &process_environment).resolve(server),
            Self::Direct => Ok(None),
            Self::Through(proxy) => Ok(Some(proxy.clone())),
            Self::Invalid(why) => Err(Error::new(ErrorKind::Config, why)),
        }
    }
}

impl Connection {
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

impl Config {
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
