//! Applies one object of a manifest, and tells what that did.

use super::call::ApplyOptions;
use super::item::{Item, has_status_subresource};
use super::report::Effect;
use super::run::Run;
use super::set::Set;
use super::takeover;
use crate::client::CallExt;
use crate::error::{Error, ErrorKind};
use crate::meta::ApiResource;
use crate::watch::Progress;
use crate::{Api, DynamicObject, Kind, Patch, Resource};
use k8s_runtime::client::Deadline;
use std::sync::mpsc;
use std::time::Duration;

const TAKEOVER_ATTEMPTS: usize = 10;
const QUOTA_ATTEMPTS: usize = 10;
const REHEARSALS: usize = 3;

pub(super) struct Sender<'a> {
    pub run: &'a Run,
    pub options: &'a ApplyOptions,
    pub set: Option<&'a Set<'a>>,
    pub api: &'a Api<DynamicObject>,
    pub item: &'a mut Item,
}

impl Sender<'_> {
    #[inline]
    pub(super) async fn send(&mut self) -> Result<Effect, Error> {
        // An earlier object may have granted the right to read it. If not, the apply repeats the failure or does without.
        if self.item.live.is_err() {
            self.item.live = self.item.read().await;
        }
        let mut after = self.apply_over_live().await?;
        // Someone's write since the read must not show in a diff.
        for _ in 1..REHEARSALS {
            match &self.item.live {
                Ok(live)
                    if self.run.options.is_dry_run
                        && version(live.as_ref()) != version(Some(&after)) => {}
                _ => break,
            }
            self.item.live = self.item.read().await;
            after = self.apply_over_live().await?;
        }
        let part = |object: &DynamicObject| applicable_part(object, &self.api.resource());
        let effect = match &self.item.live {
            Ok(None) => Effect::Created,
            Ok(Some(before)) if before.metadata().uid != after.metadata().uid => Effect::Created,
            Ok(Some(before)) if *before == after || part(before) == part(&after) => {
                Effect::Unchanged
            }
            Ok(Some(_)) => Effect::Configured,
            Err(_) => Effect::Applied,
        };
        self.item.outcome.applied = Some(after);
        Ok(effect)
    }

    /// Makes the object anew, once the one that is being deleted has made room.
    #[inline]
    pub(super) async fn send_when_gone(&mut self, deadline: Deadline) -> Result<Effect, Error> {
        let ending = self.item.outcome.applied.take().unwrap_or_default();
        let outcome = &mut self.item.outcome;
        let awaited = "the one that is being deleted to go";
        outcome.result = Ok(Effect::Applied);
        outcome.progress = Some(Progress::Waiting(awaited.to_owned()));
        self.run.tell(outcome);
        let uid = ending.metadata().uid.clone();
        let gone = self.api.wait_for(ending.name(), Duration::MAX, move |now| {
            match now.is_some_and(|it| it.metadata().uid == uid) {
                true => Progress::Waiting(String::new()),
                false => Progress::Done(()),
            }
        });
        deadline.run(gone).await.ok_or_else(|| {
            let message = format!("after {:?}, still waiting for {awaited}", deadline.limit);
            Error::new(ErrorKind::Timeout, message)
        })??;
        (self.item.outcome.progress, self.item.live) = (None, self.item.read().await);
        self.send().await
    }

    #[inline]
    async fn apply_over_live(&mut self) -> Result<DynamicObject, Error> {
        let (object, before) = (self.item.object().clone(), self.item.live.clone());
        if let Some(set) = self.set {
            set.check_free(&before)?;
        }
        // A server forgives conflicts with client-side apply only to the manager `kubectl`, so this comes first.
        let undo = match &before {
            Ok(Some(before)) => self.take_over(before).await?,
            _ => None,
        };
        let mut after = match self.apply(&object, self.options.is_forced).await {
            Err(error)
                if self.run.options.is_dry_run
                    && takeover::would_settle(&error, &self.item.outcome.taken_over_from) =>
            {
                self.apply(&object, true).await?
            }
            answer => self.undoing_on_failure(answer, undo).await?,
        };
        // The read may have failed, or kubectl have come in between.
        if !self.run.options.is_dry_run
            && let undo @ Some(_) = self.take_over(&after).await?
        {
            let answer = self.apply(&object, self.options.is_forced).await;
            after = self.undoing_on_failure(answer, undo).await?;
        }

        let old = &self.item.outcome.taken_over_from;
        if self.run.options.is_dry_run && !old.is_empty() {
            let patch = takeover::rehearsal(&object, &after, old)?;
            let call = self.api.patch(object.name(), patch).dry_run();
            after = call
                .field_manager(self.run.manager())
                .on_warning(|_| {})
                .await?;
        }
        Ok(after)
    }

    /// The outcome gets the warnings of the last apply.
    #[inline]
    async fn apply(
        &mut self,
        object: &DynamicObject,
        is_forced: bool,
    ) -> Result<DynamicObject, Error> {
        let (sender, warnings) = mpsc::channel();
        let mut apply = (self.api.apply(object))
            .field_manager(self.run.manager())
            .field_validation(self.options.validation)
            .on_warning(move |warning| drop(sender.send(warning.clone())));
        if is_forced {
            apply = apply.force();
        }
        if self.run.options.is_dry_run {
            apply = apply.dry_run();
        }
        let mut answer = apply.clone().await;
        for _ in 1..QUOTA_ATTEMPTS {
            if !answer.as_ref().is_err_and(has_lost_race_for_quota) {
                break;
            }
            answer = apply.clone().await;
        }
        self.item.outcome.warnings = warnings.try_iter().collect();
        (self.item.outcome.warnings.iter())
            .for_each(|warning| self.run.options.settings.warn(warning));
        answer
    }

    /// If the fields stayed ours, the program's next apply of a small part would remove the rest.
    #[inline]
    async fn undoing_on_failure(
        &mut self,
        answer: Result<DynamicObject, Error>,
        undo: Option<Patch>,
    ) -> Result<DynamicObject, Error> {
        if let (Err(_), Some(undo)) = (&answer, undo)
            && self.patch(undo).await.is_ok()
        {
            self.item.outcome.taken_over_from.clear();
        }
        answer
    }

    #[inline]
    async fn patch(&self, patch: Patch) -> Result<Option<DynamicObject>, Error> {
        let call = self
            .api
            .patch(self.item.outcome.entry.object().name(), patch);
        (call
            .field_manager(self.run.manager())
            .on_warning(|_| {})
            .optional())
        .await
    }

    /// Gives the patch that undoes it, if fields were moved.
    #[inline]
    async fn take_over(&mut self, live: &DynamicObject) -> Result<Option<Patch>, Error> {
        let mut live = match takeover::is_untracked(live) {
            // On the first apply a server gives all that is there to a manager of its own.
            true => {
                let mut nothing = DynamicObject::new(live.api_version(), live.kind(), live.name());
                nothing.metadata_mut().uid.clone_from(&live.metadata().uid);
                self.apply(&nothing, false).await?
            }
            false => live.clone(),
        };
        let mut attempts = 0;
        loop {
            let managers = takeover::managers(&live);
            if managers.is_empty() {
                return Ok(None);
            }
            if self.run.options.is_dry_run {
                self.item.outcome.taken_over_from = managers;
                return Ok(None);
            }
            attempts += 1;
            let error = match self
                .patch(takeover::patch(&live, &managers, self.run.manager()))
                .await
            {
                Ok(moved) => {
                    self.item.outcome.taken_over_from = managers;
                    let entries = live.metadata().managed_fields();
                    return Ok(moved.map(|moved| takeover::set_entries(&moved, entries)));
                }
                Err(error) => error,
            };
            if error.kind() != ErrorKind::Conflict || attempts == TAKEOVER_ATTEMPTS {
                return Err(error.__within("cannot take over from client-side apply"));
            }
            live = self.item.read().await?.unwrap_or_default();
        }
    }
}

/// Versions cannot tell what an apply changed: a dry run keeps them, and a controller's status moves them.
#[inline]
fn applicable_part(object: &DynamicObject, resource: &ApiResource) -> DynamicObject {
    let mut part = object.clone();
    let metadata = part.metadata_mut();
    (metadata.resource_version, metadata.managed_fields) = (None, None);
    if has_status_subresource(resource)
        && let Some(content) = part.content_mut().as_object_mut()
    {
        content.remove("status");
    }
    part
}

#[inline]
fn version(object: Option<&DynamicObject>) -> Option<&str> {
    object?.metadata().resource_version.as_deref()
}

/// Objects that are created together each have to update their namespace's quota.
#[inline]
fn has_lost_race_for_quota(error: &Error) -> bool {
    error.kind() == ErrorKind::Conflict
        && error
            .status()
            .is_some_and(|status| status.details().kind.as_deref() == Some("resourcequotas"))
}
