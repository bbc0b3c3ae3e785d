//! Turns the updates of caches into objects to reconcile.

use super::ControllerHandle;
use crate::cache::{Cache, Update};
use crate::client::CallFuture;
use crate::error::panic::confined;
use crate::error::{Error, ErrorKind};
use crate::meta::{ObjectKey, Resource};
use crate::transport::lock;
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// Feeds a controller's queue until its cache stops, and then says why that did.
pub(super) type Feeder = CallFuture<Error>;

pub(super) trait Source: Send + Sync {
    fn is_synced(&self) -> bool;
    fn wait_until_synced(&self, timeout: Duration) -> CallFuture<Result<(), Error>>;
    fn keys(&self) -> Vec<ObjectKey>;
    /// It misses no update from this call on, however late it is first polled.
    fn feeder(&self, controller: ControllerHandle) -> Feeder;
}

type Filter<K> = Box<dyn Fn(&K, &K) -> bool + Send + Sync>;
/// The builder adds to them after the source was made.
pub(super) type Filters<K> = Arc<Mutex<Vec<Filter<K>>>>;
type Affected<K> = Arc<dyn Fn(&K) -> Vec<ObjectKey> + Send + Sync>;

#[derive(Clone)]
pub(super) enum Role<K> {
    Reconciled(Filters<K>),
    Related(Affected<K>),
}

pub(super) struct Watched<K> {
    pub cache: Cache<K>,
    pub role: Role<K>,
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

    fn feeder(&self, controller: ControllerHandle) -> Feeder {
        let (cache, role) = (self.cache.clone(), self.role.clone());
        let mut updates = cache.subscribe_from_now();
        Box::pin(async move {
            while let Some(update) = updates.next().await {
                match &role {
                    Role::Reconciled(filters) => own_update(update, &lock(filters), &controller),
                    Role::Related(affected) => related_update(update, affected, &controller),
                }
            }
            (cache.error()).unwrap_or_else(|| Error::new(ErrorKind::Config, "a cache has stopped"))
        })
    }
}

fn own_update<K: Resource>(
    update: Update<K>,
    filters: &[Filter<K>],
    controller: &ControllerHandle,
) {
    match update {
        Update::Modified { old, new } if !matters(&*old, &*new, filters) => {}
        Update::Added(object) | Update::Modified { new: object, .. } => {
            controller.add(vec![ObjectKey::of(&*object)]);
        }
        Update::Deleted(object) => controller.note_deletion(ObjectKey::of(&*object)),
        Update::Gap => {}
    }
}

fn matters<K: Resource>(old: &K, new: &K, filters: &[Filter<K>]) -> bool {
    let (before, after) = (old.metadata(), new.metadata());
    before.finalizers != after.finalizers
        || before.deletion_timestamp != after.deletion_timestamp
        || logged(
            confined(&"the filter", || {
                filters.iter().all(|matters| matters(old, new))
            }),
            new,
        )
        .unwrap_or(true)
}

fn related_update<K: Resource>(
    update: Update<K>,
    affected: &Affected<K>,
    controller: &ControllerHandle,
) {
    let states = match update {
        Update::Added(object) | Update::Deleted(object) => [Some(object), None],
        Update::Modified { old, new } => [Some(old), Some(new)],
        // Something that a reconcile made may have been deleted unseen.
        Update::Gap => return controller.reconcile_all(),
    };
    let keys = states.iter().flatten().filter_map(|object| {
        logged(
            confined(&"the function of `watches`", || affected(object)),
            &**object,
        )
    });
    controller.add(keys.flatten().collect());
}

fn logged<T>(outcome: Result<T, Error>, object: &impl Resource) -> Option<T> {
    let log = |error: &Error| tracing::error!(target: "k8s_api", object = %ObjectKey::of(object), "{error}");
    outcome.inspect_err(log).ok()
}
