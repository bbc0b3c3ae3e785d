//! Applies a manifest's objects, in the order that lets them refer to each other.

use super::apply::ApplyManifestCall;
use super::established::{self, Definition};
use super::report::{Effect, Outcome, Report};
use crate::client::{CallExt, Discovery};
use crate::error::{Error, ErrorKind};
use crate::manifest::Entry;
use crate::meta::ApiResource;
use crate::{Api, DynamicObject, Kind, Resource};
use std::sync::mpsc;

#[inline]
pub(super) async fn run(mut call: ApplyManifestCall) -> Report {
    let entries = std::mem::take(&mut call.manifest).into_iter();
    let (mut first, rest): (Vec<_>, Vec<_>) =
        entries.partition(|entry| is_namespace(entry.object()) || is_crd(entry.object()));
    first.sort_by_key(|entry| is_crd(entry.object()));
    let mut run = Run {
        call,
        outcomes: Vec::new(),
    };

    // The cache may know a kind that has since been deleted, or made again with another scope.
    let mut discovery = run.call.client.discover().refresh(true).await;
    for entry in first {
        run.apply(entry, &discovery).await;
    }
    if !run.call.is_dry_run && discovery.is_ok() {
        run.wait_for_crds().await;
        discovery = run.call.client.discover().await;
    }
    for entry in rest {
        run.apply(entry, &discovery).await;
    }
    Report(run.outcomes)
}

struct Run {
    call: ApplyManifestCall,
    outcomes: Vec<Outcome>,
}

impl Run {
    #[inline]
    async fn wait_for_crds(&mut self) {
        let names = self.outcomes.iter().filter_map(crd_name).collect();
        for (name, error) in established::wait(&self.call.client, names, self.call.wait).await {
            for outcome in &mut self.outcomes {
                if crd_name(outcome) == Some(&name) {
                    outcome.result = Err(error.clone());
                }
            }
        }
    }

    #[inline]
    async fn apply(&mut self, entry: Entry, discovery: &Result<Discovery, Error>) {
        let mut outcome = Outcome {
            entry,
            result: Ok(Effect::Unchecked),
            applied: None,
            warnings: Vec::new(),
        };
        outcome.result = match self.address(outcome.entry.object_mut(), discovery) {
            Ok(Some(api)) => self.send(&api, &mut outcome).await,
            Ok(None) => Ok(Effect::Unchecked),
            Err(error) => Err(error),
        };
        self.outcomes.push(outcome);
    }

    /// Gives the object its namespace. There is no handle if its CRD is only in this dry run.
    #[inline]
    fn address(
        &self,
        object: &mut DynamicObject,
        discovery: &Result<Discovery, Error>,
    ) -> Result<Option<Api<DynamicObject>>, Error> {
        let discovery = discovery.as_ref().map_err(Error::clone)?;
        let resource = match discovery.resolve_kind(object.api_version(), object.kind()) {
            Ok(resource) => resource,
            Err(error) => {
                let crd = self
                    .rehearsed()
                    .find(|crd| defines(crd, object))
                    .ok_or(error)?;
                self.place(object, crd.content()["spec"]["scope"] == "Namespaced")?;
                return Ok(None);
            }
        };
        self.place(object, resource.is_namespaced())?;
        let api = self.call.client.dynamic(resource);
        Ok(Some(match object.namespace() {
            Some(namespace) => api.namespace(namespace),
            None => api,
        }))
    }

    #[inline]
    fn place(&self, object: &mut DynamicObject, is_namespaced: bool) -> Result<(), Error> {
        let namespace = match (object.namespace(), self.call.namespace.as_deref()) {
            _ if !is_namespaced => None,
            (Some(own), Some(given)) if own != given => {
                let message =
                    format!("its namespace is {own:?}, but the manifest is applied to {given:?}");
                return Err(Error::new(ErrorKind::InvalidRequest, message));
            }
            (own, given) => own
                .or(given)
                .or(Some(self.call.client.config().namespace())),
        };
        object.metadata_mut().namespace = namespace.map(str::to_owned);
        Ok(())
    }

    #[inline]
    async fn send(&self, api: &Api<DynamicObject>, outcome: &mut Outcome) -> Result<Effect, Error> {
        let object = outcome.entry.object();
        // The apply repeats this read's warnings, and its failure if that matters.
        let before = api.get(object.name()).on_warning(|_| {}).optional().await;

        let (sender, warnings) = mpsc::channel();
        let mut apply = (api.apply(object))
            .field_validation(self.call.validation)
            .on_warning(move |warning| drop(sender.send(warning.clone())));
        if let Some(name) = &self.call.field_manager {
            apply = apply.field_manager(name);
        }
        if self.call.is_forced {
            apply = apply.force();
        }
        if self.call.is_dry_run {
            apply = apply.dry_run();
        }
        let answer = apply.await;
        outcome.warnings.extend(warnings.try_iter());

        let after = match answer {
            Err(error) if self.lacks_rehearsed_namespace(&error) => return Ok(Effect::Unchecked),
            answer => outcome.applied.insert(answer?),
        };
        // A namespace is active from the start, so one that is not never will be.
        if is_namespace(after) && after.metadata().deletion_timestamp.is_some() {
            return Err(Error::new(
                ErrorKind::Conflict,
                "the namespace is being deleted",
            ));
        }
        let part = |object: &DynamicObject| applicable_part(object, &api.resource());
        Ok(match before {
            Ok(None) => Effect::Created,
            Ok(Some(before)) if part(&before) == part(after) => Effect::Unchanged,
            Ok(Some(_)) => Effect::Configured,
            Err(_) => Effect::Applied,
        })
    }

    /// The objects that the server has accepted and not stored.
    fn rehearsed(&self) -> impl Iterator<Item = &DynamicObject> {
        let outcomes = self.outcomes.iter().filter(|_| self.call.is_dry_run);
        outcomes.filter_map(Outcome::applied)
    }

    #[inline]
    fn lacks_rehearsed_namespace(&self, error: &Error) -> bool {
        let Some(missing) = error.status().map(|status| status.details()) else {
            return false;
        };
        error.kind() == ErrorKind::NotFound
            && missing.kind.as_deref() == Some("namespaces")
            && (self.rehearsed())
                .any(|object| is_namespace(object) && object.metadata().name == missing.name)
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

#[inline]
fn crd_name(outcome: &Outcome) -> Option<&str> {
    let crd = outcome.applied().filter(|object| is_crd(object))?;
    Some(crd.name())
}

#[inline]
fn is_namespace(object: &DynamicObject) -> bool {
    (object.api_version(), object.kind()) == ("v1", "Namespace")
}

#[inline]
fn is_crd(object: &DynamicObject) -> bool {
    (object.api_version(), object.kind()) == (Definition::API_VERSION, Definition::KIND)
}

#[inline]
fn defines(crd: &DynamicObject, object: &DynamicObject) -> bool {
    crd.content()["spec"]["names"]["kind"] == object.kind()
        && (crd.to_typed::<Definition>()).is_ok_and(|crd| {
            crd.api_versions()
                .any(|served| served == object.api_version())
        })
}
