//! What a watcher has reported, so that it can tell how a new list differs.

use super::last_change::LastChange;
use crate::object::ObjectKey;
use crate::wire::meta_v1::ObjectMeta;
use foldhash::fast::RandomState;
use std::collections::HashMap;
use std::hash::BuildHasher;
use std::num::NonZeroU64;

#[derive(Default)]
pub(super) struct Known {
    objects: HashMap<ObjectKey, Seen, RandomState>,
    /// SipHash with a random key, so two texts give one fingerprint only by a chance of 1 in 2^64.
    hasher: std::hash::RandomState,
    list: u32,
    /// The last deletion, or else the object with the highest version since the last list began.
    last_change: Option<LastChange>,
}

/// The uid and the version are only compared. As text they would add a tenth to a cache of small views.
struct Seen {
    uid: Fingerprint,
    version: Fingerprint,
    /// False while every state of the object has failed to decode.
    was_reported: bool,
    /// The last list that held it.
    list: u32,
}

type Fingerprint = Option<NonZeroU64>;

pub(super) enum News {
    Nothing,
    Added,
    Modified,
    /// The object of that name is gone, and this is another.
    Replaced,
}

impl Known {
    pub fn begin_list(&mut self) {
        self.list = self.list.wrapping_add(1);
        self.last_change = None;
    }

    /// Forgets the objects that the list did not hold, and gives them.
    pub fn end_list(&mut self) -> Vec<ObjectKey> {
        let missing = self.objects.extract_if(|_, seen| seen.list != self.list);
        let mut missing: Vec<ObjectKey> = missing.map(|(key, _)| key).collect();
        missing.sort_unstable();
        missing
    }

    /// Notes an object that a list or a watch has given, and tells how it differs from the known one.
    pub fn see(&mut self, object: &ObjectMeta, is_decoded: bool) -> News {
        let key = ObjectKey::from(object);
        // A uid that could not be read is no sign of another object.
        let is_uid_lost = !is_decoded && object.uid.is_none();
        self.note_change(&key, object, is_uid_lost);
        let [uid, version] = [&object.uid, &object.resource_version].map(|text| {
            let hash = self.hasher.hash_one(text.as_ref()?);
            Some(NonZeroU64::new(hash).unwrap_or(NonZeroU64::MIN))
        });
        let known = self.objects.get_mut(&key);
        let is_known = known.is_some();
        let Some(seen) = known.filter(|seen| is_uid_lost || seen.uid == uid) else {
            let seen = Seen {
                uid,
                version,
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
        if seen.version.is_some() && seen.version == version {
            return News::Nothing;
        }
        seen.version = version;
        let was_reported = seen.was_reported;
        seen.was_reported |= is_decoded;
        if was_reported {
            News::Modified
        } else {
            News::Added
        }
    }

    fn note_change(&mut self, key: &ObjectKey, object: &ObjectMeta, is_uid_lost: bool) {
        // Decimal numbers are in the order of their lengths, and then of their digits.
        fn order(version: &Option<String>) -> Option<(usize, &String)> {
            version.as_ref().map(|text| (text.len(), text))
        }
        let version = &object.resource_version;
        match &mut self.last_change {
            Some(last) if is_uid_lost && version.is_some() && last.key == *key => {
                last.version.clone_from(version);
            }
            // This state cannot be checked, and it may have outdated the one that could.
            last if version.is_none() || is_uid_lost => {
                last.take_if(|last| last.key == *key);
            }
            Some(last) if last.key != *key && order(&last.version) > order(version) => {}
            Some(last) => {
                last.key.clone_from(key);
                last.uid.clone_from(&object.uid);
                last.version.clone_from(version);
            }
            last => {
                *last = Some(LastChange {
                    key: key.clone(),
                    uid: object.uid.clone(),
                    version: version.clone(),
                });
            }
        }
    }

    /// The object's key, if it was known.
    pub fn forget(&mut self, object: &ObjectMeta) -> Option<ObjectKey> {
        let (key, seen) = self.objects.remove_entry(&ObjectKey::from(object))?;
        if object.uid.is_some() || seen.uid.is_none() {
            self.last_change = Some(LastChange {
                key: key.clone(),
                uid: object.uid.clone(),
                version: None,
            });
        } else if let Some(last) = self.last_change.as_mut().filter(|last| last.key == key) {
            last.version = None;
        }
        Some(key)
    }

    /// The object's key, in the memory of the one that is kept here if there is one.
    pub fn key_of(&self, object: &ObjectMeta) -> ObjectKey {
        let key = ObjectKey::from(object);
        (self.objects.get_key_value(&key)).map_or(key, |(kept, _)| kept.clone())
    }

    /// The latest change that is known of.
    pub fn last_change(&self) -> Option<LastChange> {
        self.last_change.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn object(name: &str, uid: Option<&str>, version: &str) -> ObjectMeta {
        let mut object = ObjectMeta::default()
            .with_name(name)
            .with_resource_version(version);
        object.uid = uid.map(Into::into);
        object
    }

    #[test]
    fn the_last_change_is_the_highest_version_and_outlives_an_unreadable_uid() {
        let last = |known: &Known| {
            let last = known.last_change().unwrap();
            format!("{} {:?} {:?}", last.key, last.uid, last.version)
        };
        let mut known = Known::default();
        known.see(&object("a", Some("x"), "10"), true);
        known.see(&object("b", Some("y"), "9"), true);
        assert_eq!(last(&known), r#"a Some("x") Some("10")"#);
        known.see(&object("a", None, "11"), false);
        known.forget(&object("b", None, "12"));
        assert_eq!(last(&known), r#"a Some("x") Some("11")"#);
        known.forget(&object("a", None, "13"));
        assert_eq!(last(&known), r#"a Some("x") None"#);
    }
}
