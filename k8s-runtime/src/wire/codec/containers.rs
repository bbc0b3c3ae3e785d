//! Connects options, vectors and maps to the engine.

use super::node::SharedEntries;
use super::{Entries, MaybeNull, Node, Purpose, Sequence, Shape, Slot, ValueRef, Wire};
use crate::wire::value::{Map, Nullable, map_key};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::{BTreeMap, HashMap};

impl<T: Wire> Wire for Option<T> {
    const __SHAPE: Shape = T::__SHAPE;

    #[inline]
    fn __check<P: Purpose>() {
        T::__check::<P>();
    }

    #[inline]
    fn __blank() -> Self {
        None
    }

    #[inline]
    fn __value_ref(&self) -> ValueRef<'_> {
        match self {
            Some(value) => value.__value_ref(),
            None => ValueRef::Absent(T::__SHAPE),
        }
    }

    #[inline]
    fn __slot(&mut self) -> Slot<'_> {
        self.get_or_insert_with(T::__blank).__slot()
    }
}

impl<T: Wire> Wire for Nullable<T> {
    const __SHAPE: Shape = Shape::Nullable;

    fn __check<P: Purpose>() {
        T::__check::<P>();
    }

    fn __blank() -> Self {
        Self::Null
    }

    fn __value_ref(&self) -> ValueRef<'_> {
        self.value().map_or(ValueRef::Null, T::__value_ref)
    }

    fn __slot(&mut self) -> Slot<'_> {
        Slot::Nullable(self)
    }
}

impl<T: Wire> MaybeNull for Nullable<T> {
    fn is_null(&self) -> bool {
        Nullable::is_null(self)
    }

    fn fill(&mut self) -> &mut dyn Node {
        if Nullable::is_null(self) {
            *self = Self::Value(T::__blank());
        }
        match self {
            Self::Value(value) => value,
            Self::Null => super::no_field(),
        }
    }
}

impl<T: Serialize> Serialize for Nullable<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.value().serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Nullable<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Option::deserialize(deserializer)?.map_or(Self::Null, Self::Value))
    }
}

macro_rules! collection {
    ($ty:ty, [$($bounds:tt)*], $shape:ident, $variant:ident) => {
        impl<T: Wire $($bounds)*> Wire for $ty {
            const __SHAPE: Shape = Shape::$shape;

            #[inline]
            fn __check<P: Purpose>() {
                T::__check::<P>();
            }

            #[inline]
            fn __blank() -> Self {
                Self::new()
            }

            #[inline]
            fn __value_ref(&self) -> ValueRef<'_> {
                ValueRef::$variant(self)
            }

            #[inline]
            fn __slot(&mut self) -> Slot<'_> {
                Slot::$variant(self)
            }
        }
    };
}
collection!(Vec<T>, [], Array, List);
collection!(Map<T>, [+ Clone + Send + Sync], Object, Map);
collection!(BTreeMap<String, T>, [], Object, Map);
collection!(HashMap<String, T>, [], Object, Map);

/// Most lists hold one or two large structs, so the first few grow one at a time.
#[inline]
fn push<T>(items: &mut Vec<T>, item: impl FnOnce() -> T) -> &mut T {
    let count = items.len();
    if count == items.capacity() {
        items.reserve_exact(count.max(1));
    }
    items.push(item());
    &mut items[count]
}

impl<T: Wire> Sequence for Vec<T> {
    fn item_shape(&self) -> Shape {
        T::__SHAPE
    }

    fn count(&self) -> usize {
        self.len()
    }

    fn item(&self, position: usize) -> &dyn Node {
        &self[position]
    }

    fn item_mut(&mut self, position: usize) -> &mut dyn Node {
        &mut self[position]
    }

    fn reserve(&mut self, additional: usize) {
        self.reserve_exact(additional);
    }

    fn push_blank(&mut self) -> &mut dyn Node {
        push::<T>(self, T::__blank)
    }

    fn truncate(&mut self, count: usize) {
        Vec::truncate(self, count);
    }

    fn finish(&mut self) {
        self.shrink_to_fit();
    }
}

impl<T: Wire + Clone + Send + Sync> Entries for Map<T> {
    fn count(&self) -> usize {
        self.len()
    }

    fn visit(&self, each: &mut dyn FnMut(&str, &dyn Node) -> bool) {
        let _ = self.iter().all(|(key, value)| each(key, value));
    }

    fn visit_mut(&mut self, each: &mut dyn FnMut(&mut dyn Node)) {
        self.values_mut().for_each(|value| each(value));
    }

    fn clear(&mut self) {
        Map::clear(self);
    }

    fn reserve(&mut self, additional: usize) {
        self.unshared().reserve_exact(additional);
    }

    fn is_shareable(&self) -> bool {
        matches!(T::__SHAPE, Shape::String | Shape::IntegerOrString)
    }

    fn share(&self) -> Option<SharedEntries> {
        Some(self.entries.clone().filter(|_| self.is_shareable())?)
    }

    fn adopt(&mut self, entries: &SharedEntries) -> bool {
        self.entries = entries.clone().downcast().ok();
        self.entries.is_some()
    }

    fn push_blank(&mut self, key: &str) -> &mut dyn Node {
        &mut push(self.unshared(), || (map_key::shared(key), T::__blank())).1
    }

    fn finish(&mut self) {
        self.settle();
    }
}

macro_rules! standard_map {
    ($($map:ident),*) => {$(
        impl<T: Wire> Entries for $map<String, T> {
            fn count(&self) -> usize {
                self.len()
            }

            fn visit(&self, each: &mut dyn FnMut(&str, &dyn Node) -> bool) {
                let mut entries: Vec<(&String, &T)> = self.iter().collect();
                entries.sort_unstable_by_key(|(key, _)| *key);
                let _ = entries.into_iter().all(|(key, value)| each(key, value));
            }

            fn visit_mut(&mut self, each: &mut dyn FnMut(&mut dyn Node)) {
                self.values_mut().for_each(|value| each(value));
            }

            fn clear(&mut self) {
                $map::clear(self);
            }

            fn push_blank(&mut self, key: &str) -> &mut dyn Node {
                self.entry(key.to_owned()).and_modify(Node::reset).or_insert_with(T::__blank)
            }

            fn finish(&mut self) {}
        }
    )*};
}
standard_map!(BTreeMap, HashMap);

impl<V: Serialize> Serialize for Map<V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self)
    }
}

impl<'de, V: Deserialize<'de> + Clone> Deserialize<'de> for Map<V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        BTreeMap::deserialize(deserializer).map(Self::from)
    }
}
