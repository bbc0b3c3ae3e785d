//! Applies one object of a manifest, and tells what that did.

use super::call::ApplyManifestCall;
use super::report::{Effect, Outcome};
use super::takeover;
use crate::client::CallExt;
use crate::error::{Error, ErrorKind};
use crate::meta::ApiResource;
use crate::{Api, DynamicObject, Kind, Patch, Resource};
use std::sync::mpsc;

const TAKEOVER_ATTEMPTS: usize = 10;

pub(super) struct Sender<'a> {
    pub call: &'a ApplyManifestCall,
    pub api: &'a Api<DynamicObject>,
    pub outcome: &'a mut Outcome,
}

impl Sender<'_> {
    #[inline]
    pub(super) async fn send(mut self) -> Result<Effect, Error> {
        let object = self.outcome.entry.object().clone();
        // The apply repeats this read's failure, if that matters.
        let before = self.read().await;
        // A server forgives conflicts with client-side apply only to the manager `kubectl`, so this comes first.
        let undo = match &before {
            Ok(Some(before)) => self.take_over(before).await?,
            _ => None,
        };
        let mut after = match self.apply(&object, self.call.is_forced).await {
            Err(error)
                if self.call.is_dry_run
                    && takeover::would_settle(&error, &self.outcome.taken_over_from) =>
            {
                self.apply(&object, true).await?
            }
            answer => self.undoing_on_failure(answer, undo).await?,
        };
        // The read may have failed, or kubectl have come in between.
        if !self.call.is_dry_run
            && let undo @ Some(_) = self.take_over(&after).await?
        {
            let answer = self.apply(&object, self.call.is_forced).await;
            after = self.undoing_on_failure(answer, undo).await?;
        }

        let part = |object: &DynamicObject| applicable_part(object, &self.api.resource());
        let is_takeover_due = self.call.is_dry_run && !self.outcome.taken_over_from.is_empty();
        let effect = match before {
            Ok(None) => Effect::Created,
            Ok(Some(before)) if part(&before) == part(&after) && !is_takeover_due => {
                Effect::Unchanged
            }
            Ok(Some(_)) => Effect::Configured,
            Err(_) => Effect::Applied,
        };
        self.outcome.applied = Some(after);
        Ok(effect)
    }

    #[inline]
    async fn read(&self) -> Result<Option<DynamicObject>, Error> {
        let get = self.api.get(self.outcome.entry.object().name());
        get.on_warning(|_| {}).optional().await
    }

    #[inline]
    fn manager(&self) -> &str {
        (self.call.field_manager.as_deref()).unwrap_or(self.call.client.__field_manager())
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
            .field_manager(self.manager())
            .field_validation(self.call.validation)
            .on_warning(move |warning| drop(sender.send(warning.clone())));
        if is_forced {
            apply = apply.force();
        }
        if self.call.is_dry_run {
            apply = apply.dry_run();
        }
        let answer = apply.await;
        self.outcome.warnings = warnings.try_iter().collect();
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
            self.outcome.taken_over_from.clear();
        }
        answer
    }

    #[inline]
    async fn patch(&self, patch: Patch) -> Result<Option<DynamicObject>, Error> {
        let call = self.api.patch(self.outcome.entry.object().name(), patch);
        (call
            .field_manager(self.manager())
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
            if self.call.is_dry_run {
                self.outcome.taken_over_from = managers;
                return Ok(None);
            }
            attempts += 1;
            let error = match self
                .patch(takeover::patch(&live, &managers, self.manager()))
                .await
            {
                Ok(moved) => {
                    self.outcome.taken_over_from = managers;
                    let entries = live.metadata().managed_fields();
                    return Ok(moved.map(|moved| takeover::set_entries(&moved, entries)));
                }
                Err(error) => error,
            };
            if error.kind() != ErrorKind::Conflict || attempts == TAKEOVER_ATTEMPTS {
                return Err(error.__within("cannot take over from client-side apply"));
            }
            live = self.read().await?.unwrap_or_default();
        }
    }
}

/// Versions cannot tell what an apply changed: a dry run keeps them, and a controller's status moves them.
#[inline]
fn applicable_part(object: &DynamicObject, resource: &ApiResource) -> DynamicObject {
    let mut part = object.clone();
    let metadata = part.metadata_mut();
    (metadata.resource_version, metadata.managed_fields) = (None, None);
    if resource.subresources().iter().any(|name| name == "status")
        && let Some(content) = part.content_mut().as_object_mut()
    {
        content.remove("status");
    }
    part
}
