//! A cache with the type of its objects erased, as a controller needs it to wait for its own writes.

use super::Shared;
use super::health::Health;
use super::start::Start;
use super::watermark::Watermark;
use crate::connect::transport::lock;
use crate::error::Error;
use crate::object::{ObjectKey, Resource};
use crate::watch::Selection;
use crate::wire::meta_v1::ObjectMeta;
use std::sync::{Arc, Mutex, PoisonError, RwLock, Weak};
use tokio::sync::watch;
use tokio::time::Instant;

tokio::task_local! {
    pub(crate) static CACHES_READ: Arc<CacheSet>;
}

/// Every cache of the process. A new leader cannot know yet which ones its reconciles will read.
static RUNNING: Mutex<Vec<Weak<dyn AnyCache>>> = Mutex::new(Vec::new());

pub(super) fn register(cache: Weak<dyn AnyCache>) {
    let mut running = lock(&RUNNING);
    if running.len() == running.capacity() {
        running.retain(|cache| cache.strong_count() > 0);
        let live = running.len();
        running.reserve(live);
    }
    running.push(cache);
}

pub(crate) fn running_caches() -> Vec<Arc<dyn AnyCache>> {
    lock(&RUNNING).iter().filter_map(Weak::upgrade).collect()
}

pub trait AnyCache: Send + Sync {
    fn selection(&self) -> &Selection;
    fn health(&self) -> watch::Receiver<Health>;
    /// Shows `judge` what the cache has under `key`, whether that decodes or not.
    fn inspect(&self, key: &ObjectKey, judge: &mut dyn FnMut(Option<&ObjectMeta>, Watermark));
    /// The objects of one namespace, or of all.
    fn each(&self, namespace: Option<&str>, visit: &mut dyn FnMut(&ObjectMeta));
    /// Of one namespace, or of all.
    fn watermark(&self, namespace: Option<&str>) -> Watermark;
    fn start(&self) -> &Start;
    /// Why it is not current in one namespace, or in any.
    fn outage(&self, namespace: Option<&str>) -> Option<Error>;
    /// The start of the latest term for which the cache has caught up. Locked while a controller checks that.
    fn checked_term(&self) -> &tokio::sync::Mutex<Option<Instant>>;
    /// Closes at the next change under `key`.
    fn next_change(&self, key: &ObjectKey) -> watch::Receiver<()>;
}

impl<K: Resource> AnyCache for Shared<K> {
    fn selection(&self) -> &Selection {
        &self.watcher.settings.selection
    }

    fn health(&self) -> watch::Receiver<Health> {
        self.store.health.whole.subscribe()
    }

    fn inspect(&self, key: &ObjectKey, judge: &mut dyn FnMut(Option<&ObjectMeta>, Watermark)) {
        let contents = self.store.read();
        let held = match contents.undecodable.get(key) {
            Some(error) => error.object(),
            None => contents.objects.get(key).map(|object| object.metadata()),
        };
        judge(held, contents.watermarks.of(key.namespace()));
    }

    fn each(&self, namespace: Option<&str>, visit: &mut dyn FnMut(&ObjectMeta)) {
        let objects = &self.store.read().objects;
        let mut visit = |object: &Arc<K>| visit(object.metadata());
        match namespace {
            Some(namespace) => objects.in_namespace(namespace).for_each(visit),
            None => objects.iter().for_each(|(_, object)| visit(object)),
        }
    }

    fn watermark(&self, namespace: Option<&str>) -> Watermark {
        self.store.read().watermarks.of(namespace)
    }

    fn outage(&self, namespace: Option<&str>) -> Option<Error> {
        let (part, health) = (
            self.store.read().watermarks.position(namespace),
            &self.store.health,
        );
        match part {
            Some(part) => health.error_of(part),
            None => health.whole.borrow().error.clone(),
        }
    }

    fn start(&self) -> &Start {
        &self.start
    }

    fn checked_term(&self) -> &tokio::sync::Mutex<Option<Instant>> {
        &self.checked_term
    }

    fn next_change(&self, key: &ObjectKey) -> watch::Receiver<()> {
        let awaited = &mut self.store.write().awaited;
        if awaited.len() == awaited.capacity() {
            awaited.retain(|_, signal| !signal.is_closed());
            awaited.reserve(awaited.len());
        }
        awaited.entry(key.clone()).or_default().subscribe()
    }
}

/// Caches, which this does not keep running.
#[derive(Default)]
pub struct CacheSet(RwLock<Vec<Weak<dyn AnyCache>>>);

impl CacheSet {
    pub fn insert(&self, cache: &Weak<dyn AnyCache>) {
        let is_among = |all: &[Weak<dyn AnyCache>]| all.iter().any(|known| known.ptr_eq(cache));
        if is_among(&self.0.read().unwrap_or_else(PoisonError::into_inner)) {
            return;
        }
        let mut all = self.0.write().unwrap_or_else(PoisonError::into_inner);
        all.retain(|known| known.strong_count() > 0 && !known.ptr_eq(cache));
        all.push(cache.clone());
    }

    pub fn all(&self) -> Vec<Arc<dyn AnyCache>> {
        let all = self.0.read().unwrap_or_else(PoisonError::into_inner);
        all.iter().filter_map(Weak::upgrade).collect()
    }
}
