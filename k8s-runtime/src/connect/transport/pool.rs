//! The connections of one runtime, and the choice of one for each request.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::{Arc, Mutex, Weak};
use std::task::Poll;
use std::time::Duration;

use bytes::Bytes;
use http::{Request, Response, StatusCode};
use tokio::sync::watch;
use tokio::time::Instant;

use super::body::Arriving;
use super::dial::{Connection, Dialer, Http1, Http2};
use super::http2::Unanswered;
use super::tls::Rejection;
use super::{Body, ClientCertificate, lock, spawn};
use crate::connect::config::Cause;
use crate::error::{Error, ErrorKind};

/// Past this, or the server's limit if that is lower, requests get another connection. They would
/// otherwise queue behind watches that never end.
const MAX_STREAMS: usize = 100;
const MAX_IDLE_HTTP1: usize = 64;
/// Load balancers drop idle connections without a word, commonly after a minute.
const HTTP1_IDLE_TIMEOUT: Duration = Duration::from_secs(50);
/// How many connections may close under a request, before a byte of it is written.
const MAX_CLOSED_CONNECTIONS: usize = 3;

/// Boxed, or each future on its way would hold a copy.
type Outgoing = Box<Request<Body>>;
/// Resolves when a shared dial ends.
type DialOutcome = watch::Receiver<Option<Result<Rejection, Error>>>;

pub(super) struct Pool {
    dialer: Arc<Dialer>,
    certificate: Option<ClientCertificate>,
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
enum Lease {
    Http1(Http1, Weak<Pool>),
    Http2(Arc<Http2>),
}

enum Failure {
    /// An HTTP/1.1 connection had closed before a byte was written.
    Unsent(Outgoing),
    TurnedAway(Cause),
    Lost(Cause),
}

/// How a request gets its connection.
enum Checkout {
    Use(Arc<Http2>),
    Check(Http1),
    Wait(DialOutcome),
    DialAlone,
}

impl Pool {
    pub(super) fn new(dialer: Arc<Dialer>, certificate: Option<ClientCertificate>) -> Self {
        let state = State {
            expect_http2: dialer.can_offer_http2(),
            http2: Vec::new(),
            dialing: None,
            idle_http1: Vec::new(),
        };
        Self {
            dialer,
            certificate,
            state: Mutex::new(state),
        }
    }

    pub(super) fn certificate(&self) -> Option<&ClientCertificate> {
        self.certificate.as_ref()
    }

    pub(super) fn has_open_connection(&self) -> bool {
        let state = lock(&self.state);
        state.http2.iter().any(|link| !link.sender.is_closed())
            || state
                .idle_http1
                .iter()
                .any(|(link, _)| !link.sender.is_closed())
    }

    /// Gives no new request to the connections that are open. They close as their responses end.
    pub(super) fn retire_all(&self) {
        let mut state = lock(&self.state);
        state.http2.clear();
        state.idle_http1.clear();
        state.dialing = None;
    }

    pub(super) async fn send(
        self: Arc<Self>,
        mut request: Outgoing,
        needs_http1: bool,
    ) -> Result<Response<Body>, Error> {
        for _ in 0..MAX_CLOSED_CONNECTIONS {
            let mut lease = self.lease(needs_http1).await?;
            let url = matches!(lease, Lease::Http1(..))
                .then(|| self.dialer.address_for_http1(&mut request));
            let failure = match lease.send(request).await {
                Ok(response) if response.status() == StatusCode::SWITCHING_PROTOCOLS => {
                    return Ok(response.map(|_| Bytes::new().into()));
                }
                Ok(response) => {
                    self.dialer.check_forwarded(response.status())?;
                    return Ok(
                        response.map(|incoming| Body::arriving(incoming, || lease.release()))
                    );
                }
                Err(failure) => failure,
            };
            self.check(lease.rejection())?;
            request = match failure {
                Failure::Unsent(unsent) => unsent,
                Failure::TurnedAway(cause) => return Err(self.turned_away(cause)),
                Failure::Lost(cause) => return Err(lost(cause)),
            };
            *request.uri_mut() = url.unwrap_or_default();
        }
        Err(self.keeps_closing())
    }

    async fn lease(self: &Arc<Self>, needs_http1: bool) -> Result<Lease, Error> {
        let mut dials_that_left_nothing = 0;
        loop {
            match self.check_out(needs_http1) {
                Checkout::Use(link) => return Ok(Lease::Http2(link)),
                Checkout::Check(mut link) => {
                    if link.sender.ready().await.is_ok() {
                        return Ok(Lease::Http1(link, Arc::downgrade(self)));
                    }
                }
                Checkout::Wait(mut outcome) => {
                    let _ = outcome.changed().await;
                    let rejection = outcome.borrow().clone().transpose()?;
                    if !self.has_open_connection() {
                        self.check(&rejection.unwrap_or_default())?;
                        dials_that_left_nothing += 1;
                        if dials_that_left_nothing == MAX_CLOSED_CONNECTIONS {
                            return Err(self.keeps_closing());
                        }
                    }
                }
                Checkout::DialAlone => {
                    return Ok(
                        match Box::pin(self.dialer.dial(self.certificate(), !needs_http1)).await? {
                            Connection::Http1(link) => Lease::Http1(link, Arc::downgrade(self)),
                            Connection::Http2(link) => Lease::Http2(self.share(link)),
                        },
                    );
                }
            }
        }
    }

    fn check_out(self: &Arc<Self>, needs_http1: bool) -> Checkout {
        let mut state = lock(&self.state);
        if needs_http1 || !state.expect_http2 {
            state
                .idle_http1
                .retain(|(_, since)| since.elapsed() < HTTP1_IDLE_TIMEOUT);
            return state
                .idle_http1
                .pop()
                .map_or(Checkout::DialAlone, |(link, _)| Checkout::Check(link));
        }
        state.http2.retain(|link| !link.sender.is_closed());
        if let Some(link) = state
            .http2
            .iter()
            .find(|link| Arc::strong_count(link) <= MAX_STREAMS.min(link.sender.most_streams()))
        {
            return Checkout::Use(link.clone());
        }
        // The channel closes without a result if the dial's runtime shuts down.
        if let Some(outcome) = state
            .dialing
            .as_ref()
            .filter(|outcome| outcome.has_changed().is_ok())
        {
            return Checkout::Wait(outcome.clone());
        }
        let (report, outcome) = watch::channel(None);
        state.dialing = Some(outcome.clone());
        drop(state);
        self.dial_for_all(report);
        Checkout::Wait(outcome)
    }

    /// In a task, so that it does not depend on whichever request happened to come first.
    fn dial_for_all(self: &Arc<Self>, report: watch::Sender<Option<Result<Rejection, Error>>>) {
        let (dialer, certificate) = (self.dialer.clone(), self.certificate.clone());
        let pool = Arc::downgrade(self);
        spawn(Box::pin(async move {
            let mut dialing = pin!(dialer.dial(certificate.as_ref(), true));
            // The pool holds a receiver, so this is when the last client is dropped.
            let mut abandoned = pin!(report.closed());
            let dialed = poll_fn(|cx| match abandoned.as_mut().poll(cx) {
                Poll::Ready(()) => Poll::Ready(None),
                Poll::Pending => dialing.as_mut().poll(cx).map(Some),
            });
            if let (Some(result), Some(pool)) = (dialed.await, pool.upgrade()) {
                let result = result.map(|connection| pool.adopt(connection));
                lock(&pool.state).dialing = None;
                report.send_replace(Some(result));
            }
        }));
    }

    fn adopt(&self, connection: Connection) -> Rejection {
        match connection {
            Connection::Http2(link) => self.share(link).rejection.clone(),
            Connection::Http1(link) => {
                let rejection = link.rejection.clone();
                lock(&self.state).expect_http2 = false;
                self.keep_idle(link);
                rejection
            }
        }
    }

    fn share(&self, link: Http2) -> Arc<Http2> {
        let link = Arc::new(link);
        let mut state = lock(&self.state);
        state.expect_http2 = true;
        state.http2.push(link.clone());
        link
    }

    fn keep_idle(&self, link: Http1) {
        let mut state = lock(&self.state);
        if state.idle_http1.len() < MAX_IDLE_HTTP1 {
            state.idle_http1.push((link, Instant::now()));
        }
    }

    fn check(&self, rejection: &Rejection) -> Result<(), Error> {
        rejection.check().map_err(|cause| self.dialer.blame(cause))
    }

    fn turned_away(&self, cause: Cause) -> Error {
        let why = "the server turned the request away without processing it";
        (self.dialer).blame(Error::new(ErrorKind::Connect, why).with_source(cause))
    }

    fn keeps_closing(&self) -> Error {
        let why = "connections close before a request can be sent";
        self.dialer.blame(Error::new(ErrorKind::Connect, why))
    }
}

fn lost(cause: Cause) -> Error {
    let why = "the connection failed before the response came";
    (Error::new(ErrorKind::Network, why).with_source(cause)).after_sending()
}

impl Lease {
    async fn send(&mut self, request: Outgoing) -> Result<Response<Arriving>, Failure> {
        match self {
            Self::Http1(link, _) => match link.sender.try_send_request(*request).await {
                Ok(response) => Ok(response.map(Arriving::Http1)),
                Err(mut failure) => Err(match failure.take_message() {
                    Some(unsent) => Failure::Unsent(unsent.into()),
                    None => Failure::Lost(failure.into_error().into()),
                }),
            },
            Self::Http2(link) => match async { link.sender.send(*request)?.await }.await {
                Ok(response) => Ok(response.map(Arriving::Http2)),
                Err(Unanswered::TurnedAway(cause)) => Err(Failure::TurnedAway(cause.into())),
                Err(Unanswered::Lost(cause)) => Err(Failure::Lost(cause.into())),
            },
        }
    }

    fn rejection(&self) -> &Rejection {
        match self {
            Self::Http1(link, _) => &link.rejection,
            Self::Http2(link) => &link.rejection,
        }
    }

    /// Offers the connection to later requests. Call it only once the response is complete.
    fn release(self) {
        if let Self::Http1(link, pool) = self
            && let Some(pool) = pool.upgrade()
        {
            pool.keep_idle(link);
        }
    }
}
