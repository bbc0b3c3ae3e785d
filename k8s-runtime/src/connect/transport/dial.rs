//! Opens one connection: TCP, then a proxy's tunnel, then TLS, then HTTP.

use std::time::Duration;

use http::header::{HOST, PROXY_AUTHORIZATION};
use http::{HeaderValue, Request, StatusCode, Uri};
use hyper_util::client::legacy::connect::HttpConnector;
use tokio::io::BufReader;
use tower_service::Service;

use super::activity::Activity;
use super::batching::BatchingSocket;
use super::tls::{Rejection, Tls};
use super::{Body, ClientCertificate, Stream, http1, http2, socks, tunnel};
use crate::connect::config::{self, Proxy, ProxyProtocol, Server};
use crate::error::{Error, ErrorKind};

/// rustls asks for 4 kB at a time, which would make several system calls of each watch event.
const READ_SIZE: usize = 32 << 10;

pub(super) type Http1 = Link<http1::Sender>;
pub(super) type Http2 = Link<http2::Sender>;

pub(super) enum Connection {
    Http1(Http1),
    Http2(Http2),
}

pub(super) struct Link<S> {
    pub(super) sender: S,
    pub(super) rejection: Rejection,
}

pub(super) struct Dialer {
    server: Server,
    proxy: Option<Proxy>,
    tcp: HttpConnector,
    proxy_tls: Option<Tls>,
    server_tls: Option<Tls>,
    connect_timeout: Duration,
    dead_connection_timeout: Duration,
}

impl Dialer {
    pub(super) fn new(config: &config::Connection) -> Result<Self, Error> {
        // Capped so that "never", written as `Duration::MAX`, overflows no clock.
        let dead_connection_timeout = config
            .dead_connection_timeout
            .min(Duration::from_secs(24 * 3600));
        // HTTP/1.1 has no pings, so the kernel probes: two periods of quiet, then three probes.
        let period = (dead_connection_timeout / 5).max(Duration::from_secs(1));
        let mut tcp = HttpConnector::new();
        tcp.enforce_http(false);
        tcp.set_nodelay(true);
        tcp.set_keepalive(Some(period * 2));
        tcp.set_keepalive_interval(Some(period));
        tcp.set_keepalive_retries(Some(3));

        let proxy = config.proxy()?;
        let server_tls = config
            .server
            .uses_tls()
            .then(|| Tls::to_server(config))
            .transpose()?;
        let proxy_tls = proxy
            .as_ref()
            .filter(|proxy| proxy.protocol == ProxyProtocol::Https)
            .map(|proxy| Tls::to_proxy(proxy, config, server_tls.as_ref()))
            .transpose()?;
        Ok(Self {
            server: config.server.clone(),
            proxy,
            tcp,
            proxy_tls,
            server_tls,
            connect_timeout: config.connect_timeout,
            dead_connection_timeout,
        })
    }

    pub(super) fn can_offer_http2(&self) -> bool {
        self.server_tls.is_some()
    }

    /// Opens a connection, driven from then on by the current runtime.
    pub(super) async fn dial(
        &self,
        certificate: Option<&ClientCertificate>,
        offer_http2: bool,
    ) -> Result<Connection, Error> {
        let (rejection, limit) = (Rejection::default(), self.connect_timeout);
        // Boxed, or the state of a TLS handshake would make the future of every call large.
        let opening = Box::pin(self.open(certificate, offer_http2, &rejection));
        tokio::time::timeout(limit, opening)
            .await
            .unwrap_or_else(|_| {
                Err(Error::new(
                    ErrorKind::Timeout,
                    format!("timed out after {limit:?}"),
                ))
            })
            .map_err(|cause| self.blame(rejection.check().err().unwrap_or(cause)))
    }

    async fn open(
        &self,
        certificate: Option<&ClientCertificate>,
        offer_http2: bool,
        rejection: &Rejection,
    ) -> Result<Connection, Error> {
        let first_hop = self
            .proxy
            .as_ref()
            .map_or(self.server.url(), Proxy::address);
        let connecting = self.tcp.clone().call(first_hop.clone());
        let tcp = connecting.await.map_err(|error| {
            let why = if self.proxy.is_some() {
                "the proxy cannot be reached"
            } else {
                "it cannot be reached"
            };
            Error::new(ErrorKind::Connect, why).with_source(error)
        })?;
        let activity = Activity::new();
        let socket = BatchingSocket::new(tcp.into_inner(), activity.clone());
        let mut stream: Stream = Box::new(BufReader::with_capacity(READ_SIZE, socket));
        if let Some(tls) = &self.proxy_tls {
            (stream, _) = tls.connect(stream, certificate, false, rejection).await?;
        }
        match &self.proxy {
            Some(proxy) if proxy.protocol == ProxyProtocol::Socks5 => {
                socks::open(&mut stream, proxy, &self.server).await?;
            }
            Some(proxy) if self.server.uses_tls() => {
                stream = tunnel::open(stream, proxy, &self.server).await?;
            }
            _ => {}
        }
        let mut is_http2 = false;
        if let Some(tls) = &self.server_tls {
            (stream, is_http2) = tls
                .connect(stream, certificate, offer_http2, rejection)
                .await?;
        }
        let rejection = rejection.clone();
        Ok(if is_http2 {
            let sender =
                http2::Sender::start(stream, activity, self.dead_connection_timeout).await?;
            Connection::Http2(Link { sender, rejection })
        } else {
            let sender = http1::start(stream, false).await?;
            Connection::Http1(Link { sender, rejection })
        })
    }

    /// The proxy that is handed the requests themselves. That is only done for plain HTTP.
    fn forwarder(&self) -> Option<&Proxy> {
        self.proxy
            .as_ref()
            .filter(|proxy| proxy.protocol != ProxyProtocol::Socks5 && !self.server.uses_tls())
    }

    /// Gives the request the form that HTTP/1.1 needs, and returns the whole URL that it had.
    pub(super) fn address_for_http1(&self, request: &mut Request<Body>) -> Uri {
        let (forwarder, url) = (self.forwarder(), request.uri().clone());
        if forwarder.is_none() {
            *request.uri_mut() = url
                .path_and_query()
                .cloned()
                .map(Uri::from)
                .unwrap_or_default();
        }
        if let Some(Ok(host)) = url
            .authority()
            .map(|host| HeaderValue::from_str(host.as_str()))
        {
            request.headers_mut().entry(HOST).or_insert(host);
        }
        if let Some(login) = forwarder.and_then(Proxy::authorization) {
            request.headers_mut().insert(PROXY_AUTHORIZATION, login);
        }
        url
    }

    /// Of a forwarding proxy's refusals, only a 407 cannot be the server's own.
    pub(super) fn check_forwarded(&self, status: StatusCode) -> Result<(), Error> {
        match self.forwarder() {
            Some(proxy) if status == StatusCode::PROXY_AUTHENTICATION_REQUIRED => {
                Err(self.blame(tunnel::refusal(status, proxy)))
            }
            _ => Ok(()),
        }
    }

    /// Puts the server and the proxy in front of a cause.
    pub(super) fn blame(&self, cause: Error) -> Error {
        let what = match cause.kind() {
            ErrorKind::Tls => "TLS failed with",
            _ => "cannot connect to",
        };
        let server = self.server.as_written();
        let message = match &self.proxy {
            Some(proxy) => format!("{what} {server} through the proxy {proxy}: {cause}"),
            None => format!("{what} {server}: {cause}"),
        };
        Error::new(cause.kind(), message).with_source(cause)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::connect::config::Config;
    use crate::testing::fixtures::serve;

    #[tokio::test]
    async fn small_requests_are_not_held_back_by_the_kernel() {
        let config = Config::new(format!("http://{}", serve(drop))).unwrap();
        let mut dialer = Dialer::new(&config.connection).unwrap();
        let socket = dialer.tcp.call(dialer.server.url().clone()).await.unwrap();
        assert!(socket.inner().nodelay().unwrap());
    }
}
