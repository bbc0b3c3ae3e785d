//! Which proxy, if any, stands between this machine and a server.

mod address;
pub(super) mod no_proxy;
#[cfg(test)]
mod tests;

pub(crate) use address::{Proxy, ProxyProtocol};

use super::{Environment, Server, process_environment};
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
    pub(super) fn from_environment(server: &Server, environment: Environment) -> Self {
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

    pub(super) fn parse(setting: &str, url: &str) -> Self {
        Proxy::parse(url).map_or_else(
            |why| Self::Invalid(format!("{setting} {why}")),
            Self::Through,
        )
    }

    pub(super) fn resolve(&self, server: &Server) -> Result<Option<Proxy>, Error> {
        match self {
            Self::Undecided => Self::from_environment(server, &process_environment).resolve(server),
            Self::Direct => Ok(None),
            Self::Through(proxy) => Ok(Some(proxy.clone())),
            Self::Invalid(why) => Err(Error::new(ErrorKind::Config, why)),
        }
    }
}
