//! What a watcher has reported, so that it can tell how a new list differs.

use super::last_change::LastChange;
use crate::object::ObjectKey;
use crate::wire::meta_v1::ObjectMeta;
use foldhash::fast::RandomState;
use std::collections::HashMap;

#[derive(Default)]
pub(super) struct Known {
    objects: HashMap<ObjectKey, Seen, RandomState>,
    list: u64,
    /// The last change, if that was a deletion.
    deleted: Option<LastChange>,
}

struct Seen {
    uid: Option<String>,
    version: Option<String>,
    /// False while every state of the object has failed to decode.
    was_reported: bool,
    /// The last list that held it.
    list: u64,
}

pub(super) enum News {
    Nothing,
    Added,
    Modified,
    /// The object of that name is gone, and this is another.
    Replaced,
}

impl Known {
    pub fn begin_list(&mut self) {
        self.list += 1;
        self.deleted = None;
    }

    /// Forgets the objects that the list did not hold, and gives them.
    pub fn end_list(&mut self) -> Vec<ObjectKey> {
        let missing = self.objects.extract_if(|_, seen| seen.list != self.list);
        let mut missing: Vec<ObjectKey> = missing.map(|(key, _)| key).collect();
        missing.sort();
        missing
    }

    /// Notes an object that a list or a watch has given, and tells how it differs from the known one.
    pub fn see(&mut self, object: &ObjectMeta, is_decoded: bool) -> News {
        self.deleted = None;
        let key = ObjectKey::from(object);
        let known = self.objects.get_mut(&key);
        let is_known = known.is_some();
        // A uid that could not be read is no sign of another object.
        let is_uid_lost = !is_decoded && object.uid.is_none();
        let Some(seen) = known.filter(|seen| is_uid_lost || seen.uid == object.uid) else {
            let seen = Seen {
                uid: object.uid.clone(),
                version: object.resource_version.clone(),
                was_reported: is_decoded,
                list: self.list,
            };
            self.objects.insert(key, seen);
            return if is_known {
                News::Replaced
            } else {
                News::Added
            };
        };
        seen.list = self.list;
        if seen.version.is_some() && seen.version == object.resource_version {
            return News::Nothing;
        }
        seen.version.clone_from(&object.resource_version);
        let was_reported = seen.was_reported;
        seen.was_reported |= is_decoded;
        if was_reported {
            News::Modified
        } else {
            News::Added
        }
    }

    /// The object's key, if it was known.
    pub fn forget(&mut self, object: &ObjectMeta) -> Option<ObjectKey> {
        let (key, seen) = self.objects.remove_entry(&ObjectKey::from(object))?;
        self.deleted = Some(LastChange {
            key: key.clone(),
            uid: seen.uid,
            version: None,
        });
        Some(key)
    }

    /// The latest change that is known of.
    pub fn last_change(&self) -> Option<LastChange> {
        self.deleted.clone().or_else(|| {
            // Decimal numbers are in the order of their lengths, and then of their digits.
            let (key, seen) = (self.objects.iter())
                .max_by_key(|(_, seen)| seen.version.as_ref().map(|text| (text.len(), text)))?;
            Some(LastChange {
                key: key.clone(),
                uid: seen.uid.clone(),
                version: Some(seen.version.clone()?),
            })
        })
    }
}
