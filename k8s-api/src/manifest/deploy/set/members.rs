//! Finds a set's members.

use super::{MANAGER_SUFFIX, Set};
use crate::client::{CallExt, Discovery};
use crate::manifest::deploy::item::{Item, identity, is_custom};
use crate::manifest::deploy::plan::in_any_version;
use crate::manifest::deploy::run::together;
use crate::manifest::deploy::takeover;
use crate::manifest::field_sets::tree;
use crate::manifest::keys::PART_OF;
use crate::meta::v1::{ManagedFieldsOperationType as Operation, ObjectMeta};
use crate::{Api, DynamicObject, Error, ErrorKind, Resource};
use std::collections::HashSet;

impl Set<'_> {
    /// The members that are none of `items`. Custom resources come first, since they may need their operator to end.
    #[inline]
    pub async fn members_beyond(
        &self,
        items: &[Item],
        discovery: &Discovery,
    ) -> Result<Vec<Item>, Error> {
        let mut lists = Vec::new();
        for name in &self.scope.kinds {
            let (kind, group) = name.split_once('.').unwrap_or((name, ""));
            // The objects of a CRD have gone with it.
            let Some(resource) = in_any_version(discovery, group, kind)? else {
                continue;
            };
            let api = self.run.client.dynamic(resource);
            if resource.is_namespaced() {
                let all = (self.scope.namespaces.iter().map(String::as_str))
                    .chain([self.run.namespace()]);
                lists.extend(all.map(|namespace| self.labelled(api.namespace(namespace))));
            } else {
                lists.push(self.labelled(api));
            }
        }
        let mut listed = Vec::new();
        together(lists, |list| listed.push(list)).await;

        // The uids show one object under two groups, as an Event is.
        let known = items.iter().filter_map(Item::stored);
        let mut uids: HashSet<_> = known.filter_map(|it| it.metadata().uid.clone()).collect();
        let named: HashSet<_> = items.iter().map(|item| identity(item.object())).collect();
        let mut members = Vec::new();
        for (api, objects) in listed.into_iter().collect::<Result<Vec<_>, _>>()? {
            for object in objects {
                if self.is_member(&object)
                    && !named.contains(&identity(&object))
                    && object
                        .metadata()
                        .uid
                        .clone()
                        .is_some_and(|uid| uids.insert(uid))
                {
                    members.push(Item {
                        api: Some(api.clone()),
                        live: Ok(Some(object.clone())),
                        ..Item::new(object.into())
                    });
                }
            }
        }
        members.sort_by_key(|item| !is_custom(item.object()));
        Ok(members)
    }

    #[inline]
    async fn labelled(
        &self,
        api: Api<DynamicObject>,
    ) -> Result<(Api<DynamicObject>, Vec<DynamicObject>), Error> {
        let list = api.list().label_selector(format!("{PART_OF}={}", self.id));
        match list.on_warning(|_| {}).items().try_collect().await {
            // Its CRD has gone since discovery.
            Err(error) if error.kind() == ErrorKind::NotServed => Ok((api, Vec::new())),
            objects => Ok((api, objects?)),
        }
    }

    /// The label alone is not enough, since controllers copy labels: a Service's go to its EndpointSlices.
    #[inline]
    fn is_member(&self, object: &DynamicObject) -> bool {
        let (entries, key) = (object.metadata().managed_fields(), format!("f:{PART_OF}"));
        let has_owner = !object.metadata().owner_references().is_empty();
        let client_side = takeover::managers(object);
        let mut labellers = entries
            .iter()
            .filter(|it| tree(it)["f:metadata"]["f:labels"].get(&key).is_some());
        let was_applied = labellers.any(|entry| {
            let manager = entry.manager.clone().unwrap_or_default();
            match entry.operation == Some(Operation::Apply) {
                true => self.was_applied_by(&manager) || self.run.options.adopts && !has_owner,
                false => client_side.contains(&manager) && !has_owner,
            }
        });
        self.has(object) && (was_applied || entries.is_empty() && !has_owner)
    }

    #[inline]
    fn was_applied_by(&self, manager: &str) -> bool {
        let recorders = self.stored.iter().flat_map(ObjectMeta::managed_fields);
        let mut earlier =
            recorders.filter_map(|it| it.manager.as_deref()?.strip_suffix(MANAGER_SUFFIX));
        manager == self.run.manager() || earlier.any(|it| it == manager)
    }
}
