//! The API server's address.

use crate::connect::url::{RESERVED, without};
use percent_encoding::utf8_percent_encode;
use std::net::IpAddr;

use http::Uri;
use http::uri::Scheme;

/// A checked server URL. It holds no credentials, so it is safe to print.
#[derive(Clone)]
pub(crate) struct Server {
    written: String,
    url: Uri,
}

impl Server {
    /// The error continues "the server URL". It does not quote the URL, which may hold a password.
    pub(crate) fn parse(text: &str) -> Result<Self, &'static str> {
        let url: Uri = text.parse().map_err(|_| "is not a valid URL")?;
        let (Some("https" | "http"), Some(authority)) = (url.scheme_str(), url.authority()) else {
            return Err("must start with https:// or http://");
        };
        if authority.as_str().contains('@') {
            return Err("must not hold a user name or password");
        }
        if authority.host().is_empty() {
            return Err("has no host");
        }
        // A port that does not parse would otherwise become the scheme's default.
        if authority.port().is_none()
            && authority.as_str().trim_end_matches(':') != authority.host()
        {
            return Err("has an invalid port");
        }
        if text.contains(['?', '#']) {
            return Err("must not have a query or a fragment");
        }
        Ok(Self {
            written: text.to_owned(),
            url,
        })
    }

    /// Also takes a bare `host:port`, which kubectl reaches over plain HTTP, and a path with
    /// spaces or accents.
    pub(crate) fn parse_as_kubectl(text: &str) -> Result<Self, &'static str> {
        let url = match text.split_once("://") {
            Some((scheme, rest)) => {
                let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
                // All of ASCII's punctuation that `Uri` takes.
                let escaped = &const { without(RESERVED, b"!#$%&'()*+,/:;=?@[\\]^{|}") };
                format!(
                    "{scheme}://{host}{}",
                    utf8_percent_encode(&cleaned(path), escaped)
                )
            }
            None if text.trim_end_matches('/').contains('/') => {
                return Err("has a path, so it must start with https:// or http://");
            }
            None => format!("http://{text}"),
        };
        Ok(Self {
            written: text.to_owned(),
            ..Self::parse(&url)?
        })
    }

    pub(crate) fn as_written(&self) -> &str {
        &self.written
    }

    pub(crate) fn url(&self) -> &Uri {
        &self.url
    }

    pub(crate) fn uses_tls(&self) -> bool {
        self.url.scheme() == Some(&Scheme::HTTPS)
    }

    /// The host, without the brackets of an IPv6 address.
    pub(crate) fn host(&self) -> &str {
        self.url.host().unwrap_or_default().trim_matches(['[', ']'])
    }

    pub(crate) fn is_loopback(&self) -> bool {
        let host = self.host();
        host.eq_ignore_ascii_case("localhost")
            || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    }

    /// The full URL of a request, whose path goes after the server's own.
    pub(crate) fn join(&self, request: &Uri) -> Result<Uri, http::Error> {
        let mut parts = self.url.clone().into_parts();
        let prefix = self.url.path().trim_end_matches('/');
        parts.path_and_query = match request.path_and_query() {
            Some(path) if !prefix.is_empty() => Some(format!("{prefix}{path}").try_into()?),
            path => path.cloned(),
        };
        Ok(Uri::from_parts(parts)?)
    }
}

/// The path without empty, `.` and `..` segments.
fn cleaned(path: &str) -> String {
    let mut segments = Vec::new();
    for segment in path.split('/') {
        match segment {
            "" | "." => {}
            ".." => drop(segments.pop()),
            _ => segments.push(segment),
        }
    }
    format!("/{}", segments.join("/"))
}
