//! A cache's objects, and all that has to change together with them.

use super::health::Healths;
use super::objects::Objects;
use super::subscription::{Backlog, Update};
use super::watermark::Watermarks;
use crate::connect::transport::lock;
use crate::error::Error;
use crate::object::{ObjectKey, Resource};
use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard, Weak};
use tokio::sync::watch;

pub(super) struct Store<K> {
    contents: RwLock<Contents<K>>,
    pub health: Healths,
}

pub(super) trait AnyIndex<K>: Send + Sync {
    fn update(&self, key: &ObjectKey, old: Option<&K>, new: Option<&K>);
}

/// Its lock is taken before that of any index or backlog.
pub(super) struct Contents<K> {
    pub objects: Objects<K>,
    pub undecodable: BTreeMap<ObjectKey, Error>,
    pub indexes: Vec<Weak<dyn AnyIndex<K>>>,
    pub backlogs: Vec<Weak<Mutex<Backlog<K>>>>,
    pub watermarks: Watermarks,
    /// Each is dropped at the next change under its key.
    pub awaited: HashMap<ObjectKey, watch::Sender<()>>,
    pub has_ended: bool,
}

impl<K> Store<K> {
    pub fn new(namespaces: Option<Vec<String>>) -> Self {
        let parts = namespaces.as_ref().map_or(1, Vec::len);
        Self {
            health: Healths::new(parts),
            contents: RwLock::new(Contents {
                objects: Objects::new(),
                undecodable: BTreeMap::new(),
                indexes: Vec::new(),
                backlogs: Vec::new(),
                watermarks: Watermarks::new(namespaces),
                awaited: HashMap::new(),
                has_ended: false,
            }),
        }
    }

    pub fn read(&self) -> RwLockReadGuard<'_, Contents<K>> {
        self.contents.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn write(&self) -> RwLockWriteGuard<'_, Contents<K>> {
        self.contents
            .write()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

impl<K> Contents<K> {
    pub fn each_backlog(&mut self, mut tell: impl FnMut(&mut Backlog<K>)) {
        self.backlogs.retain(|backlog| {
            let backlog = backlog.upgrade();
            backlog.map(|backlog| tell(&mut lock(&backlog))).is_some()
        });
    }

    /// For any change under `key`. With a flaw, the object there does not decode.
    fn announce(&mut self, key: &ObjectKey, flaw: Option<Error>) {
        if !self.awaited.is_empty() {
            self.awaited.remove(key);
        }
        let has_turned = match flaw {
            Some(error) => self.undecodable.insert(key.clone(), error).is_none(),
            None => self.undecodable.remove(key).is_some(),
        };
        if has_turned {
            self.each_backlog(|backlog| backlog.note_decoding(key));
        }
    }

    fn reindex(&mut self, key: &ObjectKey, old: Option<&K>, new: Option<&K>) {
        self.indexes.retain(|index| {
            let index = index.upgrade();
            index.map(|index| index.update(key, old, new)).is_some()
        });
    }
}

impl<K: Resource> Contents<K> {
    /// Gives the object that was there.
    pub fn put(&mut self, key: ObjectKey, new: Arc<K>) -> Option<Arc<K>> {
        self.announce(&key, None);
        self.watermarks.reach(new.metadata());
        let old = self.objects.insert(&key, new.clone());
        self.reindex(&key, old.as_deref(), Some(&new));
        let update = match old.clone() {
            Some(old) => Update::Modified { old, new },
            None => Update::Added(new),
        };
        self.each_backlog(|backlog| backlog.push(&key, update.clone()));
        old
    }

    /// The last good state stays, but follows a deletion, or a finalizer would hold the object for ever.
    pub fn put_undecodable(&mut self, key: ObjectKey, error: Error) {
        if let (Some(object), Some(now)) = (self.objects.get(&key), error.object())
            && let before = object.metadata()
            && before.uid == now.uid
            && now.deletion_timestamp.is_some()
            && (before.deletion_timestamp, before.finalizers())
                != (now.deletion_timestamp, now.finalizers())
        {
            let mut object = K::clone(object);
            let metadata = object.metadata_mut();
            metadata.deletion_timestamp = now.deletion_timestamp;
            metadata.finalizers.clone_from(&now.finalizers);
            self.put(key.clone(), Arc::new(object));
        }
        if let Some(object) = error.object() {
            self.watermarks.reach(object);
        }
        self.announce(&key, Some(error));
    }

    pub fn remove(&mut self, key: &ObjectKey, last: Option<Arc<K>>) {
        self.announce(key, None);
        if let Some(last) = &last {
            self.watermarks.reach(last.metadata());
        }
        let Some(old) = self.objects.remove(key) else {
            return;
        };
        self.reindex(key, Some(&old), None);
        let update = Update::Deleted(last.unwrap_or(old));
        self.each_backlog(|backlog| backlog.push(key, update.clone()));
    }
}
