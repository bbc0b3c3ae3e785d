//! One of several equal shares of a resource's objects.

use crate::wire::meta_v1::ObjectMeta;
use std::fmt;

#[derive(Clone, Copy, Debug)]
pub(super) enum Field {
    Uid,
    Namespace,
}

/// A range of the 64-bit FNV-1a hashes of one field, which is how a server divides objects.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shard {
    field: Field,
    start: u128,
    end: u128,
}

impl Shard {
    pub(super) fn new(field: Field, index: u32, count: u32) -> Option<Self> {
        let bound = |index: u32| (u128::from(index) << 64) / u128::from(count);
        (index < count).then(|| Self {
            field,
            start: bound(index),
            end: bound(index + 1),
        })
    }

    pub fn holds(self, object: &ObjectMeta) -> bool {
        let text = match self.field {
            Field::Uid => &object.uid,
            Field::Namespace => &object.namespace,
        };
        let hash = fnv1a(text.as_deref().unwrap_or_default());
        (self.start..self.end).contains(&hash.into())
    }
}

pub fn fnv1a(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

impl fmt::Display for Shard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { field, start, end } = self;
        let field = match field {
            Field::Uid => "uid",
            Field::Namespace => "namespace",
        };
        write!(
            formatter,
            "shardRange(object.metadata.{field}, '{start:#018x}', '{end:#018x}')"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_object_falls_where_its_published_hash_does() {
        let object = ObjectMeta::default().with_uid("foobar");
        let hash = 0x8594_4171_f739_67e8;
        let range = |start, end| Shard {
            field: Field::Uid,
            start,
            end,
        };
        assert!(range(hash, hash + 1).holds(&object));
        assert!(!range(0, hash).holds(&object));
        assert!(!range(hash + 1, 1 << 64).holds(&object));
    }
}
