//! A cache's objects, by key and in order.

use crate::object::ObjectKey;
use foldhash::fast::RandomState;
use std::collections::{BTreeSet, HashMap};
use std::mem::{replace, take};
use std::sync::Arc;

/// A search of the tree alone would read some twenty keys, each elsewhere in memory, for every get and event.
pub(super) struct Objects<K> {
    by_key: HashMap<ObjectKey, Arc<K>, RandomState>,
    order: BTreeSet<ObjectKey>,
}

impl<K> Objects<K> {
    pub fn new() -> Self {
        Self {
            by_key: HashMap::default(),
            order: BTreeSet::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.by_key.len()
    }

    pub fn get(&self, key: &ObjectKey) -> Option<&Arc<K>> {
        self.by_key.get(key)
    }

    /// Gives the object that was there.
    pub fn insert(&mut self, key: &ObjectKey, object: Arc<K>) -> Option<Arc<K>> {
        if let Some(held) = self.by_key.get_mut(key) {
            return Some(replace(held, object));
        }
        self.order.insert(key.clone());
        self.by_key.insert(key.clone(), object)
    }

    /// Keys that come in order, as a list's do, leave each node of the tree half empty.
    pub fn compact(&mut self) {
        self.order = take(&mut self.order).into_iter().collect();
    }

    pub fn remove(&mut self, key: &ObjectKey) -> Option<Arc<K>> {
        self.order.remove(key);
        self.by_key.remove(key)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&ObjectKey, &Arc<K>)> {
        (self.order.iter()).filter_map(|key| self.by_key.get_key_value(key))
    }

    pub fn in_namespace(&self, namespace: &str) -> impl Iterator<Item = &Arc<K>> {
        let first = ObjectKey::namespaced(namespace, "");
        (self.order.range(&first..))
            .take_while(move |key| key.namespace() == first.namespace())
            .filter_map(|key| self.get(key))
    }
}
