//! The calls that read discovery, and the cache behind them.

use super::{Discovery, documents};
use crate::client::{CallFuture, Client, HasRequest, Pending};
use crate::error::{Error, ErrorKind};
use crate::object::ApiResource;
use http::Method;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use tokio::time::timeout;

const GROUP_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(crate) struct Cache {
    /// With the number of the reading that gave it.
    latest: Mutex<Option<(u64, Discovery)>>,
    readings_begun: AtomicU64,
    turn: tokio::sync::Mutex<()>,
}

impl Cache {
    /// What is cached, if it is from a reading after that number.
    #[inline]
    fn after(&self, reading: u64) -> Option<Discovery> {
        let latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let (number, discovery) = latest.as_ref()?;
        (*number > reading).then(|| discovery.clone())
    }
}

impl Client {
    /// The resources that the server has now.
    #[inline]
    pub fn discover(&self) -> DiscoverCall {
        DiscoverCall {
            call: Pending {
                client: self.clone(),
                request: self.new_request(Method::GET),
            },
            must_refresh: true,
            group_timeout: GROUP_TIMEOUT,
        }
    }

    /// The resource that `kubectl get NAME` would read. See [`Discovery::resolve`].
    #[inline]
    pub fn resolve(&self, name: &str) -> ResolveCall {
        ResolveCall {
            call: self.discover(),
            wanted: Wanted::Name(name.to_owned()),
        }
    }

    /// The resource of the objects that have this `apiVersion` and `kind`.
    #[inline]
    pub fn resolve_kind(&self, api_version: &str, kind: &str) -> ResolveCall {
        ResolveCall {
            call: self.discover(),
            wanted: Wanted::Kind(api_version.to_owned(), kind.to_owned()),
        }
    }
}

/// Asks the server for its resources, and keeps them for [`Client::resolve`].
///
/// It fails only if the list of groups cannot be read.
#[must_use = "a call does nothing until it is awaited"]
pub struct DiscoverCall {
    /// The settings of each request, without a path.
    call: Pending,
    must_refresh: bool,
    group_timeout: Duration,
}
builder!(DiscoverCall {
    must_refresh,
    group_timeout
});

impl DiscoverCall {
    /// With `false`, what this client or a clone has read before will do.
    #[inline]
    pub fn refresh(mut self, refresh: bool) -> Self {
        self.must_refresh = refresh;
        self
    }

    /// Limits the wait for each group version, where a server has to be asked for each. The default is 5 s.
    #[inline]
    pub fn group_timeout(mut self, timeout: Duration) -> Self {
        self.group_timeout = timeout;
        self
    }
}

impl IntoFuture for DiscoverCall {
    type Output = Result<Discovery, Error>;
    type IntoFuture = CallFuture<Self::Output>;

    #[inline]
    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move {
            let cache = self.call.client.discovery_cache();
            // A reading that began before this call may have missed what the caller has just made.
            let too_old = match self.must_refresh {
                true => cache.readings_begun.load(Ordering::SeqCst),
                false => 0,
            };
            if let Some(discovery) = cache.after(too_old) {
                return Ok(discovery);
            }
            let limit = self.call.request.timeout.unwrap_or(Duration::MAX);
            let _turn = timeout(limit, cache.turn.lock()).await.map_err(|_| {
                let message = format!("discovery: no answer within {limit:?} to an earlier call");
                Error::new(ErrorKind::Timeout, message)
            })?;
            if let Some(discovery) = cache.after(too_old) {
                return Ok(discovery);
            }
            let number = cache.readings_begun.fetch_add(1, Ordering::SeqCst) + 1;
            let found = documents::read(&self.call, self.group_timeout).await?;
            let discovery = Discovery(Arc::new(found));
            *cache.latest.lock().unwrap_or_else(PoisonError::into_inner) =
                Some((number, discovery.clone()));
            Ok(discovery)
        })
    }
}

/// Finds one resource. If the client's cache lacks it, the server is asked again, once.
#[must_use = "a call does nothing until it is awaited"]
pub struct ResolveCall {
    call: DiscoverCall,
    wanted: Wanted,
}
builder!(ResolveCall { wanted });

#[derive(Clone)]
enum Wanted {
    Name(String),
    Kind(String, String),
}

impl IntoFuture for ResolveCall {
    type Output = Result<ApiResource, Error>;
    type IntoFuture = CallFuture<Self::Output>;

    #[inline]
    fn into_future(self) -> Self::IntoFuture {
        let Self { call, wanted } = self;
        let find = move |discovery: Discovery| match &wanted {
            Wanted::Name(name) => discovery.resolve(name).cloned(),
            Wanted::Kind(api_version, kind) => discovery.resolve_kind(api_version, kind).cloned(),
        };
        Box::pin(async move {
            let cached = call.__pending().client.discovery_cache().after(0);
            match cached.map(&find) {
                Some(Ok(resource)) => Ok(resource),
                Some(Err(_)) => find(call.await?),
                None => find(call.refresh(false).await?),
            }
        })
    }
}
