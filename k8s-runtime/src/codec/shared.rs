//! Lets the objects of one list or watch share their equal maps and raw JSON.
//!
//! The pods of one workload have the same labels, resources and `fieldsV1`. Finding those by their
//! encoded bytes saves decoding them as well as storing them.

use super::{CodecError, Entries, Wire};
use crate::value::RawJson;
use foldhash::fast::RandomState;
use std::any::Any;
use std::collections::HashMap;
use std::hash::BuildHasher;
use std::sync::Arc;

/// Larger values are rarely repeated.
pub const LARGEST_SHARED: usize = 32 << 10;
/// Roughly the most bytes of encoded values that are remembered.
const BUDGET: usize = 4 << 20;
const OVERHEAD: usize = 128;

pub type SharedEntries = Arc<dyn Any + Send + Sync>;

enum Value {
    Raw(RawJson),
    Map {
        encoded: Box<[u8]>,
        entries: SharedEntries,
    },
}

impl Value {
    fn encoded(&self) -> &[u8] {
        match self {
            Self::Raw(raw) => raw.as_str().as_bytes(),
            Self::Map { encoded, .. } => encoded,
        }
    }
}

struct Remembered {
    value: Value,
    was_reused: bool,
}

#[derive(Default)]
pub struct Shared {
    /// By the hash of the encoded bytes. A collision only costs a chance to share.
    values: HashMap<u64, Remembered, RandomState>,
    size: usize,
}

impl Shared {
    /// For decoding one `T`, which has something to share only if it is a list.
    pub fn for_one<T: Wire>() -> Option<Self> {
        T::__TABLE
            .is_some_and(|table| table.is_list())
            .then(Self::default)
    }

    fn find(&mut self, encoded: &[u8]) -> Option<&Value> {
        let hash =
            (encoded.len() <= LARGEST_SHARED).then(|| self.values.hasher().hash_one(encoded))?;
        let found = self
            .values
            .get_mut(&hash)
            .filter(|found| found.value.encoded() == encoded)?;
        found.was_reused = true;
        Some(&found.value)
    }

    fn remember(&mut self, value: Value) {
        if self.size > BUDGET {
            self.make_room();
        }
        self.size += value.encoded().len() + OVERHEAD;
        self.values.insert(
            self.values.hasher().hash_one(value.encoded()),
            Remembered {
                value,
                was_reused: false,
            },
        );
    }

    /// Keeps what was reused since the last time, up to half the budget.
    fn make_room(&mut self) {
        self.size = 0;
        self.values.retain(|_, remembered| {
            let keep = std::mem::take(&mut remembered.was_reused) && self.size < BUDGET / 2;
            if keep {
                self.size += remembered.value.encoded().len() + OVERHEAD;
            }
            keep
        });
    }

    /// The raw JSON whose text is `encoded`: one that was seen before, or else `decode`'s.
    pub fn raw(
        &mut self,
        encoded: &[u8],
        decode: impl FnOnce() -> Result<RawJson, CodecError>,
    ) -> Result<RawJson, CodecError> {
        if let Some(Value::Raw(raw)) = self.find(encoded) {
            return Ok(raw.clone());
        }
        let raw = decode()?;
        if encoded.len() <= LARGEST_SHARED {
            self.remember(Value::Raw(raw.clone()));
        }
        Ok(raw)
    }

    /// Fills `map` if one of its type was decoded from the same bytes before.
    pub fn reuse_map(&mut self, encoded: &[u8], map: &mut dyn Entries) -> bool {
        map.is_shareable()
            && matches!(self.find(encoded), Some(Value::Map { entries, .. }) if map.adopt(entries))
    }

    pub fn remember_map(&mut self, encoded: &[u8], map: &dyn Entries) {
        if let Some(entries) = map.share().filter(|_| encoded.len() <= LARGEST_SHARED) {
            self.remember(Value::Map {
                encoded: encoded.into(),
                entries,
            });
        }
    }
}
