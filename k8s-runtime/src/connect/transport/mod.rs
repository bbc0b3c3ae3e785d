//! Carries requests to the API server, over HTTP/2 where it can.

mod activity;
mod batching;
mod body;
mod dial;
mod http1;
mod http2;
mod late_wake;
mod outbox;
mod pool;
mod socks;
#[cfg(test)]
mod tests;
pub(crate) mod tls;
mod tunnel;

use std::collections::HashMap;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use http::header::UPGRADE;
use http::{Request, Response};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::runtime;
use tokio::time::Instant;

pub use self::body::Body;
use self::dial::Dialer;
use self::pool::Pool;
pub(crate) use self::tls::ClientCertificate;
use crate::connect::config::{Connection, Server};
use crate::error::{Error, ErrorKind};

/// The most that Go's servers read of a request's head. They answer more by closing the connection.
const LARGEST_HEAD: usize = 1 << 20;

/// Marks a request that cannot wait for pings to find a dead connection. If it is given up unanswered
/// after this long, later requests go over new connections.
#[derive(Clone, Copy)]
pub(crate) struct Urgent(pub Duration);

/// Boxed, so that hyper and rustls are compiled once, whatever lies beneath them.
type Stream = Box<dyn Io>;

trait Io: AsyncRead + AsyncWrite + Send + Unpin {}

impl<T: AsyncRead + AsyncWrite + Send + Unpin> Io for T {}

/// Sends each request once. Retries, redirects and deadlines belong to the caller.
pub(crate) struct Transport {
    server: Server,
    dialer: Arc<Dialer>,
    /// A connection is driven by the runtime that opened it, and stalls or dies with it. Sharing
    /// one between runtimes would let the end of one test break the requests of another.
    pools: Mutex<HashMap<runtime::Id, Arc<Pool>>>,
}

impl Transport {
    /// Reads and checks the trusted certificates. Sends nothing, and needs no runtime.
    pub(crate) fn new(connection: &Connection) -> Result<Self, Error> {
        Ok(Self {
            server: connection.server.clone(),
            dialer: Arc::new(Dialer::new(connection)?),
            pools: Mutex::default(),
        })
    }

    /// Sends a request whose URI is a path and a query, and waits for the head of the response.
    ///
    /// It goes over a connection that presented `certificate`.
    pub(crate) async fn send(
        &self,
        mut request: Box<Request<Body>>,
        certificate: Option<&ClientCertificate>,
    ) -> Result<Response<Body>, Error> {
        *request.uri_mut() = self.server.join(request.uri()).map_err(|error| {
            Error::new(ErrorKind::Config, "the request's URL is invalid").with_source(error)
        })?;
        check_size(&request)?;
        let needs_http1 = request.headers().contains_key(UPGRADE);
        let pool = self.pool(certificate)?;
        let limit = request.extensions().get::<Urgent>();
        let mut guard =
            RetireIfUnanswered(limit.map(|urgent| (pool.clone(), Instant::now(), urgent.0)));
        let outcome = pool.send(request, needs_http1).await;
        guard.0 = None;
        outcome
    }

    fn pool(&self, certificate: Option<&ClientCertificate>) -> Result<Arc<Pool>, Error> {
        let runtime = runtime::Handle::try_current()
            .map_err(|_| {
                Error::new(
                    ErrorKind::Config,
                    "requests must be awaited inside a tokio runtime",
                )
            })?
            .id();
        let mut pools = lock(&self.pools);
        if let Some(pool) = pools.get(&runtime)
            && pool.certificate() == certificate
        {
            return Ok(pool.clone());
        }
        // Forget the pools of runtimes that have shut down.
        pools.retain(|_, pool| Arc::strong_count(pool) > 1 || pool.has_open_connection());
        // The pool of an earlier certificate is dropped. Its connections close as their responses end.
        let pool = Arc::new(Pool::new(self.dialer.clone(), certificate.cloned()));
        pools.insert(runtime, pool.clone());
        Ok(pool)
    }
}

/// Retires the connections of a pool if an [`Urgent`] request is dropped after waiting for its limit.
struct RetireIfUnanswered(Option<(Arc<Pool>, Instant, Duration)>);

impl Drop for RetireIfUnanswered {
    fn drop(&mut self) {
        if let Some((pool, sent, limit)) = &self.0
            && sent.elapsed() >= *limit
        {
            pool.retire_all();
        }
    }
}

/// Takes a box, so that tokio's task machinery is compiled once.
fn spawn(task: Pin<Box<dyn Future<Output = ()> + Send>>) {
    tokio::spawn(task);
}

/// Counted as HTTP/2 does, which has four more fields for the method and the URL.
fn check_size(request: &Request<Body>) -> Result<(), Error> {
    const OVERHEAD: usize = 32;
    let target = request
        .uri()
        .path_and_query()
        .map_or(0, |target| target.as_str().len());
    let fields = (request.headers().iter())
        .map(|(name, value)| name.as_str().len() + value.len() + OVERHEAD);
    if target + 512 + fields.sum::<usize>() <= LARGEST_HEAD {
        return Ok(());
    }
    let message = format!("its headers are over the {LARGEST_HEAD} bytes that a server reads");
    Err(Error::new(ErrorKind::InvalidRequest, message))
}

/// No update under these locks can be left half done, so poisoning means nothing here.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
