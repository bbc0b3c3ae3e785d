use super::Kind;
use crate::wire::codec::node::unknown::NOTHING_UNKNOWN;
use crate::wire::codec::{Field, Header, Node, Record, Table, Unknown, debug, serde_bridge};
use crate::wire::meta_v1::ListMeta;
use k8s_rules::table::form;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;

/// A list of one kind, such as `PodList`. It iterates over its items.
#[derive(Clone, PartialEq)]
pub struct List<K> {
    /// The list's resource version, and the token for its next page.
    pub metadata: ListMeta,
    /// The objects.
    pub items: Vec<K>,
    #[doc(hidden)]
    pub __end_with_dot_dot_default: Unknown,
}

impl<K> List<K> {
    /// The number of items.
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// The items.
    pub fn iter(&self) -> std::slice::Iter<'_, K> {
        self.items.iter()
    }

    /// The token that asks for the next page, unless this is the last.
    pub fn continue_token(&self) -> Option<&str> {
        self.metadata
            .continue_
            .as_deref()
            .filter(|token| !token.is_empty())
    }
}

impl<K> Default for List<K> {
    fn default() -> Self {
        Self {
            metadata: ListMeta::default(),
            items: Vec::new(),
            __end_with_dot_dot_default: NOTHING_UNKNOWN,
        }
    }
}

impl<K> FromIterator<K> for List<K> {
    fn from_iter<I: IntoIterator<Item = K>>(items: I) -> Self {
        Self {
            items: items.into_iter().collect(),
            ..Self::default()
        }
    }
}

impl<K> IntoIterator for List<K> {
    type Item = K;
    type IntoIter = std::vec::IntoIter<K>;

    fn into_iter(self) -> Self::IntoIter {
        self.items.into_iter()
    }
}

impl<'a, K> IntoIterator for &'a List<K> {
    type Item = &'a K;
    type IntoIter = std::slice::Iter<'a, K>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<K: Kind> Record for List<K> {
    const __RECORD: &'static Table = &Table {
        name: K::LIST_KIND,
        // A list of dynamic objects may be of any kind, and keeps that among its unknown fields.
        header: if K::KIND.is_empty() {
            None
        } else {
            Some(&Header {
                api_version: K::API_VERSION,
                kind: K::LIST_KIND,
                any_version: K::__RECORD.has_any_version(),
            })
        },
        fields: &[Field("metadata", 0), Field("items", 0)],
        has_mandatory: false,
        messages: if K::__RECORD.has_protobuf() {
            &[&[0, 1, 2]]
        } else {
            &[]
        },
        // A list of views steps over unknown fields of its own too.
        form: K::__RECORD.form & form::VIEW,
        ..Table::PLAIN
    };

    fn __field(&self, position: usize) -> &dyn Node {
        match position {
            0 => &self.metadata,
            1 => &self.items,
            _ => &self.__end_with_dot_dot_default,
        }
    }

    fn __field_mut(&mut self, position: usize) -> &mut dyn Node {
        match position {
            0 => &mut self.metadata,
            1 => &mut self.items,
            _ => &mut self.__end_with_dot_dot_default,
        }
    }
}

impl<K: Kind> fmt::Debug for List<K> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug::debug(self, formatter)
    }
}

impl<K: Kind> Serialize for List<K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_bridge::serialize(self, serializer)
    }
}

impl<'de, K: Kind> Deserialize<'de> for List<K> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        serde_bridge::deserialize(deserializer)
    }
}
