//! Turns the objects that lists and watches give into changes.

use super::Change;
use super::known::{Known, News};
use super::shard::Shard;
use super::watcher::{Settings, Transform};
use crate::error::Error;
use crate::error::panic::confined;
use crate::object::transformed::mark_if_changed;
use crate::object::{ObjectKey, Resource};
use crate::wire::meta_v1::ObjectMeta;
use std::collections::VecDeque;
use std::mem::{replace, take};

pub(super) type Batch<K> = VecDeque<Result<Change<K>, Error>>;

pub(super) struct Reporter<K> {
    pub known: Known,
    shard: Option<Shard>,
    transform: Option<Transform<K>>,
    drops_managed_fields: bool,
    is_syncing: bool,
    is_interrupted: bool,
}

impl<K: Resource> Reporter<K> {
    pub fn new(settings: &Settings, transform: Option<Transform<K>>) -> Self {
        Self {
            known: Known::default(),
            shard: settings.shard,
            transform,
            drops_managed_fields: settings.drops_managed_fields,
            is_syncing: false,
            is_interrupted: false,
        }
    }

    pub fn interrupted(&mut self, error: Error, batch: &mut Batch<K>) {
        self.is_interrupted = true;
        batch.push_back(Ok(Change::Interrupted(error)));
    }

    pub fn resumed(&mut self, batch: &mut Batch<K>) {
        if take(&mut self.is_interrupted) {
            batch.push_back(Ok(Change::Resumed));
        }
    }

    /// A list that starts over is still the same sync.
    pub fn begin_list(&mut self, batch: &mut Batch<K>) {
        self.known.begin_list();
        if !replace(&mut self.is_syncing, true) {
            batch.push_back(Ok(Change::Syncing));
        }
    }

    pub fn end_list(&mut self, batch: &mut Batch<K>) {
        batch.extend(self.known.end_list().into_iter().map(gone));
        batch.push_back(Ok(Change::Synced));
        (self.is_syncing, self.is_interrupted) = (false, false);
    }

    pub fn present(&mut self, object: K, batch: &mut Batch<K>) {
        if !self.is_ours(object.metadata()) {
            return;
        }
        let object = match self.transformed(object) {
            Ok(object) => object,
            Err(error) => return self.undecodable(error, batch),
        };
        let change = match self.known.see(object.metadata(), true) {
            News::Nothing => return,
            News::Added => Change::Added(object),
            News::Modified => Change::Modified(object),
            News::Replaced => {
                batch.push_back(gone(ObjectKey::of(&object)));
                Change::Added(object)
            }
        };
        batch.push_back(Ok(change));
    }

    pub fn undecodable(&mut self, error: Error, batch: &mut Batch<K>) {
        if let Some(object) = error.object() {
            if !self.is_ours(object) {
                return;
            }
            match self.known.see(object, false) {
                News::Nothing => return,
                News::Replaced => batch.push_back(gone(object.into())),
                News::Added | News::Modified => {}
            }
        }
        tracing::warn!(target: "k8s_api", %error, "an object is passed over");
        batch.push_back(Ok(Change::Undecodable(error)));
    }

    pub fn deleted(&mut self, object: K, batch: &mut Batch<K>) {
        if let Some(key) = self.known.forget(object.metadata()) {
            let last = self.transformed(object).ok();
            batch.push_back(Ok(Change::Deleted { key, last }));
        }
    }

    pub fn vanished(&mut self, object: &ObjectMeta, batch: &mut Batch<K>) {
        batch.extend(self.known.forget(object).map(gone));
    }

    fn is_ours(&self, object: &ObjectMeta) -> bool {
        self.shard.is_none_or(|shard| shard.holds(object))
    }

    fn transformed(&self, mut object: K) -> Result<K, Error> {
        if let Some(transform) = &self.transform {
            object = Self::run_transform(transform, object)?;
        }
        if self.drops_managed_fields {
            object.metadata_mut().managed_fields = None;
        }
        Ok(object)
    }

    /// Whatever the transform does, the object stays the one that it was.
    fn run_transform(transform: &Transform<K>, mut object: K) -> Result<K, Error> {
        let before = object.clone();
        let mut identity = ObjectMeta::default();
        copy_identity(object.metadata(), &mut identity);
        let metadata = object.metadata();
        // A cache needs these to follow the deletion of an object that it cannot have.
        if metadata.deletion_timestamp.is_some() {
            identity.deletion_timestamp = metadata.deletion_timestamp;
            identity.finalizers.clone_from(&metadata.finalizers);
        }
        let key = ObjectKey::of(&object);
        match confined(&format_args!("the transform of {key:?}"), || {
            transform(&mut object)
        }) {
            Ok(()) => {
                copy_identity(&identity, object.metadata_mut());
                mark_if_changed(before, &mut object);
                Ok(object)
            }
            Err(error) => Err(error.about(identity)),
        }
    }
}

fn gone<K>(key: ObjectKey) -> Result<Change<K>, Error> {
    Ok(Change::Deleted { key, last: None })
}

fn copy_identity(from: &ObjectMeta, to: &mut ObjectMeta) {
    to.namespace.clone_from(&from.namespace);
    to.name.clone_from(&from.name);
    to.uid.clone_from(&from.uid);
    to.resource_version.clone_from(&from.resource_version);
}
