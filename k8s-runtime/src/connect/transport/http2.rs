//! Speaks HTTP/2 over a stream that is open.
//!
//! This is h2 without hyper, which passes each request through two more tasks and writes its head and body apart.

use std::future::poll_fn;
use std::mem::take;
use std::pin::{Pin, pin};
use std::sync::{Arc, Weak};
use std::task::{Context, Poll, Waker, ready};
use std::time::Duration;

use bytes::Bytes;
use h2::client::{Builder, Connection, SendRequest};
use h2::{Ping, Reason, RecvStream, SendStream};
use http::header::{CONNECTION, CONTENT_LENGTH, TE};
use http::{HeaderMap, HeaderName, Method, Request, Response};
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep};

use super::activity::Activity;
use super::outbox::Outbox;
use super::{Body, LARGEST_HEAD, Stream, late_wake, spawn};
use crate::error::{Error, ErrorKind};

const STREAM_WINDOW: u32 = 4 << 20;
/// Larger than the windows of all its streams together, so that responses which nobody is reading
/// cannot hold up the others.
const CONNECTION_WINDOW: u32 = 1 << 30;
const MAX_FRAME_SIZE: u32 = 64 << 10;
/// h2 takes only as many header frames as this limit needs at `MAX_FRAME_SIZE`, and then closes the
/// connection. Go's servers send frames of 16 KiB, so the limit is scaled for `LARGEST_HEAD` to fit in those.
const MAX_HEADER_LIST_SIZE: u32 = LARGEST_HEAD as u32 * (MAX_FRAME_SIZE >> 14);

pub(super) struct Sender {
    requests: SendRequest<Bytes>,
    /// Ends with the task, even if h2 has panicked and cannot be asked.
    driver: Weak<()>,
    activity: Activity,
}

/// Why a request got no response.
pub(super) enum Unanswered {
    /// The server has not processed it.
    TurnedAway(h2::Error),
    Lost(h2::Error),
}

impl Sender {
    /// A task of the current runtime drives the connection from then on.
    pub(super) async fn start(
        stream: Stream,
        activity: Activity,
        dead_connection_timeout: Duration,
    ) -> Result<Self, Error> {
        let outbox = Outbox::new(stream);
        let handshake = Builder::new()
            .initial_window_size(STREAM_WINDOW)
            .initial_connection_window_size(CONNECTION_WINDOW)
            .max_frame_size(MAX_FRAME_SIZE)
            .max_header_list_size(MAX_HEADER_LIST_SIZE)
            .initial_max_send_streams(0)
            .enable_push(false)
            // The late answer to a call that was given up counts as such an error, and is no fault of the connection.
            .max_local_error_reset_streams(None)
            .handshake(outbox.clone());
        let (requests, connection) = handshake.await.map_err(|cause| {
            Error::new(ErrorKind::Connect, "HTTP did not start").with_source(cause)
        })?;
        let (unsettled, settled) = oneshot::channel();
        let (patience, alive) = (dead_connection_timeout / 2, Arc::new(()));
        let driver = Arc::downgrade(&alive);
        let driving = drive(connection, outbox, activity.clone(), patience, unsettled);
        spawn(Box::pin(async move {
            driving.await;
            drop(alive);
        }));
        // Until the server has sent its settings, nobody knows how many requests fit. If it hangs up, the pool says why.
        let _ = settled.await;
        Ok(Self {
            requests,
            driver,
            activity,
        })
    }

    pub(super) fn is_closed(&self) -> bool {
        let nobody = &mut Context::from_waker(Waker::noop());
        self.driver.strong_count() == 0
            || matches!(
                self.requests.clone().poll_ready(nobody),
                Poll::Ready(Err(_))
            )
    }

    /// The server's setting, which it may change.
    pub(super) fn most_streams(&self) -> usize {
        self.requests.current_max_send_streams()
    }

    /// The request is on its way when this returns.
    pub(super) fn send(
        &self,
        request: Request<Body>,
    ) -> Result<impl Future<Output = Result<Response<RecvStream>, Unanswered>> + use<>, Unanswered>
    {
        self.activity.note_request();
        let (mut head, body) = request.into_parts();
        remove_connection_headers(&mut head.headers);
        let whole = body.as_bytes().cloned();
        let expects_body = matches!(head.method, Method::POST | Method::PUT | Method::PATCH);
        if let Some(whole) = whole.as_ref().filter(|it| expects_body || !it.is_empty()) {
            (head.headers.entry(CONTENT_LENGTH)).or_insert_with(|| whole.len().into());
        }
        let is_empty = whole.as_ref().is_some_and(Bytes::is_empty);
        let opened = (self.requests.clone()).send_request(Request::from_parts(head, ()), is_empty);
        let (mut response, mut stream) = opened.map_err(Unanswered::TurnedAway)?;
        let mut answered = None;
        match whole {
            Some(_) if is_empty => drop(stream),
            // Whatever fails this fails the response too.
            Some(whole) => drop((stream.send_data(whole, true), stream)),
            None => {
                let (sender, receiver) = oneshot::channel();
                answered = Some(sender);
                spawn(Box::pin(upload(body, stream, receiver)));
            }
        }
        Ok(async {
            let response =
                poll_fn(move |cx| late_wake::poll(cx, |cx| Pin::new(&mut response).poll(cx)));
            let response = response.await.map_err(Unanswered::of_open_stream)?;
            let _ = answered.map(|answered| answered.send(()));
            Ok(response)
        })
    }
}

impl Unanswered {
    /// The server may refuse a stream, or go away at an earlier one. Streams that a GOAWAY covers fail with an I/O error instead.
    fn of_open_stream(cause: h2::Error) -> Self {
        let is_refused = cause.reason() == Some(Reason::REFUSED_STREAM);
        match cause.is_remote() && (cause.is_go_away() || is_refused) {
            true => Self::TurnedAway(cause),
            false => Self::Lost(cause),
        }
    }
}

/// Pings after a silence of `patience`, and gives up after another. Drops `unsettled` once the server takes requests.
async fn drive(
    mut connection: Connection<Outbox, Bytes>,
    outbox: Outbox,
    activity: Activity,
    patience: Duration,
    unsettled: oneshot::Sender<()>,
) {
    let (mut pings, mut unsettled) = (connection.ping_pong(), Some(unsettled));
    let (mut timer, mut pinged_after) = (pin!(sleep(patience)), None);
    let mut too_few_requests = 0..0;
    poll_fn(|cx| {
        // Only some of the tasks that were answered together have asked again. If the others are about to, one write takes all.
        if take(&mut too_few_requests).contains(&activity.requests()) {
            cx.waker().wake_by_ref();
            return Poll::Pending;
        }
        loop {
            let requests = activity.requests();
            let (turn, woken) = late_wake::after(|| Pin::new(&mut connection).poll(cx));
            // A failure reaches the requests that are using the connection.
            if turn.is_ready() || activity.is_dead() {
                return Poll::Ready(());
            }
            too_few_requests = requests + 1..requests + woken;
            outbox.send(cx);
            unsettled.take_if(|_| connection.max_concurrent_send_streams() > 0);
            ready!(timer.as_mut().poll(cx));
            let (last_read, now) = (activity.last_read(), Instant::now());
            if now < last_read + patience {
                timer.as_mut().reset(last_read + patience);
            } else if pinged_after.replace(last_read) == Some(last_read) {
                activity.declare_dead();
            } else if let Some(pings) = &mut pings {
                // The next ping can be sent only when the last one's answer has been taken.
                let _ = (pings.poll_pong(cx), pings.send_ping(Ping::opaque()));
                timer.as_mut().reset(now + patience);
            }
        }
    })
    .await;
}

/// Sends `body` as fast as the server takes it. It stops if the caller leaves before the request is `answered`.
async fn upload(mut body: Body, mut stream: SendStream<Bytes>, answered: oneshot::Receiver<()>) {
    let (mut answered, mut unsent) = (Some(answered), None);
    let sent = poll_fn(|cx| {
        if let Some(Poll::Ready(outcome)) = answered.as_mut().map(|it| Pin::new(it).poll(cx)) {
            answered = None;
            outcome.map_err(|_| Reason::CANCEL)?;
        }
        let broken = |_| Reason::INTERNAL_ERROR;
        while stream.poll_reset(cx).is_pending() {
            if unsent.is_none() {
                unsent = match ready!(body.poll_chunk(cx)) {
                    Some(chunk) => Some(chunk.map_err(|_| Reason::INTERNAL_ERROR)?),
                    None => {
                        return Poll::Ready(stream.send_data(Bytes::new(), true).map_err(broken));
                    }
                };
                // Only now, or a body that is silent would keep a share of the connection's window.
                stream.reserve_capacity(1);
            }
            while stream.capacity() == 0 {
                (ready!(stream.poll_capacity(cx)).ok_or(Reason::CANCEL)?).map_err(broken)?;
            }
            (stream.send_data(unsent.take().unwrap_or_default(), false)).map_err(broken)?;
        }
        Poll::Ready(Ok(()))
    });
    if let Err(reason) = sent.await {
        stream.send_reset(reason);
    }
}

/// HTTP/2 forbids them, and a raw or proxied request may have them.
fn remove_connection_headers(headers: &mut HeaderMap) {
    let is_forbidden = |name: &HeaderName| {
        matches!(
            name.as_str(),
            "connection" | "keep-alive" | "proxy-connection" | "transfer-encoding" | "upgrade"
        )
    };
    let mut names = Vec::new();
    for (name, value) in headers.iter() {
        if is_forbidden(name) || (name == TE && value != "trailers") {
            names.push(name.to_string());
        }
        if name == CONNECTION {
            let listed = value.to_str().unwrap_or_default().split(',');
            names.extend(listed.map(|name| name.trim().to_owned()));
        }
    }
    names.iter().for_each(|name| drop(headers.remove(name)));
}
