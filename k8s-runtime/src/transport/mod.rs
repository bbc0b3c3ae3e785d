//! Carries requests to the API server, over HTTP/2 where it can.

mod body;
mod dial;
mod pool;
#[cfg(test)]
mod tests;
pub(crate) mod tls;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bytes::Bytes;
use http::header::{AUTHORIZATION, UPGRADE};
use http::{Request, Response, StatusCode};
use http_body_util::Full;
use tokio::runtime;

pub use self::body::Body;
use self::dial::Dialer;
use self::pool::Pool;
use crate::auth::BearerToken;
use crate::config::{Config, Server};
use crate::error::{Error, ErrorKind};

/// Sends each request once. Retries, redirects and deadlines belong to the caller.
pub(crate) struct Transport {
    server: Server,
    token: Option<BearerToken>,
    dialer: Arc<Dialer>,
    /// A connection is driven by the runtime that opened it, and stalls or dies with it. Sharing
    /// one between runtimes would let the end of one test break the requests of another.
    pools: Mutex<HashMap<runtime::Id, Arc<Pool>>>,
}

impl Transport {
    /// Reads and checks the certificates and the token. Sends nothing, and needs no runtime.
    pub(crate) fn new(config: &Config) -> Result<Self, Error> {
        Ok(Self {
            server: config.server.clone(),
            token: config.token.as_ref().map(BearerToken::new).transpose()?,
            dialer: Arc::new(Dialer::new(config)?),
            pools: Mutex::default(),
        })
    }

    /// Sends a request whose URI is a path and a query, and waits for the head of the response.
    pub(crate) async fn send(&self, request: Request<Bytes>) -> Result<Response<Body>, Error> {
        let mut request = request.map(Full::new);
        *request.uri_mut() = self.server.join(request.uri()).map_err(|error| {
            Error::new(ErrorKind::Config, "the request's URL is invalid").with_source(error)
        })?;
        if let Some(token) = &self.token {
            request
                .headers_mut()
                .entry(AUTHORIZATION)
                .or_insert_with(|| token.header());
        }
        let needs_http1 = request.headers().contains_key(UPGRADE);
        let response = self.pool()?.send(request, needs_http1).await?;
        if let Some(token) = &self.token
            && response.status() == StatusCode::UNAUTHORIZED
        {
            token.refused();
        }
        Ok(response)
    }

    fn pool(&self) -> Result<Arc<Pool>, Error> {
        let runtime = runtime::Handle::try_current()
            .map_err(|_| {
                Error::new(
                    ErrorKind::Config,
                    "requests must be awaited inside a tokio runtime",
                )
            })?
            .id();
        let mut pools = lock(&self.pools);
        if let Some(pool) = pools.get(&runtime) {
            return Ok(pool.clone());
        }
        // Forget the pools of runtimes that have shut down.
        pools.retain(|_, pool| Arc::strong_count(pool) > 1 || pool.has_open_connection());
        let pool = Arc::new(Pool::new(self.dialer.clone()));
        pools.insert(runtime, pool.clone());
        Ok(pool)
    }
}

/// No update under these locks can be left half done, so poisoning means nothing here.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
