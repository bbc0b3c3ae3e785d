//! A map with string keys, and its iterators.

use super::map_key::MapKey;
use crate::wire::codec::debug;
use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Index;
use std::sync::Arc;

/// A map with string keys, in key order: labels, annotations, resource lists and the like.
///
/// Clones share their entries until one is changed. A look-up is a binary search and an insert moves
/// the later entries, so build a large map with `collect` or `extend`.
pub struct Map<V = String> {
    /// Sorted and without repeated keys, except while a decoder fills it.
    pub(crate) entries: Option<Arc<Vec<(MapKey, V)>>>,
}

impl<V> Map<V> {
    /// An empty map, which does not allocate.
    pub const fn new() -> Self {
        Self { entries: None }
    }

    pub(crate) fn as_slice(&self) -> &[(MapKey, V)] {
        self.entries.as_deref().map_or(&[], Vec::as_slice)
    }

    fn search(&self, key: &str) -> Result<usize, usize> {
        self.as_slice()
            .binary_search_by(|(candidate, _)| candidate.as_str().cmp(key))
    }

    /// The number of entries.
    pub fn len(&self) -> usize {
        self.as_slice().len()
    }

    /// Whether there are no entries.
    pub fn is_empty(&self) -> bool {
        self.as_slice().is_empty()
    }

    /// The value of `key`.
    pub fn get(&self, key: &str) -> Option<&V> {
        Some(&self.as_slice()[self.search(key).ok()?].1)
    }

    /// Whether `key` has a value.
    pub fn contains_key(&self, key: &str) -> bool {
        self.search(key).is_ok()
    }

    /// The entries, in key order.
    pub fn iter(&self) -> Iter<'_, V> {
        Iter(self.as_slice().iter())
    }

    /// The keys, in order.
    pub fn keys(&self) -> impl DoubleEndedIterator<Item = &String> + ExactSizeIterator {
        self.iter().map(|(key, _)| key)
    }

    /// The values, in key order.
    pub fn values(&self) -> impl DoubleEndedIterator<Item = &V> + ExactSizeIterator {
        self.iter().map(|(_, value)| value)
    }

    /// Removes every entry.
    pub fn clear(&mut self) {
        self.entries = None;
    }
}

impl<V: Clone> Map<V> {
    pub(crate) fn unshared(&mut self) -> &mut Vec<(MapKey, V)> {
        Arc::make_mut(self.entries.get_or_insert_default())
    }

    /// Restores the order after entries were pushed. Of a repeated key the last value stays.
    pub(crate) fn settle(&mut self) {
        if self.is_empty() {
            return self.clear();
        }
        let entries = self.unshared();
        if !entries.is_sorted_by(|earlier, later| earlier.0 < later.0) {
            entries.reverse();
            entries.sort_by(|left, right| left.0.cmp(&right.0));
            entries.dedup_by(|later, earlier| later.0 == earlier.0);
        }
        entries.shrink_to_fit();
    }

    /// The value of `key`, to change.
    pub fn get_mut(&mut self, key: &str) -> Option<&mut V> {
        let position = self.search(key).ok()?;
        Some(&mut self.unshared()[position].1)
    }

    /// The value of `key`, which is first set to `initial()` if it has none.
    pub fn get_or_insert_with(&mut self, key: &str, initial: impl FnOnce() -> V) -> &mut V {
        let position = self.search(key).unwrap_or_else(|position| {
            self.unshared()
                .insert(position, (key.to_owned().into(), initial()));
            position
        });
        &mut self.unshared()[position].1
    }

    /// Sets the value of `key`, and returns the one that it had.
    pub fn insert(&mut self, key: impl Into<String>, value: impl Into<V>) -> Option<V> {
        let (key, value) = (key.into(), value.into());
        match self.search(&key) {
            Ok(position) => Some(std::mem::replace(&mut self.unshared()[position].1, value)),
            Err(position) => {
                self.unshared().insert(position, (key.into(), value));
                None
            }
        }
    }

    /// Removes `key`, and returns its value.
    pub fn remove(&mut self, key: &str) -> Option<V> {
        let position = self.search(key).ok()?;
        Some(self.unshared().remove(position).1)
    }

    /// Keeps only the entries for which `keep` holds.
    pub fn retain(&mut self, mut keep: impl FnMut(&str, &mut V) -> bool) {
        self.unshared().retain_mut(|(key, value)| keep(key, value));
    }

    /// The entries in key order, with values to change.
    pub fn iter_mut(
        &mut self,
    ) -> impl DoubleEndedIterator<Item = (&String, &mut V)> + ExactSizeIterator {
        self.unshared()
            .iter_mut()
            .map(|(key, value)| (&**key, value))
    }

    /// The values in key order, to change.
    pub fn values_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut V> + ExactSizeIterator {
        self.iter_mut().map(|(_, value)| value)
    }
}

impl<V> Default for Map<V> {
    fn default() -> Self {
        Self::new()
    }
}

impl<V> Clone for Map<V> {
    fn clone(&self) -> Self {
        Self {
            entries: self.entries.clone(),
        }
    }
}

impl<V: PartialEq> PartialEq for Map<V> {
    fn eq(&self, other: &Self) -> bool {
        self.as_slice() == other.as_slice()
    }
}

impl<V: Eq> Eq for Map<V> {}

impl<V: PartialOrd> PartialOrd for Map<V> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        self.as_slice().partial_cmp(other.as_slice())
    }
}

impl<V: Ord> Ord for Map<V> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.as_slice().cmp(other.as_slice())
    }
}

impl<V: Hash> Hash for Map<V> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_slice().hash(state);
    }
}

impl<V: fmt::Debug> fmt::Debug for Map<V> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries = self
            .iter()
            .map(|(key, value)| (key, debug::entry(key, value)));
        formatter.debug_map().entries(entries).finish()
    }
}

impl<V> Index<&str> for Map<V> {
    type Output = V;

    /// # Panics
    ///
    /// If `key` has no value, as the standard maps do.
    #[track_caller]
    fn index(&self, key: &str) -> &V {
        match self.get(key) {
            Some(value) => value,
            None => panic!("the map has no key {key:?}"),
        }
    }
}

impl<K: Into<String>, T: Into<V>, V: Clone> Extend<(K, T)> for Map<V> {
    fn extend<I: IntoIterator<Item = (K, T)>>(&mut self, entries: I) {
        // Collected first, so that an iterator that panics cannot leave the map unsorted.
        let mut added: Vec<(MapKey, V)> = entries
            .into_iter()
            .map(|(key, value)| (MapKey::new(key.into()), value.into()))
            .collect();
        match self.unshared() {
            entries if entries.is_empty() => *entries = added,
            entries => entries.append(&mut added),
        }
        self.settle();
    }
}

impl<K: Into<String>, T: Into<V>, V: Clone> FromIterator<(K, T)> for Map<V> {
    fn from_iter<I: IntoIterator<Item = (K, T)>>(entries: I) -> Self {
        let mut map = Self::new();
        map.extend(entries);
        map
    }
}

impl<K: Into<String>, T: Into<V>, V: Clone, const N: usize> From<[(K, T); N]> for Map<V> {
    fn from(entries: [(K, T); N]) -> Self {
        entries.into_iter().collect()
    }
}

impl<V: Clone> From<BTreeMap<String, V>> for Map<V> {
    fn from(entries: BTreeMap<String, V>) -> Self {
        entries.into_iter().collect()
    }
}

impl<V: Clone, S> From<HashMap<String, V, S>> for Map<V> {
    fn from(entries: HashMap<String, V, S>) -> Self {
        entries.into_iter().collect()
    }
}

impl<V: Clone> From<Map<V>> for BTreeMap<String, V> {
    fn from(map: Map<V>) -> Self {
        map.into_iter().collect()
    }
}

/// The borrowed entries of a [`Map`].
#[derive(Clone)]
pub struct Iter<'a, V>(std::slice::Iter<'a, (MapKey, V)>);

/// The owned entries of a [`Map`].
#[derive(Clone)]
pub struct IntoIter<V>(std::vec::IntoIter<(MapKey, V)>);

macro_rules! iterator {
    ($name:ident<$($lifetime:lifetime,)? V>, $item:ty, $key:expr) => {
        impl<$($lifetime,)? V> Iterator for $name<$($lifetime,)? V> {
            type Item = $item;

            fn next(&mut self) -> Option<$item> {
                self.0.next().map(|(key, value)| ($key(key), value))
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                self.0.size_hint()
            }
        }

        impl<$($lifetime,)? V> DoubleEndedIterator for $name<$($lifetime,)? V> {
            fn next_back(&mut self) -> Option<$item> {
                self.0.next_back().map(|(key, value)| ($key(key), value))
            }
        }

        impl<$($lifetime,)? V> ExactSizeIterator for $name<$($lifetime,)? V> {}

        impl<$($lifetime,)? V> fmt::Debug for $name<$($lifetime,)? V> {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.debug_struct(stringify!($name)).field("remaining", &self.len()).finish()
            }
        }
    };
}
iterator!(Iter<'a, V>, (&'a String, &'a V), MapKey::as_ref);
iterator!(IntoIter<V>, (String, V), Arc::unwrap_or_clone);

impl<'a, V> IntoIterator for &'a Map<V> {
    type Item = (&'a String, &'a V);
    type IntoIter = Iter<'a, V>;

    fn into_iter(self) -> Iter<'a, V> {
        self.iter()
    }
}

impl<V: Clone> IntoIterator for Map<V> {
    type Item = (String, V);
    type IntoIter = IntoIter<V>;

    fn into_iter(self) -> IntoIter<V> {
        let entries = self.entries.map(Arc::unwrap_or_clone);
        IntoIter(entries.unwrap_or_default().into_iter())
    }
}
