//! Any built-in kind as bindings would have it that lack some of its fields.

use k8s_api::__private::{Node, Record, Table, debug, deserialize, serialize};
use k8s_api::deps::serde::{Deserialize, Deserializer, Serialize, Serializer};
use k8s_api::prelude::*;
use std::fmt;

/// `K` without the last `LACKS` fields of its table. It always has `metadata`.
#[derive(Clone, Default, PartialEq)]
pub struct Older<K, const LACKS: usize = 1>(K);

impl<K: Resource, const LACKS: usize> Older<K, LACKS> {
    const KEPT: usize = (K::__RECORD.fields.len() - 1).saturating_sub(LACKS) + 1;

    fn position(position: usize) -> usize {
        if position < Self::KEPT {
            position
        } else {
            usize::MAX
        }
    }
}

impl<K: Resource, const LACKS: usize> Record for Older<K, LACKS> {
    const __RECORD: &'static Table = &Table {
        fields: K::__RECORD.fields.split_at(Self::KEPT).0,
        ..*K::__RECORD
    };

    fn __field(&self, position: usize) -> &dyn Node {
        self.0.__field(Self::position(position))
    }

    fn __field_mut(&mut self, position: usize) -> &mut dyn Node {
        self.0.__field_mut(Self::position(position))
    }
}

impl<K: Resource, const LACKS: usize> Kind for Older<K, LACKS> {
    const __FROM_THE_MACRO: () = ();
    const API_VERSION: &'static str = K::API_VERSION;
    const KIND: &'static str = K::KIND;
    const LIST_KIND: &'static str = K::LIST_KIND;
}

impl<K: Resource, const LACKS: usize> Resource for Older<K, LACKS> {
    const __FROM_THE_MACRO: () = ();
    type Scope = K::Scope;
    const PLURAL: &'static str = K::PLURAL;

    fn metadata(&self) -> &ObjectMeta {
        self.0.metadata()
    }

    fn metadata_mut(&mut self) -> &mut ObjectMeta {
        self.0.metadata_mut()
    }
}

impl<K: Resource, const LACKS: usize> fmt::Debug for Older<K, LACKS> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug(self, formatter)
    }
}

impl<K: Resource, const LACKS: usize> Serialize for Older<K, LACKS> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize(self, serializer)
    }
}

impl<'de, K: Resource, const LACKS: usize> Deserialize<'de> for Older<K, LACKS> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize(deserializer)
    }
}
