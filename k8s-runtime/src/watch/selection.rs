//! Which objects a watcher follows.

use super::shard::Shard;
use crate::client::request::Address;
use crate::client::{Client, EachItem, Items, Pending};
use crate::object::{ApiResource, Kind, ObjectKey};
use crate::wire::value::FieldSelector;

#[derive(Clone)]
pub struct Selection {
    /// The request that lists the objects. The watch requests are made from it too.
    pub(super) list: Pending,
    pub resource: ApiResource,
    pub(super) shard: Option<Shard>,
    /// In order, each once. They take a request each, which `list` is narrowed to.
    pub(super) namespaces: Option<Vec<String>>,
}

impl Selection {
    pub(super) fn new(list: Pending, resource: ApiResource) -> Self {
        Self {
            list,
            resource,
            shard: None,
            namespaces: None,
        }
    }

    pub fn client(&self) -> &Client {
        &self.list.client
    }

    /// The namespaces that it is limited to, if it is.
    pub fn namespaces(&self) -> Option<Vec<String>> {
        let single = || Some(vec![Address::of(self.list.request.path())?.namespace?]);
        self.namespaces.clone().or_else(single)
    }

    pub(super) fn limit_to(&mut self, mut namespaces: Vec<String>) {
        if !self.resource.is_namespaced() || self.namespaces().is_some() {
            let why =
                "`namespaces` is for a watcher of a namespaced resource that spans all of them";
            return self.list.request.refuse(why);
        }
        if namespaces.is_empty() {
            return self.list.request.refuse("the list of namespaces is empty");
        }
        namespaces.sort_unstable();
        namespaces.dedup();
        self.namespaces = Some(namespaces);
    }

    /// The selections that one watch each can follow.
    pub(super) fn parts(&self) -> Vec<Self> {
        let part = |namespace: &String| Self {
            shard: self.shard,
            ..Self::new(
                self.list_within(Some(namespace), None),
                self.resource.clone(),
            )
        };
        match &self.namespaces {
            Some(namespaces) => namespaces.iter().map(part).collect(),
            None => vec![self.clone()],
        }
    }

    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        self.list.is_same_as(&other.list) && self.namespaces == other.namespaces
    }

    /// The label selector and the field selector. One that is not set is empty.
    pub fn selectors(&self) -> [&str; 2] {
        ["labelSelector", "fieldSelector"]
            .map(|name| self.list.request.query(name).unwrap_or_default())
    }

    /// The same namespace and shard, with `fields` in place of both selectors.
    pub fn with_only_fields(mut self, fields: &str) -> Self {
        self.list.request.remove_query("labelSelector");
        self.list.request.set_query("fieldSelector", &fields);
        self
    }

    /// Lists the object with this key, if it is selected.
    pub fn look_up<K: Kind>(&self, key: &ObjectKey) -> Items<K> {
        Items::new(EachItem::new(
            self.list_within(key.namespace(), Some(key.name())),
        ))
    }

    /// The list request, narrowed to one namespace or one name.
    pub(super) fn list_within(&self, namespace: Option<&str>, name: Option<&str>) -> Pending {
        let mut call = self.list.clone();
        if let Some(mut address) = Address::of(call.request.path()) {
            address.namespace = address.namespace.or(namespace.map(str::to_owned));
            call.request.set_collection(&address);
        }
        if let Some(name) = name {
            (call.request).add_selector("fieldSelector", &FieldSelector::name(name));
        }
        call
    }
}
