//! What the rest of a program can ask of a controller.

use super::queue::{Counters, Queue};
use crate::client::CallFuture;
use crate::{Error, ObjectKey};
use k8s_runtime::connect::lock;
use k8s_runtime::watch::cache::AnyCache;
use k8s_runtime::watch::hold_back::Cause;
use std::fmt;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;
use tokio::sync::Notify;
use tokio::time::Instant;

/// Feeds a controller's queue until its cache stops, and then says why that did.
pub(super) type Feeder = CallFuture<Error>;

/// A cache whose changes bring reconciles.
pub(super) trait Source: Send + Sync {
    fn is_synced(&self) -> bool;
    fn wait_until_synced(&self, timeout: Duration) -> CallFuture<Result<(), Error>>;
    fn keys(&self) -> Vec<ObjectKey>;
    fn cache(&self) -> &Weak<dyn AnyCache>;
    /// It misses no update from this call on, however late it is first polled.
    fn feeder(&self, controller: ControllerHandle) -> Feeder;
}

/// Reads a controller's counters and readiness, and asks it for reconciles. It is cheap to clone.
#[derive(Clone)]
pub struct ControllerHandle(Arc<Shared>);

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    wake: Notify,
    /// The controller's own objects come first. Emptied when it ends, which lets the watches go.
    sources: Mutex<Vec<Arc<dyn Source>>>,
}

impl ControllerHandle {
    /// Whether the caches have filled and the controller has not ended. A standby can be ready.
    pub fn is_ready(&self) -> bool {
        let sources = self.sources();
        !sources.is_empty() && sources.iter().all(|source| source.is_synced())
    }

    /// The figures as they are now.
    pub fn counters(&self) -> Counters {
        self.with_queue(|queue| queue.counters(Instant::now()))
    }

    /// Asks for a reconcile of one object, as when something outside the cluster has changed.
    pub fn reconcile(&self, key: impl Into<ObjectKey>) {
        if !lock(&self.0.sources).is_empty() {
            self.add(vec![key.into()]);
        }
    }

    /// Asks for a reconcile of every object. Those that change meanwhile go first.
    pub fn reconcile_all(&self) {
        if let Some(own) = self.sources().first() {
            let keys = own.keys();
            self.with_queue(|queue| keys.into_iter().for_each(|key| queue.add_routine(key)));
            self.wake();
        }
    }

    pub(super) fn new() -> Self {
        Self(Arc::default())
    }

    pub(super) fn add(&self, keys: Vec<ObjectKey>) {
        if !keys.is_empty() {
            self.with_queue(|queue| keys.into_iter().for_each(|key| queue.add(key)));
            self.wake();
        }
    }

    pub(super) fn add_for(&self, keys: Vec<ObjectKey>, cause: &Arc<Cause>) {
        if !keys.is_empty() {
            self.with_queue(|queue| keys.into_iter().for_each(|key| queue.add_for(key, cause)));
            self.wake();
        }
    }

    pub(super) fn note_deletion(&self, key: ObjectKey) {
        self.with_queue(|queue| queue.note_deletion(key));
        self.wake();
    }

    /// Has the controller look at its queue.
    pub(super) fn wake(&self) {
        self.0.wake.notify_one();
    }

    pub(super) async fn addition(&self) {
        self.0.wake.notified().await;
    }

    pub(super) fn with_queue<T>(&self, change: impl FnOnce(&mut Queue) -> T) -> T {
        change(&mut lock(&self.0.queue))
    }

    pub(super) fn add_source(&self, source: Arc<dyn Source>) {
        lock(&self.0.sources).push(source);
    }

    pub(super) fn sources(&self) -> Vec<Arc<dyn Source>> {
        lock(&self.0.sources).clone()
    }

    pub(super) fn caches(&self) -> Vec<Arc<dyn AnyCache>> {
        (self.sources().iter())
            .filter_map(|source| source.cache().upgrade())
            .collect()
    }

    pub(super) fn forget_sources(&self) {
        // Dropped outside the lock, since a user's closure may hold this very handle.
        let sources = std::mem::take(&mut *lock(&self.0.sources));
        drop(sources);
    }
}

impl fmt::Debug for ControllerHandle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_tuple("ControllerHandle")
            .field(&self.counters())
            .finish()
    }
}
