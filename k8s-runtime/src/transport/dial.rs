//! Opens one connection: TCP, then TLS, then HTTP.

use std::sync::Arc;
use std::time::Duration;

use hyper::client::conn::{http1, http2};
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use tokio::io::{AsyncRead, AsyncWrite};
use tower_service::Service;

use super::tls::Tls;
use super::{Body, ClientCertificate};
use crate::config::{self, Server};
use crate::error::{Error, ErrorKind};

const STREAM_WINDOW: u32 = 4 << 20;
/// Larger than the windows of all its streams together, so that responses which nobody is reading
/// cannot hold up the others.
const CONNECTION_WINDOW: u32 = 1 << 30;
const MAX_FRAME_SIZE: u32 = 1 << 20;

pub(super) type Http1 = http1::SendRequest<Body>;
pub(super) type Http2 = http2::SendRequest<Body>;

pub(super) enum Connection {
    Http1(Http1),
    Http2(Http2),
}

/// Why a connection could not be opened. Every request that waited for it gets a copy.
#[derive(Clone)]
pub(super) struct DialError {
    kind: ErrorKind,
    message: String,
    cause: Arc<dyn std::error::Error + Send + Sync>,
}

impl From<DialError> for Error {
    fn from(error: DialError) -> Self {
        Error::new(error.kind, error.message).with_source(error.cause)
    }
}

pub(super) struct Dialer {
    server: Server,
    pub(super) certificate: Option<ClientCertificate>,
    tcp: HttpConnector,
    tls: Option<Tls>,
    connect_timeout: Duration,
    dead_connection_timeout: Duration,
}

impl Dialer {
    pub(super) fn new(
        config: &config::Connection,
        certificate: Option<&ClientCertificate>,
    ) -> Result<Self, Error> {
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
        Ok(Self {
            server: config.server.clone(),
            certificate: certificate.cloned(),
            tcp,
            tls: config
                .server
                .uses_tls()
                .then(|| Tls::new(config, certificate))
                .transpose()?,
            connect_timeout: config.connect_timeout,
            dead_connection_timeout,
        })
    }

    pub(super) fn can_offer_http2(&self) -> bool {
        self.tls.is_some()
    }

    /// Opens a connection, driven from then on by the current runtime.
    pub(super) async fn dial(&self, offer_http2: bool) -> Result<Connection, DialError> {
        // Boxed, or the state of a TLS handshake would make the future of every call large.
        let opening = Box::pin(self.open(offer_http2));
        tokio::time::timeout(self.connect_timeout, opening)
            .await
            .map_err(|_| {
                self.failure(
                    ErrorKind::Timeout,
                    format!("timed out after {:?}", self.connect_timeout),
                )
            })?
    }

    async fn open(&self, offer_http2: bool) -> Result<Connection, DialError> {
        let connecting = self.tcp.clone().call(self.server.url().clone());
        let tcp = connecting
            .await
            .map_err(|error| self.failure(ErrorKind::Connect, error))?
            .into_inner();
        let opened = match &self.tls {
            None => start_http1(tcp).await,
            Some(tls) => {
                let stream = tls.connect(tcp, offer_http2).await.map_err(|error| {
                    // A connection that merely drops during the handshake is worth another try.
                    let refused = error
                        .get_ref()
                        .is_some_and(|cause| cause.is::<rustls::Error>());
                    self.failure(
                        if refused {
                            ErrorKind::Tls
                        } else {
                            ErrorKind::Connect
                        },
                        error,
                    )
                })?;
                match stream.get_ref().1.alpn_protocol() {
                    Some(b"h2") => self.start_http2(stream).await,
                    _ => start_http1(stream).await,
                }
            }
        };
        opened.map_err(|error| self.failure(ErrorKind::Connect, error))
    }

    async fn start_http2(
        &self,
        stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
    ) -> hyper::Result<Connection> {
        let (sender, driver) = http2::Builder::new(TokioExecutor::new())
            .timer(TokioTimer::new())
            .initial_stream_window_size(STREAM_WINDOW)
            .initial_connection_window_size(CONNECTION_WINDOW)
            .max_frame_size(MAX_FRAME_SIZE)
            .keep_alive_interval(self.dead_connection_timeout / 2)
            .keep_alive_timeout(self.dead_connection_timeout / 2)
            .keep_alive_while_idle(true)
            .handshake(TokioIo::new(stream))
            .await?;
        // A failure of the driver reaches the requests that are using the connection.
        tokio::spawn(driver);
        Ok(Connection::Http2(sender))
    }

    pub(super) fn failure(
        &self,
        kind: ErrorKind,
        cause: impl Into<Box<dyn std::error::Error + Send + Sync>>,
    ) -> DialError {
        let what = if kind == ErrorKind::Tls {
            "TLS failed with"
        } else {
            "cannot connect to"
        };
        DialError {
            kind,
            message: format!("{what} {}", self.server.as_written()),
            cause: cause.into().into(),
        }
    }
}

async fn start_http1(
    stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
) -> hyper::Result<Connection> {
    let (sender, driver) = http1::handshake(TokioIo::new(stream)).await?;
    tokio::spawn(driver.with_upgrades());
    Ok(Connection::Http1(sender))
}
