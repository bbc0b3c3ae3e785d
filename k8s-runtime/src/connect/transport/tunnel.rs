//! A tunnel through an HTTP proxy. hyper-util's does not tell a 403 from a 503.

use http::header::{HOST, PROXY_AUTHORIZATION, USER_AGENT};
use http::{Request, StatusCode};
use hyper_util::rt::TokioIo;

use super::http1;
use super::{Body, Stream};
use crate::connect::config::{Proxy, Server};
use crate::error::{Error, ErrorKind};

pub(super) async fn open(stream: Stream, proxy: &Proxy, server: &Server) -> Result<Stream, Error> {
    let target = server.host_and_port();
    let mut request = Request::connect(&target)
        .header(HOST, &target)
        .header(USER_AGENT, concat!("k8s-api/", env!("CARGO_PKG_VERSION")));
    if let Some(login) = proxy.authorization() {
        request = request.header(PROXY_AUTHORIZATION, login);
    }
    let request = request.body(Body::default()).map_err(|error| {
        Error::new(ErrorKind::Config, "the server's address is invalid").with_source(error)
    })?;
    // Some proxies know header names only as most clients spell them.
    let mut sender = http1::start(stream, true).await?;
    let response = sender
        .try_send_request(request)
        .await
        .map_err(|failure| broken(failure.into_error()))?;
    if !response.status().is_success() {
        return Err(refusal(response.status(), proxy));
    }
    let tunnel = hyper::upgrade::on(response).await.map_err(broken)?;
    Ok(Box::new(TokioIo::new(tunnel)))
}

/// The proxy's own words are left out: an error page may quote the request, password and all.
pub(super) fn refusal(status: StatusCode, proxy: &Proxy) -> Error {
    let (kind, why) = match status.as_u16() {
        407 => (ErrorKind::Auth, login_advice(proxy)),
        408 | 429 | 500 | 502..=504 | 506.. => {
            (ErrorKind::Connect, "the proxy cannot reach the server now")
        }
        _ => (ErrorKind::Config, NOT_ALLOWED),
    };
    Error::new(kind, format!("{why} (HTTP {})", status.as_u16()))
}

pub(super) const NOT_ALLOWED: &str = "the proxy refuses a tunnel to this server; \
    have it allow the host and the port, or connect directly, as with NO_PROXY";

pub(super) fn login_advice(proxy: &Proxy) -> &'static str {
    match proxy.login() {
        Some(_) => "the proxy did not accept the user name and password in its URL",
        None => "the proxy wants a login; put user:password@ in its URL",
    }
}

fn broken(cause: hyper::Error) -> Error {
    if cause.is_parse() {
        let why = "the proxy's answer is not valid HTTP; check the scheme and the port in its URL";
        return Error::new(ErrorKind::Config, why).with_source(cause);
    }
    Error::new(ErrorKind::Connect, "the proxy hung up").with_source(cause)
}
