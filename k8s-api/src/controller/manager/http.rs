//! The HTTP/1.1 server of the probes and the webhooks.

use super::misconfigured;
use crate::client::CallFuture;
use crate::deps::bytes::Bytes;
use crate::deps::http::header::{CONNECTION, CONTENT_TYPE};
use crate::deps::http::{HeaderValue, Request, Response, StatusCode};
use crate::{Error, ErrorKind};
use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use k8s_runtime::connect::lock;
use std::convert::Infallible;
use std::io;
use std::net::SocketAddr;
use std::pin::{Pin, pin};
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll};
use std::time::Duration;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};
use tracing::instrument::WithSubscriber;

/// For a TLS handshake, and for a request from its first byte to its last.
const LONGEST_READ: Duration = Duration::from_secs(5);
/// Longer than the 90 s for which an API server keeps a connection. Closing one that it is about to use fails a review.
const LONGEST_IDLE: Duration = Duration::from_secs(120);
/// At a stop, clients are told for this long to close, before the connections that they have not used are closed.
const DRAIN: Duration = Duration::from_secs(1);
/// And the requests that are under way get this long.
const LAST_ANSWERS: Duration = Duration::from_secs(10);
/// A longer body has to state its length and wait for a turn, which bounds the memory that strangers can take.
pub(crate) const USUAL_BODY: usize = 7 << 20;
static TURNS_FOR_LONG_BODIES: Semaphore = Semaphore::const_new(2);

pub(crate) struct Answer {
    pub status: StatusCode,
    pub content_type: &'static str,
    pub body: String,
}

pub(crate) fn plain(status: StatusCode, text: &str) -> Answer {
    Answer {
        status,
        content_type: "text/plain; charset=utf-8",
        body: format!("{text}\n"),
    }
}

pub(crate) trait Stream: AsyncRead + AsyncWrite + Send + Unpin {}

impl<S: AsyncRead + AsyncWrite + Send + Unpin> Stream for S {}

pub(crate) trait Site: Send + Sync + 'static {
    /// Adds TLS, if the site has it.
    fn open(&self, stream: TcpStream) -> CallFuture<io::Result<Box<dyn Stream>>> {
        Box::pin(async { Ok(Box::new(stream) as _) })
    }

    /// The most bytes in the body of a request for `path`.
    fn limit(&self, _path: &str) -> usize {
        0
    }

    fn answer(self: Arc<Self>, request: Request<Bytes>) -> CallFuture<Answer>;
}

pub(crate) fn parse_address(address: &str) -> Result<SocketAddr, Error> {
    let advice = || {
        format!(
            "cannot listen at {address:?}: write an IP address and a port, such as 0.0.0.0:8081"
        )
    };
    address.parse().map_err(|_| misconfigured(advice()))
}

pub(crate) async fn bind(address: SocketAddr) -> Result<TcpListener, Error> {
    let failed =
        |cause| Error::new(ErrorKind::Io, format!("cannot listen at {address}")).with_source(cause);
    TcpListener::bind(address).await.map_err(failed)
}

/// Serves until `stop` closes, and then ends the connections in order. Dropping it ends them at once.
pub(crate) async fn serve(
    listener: TcpListener,
    site: Arc<dyn Site>,
    mut stop: watch::Receiver<()>,
) {
    let (mut connections, told_to_stop) = (JoinSet::new(), stop.clone());
    let (close, closing) = watch::channel(());
    let mut drained = pin!(async {
        let _ = stop.changed().await;
        sleep(DRAIN).await;
    });
    loop {
        tokio::select! {
            () = &mut drained => break,
            Some(_) = connections.join_next() => {}
            accepted = listener.accept() => match accepted {
                Ok((stream, _)) => {
                    let connection = connection(stream, site.clone(), told_to_stop.clone(), closing.clone());
                    connections.spawn(connection.with_current_subscriber());
                }
                // As when the process has no file descriptor to spare.
                Err(error) => {
                    tracing::warn!(target: "k8s_api", %error, "cannot accept a connection");
                    sleep(Duration::from_millis(250)).await;
                }
            },
        }
    }
    drop((listener, close));
    let _ = timeout(LAST_ANSWERS, async {
        while connections.join_next().await.is_some() {}
    })
    .await;
}

#[derive(Clone, Copy)]
enum Phase {
    Idle(Instant),
    Reading(Instant),
    Answering,
}

type SharedPhase = Arc<Mutex<Phase>>;

async fn connection(
    stream: TcpStream,
    site: Arc<dyn Site>,
    stop: watch::Receiver<()>,
    mut closing: watch::Receiver<()>,
) {
    let _ = stream.set_nodelay(true);
    let Ok(Ok(stream)) = timeout(LONGEST_READ, site.open(stream)).await else {
        return;
    };
    let phase = Arc::new(Mutex::new(Phase::Idle(Instant::now())));
    let service = service_fn(|request| respond(request, site.clone(), phase.clone(), stop.clone()));
    let stream = TokioIo::new(Timed {
        stream,
        phase: phase.clone(),
    });
    let mut exchange = pin!(http1::Builder::new().serve_connection(stream, service));
    let mut overdue = pin!(overdue(&phase));
    tokio::select! {
        _ = exchange.as_mut() => return,
        () = overdue.as_mut() => return,
        _ = closing.changed() => exchange.as_mut().graceful_shutdown(),
    }
    tokio::select! {
        _ = exchange => {}
        () = overdue => {}
    }
}

async fn overdue(phase: &SharedPhase) {
    loop {
        sleep(Duration::from_secs(1)).await;
        match *lock(phase) {
            Phase::Idle(since) if since.elapsed() >= LONGEST_IDLE => return,
            Phase::Reading(since) if since.elapsed() >= LONGEST_READ => return,
            _ => {}
        }
    }
}

async fn respond(
    request: Request<Incoming>,
    site: Arc<dyn Site>,
    phase: SharedPhase,
    stop: watch::Receiver<()>,
) -> Result<Response<Full<Bytes>>, Infallible> {
    let (head, body) = request.into_parts();
    let stated = usize::try_from(body.size_hint().lower()).unwrap_or(usize::MAX);
    let limit = site.limit(head.uri.path()).min(stated.max(USUAL_BODY));
    let _turn = match limit > USUAL_BODY {
        true => Some(TURNS_FOR_LONG_BODIES.acquire().await),
        false => None,
    };
    let body = read(body, limit).await;
    let is_read = body.is_ok();
    *lock(&phase) = Phase::Answering;
    let answer = match body {
        Ok(body) => site.answer(Request::from_parts(head, body)).await,
        Err(refusal) => refusal,
    };
    *lock(&phase) = Phase::Idle(Instant::now());
    let mut response = Response::new(Full::from(answer.body));
    *response.status_mut() = answer.status;
    let headers = response.headers_mut();
    headers.insert(CONTENT_TYPE, HeaderValue::from_static(answer.content_type));
    if !is_read || stop.has_changed().is_err() {
        headers.insert(CONNECTION, HeaderValue::from_static("close"));
    }
    Ok(response)
}

async fn read(body: Incoming, limit: usize) -> Result<Bytes, Answer> {
    let too_large = || {
        plain(
            StatusCode::PAYLOAD_TOO_LARGE,
            &format!("the body is over {limit} bytes"),
        )
    };
    if body.size_hint().lower() > limit as u64 {
        return Err(too_large());
    }
    match Limited::new(body, limit).collect().await {
        Ok(body) => Ok(body.to_bytes()),
        Err(cause) if cause.is::<LengthLimitError>() => Err(too_large()),
        Err(_) => Err(plain(StatusCode::BAD_REQUEST, "the body is cut short")),
    }
}

/// Notes when a request begins. hyper's own limit cannot tell a slow client from an idle one.
struct Timed {
    stream: Box<dyn Stream>,
    phase: SharedPhase,
}

impl AsyncRead for Timed {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let read = Pin::new(&mut self.stream).poll_read(context, buffer);
        if read.is_ready()
            && let phase @ Phase::Idle(_) = &mut *lock(&self.phase)
        {
            *phase = Phase::Reading(Instant::now());
        }
        read
    }
}

impl AsyncWrite for Timed {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
