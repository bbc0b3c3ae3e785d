//! The order of a manifest's objects, and where each goes.

use super::item::{Item, identity, is_crd, is_namespace};
use super::report::Effect;
use super::run::Run;
use crate::client::Discovery;
use crate::manifest::{Entry, Manifest};
use crate::meta::ApiResource;
use crate::{Api, DynamicObject, Error, ErrorKind, Resource};
use std::collections::HashMap;
use std::sync::Arc;

/// The namespaces and then the CRDs, which hold the others, and those others.
#[inline]
pub(super) fn holders_and_rest(manifest: Manifest) -> (Vec<Entry>, Vec<Entry>) {
    let (mut holders, rest): (Vec<_>, Vec<_>) = (manifest.into_iter())
        .partition(|entry| is_namespace(entry.object()) || is_crd(entry.object()));
    holders.sort_by_key(|entry| is_crd(entry.object()));
    (holders, rest)
}

/// A kind in its preferred version. None if the server has no such kind, and an error if that cannot be told.
#[inline]
pub(super) fn in_any_version<'a>(
    discovery: &'a Discovery,
    group: &str,
    kind: &str,
) -> Result<Option<&'a ApiResource>, Error> {
    if let Some(first) = (discovery.resources()).find(|it| (it.group(), it.kind()) == (group, kind))
    {
        return discovery.resolve_kind(first.api_version(), kind).map(Some);
    }
    let mut failures = discovery.failures();
    match failures.find(|(failed, _)| failed.split_once('/').unwrap_or_default().0 == group) {
        Some((_, error)) => Err(error.clone()),
        None => Ok(None),
    }
}

impl Run {
    /// Gives the object its namespace, and the handle that reaches it.
    #[inline]
    pub(super) fn address(
        &self,
        object: &mut DynamicObject,
        resource: &ApiResource,
    ) -> Result<Api<DynamicObject>, Error> {
        self.place(object, resource.is_namespaced())?;
        Ok(self.client.dynamic(resource).namespace_of(object))
    }

    #[inline]
    pub(super) fn place(
        &self,
        object: &mut DynamicObject,
        is_namespaced: bool,
    ) -> Result<(), Error> {
        let namespace = match (object.namespace(), self.options.namespace.as_deref()) {
            _ if !is_namespaced => None,
            (Some(own), Some(given)) if own != given => {
                let message =
                    format!("its namespace is {own:?}, but the manifest is applied to {given:?}");
                return Err(Error::new(ErrorKind::InvalidRequest, message));
            }
            (own, _) => own.or(Some(self.namespace())),
        };
        object.metadata_mut().namespace = namespace.map(str::to_owned);
        Ok(())
    }
}

/// Of an object that stands several times the last counts. It takes the place of the first, since
/// the objects in between may need it.
#[inline]
pub(super) fn with_last_of_each(items: impl Iterator<Item = Item>) -> Vec<Item> {
    let (mut places, mut groups) = (HashMap::new(), Vec::<Vec<Item>>::new());
    for item in items {
        // One that has no address fails by itself, and hides no other.
        let place = match item.has_failed() {
            false => *places
                .entry(identity(item.object()))
                .or_insert(groups.len()),
            true => groups.len(),
        };
        match groups.get_mut(place) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
    }
    for group in &mut groups {
        if let [earlier @ .., last] = &mut group[..]
            && !earlier.is_empty()
        {
            let winner = Arc::new(last.outcome.entry.clone());
            for item in earlier {
                (item.outcome.result, item.outcome.superseded_by) =
                    (Ok(Effect::Superseded), Some(winner.clone()));
                item.api = None;
            }
        }
    }
    groups.into_iter().flatten().collect()
}
