//! Keeps a prune from deleting what owns an object of the manifest, which the garbage collector would take along.

use super::item::Item;
use super::plan::in_any_version;
use super::run::Run;
use crate::client::{CallExt, Discovery};
use crate::meta::ApiResource;
use crate::meta::v1::OwnerReference;
use crate::{Error, ErrorKind, Resource};
use std::collections::HashMap;

/// Fails each of `strays` that owns one of `kept`, also through other objects.
#[inline]
pub(super) async fn spare_owners(
    run: &Run,
    discovery: &Discovery,
    kept: &[Item],
    strays: &mut [Item],
) -> Result<(), Error> {
    if strays.is_empty() {
        return Ok(());
    }
    let mut dependents = HashMap::new();
    for (entry, object) in kept
        .iter()
        .filter_map(|it| Some((&it.outcome.entry, it.stored()?)))
    {
        let mut unvisited = object.metadata().owner_references().to_vec();
        while let Some(owner) = unvisited.pop() {
            if dependents.insert(owner.uid.clone(), entry).is_none() {
                let above = owners_of(run, discovery, &owner, object.namespace()).await;
                unvisited.extend(
                    above.map_err(|error| {
                        error.__within(&format!("cannot tell what owns {entry}"))
                    })?,
                );
            }
        }
    }
    for item in strays {
        if let Some(dependent) = dependents.get(&item.object().metadata().uid) {
            let why = format!(
                "it owns {dependent}, which stays; remove that object's ownerReference first"
            );
            (item.outcome.result, item.api) = (Err(Error::new(ErrorKind::Conflict, why)), None);
        }
    }
    Ok(())
}

#[inline]
async fn owners_of(
    run: &Run,
    discovery: &Discovery,
    owner: &OwnerReference,
    namespace: Option<&str>,
) -> Result<Vec<OwnerReference>, Error> {
    let Some(resource) = resource_of(discovery, owner)? else {
        return Ok(Vec::new());
    };
    let api = match (resource.is_namespaced(), namespace) {
        (false, _) => run.client.dynamic(resource),
        (true, Some(namespace)) => run.client.dynamic(resource).namespace(namespace),
        // The collector ignores such a reference.
        (true, None) => return Ok(Vec::new()),
    };
    let found = api
        .get(owner.name.as_deref().unwrap_or_default())
        .metadata_only()
        .optional()
        .await?;
    Ok(found
        .and_then(|it| it.metadata.owner_references)
        .unwrap_or_default())
}

/// None if the server no longer has the owner's kind.
#[inline]
pub(super) fn resource_of<'a>(
    discovery: &'a Discovery,
    owner: &OwnerReference,
) -> Result<Option<&'a ApiResource>, Error> {
    let (group, _) = owner
        .api_version
        .as_deref()
        .unwrap_or_default()
        .split_once('/')
        .unwrap_or_default();
    in_any_version(discovery, group, owner.kind.as_deref().unwrap_or_default())
}
