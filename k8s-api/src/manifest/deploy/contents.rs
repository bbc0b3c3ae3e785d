//! What would be lost with a Namespace or a CRD.

use super::item::{Item, group, is_namespace};
use super::owners::resource_of;
use super::report::Effect;
use super::run::{Run, together};
use super::set::{Set, is_stored};
use crate::client::{CallExt, Discovery};
use crate::manifest::keys::PART_OF;
use crate::meta::ApiResource;
use crate::meta::v1::{ObjectMeta, OwnerReference};
use crate::workloads::status::{condition, holds, text};
use crate::{DynamicObject, Error, ErrorKind, Kind, ObjectKey, Resource};
use std::collections::HashSet;

/// Enough to show what is in the way.
const MOST_NAMED: usize = 5;

pub(super) struct Contents<'a> {
    pub run: &'a Run,
    pub discovery: &'a Discovery,
    /// In a prune, the manifest's objects.
    pub kept: Option<&'a [Item]>,
    pub set: Option<&'a Set<'a>>,
    /// What this call has tried to delete so far.
    pub earlier: &'a [Item],
}

/// What goes anyway.
#[derive(Default)]
struct Going<'a> {
    uids: HashSet<&'a str>,
    services: HashSet<ObjectKey>,
}

impl Contents<'_> {
    /// Fails if deleting `holder` would delete what nobody has asked to.
    #[inline]
    pub(super) async fn check(&self, holder: &DynamicObject) -> Result<(), Error> {
        if holder.metadata().deletion_timestamp.is_some() {
            return Ok(());
        }
        let namespace = is_namespace(holder).then(|| holder.name());
        let spec = &holder.content()["spec"];
        let kind = (text(&spec["group"]), text(&spec["names"]["kind"]));
        let is_inside = |it: &DynamicObject| match namespace {
            Some(_) => it.namespace() == namespace,
            None => (group(it), it.kind()) == kind,
        };
        if let Some(kept) = self.kept {
            let needed = kept
                .iter()
                .find(|item| is_inside(item.object()))
                .map(|item| item.outcome.entry.to_string());
            let record =
                (namespace == Some(self.run.namespace())).then(|| "the set's record".to_owned());
            if let Some(what) = needed.or(record) {
                return Err(conflict(format!(
                    "it holds {what}, which stays; keep it in the manifest, or remove its label {PART_OF}"
                )));
            }
        }
        if self.run.options.deletes_contents {
            return Ok(());
        }
        let unknown = |error: Error| {
            error.__within("cannot tell what it holds, which `delete_contents` does without")
        };
        let resources = self.resources_in(holder).map_err(unknown)?;
        let going = self.going(holder);
        let searches = resources
            .into_iter()
            .map(|it| self.others(it, namespace, &going))
            .collect();
        let mut found = Vec::new();
        together(searches, |others| found.push(others)).await;
        let found = found
            .into_iter()
            .collect::<Result<Vec<_>, _>>()
            .map_err(unknown)?
            .concat();
        let named = found[..found.len().min(MOST_NAMED)].join(", ");
        match found.len() {
            0 => Ok(()),
            count => {
                let more = if count >= MOST_NAMED {
                    " and perhaps more"
                } else {
                    ""
                };
                Err(conflict(format!(
                    "it still holds {named}{more}; `delete_contents` deletes such objects too"
                )))
            }
        }
    }

    #[inline]
    fn resources_in(&self, holder: &DynamicObject) -> Result<Vec<&ApiResource>, Error> {
        if is_namespace(holder) {
            if let Some((_, error)) = self.discovery.failures().next() {
                return Err(error.clone());
            }
            let all = self
                .discovery
                .preferred()
                .filter(|it| it.is_namespaced() && is_stored(it));
            let is_event = |it: &ApiResource| {
                it.kind() == "Event" && ["", "events.k8s.io"].contains(&it.group())
            };
            return Ok(all.filter(|it| !is_event(it)).collect());
        }
        let spec = &holder.content()["spec"];
        let is_its = |it: &&ApiResource| {
            spec["group"] == it.group() && spec["names"]["plural"] == it.plural()
        };
        match self.discovery.resources().find(is_its) {
            None if holds(condition(holder.content(), "Established")) => {
                Err(conflict("none of its versions is served".to_owned()))
            }
            resource => Ok(Vec::from_iter(resource)),
        }
    }

    #[inline]
    fn going<'a>(&'a self, holder: &'a DynamicObject) -> Going<'a> {
        let mut going = Going::default();
        let is_deleted =
            |item: &&Item| matches!(item.outcome.result, Ok(Effect::Pruned | Effect::Deleted));
        let deleted = self.earlier.iter().filter(is_deleted);
        let deleted = deleted.filter_map(Item::stored);
        for object in deleted.chain([holder]) {
            going.uids.extend(object.metadata().uid.as_deref());
            going
                .services
                .extend((object.kind() == "Service").then(|| ObjectKey::of(object)));
        }
        going
    }

    /// The first few objects of a resource that would be lost.
    #[inline]
    async fn others(
        &self,
        resource: &ApiResource,
        namespace: Option<&str>,
        going: &Going<'_>,
    ) -> Result<Vec<String>, Error> {
        let api = self.run.client.dynamic(resource);
        let api = namespace.map_or_else(|| api.clone(), |name| api.namespace(name));
        let (mut all, mut others) = (
            api.list().on_warning(|_| {}).metadata_only().items(),
            Vec::new(),
        );
        while others.len() < MOST_NAMED {
            let object = match all.try_next().await {
                Ok(Some(object)) => object,
                // Its CRD has just been deleted.
                Err(error) if error.kind() == ErrorKind::NotServed => break,
                Err(error) => return Err(error),
                Ok(None) => break,
            };
            if !self.goes_anyway(resource, &object.metadata, namespace.is_some(), going) {
                others.push(format!("{} {:?}", resource.kind(), ObjectKey::of(&object)));
            }
        }
        Ok(others)
    }

    #[inline]
    fn goes_anyway(
        &self,
        resource: &ApiResource,
        object: &ObjectMeta,
        is_in_namespace: bool,
        going: &Going<'_>,
    ) -> bool {
        let is_going =
            |uid: &Option<String>| uid.as_deref().is_some_and(|uid| going.uids.contains(uid));
        // An owner in the same namespace is judged by itself.
        let is_accounted_for = |owner: &OwnerReference| {
            is_going(&owner.uid) || is_in_namespace && self.is_namespaced(owner)
        };
        let owners = object.owner_references();
        let is_the_clusters = match (
            resource.group(),
            resource.kind(),
            object.name.as_deref().unwrap_or_default(),
        ) {
            ("", "ServiceAccount", "default") | ("", "ConfigMap", "kube-root-ca.crt") => true,
            ("", "Endpoints", _) => {
                object
                    .labels()
                    .contains_key("endpoints.kubernetes.io/managed-by")
                    || going.services.contains(&object.into())
            }
            _ => false,
        };
        is_going(&object.uid)
            || object.deletion_timestamp.is_some()
            || !owners.is_empty() && owners.iter().all(is_accounted_for)
            || is_the_clusters
            || self.set.is_some_and(|set| set.is_recorded_in(object))
                && !self.earlier.iter().any(Item::has_failed)
    }

    /// A kind that the server no longer has counts as one, since its objects are gone.
    #[inline]
    fn is_namespaced(&self, owner: &OwnerReference) -> bool {
        let resource = resource_of(self.discovery, owner);
        resource.is_ok_and(|it| it.is_none_or(ApiResource::is_namespaced))
    }
}

#[inline]
fn conflict(why: String) -> Error {
    Error::new(ErrorKind::Conflict, why)
}
