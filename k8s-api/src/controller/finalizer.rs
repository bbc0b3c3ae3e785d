//! Holds an object back from deletion until it has been cleaned up after.

use super::terminal::is_terminal;
use super::{Action, AnyError, Reconciler, claim};
use crate::client::CallExt;
use crate::deps::serde_json::{Value, json};
use crate::meta::v1::ObjectMeta;
use crate::{Api, DynamicObject, Error, ErrorKind, ObjectKey, Patch, Resource};
use k8s_runtime::client::Boxed;
use k8s_runtime::watch::Selection;
use std::sync::Arc;
use std::time::Duration;

const ATTEMPTS: usize = 10;
/// The change that the cache has yet to show brings a reconcile of its own. This is in case a filter stops that.
pub(super) const WHEN_THE_CACHE_HAS_CAUGHT_UP: Action =
    Action::requeue_after(Duration::from_secs(1));

pub(super) fn around<K: Resource>(
    finalizers: Arc<Finalizers>,
    reconcile: Reconciler<K>,
    clean_ups: Vec<(String, Reconciler<K>)>,
) -> Reconciler<K> {
    let clean_ups: Arc<[_]> = clean_ups.into();
    Arc::new(move |object| {
        let (finalizers, reconcile, clean_ups) =
            (finalizers.clone(), reconcile.clone(), clean_ups.clone());
        Box::pin(async move {
            let cached = object.metadata();
            let current = match finalizers.prepare(cached).await? {
                Next::Return(action) => return Ok(action),
                Next::Reconcile => return reconcile(object).await,
                Next::CleanUp(current) => current,
            };
            let mut outcomes = Vec::new();
            for (name, clean_up) in clean_ups.iter() {
                if current.has_finalizer(name) {
                    outcomes.push((name.as_str(), clean_up(object.clone()).await));
                }
            }
            finalizers.conclude(cached, outcomes).await
        })
    })
}

enum Next {
    Reconcile,
    CleanUp(Box<ObjectMeta>),
    Return(Action),
}

pub(super) struct Finalizers {
    /// Each once.
    pub names: Vec<String>,
    pub selection: Selection,
    /// The field manager that adds them, if it is not the client's.
    pub manager: Option<String>,
}

impl Finalizers {
    pub fn any_is_on(&self, object: &ObjectMeta) -> bool {
        self.names.iter().any(|name| object.has_finalizer(name))
    }

    pub fn is_claimed(&self, object: &ObjectMeta) -> bool {
        let claimants = claim::claimants(object, &self.names);
        (self.manager.as_deref()).is_some_and(|ours| claimants.contains(&ours))
    }

    pub fn is_claimed_by_another(&self, object: &ObjectMeta) -> bool {
        let claimants = claim::claimants(object, &self.names);
        (claimants.into_iter()).any(|manager| Some(manager) != self.manager.as_deref())
    }

    /// Whether the server tracks the object's fields, and has not got this instance as the only claimant.
    pub fn is_unclaimed(&self, object: &ObjectMeta) -> bool {
        self.any_is_on(object)
            && !object.managed_fields().is_empty()
            && (!self.is_claimed(object) || self.is_claimed_by_another(object))
    }

    /// Makes this instance the only claimant, and tells whether that took a write.
    pub async fn claim(&self, cached: &ObjectMeta) -> Result<bool, Error> {
        let change = |current: &ObjectMeta| {
            let manager = self
                .manager
                .as_ref()
                .filter(|_| self.is_unclaimed(current))?;
            let api_version = self.selection.resource.api_version();
            let entries = claim::transferred(current, &self.names, manager, api_version);
            Some(json!({ "managedFields": entries }))
        };
        Ok(self.edit(cached, &change).await?.is_none())
    }

    #[inline(never)]
    fn prepare<'a>(&'a self, cached: &'a ObjectMeta) -> Boxed<'a, Next> {
        Box::pin(async move {
            if cached.deletion_timestamp.is_some() {
                return Ok(match self.current(cached).await? {
                    // After a restore of etcd the cache may be ahead of the server.
                    Some(current) if current.deletion_timestamp.is_some() => {
                        Next::CleanUp(Box::new(current))
                    }
                    _ => Next::Return(Action::done()),
                });
            }
            if self.names.iter().all(|name| cached.has_finalizer(name)) {
                return Ok(Next::Reconcile);
            }
            let names: Vec<&str> = self.names.iter().map(String::as_str).collect();
            // With the same version, the cache's copy lacks them only through a transform.
            Ok(match self.set(cached, &names, true).await? {
                Some(current) if current.resource_version == cached.resource_version => {
                    Next::Reconcile
                }
                _ => Next::Return(WHEN_THE_CACHE_HAS_CAUGHT_UP),
            })
        })
    }

    /// Removes each finalizer whose clean-ups are all done. Gives the first failure, or else the soonest requeue.
    /// A terminal failure comes last, since it would end the others' retries.
    async fn conclude(
        &self,
        cached: &ObjectMeta,
        outcomes: Vec<(&str, Result<Action, AnyError>)>,
    ) -> Result<Action, AnyError> {
        let is_done = |name: &&str| {
            let mut own = outcomes.iter().filter(|(other, _)| other == name);
            own.all(|(_, outcome)| matches!(outcome, Ok(Action(None))))
        };
        let done: Vec<&str> = (outcomes.iter().map(|(name, _)| *name).filter(is_done)).collect();
        if !done.is_empty() {
            self.set(cached, &done, false).await?;
        }
        let is_final = |outcome: &Result<Action, AnyError>| {
            outcome.as_ref().is_err_and(|error| is_terminal(&**error))
        };
        let (terminal, others): (Vec<_>, Vec<_>) = outcomes
            .into_iter()
            .map(|(_, outcome)| outcome)
            .partition(is_final);
        let actions: Vec<Action> = others.into_iter().collect::<Result<_, _>>()?;
        match actions.iter().filter_map(|action| action.0).min() {
            Some(delay) => Ok(Action::requeue_after(delay)),
            None => terminal.into_iter().next().unwrap_or(Ok(Action::done())),
        }
    }

    /// Adds or removes finalizers, and gives the object if it needed no write.
    async fn set(
        &self,
        cached: &ObjectMeta,
        names: &[&str],
        is_wanted: bool,
    ) -> Result<Option<ObjectMeta>, Error> {
        let change = |current: &ObjectMeta| {
            if (names.iter()).all(|name| current.has_finalizer(name) == is_wanted)
                || is_wanted == current.deletion_timestamp.is_some()
            {
                return None;
            }
            let present = current.finalizers().iter().map(String::as_str);
            let missing = (names.iter().copied()).filter(|name| !current.has_finalizer(name));
            let finalizers: Vec<&str> = match is_wanted {
                true => present.chain(missing).collect(),
                false => present.filter(|name| !names.contains(name)).collect(),
            };
            Some(json!({ "finalizers": finalizers }))
        };
        self.edit(cached, &change).await
    }

    /// Patches the metadata with what `change` makes of it, or gives it if that is nothing.
    ///
    /// The metadata is read afresh and written back at that version, so that no change of another is lost.
    #[inline(never)]
    fn edit<'a>(
        &'a self,
        cached: &'a ObjectMeta,
        change: &'a (dyn Fn(&ObjectMeta) -> Option<Value> + Sync),
    ) -> Boxed<'a, Option<ObjectMeta>> {
        Box::pin(async move {
            let key = ObjectKey::from(cached);
            let mut attempts = 0;
            while let Some(current) = self.current(cached).await? {
                let Some(mut metadata) = change(&current) else {
                    return Ok(Some(current));
                };
                metadata["resourceVersion"] = json!(current.resource_version);
                let patch = Patch::merge(json!({ "metadata": metadata }));
                let mut call = self.api(&key).patch(key.name(), patch);
                if let Some(manager) = &self.manager {
                    call = call.field_manager(manager);
                }
                attempts += 1;
                match call.optional().await {
                    Err(error) if error.kind() == ErrorKind::Conflict && attempts < ATTEMPTS => {}
                    outcome => return outcome.map(|_| None),
                }
            }
            Ok(None)
        })
    }

    /// None if the object is gone, even if another has its name.
    pub async fn current(&self, cached: &ObjectMeta) -> Result<Option<ObjectMeta>, Error> {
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
        let api = self.selection.client().dynamic(&self.selection.resource);
        key.namespace()
            .map_or_else(|| api.clone(), |namespace| api.namespace(namespace))
    }
}
