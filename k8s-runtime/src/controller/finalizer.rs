//! Holds an object back from deletion until it has been cleaned up after.

use super::{Action, AnyError, Step};
use crate::api::Api;
use crate::cache::Cache;
use crate::client::{Boxed, CallExt, Client};
use crate::error::{Error, ErrorKind};
use crate::meta::v1::ObjectMeta;
use crate::meta::{ApiResource, DynamicObject, ObjectKey, Resource};
use crate::request::Patch;
use serde_json::json;
use std::sync::Arc;
use std::time::Duration;

const ATTEMPTS: usize = 10;
/// The change that the cache has yet to show brings a reconcile of its own. This is in case a filter stops that.
const WHEN_THE_CACHE_HAS_CAUGHT_UP: Action = Action::requeue_after(Duration::from_secs(1));

pub(super) fn around<K: Resource>(
    cache: &Cache<K>,
    name: String,
    reconcile: Step<K>,
    clean_up: Step<K>,
) -> Step<K> {
    let finalizer = Arc::new(Finalizer {
        name,
        client: cache.client().clone(),
        resource: cache.resource().clone(),
    });
    Arc::new(move |object| {
        let (finalizer, reconcile, clean_up) =
            (finalizer.clone(), reconcile.clone(), clean_up.clone());
        Box::pin(async move {
            let cached = object.metadata();
            match finalizer.prepare(cached).await? {
                Next::Return(action) => Ok::<_, AnyError>(action),
                Next::Reconcile => reconcile(object).await,
                Next::CleanUp => {
                    let action = clean_up(object.clone()).await?;
                    if action == Action::done() {
                        finalizer.set(cached, false).await?;
                    }
                    Ok(action)
                }
            }
        })
    })
}

enum Next {
    Reconcile,
    CleanUp,
    Return(Action),
}

struct Finalizer {
    name: String,
    client: Client,
    resource: ApiResource,
}

impl Finalizer {
    fn is_on(&self, object: &ObjectMeta) -> bool {
        object.has_finalizer(&self.name)
    }

    #[inline(never)]
    fn prepare<'a>(&'a self, cached: &'a ObjectMeta) -> Boxed<'a, Next> {
        Box::pin(async move {
            if cached.deletion_timestamp.is_some() {
                return Ok(match self.current(cached).await? {
                    Some(current) if self.is_on(&current) => Next::CleanUp,
                    _ => Next::Return(Action::done()),
                });
            }
            if self.is_on(cached) {
                return Ok(Next::Reconcile);
            }
            // With the same version, the cache's copy lacks the finalizer only through a transform.
            Ok(match self.set(cached, true).await? {
                Some(version) if Some(&version) == cached.resource_version.as_ref() => {
                    Next::Reconcile
                }
                _ => Next::Return(WHEN_THE_CACHE_HAS_CAUGHT_UP),
            })
        })
    }

    /// Adds or removes the finalizer, and gives the object's version if it was so already.
    ///
    /// The list is read afresh and written back at that version, so that no other finalizer is lost.
    #[inline(never)]
    fn set<'a>(&'a self, cached: &'a ObjectMeta, is_wanted: bool) -> Boxed<'a, Option<String>> {
        Box::pin(async move {
            let key = ObjectKey::from(cached);
            let mut attempts = 0;
            while let Some(current) = self.current(cached).await? {
                if self.is_on(&current) == is_wanted {
                    return Ok(current.resource_version);
                }
                if is_wanted && current.deletion_timestamp.is_some() {
                    break;
                }
                let others = current
                    .finalizers()
                    .iter()
                    .filter(|name| **name != self.name);
                let finalizers: Vec<&String> =
                    others.chain(is_wanted.then_some(&self.name)).collect();
                let metadata =
                    json!({"resourceVersion": current.resource_version, "finalizers": finalizers});
                let patch = Patch::merge(json!({ "metadata": metadata }));
                attempts += 1;
                match self.api(&key).patch(key.name(), patch).optional().await {
                    Err(error) if error.kind() == ErrorKind::Conflict && attempts < ATTEMPTS => {}
                    outcome => return outcome.map(|_| None),
                }
            }
            Ok(None)
        })
    }

    /// None if the object is gone, even if another has its name.
    async fn current(&self, cached: &ObjectMeta) -> Result<Option<ObjectMeta>, Error> {
        let key = ObjectKey::from(cached);
        let found = self
            .api(&key)
            .get(key.name())
            .metadata_only()
            .optional()
            .await?;
        Ok(found
            .map(|found| found.metadata)
            .filter(|found| found.uid == cached.uid))
    }

    fn api(&self, key: &ObjectKey) -> Api<DynamicObject> {
        let api = self.client.dynamic(&self.resource);
        key.namespace()
            .map_or_else(|| api.clone(), |namespace| api.namespace(namespace))
    }
}
