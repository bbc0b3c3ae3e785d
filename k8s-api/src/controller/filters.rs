//! Ready-made answers to whether a change matters.

use crate::Resource;

/// Whether the spec has changed. For a kind without generations, such as ConfigMap, that is any change.
pub fn generation_changed<K: Resource>(old: &K, new: &K) -> bool {
    let generation = new.metadata().generation;
    generation.is_none() || generation != old.metadata().generation
}

/// Whether a label was added, changed or removed.
pub fn labels_changed<K: Resource>(old: &K, new: &K) -> bool {
    old.labels() != new.labels()
}

/// Whether an annotation was added, changed or removed.
pub fn annotations_changed<K: Resource>(old: &K, new: &K) -> bool {
    old.annotations() != new.annotations()
}
