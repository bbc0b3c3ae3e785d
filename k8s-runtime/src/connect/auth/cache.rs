//! Keeps what a provider gave, and lets one fetch serve all who wait for the next.

use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::watch;
use tokio::time::timeout;
use tracing::instrument::WithSubscriber;

use super::credential::Credential;
use super::lock;
use super::worker::Worker;
use crate::connect::config::{Cause, DynProvider};
use crate::error::{Error, ErrorKind};

/// How much longer than the fetch its waiters hold out. It matters if a provider blocks its thread.
const GRACE: Duration = Duration::from_secs(1);

type FetchResult = Result<Fetched, Error>;
type Flight = watch::Receiver<Option<FetchResult>>;

#[derive(Clone, Default)]
pub(super) struct Fetched {
    pub(super) credential: Credential,
    /// How many fetches had ended, well or badly, when this was handed out.
    pub(super) fetches: u64,
}

pub(super) struct Cache {
    shared: Arc<Shared>,
    worker: Worker,
}

struct Shared {
    /// What errors call the provider.
    name: String,
    provider: Arc<dyn DynProvider>,
    limit: Duration,
    state: Mutex<State>,
}

struct State {
    latest: Fetched,
    /// By the wall clock, which runs on while a laptop sleeps.
    expiry: Option<Timestamp>,
    last_failure: Option<Error>,
    flight: Option<Flight>,
}

impl Cache {
    pub(super) fn new(name: String, provider: Arc<dyn DynProvider>, limit: Duration) -> Self {
        let state = Mutex::new(State {
            latest: Fetched::default(),
            expiry: Some(Timestamp::MIN),
            last_failure: None,
            flight: None,
        });
        Self {
            shared: Arc::new(Shared {
                name,
                provider,
                limit,
                state,
            }),
            worker: Worker::default(),
        }
    }

    pub(super) fn latest(&self) -> Fetched {
        lock(&self.shared.state).latest.clone()
    }

    /// What a fetch gives is used by its waiters even if it has expired, so a wrong clock causes no loop.
    pub(super) async fn fresh(&self) -> FetchResult {
        let flight = {
            let mut state = lock(&self.shared.state);
            let is_valid = state.expiry.is_none_or(|expiry| Timestamp::now() < expiry);
            if is_valid && state.flight.is_none() {
                return Ok(state.latest.clone());
            }
            self.join_or_start(&mut state)?
        };
        self.wait(flight).await
    }

    /// Fetches again, unless that has been done since the refused credentials were handed out.
    pub(super) async fn renew(&self, fetches: u64) -> Result<(), Error> {
        let flight = {
            let mut state = lock(&self.shared.state);
            if state.latest.fetches != fetches && state.flight.is_none() {
                return state.last_failure.clone().map_or(Ok(()), Err);
            }
            self.join_or_start(&mut state)?
        };
        self.wait(flight).await.map(drop)
    }

    fn join_or_start(&self, state: &mut State) -> Result<Flight, Error> {
        if let Some(flight) = &state.flight {
            return Ok(flight.clone());
        }
        let (announce, flight) = watch::channel(None);
        let shared = self.shared.clone();
        self.worker
            .run(Box::pin(async move {
                let outcome = shared.record(shared.fetch().await);
                announce.send_replace(Some(outcome));
            }))
            .map_err(|cause| self.shared.failed(cause.into()))?;
        Ok(state.flight.insert(flight).clone())
    }

    fn wait(&self, mut flight: Flight) -> Pin<Box<dyn Future<Output = FetchResult> + Send + '_>> {
        Box::pin(async move {
            let shared = &self.shared;
            let patience = shared.limit.saturating_add(GRACE);
            let ended = timeout(patience, flight.wait_for(Option::is_some)).await;
            let outcome = ended.ok().and_then(|outcome| outcome.ok()?.clone());
            outcome.unwrap_or_else(|| Err(shared.failed(shared.overran())))
        })
    }
}

impl Shared {
    async fn fetch(&self) -> Result<(Credential, Option<Timestamp>), Cause> {
        let provider = self.provider.clone();
        // A task of its own contains a panic.
        let mut task =
            tokio::spawn(async move { provider.fetch().await }.with_current_subscriber());
        let Ok(ended) = timeout(self.limit, &mut task).await else {
            task.abort();
            // The next fetch must not start while a plugin is still dying.
            let _ = task.await;
            return Err(self.overran());
        };
        let given = ended.map_err(|_| "it panicked")??;
        let credential = Credential::read(given.authorization.as_ref(), given.identity.as_ref())?;
        Ok((credential, given.expiry))
    }

    /// A failure keeps the previous credentials: the 401 that cast doubt on them may have been a glitch.
    fn record(&self, fetched: Result<(Credential, Option<Timestamp>), Cause>) -> FetchResult {
        let fetched = fetched.map_err(|cause| self.failed(cause));
        let mut state = lock(&self.state);
        state.flight = None;
        state.latest.fetches += 1;
        state.last_failure = fetched.as_ref().err().cloned();
        (state.latest.credential, state.expiry) = fetched?;
        Ok(state.latest.clone())
    }

    fn overran(&self) -> Cause {
        format!("no credentials came within {:?}", self.limit).into()
    }

    /// Always of one kind, so that a provider's own 404 or timeout is not taken for the call's.
    fn failed(&self, cause: Cause) -> Error {
        Error::new(ErrorKind::Auth, &self.name).with_source(cause)
    }
}
