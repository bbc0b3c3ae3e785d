//! Tells the changes that a reconcile made itself from those of others.

use super::expectation::{Effect, Expectation, Origin};
use crate::object::ObjectKey;
use crate::watch::cache::any_cache::AnyCache;
use crate::watch::cache::watermark::as_number;
use crate::wire::meta_v1::ObjectMeta;
use std::collections::HashSet;
use std::sync::{Arc, Weak};

/// An update of a cache, for which a reconcile is wanted.
pub struct Cause {
    cache: Weak<dyn AnyCache>,
    key: ObjectKey,
    uid: Option<String>,
    before: Option<u128>,
    after: Option<String>,
    /// How many writes it stands for. None if the object is gone.
    changes: Option<usize>,
    is_beyond_status: bool,
    is_terminating: bool,
    was_terminating: bool,
}

impl Cause {
    pub fn new(
        cache: &Weak<dyn AnyCache>,
        old: Option<&ObjectMeta>,
        new: &ObjectMeta,
        changes: Option<usize>,
    ) -> Arc<Self> {
        Arc::new(Self {
            cache: cache.clone(),
            key: new.into(),
            uid: new.uid.clone(),
            before: old.and_then(|old| as_number(old.resource_version.as_ref()?)),
            after: new.resource_version.clone(),
            changes,
            is_terminating: new.deletion_timestamp.is_some(),
            was_terminating: old.is_some_and(|old| old.deletion_timestamp.is_some()),
            is_beyond_status: old.is_none_or(|old| {
                old.generation != new.generation
                    || old.deletion_timestamp != new.deletion_timestamp
                    || old.finalizers != new.finalizers
                    || old.labels != new.labels
                    || old.annotations != new.annotations
            }),
        })
    }

    pub fn is_among<'a>(&self, writes: impl Iterator<Item = &'a Expectation>) -> bool {
        let (mut versions, mut explains_metadata) = (HashSet::new(), false);
        for write in writes.filter(|write| {
            write.origin != Origin::Other
                && write.cache.ptr_eq(&self.cache)
                && write.key() == Some(&self.key)
        }) {
            match &write.effect {
                Effect::Version { version, .. } if self.spans(version) => {
                    versions.insert(version);
                    explains_metadata |= write.origin == Origin::Write;
                }
                Effect::Gone {
                    uid, may_linger, ..
                } if self.uid.as_ref() == Some(uid) && self.is_part_of_deletion(*may_linger) => {
                    return true;
                }
                _ => {}
            }
        }
        // A write that changes nothing is answered with the version of someone else's.
        versions.len() >= self.changes.unwrap_or(1) && (explains_metadata || !self.is_beyond_status)
    }

    /// The end of an object that has lingered is someone else's doing.
    fn is_part_of_deletion(&self, may_linger: bool) -> bool {
        match self.changes {
            Some(_) => self.is_terminating && !self.was_terminating,
            None => !(may_linger && self.is_terminating),
        }
    }

    fn spans(&self, version: &str) -> bool {
        let (number, after) = (as_number(version), self.after.as_deref());
        after == Some(version)
            || (self.changes > Some(1)
                && self.before < number
                && number < after.and_then(as_number))
    }
}
