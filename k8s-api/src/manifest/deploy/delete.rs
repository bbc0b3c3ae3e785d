//! Deletes a manifest's objects, or a whole set.

use super::call::DeleteManifestCall;
use super::item::{Item, group, is_custom, report};
use super::plan::{holders_and_rest, in_any_version, with_last_of_each};
use super::read_ahead::read_ahead;
use super::removal::Removal;
use super::report::{Effect, Report};
use super::run::Run;
use super::set::{Set, refused};
use crate::client::{CallFuture, Discovery};
use crate::manifest::{Entry, Manifest};
use crate::{Api, DynamicObject, Error, ErrorKind, Kind};
use k8s_runtime::client::Deadline;

impl IntoFuture for DeleteManifestCall {
    type Output = Report;
    type IntoFuture = CallFuture<Report>;

    #[inline]
    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move {
            let run = Run::new(self.options);
            let items = delete(&run, self.manifest.clone()).await;
            report(items.unwrap_or_else(|error| refused(&run, self.manifest, &error)))
        })
    }
}

/// Fails only before it has deleted anything.
#[inline]
async fn delete(run: &Run, manifest: Manifest) -> Result<Vec<Item>, Error> {
    let set = Set::open(run, &manifest, run.options.set.is_some()).await?;
    let discovery = run.client.discover().await?;
    let (holders, rest) = holders_and_rest(manifest);
    let (mut holders, mut items) = (plan(run, holders, &discovery), plan(run, rest, &discovery));
    read_ahead(&mut holders).await;
    if set.is_some() {
        read_ahead(&mut items).await;
    }
    items.extend(holders);
    if let Some(set) = &set {
        items
            .iter_mut()
            .for_each(|item| check_membership(item, set));
        items.splice(..0, set.members_beyond(&items, &discovery).await?);
    }
    let removal = Removal {
        run,
        discovery: &discovery,
        set: set.as_ref(),
        kept: None,
    };
    let deadline = run.options.wait.map(Deadline::after);
    removal.remove(&mut items, deadline).await;
    // Until all else is gone, the next run needs the parent.
    if let Some(parent) = set
        .as_ref()
        .and_then(Set::parent)
        .filter(|_| !items.iter().any(Item::has_failed))
    {
        let mut parent = [parent];
        (Removal {
            set: None,
            ..removal
        })
        .remove(&mut parent, deadline)
        .await;
        items.extend(parent);
    }
    Ok(items)
}

#[inline]
fn plan(run: &Run, entries: Vec<Entry>, discovery: &Discovery) -> Vec<Item> {
    let mut items = with_last_of_each(entries.into_iter().map(|mut entry| {
        match address(run, entry.object_mut(), discovery) {
            Ok(api) => {
                let mut item = Item {
                    api,
                    ..Item::new(entry)
                };
                item.outcome.result = Ok(Effect::Absent);
                item
            }
            Err(error) => Item::failed(entry, error),
        }
    }));
    items.reverse();
    items
}

/// There is no handle for a custom resource whose CRD is gone, and with it the object.
#[inline]
fn address(
    run: &Run,
    object: &mut DynamicObject,
    discovery: &Discovery,
) -> Result<Option<Api<DynamicObject>>, Error> {
    let resource = match discovery.resolve_kind(object.api_version(), object.kind()) {
        Ok(resource) => resource,
        Err(error) => match in_any_version(discovery, group(object), object.kind())? {
            Some(resource) => resource,
            None if is_custom(object) => return Ok(None),
            None => return Err(error),
        },
    };
    run.address(object, resource).map(Some)
}

#[inline]
fn check_membership(item: &mut Item, set: &Set<'_>) {
    match &item.live {
        Ok(Some(live)) if set.has(live) => return,
        Ok(Some(_)) => {
            item.outcome.result = Err(Error::new(
                ErrorKind::Conflict,
                "it is not a member of the set",
            ))
        }
        Ok(None) => {}
        Err(error) => item.outcome.result = Err(error.clone()),
    }
    item.api = None;
}
