//! Finding a cache's objects by something other than their names.

use super::Cache;
use super::store::{AnyIndex, Contents, Store};
use crate::connect::transport::lock;
use crate::error::panic::confined;
use crate::object::ObjectKey;
use std::borrow::Borrow;
use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};
use std::fmt;
use std::hash::Hash;
use std::sync::{Arc, Mutex};

/// A cache's objects by the values of a function. See [`Cache::index`].
///
/// It changes in the same instant as its cache, and is kept up until its last clone is dropped.
pub struct Index<K, V> {
    cache: Cache<K>,
    entries: Arc<Entries<K, V>>,
}

impl<K: 'static, V: Eq + Hash + Send + 'static> Index<K, V> {
    pub(super) fn new(cache: Cache<K>, entries: Arc<Entries<K, V>>) -> Self {
        Self { cache, entries }
    }

    /// The objects that are filed under `value`, by namespace and then name.
    pub fn get<Q: Eq + Hash + ?Sized>(&self, value: &Q) -> Vec<Arc<K>>
    where
        V: Borrow<Q>,
    {
        self.entries.get(&self.cache.read(), value)
    }

    /// The keys of those objects, as a controller's `watches` wants them.
    pub fn keys<Q: Eq + Hash + ?Sized>(&self, value: &Q) -> Vec<ObjectKey>
    where
        V: Borrow<Q>,
    {
        let _contents = self.cache.read();
        let keys = lock(&self.entries.keys);
        keys.get(value).into_iter().flatten().cloned().collect()
    }
}

impl<K, V> Clone for Index<K, V> {
    fn clone(&self) -> Self {
        Self {
            cache: self.cache.clone(),
            entries: self.entries.clone(),
        }
    }
}

impl<K, V> fmt::Debug for Index<K, V> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Index").field(&self.cache).finish()
    }
}

type Values<K, V> = dyn Fn(&K) -> Vec<V> + Send + Sync;

pub(super) struct Entries<K, V> {
    values: Box<Values<K, V>>,
    keys: Mutex<HashMap<V, BTreeSet<ObjectKey>>>,
}

impl<K: 'static, V: Eq + Hash + Send + 'static> Entries<K, V> {
    pub fn add_to(
        store: &Store<K>,
        values: impl Fn(&K) -> Vec<V> + Send + Sync + 'static,
    ) -> Arc<Self> {
        let entries = Arc::new(Self {
            values: Box::new(values),
            keys: Mutex::default(),
        });
        let mut contents = store.write();
        for (key, object) in contents.objects.iter() {
            entries.update(key, None, Some(object));
        }
        contents.indexes.push(Arc::<Self>::downgrade(&entries));
        entries
    }

    pub fn get<Q: Eq + Hash + ?Sized>(&self, contents: &Contents<K>, value: &Q) -> Vec<Arc<K>>
    where
        V: Borrow<Q>,
    {
        (lock(&self.keys).get(value).into_iter().flatten())
            .filter_map(|key| contents.objects.get(key).cloned())
            .collect()
    }

    fn values_of(&self, key: &ObjectKey, object: Option<&K>) -> Vec<V> {
        let values = || object.map(&self.values).unwrap_or_default();
        confined(&format_args!("the index of {key:?}"), values).unwrap_or_else(|error| {
            tracing::error!(target: "k8s_api", %error, "an object is left out of an index");
            Vec::new()
        })
    }
}

impl<K: 'static, V: Eq + Hash + Send + 'static> AnyIndex<K> for Entries<K, V> {
    fn update(&self, key: &ObjectKey, old: Option<&K>, new: Option<&K>) {
        let (old, new) = (self.values_of(key, old), self.values_of(key, new));
        if old == new {
            return;
        }
        let mut keys = lock(&self.keys);
        for value in old {
            if let Entry::Occupied(mut filed) = keys.entry(value) {
                filed.get_mut().remove(key);
                if filed.get().is_empty() {
                    filed.remove();
                }
            }
        }
        for value in new {
            keys.entry(value).or_default().insert(key.clone());
        }
    }
}
