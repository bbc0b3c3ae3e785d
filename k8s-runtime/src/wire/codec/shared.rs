//! Lets the objects of one list or watch share their equal maps and raw JSON.
//!
//! The pods of one workload have the same labels, resources and `fieldsV1`. Finding those by their
//! encoded bytes saves decoding them as well as storing them.

use super::node::SharedEntries;
use super::{CodecError, Entries, Field, Node, ValueRef, Wire};
use crate::wire::value::RawJson;
use foldhash::fast::RandomState;
use std::collections::HashMap;
use std::hash::BuildHasher;
use std::sync::Arc;

/// Larger values are rarely repeated.
pub const LARGEST_SHARED: usize = 32 << 10;
/// Roughly the most bytes of encoded values that are remembered.
const BUDGET: usize = 4 << 20;
/// A sweep comes after this many new bytes for each value that the last one kept, which spreads its cost.
const NEW_BYTES_EACH: usize = 1 << 10;
const OVERHEAD: usize = 128;
const KEY_TREES_OF_ONE_LENGTH: usize = 4;

enum Value {
    Raw(RawJson),
    /// A copy of the encoded bytes would be a sixth of a cache of small views.
    Map {
        length: u16,
        fingerprint: u64,
        entries: SharedEntries,
    },
}

impl Value {
    /// About what it costs to remember.
    fn size(&self) -> usize {
        OVERHEAD
            + match self {
                Self::Raw(raw) => raw.as_str().len(),
                Self::Map { length, .. } => usize::from(*length),
            }
    }

    fn is_in_use(&self) -> bool {
        match self {
            // One more may be among the key trees.
            Self::Raw(raw) => raw.holders() > 2,
            Self::Map { entries, .. } => Arc::strong_count(entries) > 1,
        }
    }
}

/// Whether `T` is declared with a list's metadata, and items.
pub fn is_list<T: Wire>() -> bool {
    let has_list_metadata = || match T::__blank().value_ref() {
        ValueRef::Record(record) => match record.field(0).value_ref() {
            ValueRef::Record(metadata) => metadata.table().name == "ListMeta",
            other => matches!(other, ValueRef::Absent(_)),
        },
        _ => false,
    };
    T::__TABLE
        .is_some_and(|table| matches!(table.fields, [Field("metadata", _), Field("items", _)]))
        && has_list_metadata()
}

struct Remembered {
    value: Value,
    was_reused: bool,
}

#[derive(Default)]
pub struct Shared {
    /// By the hash of the encoded bytes. A collision of this alone only costs a chance to share.
    values: HashMap<u64, Remembered, RandomState>,
    /// SipHash with a random key. Two maps pass for one only if both this and the other hash are equal.
    fingerprinter: std::hash::RandomState,
    /// The latest `fieldsV1` of each length, newest first.
    key_trees: HashMap<usize, Vec<Arc<str>>, RandomState>,
    size: usize,
    next_sweep: usize,
}

impl Shared {
    /// For decoding one `T`, which has something to share only if it is a list.
    pub fn for_one<T: Wire>() -> Option<Self> {
        is_list::<T>().then(Self::default)
    }

    fn find(&mut self, encoded: &[u8]) -> Option<&Value> {
        let hash =
            (encoded.len() <= LARGEST_SHARED).then(|| self.values.hasher().hash_one(encoded))?;
        let found = (self.values.get_mut(&hash)).filter(|found| match &found.value {
            Value::Raw(raw) => raw.as_str().as_bytes() == encoded,
            Value::Map { fingerprint, .. } => *fingerprint == self.fingerprinter.hash_one(encoded),
        })?;
        found.was_reused = true;
        Some(&found.value)
    }

    fn remember(&mut self, encoded: &[u8], value: Value) {
        if self.size > self.next_sweep.clamp(LARGEST_SHARED, BUDGET) {
            self.sweep();
        }
        self.size += value.size();
        self.values.insert(
            self.values.hasher().hash_one(encoded),
            Remembered {
                value,
                was_reused: false,
            },
        );
    }

    /// Keeps what was reused since the last time and, while there is room, what an object still holds.
    fn sweep(&mut self) {
        let is_full = std::mem::take(&mut self.size) > BUDGET;
        self.values.retain(|_, remembered| {
            let was_reused = std::mem::take(&mut remembered.was_reused);
            let keep = match is_full {
                true => was_reused && self.size < BUDGET / 2,
                false => was_reused || remembered.value.is_in_use(),
            };
            if keep {
                self.size += remembered.value.size();
            }
            keep
        });
        self.key_trees.retain(|_, alike| {
            alike.retain(|tree| !is_full && Arc::strong_count(tree) > 1);
            !alike.is_empty()
        });
        self.next_sweep = self.size + (self.values.len() * NEW_BYTES_EACH).max(LARGEST_SHARED);
    }

    /// The raw JSON whose text is `encoded`: one that was seen before, a near copy of one, or else `decode`'s.
    pub fn raw(
        &mut self,
        encoded: &[u8],
        decode: impl FnOnce() -> Result<RawJson, CodecError>,
    ) -> Result<RawJson, CodecError> {
        let mut alike = self.key_trees.get(&encoded.len()).into_iter().flatten();
        if let Some(raw) = alike.find_map(|tree| RawJson::near(tree, encoded)) {
            return Ok(raw);
        }
        if let Some(Value::Raw(raw)) = self.find(encoded) {
            return Ok(raw.clone());
        }
        if encoded.len() > LARGEST_SHARED {
            return decode();
        }
        let raw = match RawJson::from_key_tree(encoded) {
            Some((raw, tree)) => {
                let alike = self.key_trees.entry(encoded.len()).or_default();
                alike.truncate(KEY_TREES_OF_ONE_LENGTH - 1);
                alike.insert(0, tree);
                raw
            }
            None => decode()?,
        };
        self.remember(encoded, Value::Raw(raw.clone()));
        Ok(raw)
    }

    /// Fills `map` if one of its type was decoded from the same bytes before.
    pub fn reuse_map(&mut self, encoded: &[u8], map: &mut dyn Entries) -> bool {
        map.is_shareable()
            && matches!(self.find(encoded), Some(Value::Map { entries, .. }) if map.adopt(entries))
    }

    pub fn remember_map(&mut self, encoded: &[u8], map: &dyn Entries) {
        if let Ok(length) = u16::try_from(encoded.len())
            && encoded.len() <= LARGEST_SHARED
            && let Some(entries) = map.share()
        {
            let value = Value::Map {
                length,
                fingerprint: self.fingerprinter.hash_one(encoded),
                entries,
            };
            self.remember(encoded, value);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::codec::json::verbatim;

    const TREE: &str = r#"{"f:status":{"f:podIPs":{".":{},"k:{\"ip\":\"10.64.0.2\"}":{"f:é\\n":{}}},"f:phase":{}}}"#;

    #[test]
    fn a_tree_that_differs_in_a_few_letters_shares_the_first_ones_text() {
        let mut shared = Shared::default();
        let first = shared.raw(TREE.as_bytes(), || unreachable!()).unwrap();
        let holders = first.holders();
        let text = TREE.replace("64.0.2", "7.31.9").replace("phase", "other");
        let near = shared.raw(text.as_bytes(), || unreachable!()).unwrap();
        assert_eq!([&near.to_string(), near.as_str()], [&text; 2]);
        assert_eq!(near, text.parse::<RawJson>().unwrap());
        assert_ne!(near, first);
        assert_eq!(first.holders(), holders + 1);
    }

    #[test]
    fn sharing_changes_neither_a_text_nor_whether_it_is_valid() {
        let mut random = fastrand::Rng::with_seed(6);
        let mut shared = Shared::default();
        for original in [TREE, r#"{"a":true,"b":12}"#, r#"{"\u00e9\n":{}}"#].repeat(2000) {
            let mut bytes = original.as_bytes().to_vec();
            for _ in 0..random.usize(..=20) >> random.usize(..4) {
                let position = random.usize(..bytes.len());
                bytes[position] = random.choice(*b"xxx777.-u\\\"{}:,\n\xff").unwrap();
            }
            let text = |raw: Result<RawJson, CodecError>| raw.ok().map(|raw| raw.to_string());
            assert_eq!(
                text(shared.raw(&bytes, || verbatim(&bytes))),
                text(verbatim(&bytes))
            );
        }
    }
}
