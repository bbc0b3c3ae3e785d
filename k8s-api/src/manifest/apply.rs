//! Applies a manifest's objects, in the order that lets them refer to each other.

use super::apply_object::Sender;
use super::call::ApplyManifestCall;
use super::crd_wait::{self, Definition};
use super::report::{Effect, Outcome, Report};
use crate::client::{CallFuture, Discovery};
use crate::error::{Error, ErrorKind};
use crate::manifest::Entry;
use crate::{Api, DynamicObject, Kind, Resource};
use std::collections::HashMap;
use std::sync::Arc;

impl IntoFuture for ApplyManifestCall {
    type Output = Report;
    type IntoFuture = CallFuture<Report>;

    #[inline]
    fn into_future(self) -> Self::IntoFuture {
        Box::pin(run(self))
    }
}

#[inline]
async fn run(mut call: ApplyManifestCall) -> Report {
    let entries = std::mem::take(&mut call.manifest).into_iter();
    let (mut first, rest): (Vec<_>, Vec<_>) =
        entries.partition(|entry| is_namespace(entry.object()) || is_crd(entry.object()));
    first.sort_by_key(|entry| is_crd(entry.object()));
    let mut run = Run {
        call,
        outcomes: Vec::new(),
    };

    let mut discovery = run.call.client.discover().await;
    run.apply(first, &discovery).await;
    if !run.call.is_dry_run && discovery.is_ok() {
        run.wait_for_crds().await;
        discovery = run.call.client.discover().refresh(false).await;
    }
    run.apply(rest, &discovery).await;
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
        for (name, error) in crd_wait::wait(&self.call.client, names, self.call.wait).await {
            for outcome in &mut self.outcomes {
                if crd_name(outcome) == Some(&name) {
                    outcome.result = Err(error.clone());
                }
            }
        }
    }

    #[inline]
    async fn apply(&mut self, entries: Vec<Entry>, discovery: &Result<Discovery, Error>) {
        let address = |mut entry: Entry| {
            let api = self.address(entry.object_mut(), discovery);
            (Outcome::new(entry), api)
        };
        let planned = entries.into_iter().map(address).collect();
        for (mut outcome, api) in with_last_of_each(planned) {
            outcome.result = match api {
                _ if outcome.superseded_by.is_some() => Ok(Effect::Superseded),
                Ok(Some(api)) => self.send(&api, &mut outcome).await,
                Ok(None) => Ok(Effect::Unchecked),
                Err(error) => Err(error),
            };
            self.outcomes.push(outcome);
        }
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
        let call = &self.call;
        let effect = match (Sender { call, api, outcome }).send().await {
            Err(error) if self.lacks_rehearsed_namespace(&error) => return Ok(Effect::Unchecked),
            effect => effect?,
        };
        // A namespace is active from the start, so one that is not never will be.
        let is_ending = |object: &DynamicObject| {
            is_namespace(object) && object.metadata().deletion_timestamp.is_some()
        };
        if outcome.applied().is_some_and(is_ending) {
            let message = "the namespace is being deleted";
            return Err(Error::new(ErrorKind::Conflict, message));
        }
        Ok(effect)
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

/// An object, and the handle that it is sent through if it can be sent.
type Planned = (Outcome, Result<Option<Api<DynamicObject>>, Error>);

/// Of an object that stands several times the last counts. It takes the place of the first, since
/// the objects in between may need it.
#[inline]
fn with_last_of_each(planned: Vec<Planned>) -> Vec<Planned> {
    let (mut places, mut groups) = (HashMap::new(), Vec::<Vec<Planned>>::new());
    for one in planned {
        let object = one.0.entry.object();
        let (group, _) = object.api_version().split_once('/').unwrap_or_default();
        let namespace = object.namespace().unwrap_or_default();
        let identity = [group, object.kind(), namespace, object.name()].map(str::to_owned);
        // One that has no address fails by itself, and hides no other.
        let place = match one.1 {
            Ok(_) => *places.entry(identity).or_insert(groups.len()),
            Err(_) => groups.len(),
        };
        match groups.get_mut(place) {
            Some(group) => group.push(one),
            None => groups.push(vec![one]),
        }
    }
    for group in &mut groups {
        if let [earlier @ .., (last, _)] = &mut group[..]
            && !earlier.is_empty()
        {
            let winner = Arc::new(last.entry.clone());
            for (outcome, _) in earlier {
                outcome.superseded_by = Some(winner.clone());
            }
        }
    }
    groups.into_iter().flatten().collect()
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
