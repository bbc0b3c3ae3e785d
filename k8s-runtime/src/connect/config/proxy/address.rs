//! A proxy's URL.

use std::fmt;

use base64::prelude::{BASE64_STANDARD, Engine};
use http::{HeaderValue, Uri};
use percent_encoding::percent_decode_str;

use crate::connect::config::Server;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ProxyProtocol {
    Http,
    Https,
    Socks5,
}

/// A checked proxy URL. Formatting leaves out the user, which may be a token, and the password.
#[derive(Clone)]
pub(crate) struct Proxy {
    pub(crate) protocol: ProxyProtocol,
    /// Always `http://host:port`, whatever the protocol.
    address: Server,
    login: Option<[Vec<u8>; 2]>,
    /// As written, password included, unless it came from the environment.
    pub(crate) configured_url: Option<String>,
}

impl Proxy {
    /// The error continues the name of the setting, and does not quote the URL.
    pub(crate) fn parse(url: &str) -> Result<Self, &'static str> {
        let (scheme, rest) = url.split_once("://").unwrap_or_default();
        let (protocol, default_port) = match scheme.to_ascii_lowercase().as_str() {
            "http" => (ProxyProtocol::Http, 80),
            "https" => (ProxyProtocol::Https, 443),
            "socks5" | "socks5h" => (ProxyProtocol::Socks5, 1080),
            _ => return Err("must start with http://, https:// or socks5://"),
        };
        let (authority, path) = rest.split_at(rest.find(['/', '?', '#']).unwrap_or(rest.len()));
        // Or the start of a password would be taken for a port, and be printed.
        if path.contains('@') {
            return Err("must have any /, ? or # in its user name and password percent-encoded");
        }
        let (login, host) = authority.rsplit_once('@').unwrap_or(("", authority));
        let login = (!login.is_empty()).then(|| {
            let (user, password) = login.split_once(':').unwrap_or((login, ""));
            [user, password].map(|part| Vec::from_iter(percent_decode_str(part)))
        });
        if protocol == ProxyProtocol::Socks5 && login.iter().flatten().any(|part| part.len() > 255)
        {
            return Err("has a user name or password over SOCKS5's limit of 255 bytes");
        }
        let written = Server::parse(&format!("http://{host}"))?;
        let host = written.url().host().unwrap_or_default();
        let port = written.url().port_u16().unwrap_or(default_port);
        Ok(Self {
            protocol,
            address: Server::parse(&format!("http://{host}:{port}"))?,
            login,
            configured_url: Some(url.to_owned()),
        })
    }

    /// Where to open the TCP connection.
    pub(crate) fn address(&self) -> &Uri {
        self.address.url()
    }

    pub(crate) fn host(&self) -> &str {
        self.address.host()
    }

    /// The user and the password, decoded.
    pub(crate) fn login(&self) -> Option<&[Vec<u8>; 2]> {
        self.login.as_ref()
    }

    /// The value of `Proxy-Authorization`.
    pub(crate) fn authorization(&self) -> Option<HeaderValue> {
        let encoded = BASE64_STANDARD.encode(self.login()?.join(&b':'));
        let mut value = HeaderValue::try_from(format!("Basic {encoded}")).ok()?;
        value.set_sensitive(true);
        Some(value)
    }
}

impl fmt::Display for Proxy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scheme = match self.protocol {
            ProxyProtocol::Http => "http",
            ProxyProtocol::Https => "https",
            ProxyProtocol::Socks5 => "socks5",
        };
        write!(f, "{scheme}://{}", self.address.host_and_port())
    }
}

impl fmt::Debug for Proxy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Server {
    pub(crate) fn port(&self) -> u16 {
        self.url()
            .port_u16()
            .unwrap_or(if self.uses_tls() { 443 } else { 80 })
    }

    /// As a proxy is told it: the port is never left out, and an IPv6 address has brackets.
    pub(crate) fn host_and_port(&self) -> String {
        format!("{}:{}", self.url().host().unwrap_or_default(), self.port())
    }
}
