//! Speaks HTTP over a stream that is open, in a task of the current runtime.

use std::error::Error as _;
use std::future::poll_fn;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::Poll;
use std::time::Duration;

use hyper::client::conn::{http1, http2};
use hyper::rt::Executor;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::sync::watch;

use super::batching::RequestCount;
use super::tls::Rejection;
use super::{Body, LARGEST_HEAD, Stream, lock};
use crate::error::{Error, ErrorKind};

const STREAM_WINDOW: u32 = 4 << 20;
/// Larger than the windows of all its streams together, so that responses which nobody is reading
/// cannot hold up the others.
const CONNECTION_WINDOW: u32 = 1 << 30;
const MAX_FRAME_SIZE: u32 = 64 << 10;
/// h2 takes only as many header frames as this limit needs at `MAX_FRAME_SIZE`, and then closes the
/// connection. Go's servers send frames of 16 KiB, so the limit is scaled for `LARGEST_HEAD` to fit in those.
const MAX_HEADER_LIST_SIZE: u32 = LARGEST_HEAD as u32 * (MAX_FRAME_SIZE >> 14);
/// A server sends a header for each warning, and there may be one for each field of an object.
const MOST_HEADERS: usize = 2048;

type Task = Pin<Box<dyn Future<Output = ()> + Send>>;
pub(super) type Http1 = Link<http1::SendRequest<Body>>;
pub(super) type Http2 = Link<Http2Sender>;

pub(super) enum Connection {
    Http1(Http1),
    Http2(Http2),
}

pub(super) struct Link<S> {
    pub(super) sender: S,
    pub(super) rejection: Rejection,
}

pub(super) struct Http2Sender {
    pub(super) requests: http2::SendRequest<Body>,
    pub(super) request_count: RequestCount,
    /// The server's setting, which it may change.
    pub(super) most_streams: watch::Receiver<usize>,
}

impl Http2Sender {
    pub(super) fn is_closed(&self) -> bool {
        self.requests.is_closed()
    }
}

/// Takes a box, so that tokio's task machinery is compiled once.
pub(super) fn spawn(task: Task) {
    tokio::spawn(task);
}

pub(super) async fn start_http1(
    stream: Stream,
    title_case_headers: bool,
) -> Result<http1::SendRequest<Body>, Error> {
    let (sender, driver) = http1::Builder::new()
        .title_case_headers(title_case_headers)
        .max_headers(MOST_HEADERS)
        .max_buf_size(LARGEST_HEAD)
        .handshake(TokioIo::new(stream))
        .await
        .map_err(cannot_start)?;
    // A failure of a driver reaches the requests that are using its connection.
    spawn(Box::pin(async { drop(driver.with_upgrades().await) }));
    Ok(sender)
}

pub(super) async fn start_http2(
    stream: Stream,
    request_count: RequestCount,
    dead_connection_timeout: Duration,
) -> Result<Http2Sender, Error> {
    let executor = HoldingBack(Arc::new(Mutex::new(Some(Vec::new()))));
    let (requests, driver) = http2::Builder::new(executor.clone())
        .timer(TokioTimer::new())
        .initial_stream_window_size(STREAM_WINDOW)
        .initial_connection_window_size(CONNECTION_WINDOW)
        .max_frame_size(MAX_FRAME_SIZE)
        .max_header_list_size(MAX_HEADER_LIST_SIZE)
        .initial_max_send_streams(0)
        // The late answer to a call that was given up counts as such an error, and is no fault of the connection.
        .max_local_error_reset_streams(None)
        .keep_alive_interval(dead_connection_timeout / 2)
        .keep_alive_timeout(dead_connection_timeout / 2)
        .keep_alive_while_idle(true)
        .handshake(TokioIo::new(stream))
        .await
        .map_err(cannot_start)?;
    // hyper opens streams in one future and reads frames in another. On two threads, a GOAWAY could
    // land just after a stream opened, and fail it although the server may process it. In one task
    // it cannot, which `was_turned_away` relies on.
    let mut parts = lock(&executor.0).take().unwrap_or_default();
    let (setting, mut most_streams) = watch::channel(0);
    let mut opener = Some((driver, setting));
    spawn(Box::pin(poll_fn(move |cx| {
        opener.take_if(|(driver, _)| Pin::new(driver).poll(cx).is_ready());
        parts.retain_mut(|part| part.as_mut().poll(cx).is_pending());
        if let Some((driver, setting)) = &opener {
            let most = driver.current_max_send_streams();
            setting.send_if_modified(|known| std::mem::replace(known, most) != most);
        }
        if parts.is_empty() && opener.is_none() {
            Poll::Ready(())
        } else {
            Poll::Pending
        }
    })));
    // Until the server has sent its settings, nobody knows how many requests fit. If it hangs up, the pool says why.
    drop(most_streams.wait_for(|most| *most > 0).await);
    Ok(Http2Sender {
        requests,
        request_count,
        most_streams,
    })
}

/// Collects futures until its list is taken, and spawns those that come later.
#[derive(Clone)]
struct HoldingBack(Arc<Mutex<Option<Vec<Task>>>>);

impl<F: Future<Output = ()> + Send + 'static> Executor<F> for HoldingBack {
    fn execute(&self, future: F) {
        let task = Box::pin(future);
        if let Some(held) = &mut *lock(&self.0) {
            return held.push(task);
        }
        spawn(task);
    }
}

/// Whether the server said that it did not process the request: it refused the stream, or went
/// away at an earlier one. Streams that a GOAWAY covers fail with an I/O error instead.
pub(super) fn was_turned_away(failure: &hyper::Error) -> bool {
    let cause = failure
        .source()
        .and_then(|cause| cause.downcast_ref::<h2::Error>());
    cause.is_some_and(|cause| {
        cause.is_remote()
            && (cause.is_go_away() || cause.reason() == Some(h2::Reason::REFUSED_STREAM))
    })
}

fn cannot_start(cause: hyper::Error) -> Error {
    Error::new(ErrorKind::Connect, "HTTP did not start").with_source(cause)
}
