//! Deletes objects for a prune or a delete, and last the CRDs and namespaces that hold them.

use super::contents::Contents;
use super::item::{Item, is_crd, is_custom, is_namespace};
use super::report::Effect;
use super::run::{Run, together};
use super::set::Set;
use crate::client::{CallExt, Deleted, Discovery};
use crate::meta::v1::DeletionPropagation;
use crate::{Api, DynamicObject, Error, ErrorKind, Resource};
use k8s_runtime::client::Deadline;

const ATTEMPTS: usize = 10;

#[derive(Clone, Copy)]
pub(super) struct Removal<'a> {
    pub run: &'a Run,
    pub discovery: &'a Discovery,
    /// An object that leaves it meanwhile stays.
    pub set: Option<&'a Set<'a>>,
    /// In a prune, the manifest's objects.
    pub kept: Option<&'a [Item]>,
}

impl Removal<'_> {
    #[inline]
    pub(super) async fn remove(&self, items: &mut [Item], deadline: Option<Deadline>) {
        // The set's parent is in the last one.
        let is_home = |it: &DynamicObject| {
            is_namespace(it) && it.name() == self.run.namespace() && self.set.is_some()
        };
        let rank = |it: &DynamicObject| (is_home(it), is_namespace(it), is_crd(it));
        items.sort_by_key(|item| rank(item.object()));
        let (mut start, mut unawaited) = (0, None);
        while let Some(first) = items.get(start) {
            let is_holder = is_crd(first.object()) || is_namespace(first.object());
            let end = start
                + items[start..]
                    .iter()
                    .take_while(|it| !is_holder && it.has_kind_of(first))
                    .count()
                    .max(1);
            let is_custom = is_custom(first.object());
            let (earlier, rest) = items.split_at_mut(start);
            // Their finalizers may need an operator that is about to be deleted.
            if let Some((from, deadline)) = unawaited.take_if(|_| !is_custom).zip(deadline)
                && !self
                    .run
                    .wait_until_gone(&mut earlier[from..], deadline)
                    .await
            {
                return self.give_up(rest);
            }
            let batch = &mut rest[..end - start];
            if is_holder {
                self.check_contents(&mut batch[0], earlier).await;
            }
            let deletes = batch.iter_mut().map(|item| self.delete(item)).collect();
            together(deletes, |item| self.run.tell(&item.outcome)).await;
            if is_custom {
                unawaited.get_or_insert(start);
            }
            start = end;
        }
        if let Some(deadline) = deadline {
            self.run.wait_until_gone(items, deadline).await;
        }
    }

    #[inline]
    fn give_up(&self, items: &mut [Item]) {
        let error = Error::new(
            ErrorKind::WaitFailed,
            "it is left, since the custom resources before it are not gone",
        );
        for item in items {
            if item.api.is_some() {
                item.outcome.result = Err(error.clone());
            }
            self.run.tell(&item.outcome);
        }
    }

    #[inline]
    async fn check_contents(&self, item: &mut Item, earlier: &[Item]) {
        let contents = Contents {
            run: self.run,
            discovery: self.discovery,
            kept: self.kept,
            set: self.set,
            earlier,
        };
        let checked = match &item.live {
            Ok(Some(holder)) => contents.check(holder).await,
            Ok(None) => return item.api = None,
            Err(_) if self.run.options.deletes_contents => Ok(()),
            Err(error) => Err(error.clone()),
        };
        if let Err(error) = checked {
            (item.outcome.result, item.api) = (Err(error), None);
        }
    }

    #[inline]
    async fn delete<'i>(&self, item: &'i mut Item) -> &'i Item {
        let Some(api) = item.api.clone() else {
            return item;
        };
        let effect = if self.kept.is_some() {
            Effect::Pruned
        } else {
            Effect::Deleted
        };
        item.outcome.result = self
            .delete_that_one(&api, item)
            .await
            .map(|answer| match answer {
                None => Effect::Absent,
                Some(Deleted::Object(object)) => {
                    item.outcome.applied = Some(object);
                    effect
                }
                Some(Deleted::Status(status)) => {
                    // What it owns is known by its uid.
                    let mut object = item.object().clone();
                    object.metadata_mut().uid.clone_from(&status.details().uid);
                    if !matches!(item.live, Ok(Some(_))) {
                        item.live = Ok(Some(object));
                    }
                    effect
                }
            });
        item
    }

    /// None if the object that was read is gone, or has left the set.
    #[inline]
    async fn delete_that_one(
        &self,
        api: &Api<DynamicObject>,
        item: &Item,
    ) -> Result<Option<Deleted<DynamicObject>>, Error> {
        let read = item
            .live
            .as_ref()
            .ok()
            .and_then(Option::as_ref)
            .map(Resource::metadata);
        let uid = read.and_then(|it| it.uid.clone());
        let (mut version, mut attempts) =
            (read.and_then(|it| it.resource_version.clone()), 1..ATTEMPTS);
        loop {
            // Without a policy a Job would leave its pods.
            let mut call = api
                .delete(item.object().name())
                .propagation_policy(DeletionPropagation::Background);
            if let Some(uid) = &uid {
                call = call.if_uid(uid);
            }
            if let Some(version) = version.filter(|_| self.set.is_some()) {
                call = call.if_resource_version(version);
            }
            if self.run.options.is_dry_run {
                call = call.dry_run();
            }
            match call.optional().await {
                Err(error)
                    if error.kind() == ErrorKind::Conflict
                        && uid.is_some()
                        && attempts.next().is_some() => {}
                // Its CRD was already being deleted.
                Err(error) if error.kind() == ErrorKind::NotServed && is_custom(item.object()) => {
                    return Ok(None);
                }
                answer => return answer,
            }
            match item.read().await? {
                Some(now)
                    if now.metadata().uid == uid && self.set.is_none_or(|set| set.has(&now)) =>
                {
                    version = now.metadata().resource_version.clone();
                }
                _ => return Ok(None),
            }
        }
    }
}
