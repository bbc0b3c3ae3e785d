//! The connections of one runtime, and the choice of one for each request.

use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use bytes::Bytes;
use http::header::HOST;
use http::{HeaderValue, Request, Response, StatusCode, Uri};
use hyper::body::Incoming;
use hyper::client::conn::TrySendError;
use tokio::sync::watch;
use tokio::time::Instant;

use super::dial::{Connection, DialError, Dialer, Http1, Http2};
use super::{Body, ClientCertificate, lock};
use crate::error::{Error, ErrorKind};

/// The least that HTTP/2 servers are advised to allow. Past the server's limit a request would
/// queue behind watches that never end, so further requests get another connection.
const MAX_STREAMS: usize = 100;
const MAX_IDLE_HTTP1: usize = 64;
/// Load balancers drop idle connections without a word, commonly after a minute.
const HTTP1_IDLE_TIMEOUT: Duration = Duration::from_secs(50);
/// How many connections may close under a request, before a byte of it is written.
const MAX_CLOSED_CONNECTIONS: usize = 3;

type Outgoing = Request<Body>;
/// Resolves when a shared dial ends, holding the error if it failed.
type DialOutcome = watch::Receiver<Option<DialError>>;

pub(super) struct Pool {
    dialer: Arc<Dialer>,
    state: Mutex<State>,
}

struct State {
    /// Whether the server chose HTTP/2 when last offered it. Assumed until it declines.
    expect_http2: bool,
    /// Each request in flight holds a reference, which makes the count that of the streams.
    http2: Vec<Arc<Http2>>,
    dialing: Option<DialOutcome>,
    idle_http1: Vec<(Http1, Instant)>,
}

/// A request's hold on a connection, kept until its response ends.
pub(super) enum Lease {
    Http1(Http1, Weak<Pool>),
    Http2(Arc<Http2>),
}

enum Step {
    Use(Arc<Http2>),
    Check(Http1),
    Wait(DialOutcome),
    DialAlone,
}

impl Pool {
    pub(super) fn new(dialer: Arc<Dialer>) -> Self {
        let state = State {
            expect_http2: dialer.can_offer_http2(),
            http2: Vec::new(),
            dialing: None,
            idle_http1: Vec::new(),
        };
        Self {
            dialer,
            state: Mutex::new(state),
        }
    }

    pub(super) fn certificate(&self) -> Option<&ClientCertificate> {
        self.dialer.certificate.as_ref()
    }

    pub(super) fn has_open_connection(&self) -> bool {
        let state = lock(&self.state);
        state.http2.iter().any(|sender| !sender.is_closed())
            || state
                .idle_http1
                .iter()
                .any(|(sender, _)| !sender.is_closed())
    }

    pub(super) async fn send(
        self: Arc<Self>,
        mut request: Outgoing,
        needs_http1: bool,
    ) -> Result<Response<Body>, Error> {
        let url = request.uri().clone();
        for _ in 0..MAX_CLOSED_CONNECTIONS {
            let mut lease = self.lease(needs_http1).await?;
            match lease.send(request, &url).await {
                Ok(response) if response.status() == StatusCode::SWITCHING_PROTOCOLS => {
                    return Ok(response.map(|_| Bytes::new().into()));
                }
                Ok(response) => return Ok(response.map(|incoming| Body::arriving(incoming, lease))),
                Err(mut failure) => match failure.take_message() {
                    Some(unsent) => request = unsent,
                    None => {
                        let error = Error::new(
                            ErrorKind::Network,
                            "the connection failed before the response came",
                        );
                        return Err(error.with_source(failure.into_error()).after_sending());
                    }
                },
            }
        }
        Err(self.keeps_closing())
    }

    async fn lease(self: &Arc<Self>, needs_http1: bool) -> Result<Lease, Error> {
        let mut dials_that_left_nothing = 0;
        loop {
            match self.next_step(needs_http1) {
                Step::Use(sender) => return Ok(Lease::Http2(sender)),
                Step::Check(mut sender) => {
                    if sender.ready().await.is_ok() {
                        return Ok(Lease::Http1(sender, Arc::downgrade(self)));
                    }
                }
                Step::Wait(mut outcome) => {
                    if outcome.changed().await.is_ok()
                        && let Some(error) = outcome.borrow().clone()
                    {
                        return Err(error.into());
                    }
                    if !self.has_open_connection() {
                        dials_that_left_nothing += 1;
                        if dials_that_left_nothing == MAX_CLOSED_CONNECTIONS {
                            return Err(self.keeps_closing());
                        }
                    }
                }
                Step::DialAlone => {
                    return Ok(match self.dialer.dial(!needs_http1).await? {
                        Connection::Http1(sender) => Lease::Http1(sender, Arc::downgrade(self)),
                        Connection::Http2(sender) => Lease::Http2(self.share(sender)),
                    });
                }
            }
        }
    }

    fn next_step(self: &Arc<Self>, needs_http1: bool) -> Step {
        let mut state = lock(&self.state);
        if needs_http1 || !state.expect_http2 {
            state
                .idle_http1
                .retain(|(_, since)| since.elapsed() < HTTP1_IDLE_TIMEOUT);
            return state
                .idle_http1
                .pop()
                .map_or(Step::DialAlone, |(sender, _)| Step::Check(sender));
        }
        state.http2.retain(|sender| !sender.is_closed());
        if let Some(sender) = state
            .http2
            .iter()
            .find(|sender| Arc::strong_count(sender) <= MAX_STREAMS)
        {
            return Step::Use(sender.clone());
        }
        // The channel closes without a result if the dial's runtime shuts down.
        if let Some(outcome) = state
            .dialing
            .as_ref()
            .filter(|outcome| outcome.has_changed().is_ok())
        {
            return Step::Wait(outcome.clone());
        }
        let (report, outcome) = watch::channel(None);
        state.dialing = Some(outcome.clone());
        drop(state);
        // In a task, so that it does not depend on whichever request happened to come first.
        tokio::spawn(self.clone().dial_for_all(report));
        Step::Wait(outcome)
    }

    async fn dial_for_all(self: Arc<Self>, report: watch::Sender<Option<DialError>>) {
        let result = self
            .dialer
            .dial(true)
            .await
            .map(|connection| match connection {
                Connection::Http2(sender) => drop(self.share(sender)),
                Connection::Http1(sender) => {
                    lock(&self.state).expect_http2 = false;
                    self.keep_idle(sender);
                }
            });
        lock(&self.state).dialing = None;
        report.send_replace(result.err());
    }

    fn share(&self, sender: Http2) -> Arc<Http2> {
        let sender = Arc::new(sender);
        let mut state = lock(&self.state);
        state.expect_http2 = true;
        state.http2.push(sender.clone());
        sender
    }

    fn keep_idle(&self, sender: Http1) {
        let mut state = lock(&self.state);
        if state.idle_http1.len() < MAX_IDLE_HTTP1 {
            state.idle_http1.push((sender, Instant::now()));
        }
    }

    fn keeps_closing(&self) -> Error {
        self.dialer
            .failure(
                ErrorKind::Connect,
                "connections close before a request can be sent",
            )
            .into()
    }
}

impl Lease {
    async fn send(
        &mut self,
        mut request: Outgoing,
        url: &Uri,
    ) -> Result<Response<Incoming>, TrySendError<Outgoing>> {
        match self {
            Self::Http1(sender, _) => {
                // HTTP/1.1 wants the host in a header, and only the path in the request line.
                *request.uri_mut() = url
                    .path_and_query()
                    .cloned()
                    .map(Uri::from)
                    .unwrap_or_default();
                if let Some(Ok(host)) = url
                    .authority()
                    .map(|host| HeaderValue::from_str(host.as_str()))
                {
                    request.headers_mut().entry(HOST).or_insert(host);
                }
                sender.try_send_request(request).await
            }
            Self::Http2(sender) => {
                *request.uri_mut() = url.clone();
                Http2::clone(sender).try_send_request(request).await
            }
        }
    }

    /// Offers the connection to later requests. Call it only once the response is complete.
    pub(super) fn release(self) {
        if let Self::Http1(sender, pool) = self
            && let Some(pool) = pool.upgrade()
        {
            pool.keep_idle(sender);
        }
    }
}
