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

use super::tls::Rejection;
use super::{Body, Stream, lock};
use crate::error::{Error, ErrorKind};

const STREAM_WINDOW: u32 = 4 << 20;
/// Larger than the windows of all its streams together, so that responses which nobody is reading
/// cannot hold up the others.
const CONNECTION_WINDOW: u32 = 1 << 30;
const MAX_FRAME_SIZE: u32 = 1 << 20;

type Task = Pin<Box<dyn Future<Output = ()> + Send>>;
pub(super) type Http1 = Link<http1::SendRequest<Body>>;
pub(super) type Http2 = Link<http2::SendRequest<Body>>;

pub(super) enum Connection {
    Http1(Http1),
    Http2(Http2),
}

pub(super) struct Link<S> {
    pub(super) sender: S,
    pub(super) rejection: Rejection,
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
        .handshake(TokioIo::new(stream))
        .await
        .map_err(cannot_start)?;
    // A failure of a driver reaches the requests that are using its connection.
    spawn(Box::pin(async { drop(driver.with_upgrades().await) }));
    Ok(sender)
}

pub(super) async fn start_http2(
    stream: Stream,
    dead_connection_timeout: Duration,
) -> Result<http2::SendRequest<Body>, Error> {
    let executor = HoldingBack(Arc::new(Mutex::new(Some(Vec::new()))));
    let (sender, driver) = http2::Builder::new(executor.clone())
        .timer(TokioTimer::new())
        .initial_stream_window_size(STREAM_WINDOW)
        .initial_connection_window_size(CONNECTION_WINDOW)
        .max_frame_size(MAX_FRAME_SIZE)
        .keep_alive_interval(dead_connection_timeout / 2)
        .keep_alive_timeout(dead_connection_timeout / 2)
        .keep_alive_while_idle(true)
        .handshake(TokioIo::new(stream))
        .await
        .map_err(cannot_start)?;
    // hyper opens streams in one future and reads frames in another. On two threads, a GOAWAY could
    // land just after a stream opened, and fail it although the server may process it. In one task
    // it cannot, which `was_turned_away` relies on.
    let mut parts: Vec<Task> = vec![Box::pin(async { drop(driver.await) })];
    parts.extend(lock(&executor.0).take().unwrap_or_default());
    spawn(Box::pin(poll_fn(move |cx| {
        parts.retain_mut(|part| part.as_mut().poll(cx).is_pending());
        if parts.is_empty() {
            Poll::Ready(())
        } else {
            Poll::Pending
        }
    })));
    Ok(sender)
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
