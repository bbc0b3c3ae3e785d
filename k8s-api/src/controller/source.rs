//! Turns the updates of caches into objects to reconcile.

use super::handle::{ControllerHandle, Feeder, Source};
use crate::client::CallFuture;
use crate::watch::{Cache, Update};
use crate::{Error, ErrorKind, ObjectKey, Resource};
use k8s_runtime::connect::lock;
use k8s_runtime::error::panic::confined;
use k8s_runtime::watch::cache::{AnyCache, Notice, SourceCache};
use k8s_runtime::watch::hold_back::Cause;
use std::future::poll_fn;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

type Filter<K> = Box<dyn Fn(&K, &K) -> bool + Send + Sync>;
/// Shared, because the builder adds filters after it has made the source.
pub(super) type Filters<K> = Arc<Mutex<Vec<Filter<K>>>>;
type Affected<K> = Arc<dyn Fn(&K) -> Vec<ObjectKey> + Send + Sync>;

#[derive(Clone)]
pub(super) enum Role<K> {
    Reconciled,
    Related(Affected<K>),
}

pub(super) struct Watched<K> {
    pub cache: Cache<K>,
    pub role: Role<K>,
    pub filters: Filters<K>,
}

impl<K: Resource> Source for Watched<K> {
    fn is_synced(&self) -> bool {
        self.cache.is_synced()
    }

    fn wait_until_synced(&self, timeout: Duration) -> CallFuture<Result<(), Error>> {
        self.cache.wait_until_synced(timeout)
    }

    fn keys(&self) -> Vec<ObjectKey> {
        self.cache.keys()
    }

    fn cache(&self) -> &Weak<dyn AnyCache> {
        self.cache.as_any()
    }

    fn feeder(&self, controller: ControllerHandle) -> Feeder {
        let (cache, role) = (self.cache.clone(), self.role.clone());
        let filters = self.filters.clone();
        let mut notices = cache.notices();
        Box::pin(async move {
            while let Some(notice) = poll_fn(&mut notices).await {
                match (notice, &role) {
                    (Notice::Update(Update::Modified { old, new, .. }, _), role)
                        if !matters(&*old, &*new, role, &lock(&filters)) => {}
                    (Notice::Update(update, changes), role) => {
                        let cause = cause_of(&update, changes, cache.as_any());
                        match (role, cause) {
                            (Role::Reconciled, Some(cause)) => {
                                own_update(update, &cause, &controller)
                            }
                            (Role::Related(affected), Some(cause)) => {
                                controller.add_for(affected_by(update, affected), &cause);
                            }
                            (Role::Reconciled, None) => {}
                            // Something that a reconcile made may have been deleted unseen.
                            (Role::Related(_), None) => controller.reconcile_all(),
                        }
                    }
                    (Notice::Decoding(key), Role::Reconciled) => controller.add(vec![key]),
                    (Notice::Decoding(_), Role::Related(_)) => {}
                }
            }
            (cache.error()).unwrap_or_else(|| Error::new(ErrorKind::Config, "a cache has stopped"))
        })
    }
}

/// None if updates may have been missed, as after a relist.
fn cause_of<K: Resource>(
    update: &Update<K>,
    changes: usize,
    cache: &Weak<dyn AnyCache>,
) -> Option<Arc<Cause>> {
    let (old, new, changes) = match update {
        Update::Added(new) => (None, new, Some(changes)),
        Update::Modified { old, new, .. } => (Some(old.metadata()), new, Some(changes)),
        Update::Deleted(last) => (None, last, None),
        _ => return None,
    };
    Some(Cause::new(cache, old, new.metadata(), changes))
}

fn own_update<K: Resource>(update: Update<K>, cause: &Arc<Cause>, controller: &ControllerHandle) {
    match update {
        Update::Added(object) | Update::Modified { new: object, .. } => {
            controller.add_for(vec![ObjectKey::of(&*object)], cause);
        }
        Update::Deleted(object) => controller.note_deletion(ObjectKey::of(&*object)),
        _ => {}
    }
}

fn matters<K: Resource>(old: &K, new: &K, role: &Role<K>, filters: &[Filter<K>]) -> bool {
    let (before, after) = (old.metadata(), new.metadata());
    let is_always_news = match role {
        Role::Reconciled => before.finalizers != after.finalizers,
        Role::Related(_) => before.owner_references != after.owner_references,
    };
    filters.is_empty()
        || is_always_news
        || before.deletion_timestamp != after.deletion_timestamp
        || logged(
            confined(&"the filter", || {
                filters.iter().all(|matters| matters(old, new))
            }),
            new,
        )
        .unwrap_or(true)
}

fn affected_by<K: Resource>(update: Update<K>, affected: &Affected<K>) -> Vec<ObjectKey> {
    let states = match update {
        Update::Added(object) | Update::Deleted(object) => [Some(object), None],
        Update::Modified { old, new, .. } => [Some(old), Some(new)],
        _ => [None, None],
    };
    let keys = states.iter().flatten().filter_map(|object| {
        logged(
            confined(&"the function of `watches`", || affected(object)),
            &**object,
        )
    });
    keys.flatten().collect()
}

fn logged<T>(outcome: Result<T, Error>, object: &impl Resource) -> Option<T> {
    let log = |error: &Error| tracing::error!(target: "k8s_api", object = %ObjectKey::of(object), "{error}");
    outcome.inspect_err(log).ok()
}
