//! Turns the objects that lists and watches give into changes.

use super::known::{Known, News};
use super::settings::Settings;
use super::shard::Shard;
use super::{Change, Event};
use crate::client::event_reader::Received;
use crate::error::Error;
use crate::error::panic::confined;
use crate::object::transformed::mark_if_changed;
use crate::object::{ObjectKey, Resource};
use crate::wire::meta_v1::ObjectMeta;
use std::collections::VecDeque;
use std::mem::{replace, take};
use std::sync::Arc;

pub(super) type Transform<K> = Arc<dyn Fn(&mut K) + Send + Sync>;
pub(super) type Changes<K> = VecDeque<Result<Change<K>, Error>>;

pub(super) struct Differ<K> {
    pub known: Known,
    shard: Option<Shard>,
    transform: Option<Transform<K>>,
    drops_managed_fields: bool,
    is_syncing: bool,
    is_interrupted: bool,
}

impl<K: Resource> Differ<K> {
    pub fn new(settings: &Settings, transform: Option<Transform<K>>) -> Self {
        Self {
            known: Known::default(),
            shard: settings.selection.shard,
            transform,
            drops_managed_fields: settings.drops_managed_fields,
            is_syncing: false,
            is_interrupted: false,
        }
    }

    pub fn interrupted(&mut self, error: Error, changes: &mut Changes<K>) {
        self.is_interrupted = true;
        changes.push_back(Ok(Change::Interrupted(error)));
    }

    pub fn resumed(&mut self, changes: &mut Changes<K>) {
        if take(&mut self.is_interrupted) {
            changes.push_back(Ok(Change::Resumed));
        }
    }

    /// `Syncing` is reported once, even if the list has to start over.
    pub fn begin_list(&mut self, changes: &mut Changes<K>) {
        self.known.begin_list();
        if !replace(&mut self.is_syncing, true) {
            changes.push_back(Ok(Change::Syncing));
        }
    }

    pub fn end_list(&mut self, changes: &mut Changes<K>) {
        changes.extend(self.known.end_list().into_iter().map(gone));
        changes.push_back(Ok(Change::Synced));
        (self.is_syncing, self.is_interrupted) = (false, false);
    }

    pub fn listed(&mut self, item: Result<K, Error>, changes: &mut Changes<K>) {
        match item {
            Ok(object) => self.present(object, changes),
            Err(error) => self.undecodable(error, changes),
        }
    }

    /// Fails if an object was deleted and the event does not say which. Only a list can tell then.
    pub fn received(
        &mut self,
        received: Received<K>,
        changes: &mut Changes<K>,
    ) -> Result<(), Error> {
        match received {
            Received::Event(Event::Added(object) | Event::Modified(object)) => {
                self.present(object, changes)
            }
            Received::Event(Event::Deleted(object)) => {
                if let Some(key) = self.known.forget(object.metadata()) {
                    let last = self.transformed(object).ok();
                    changes.push_back(Ok(Change::Deleted { key, last }));
                }
            }
            Received::Event(Event::Bookmark(_)) => {}
            Received::Undecodable { error, is_deleted } if is_deleted => {
                let object = error.object().ok_or_else(|| error.clone())?;
                changes.extend(self.known.forget(object).map(gone));
            }
            Received::Undecodable { error, .. } => self.undecodable(error, changes),
        }
        Ok(())
    }

    fn present(&mut self, object: K, changes: &mut Changes<K>) {
        if !self.is_ours(object.metadata()) {
            return;
        }
        let object = match self.transformed(object) {
            Ok(object) => object,
            Err(error) => return self.undecodable(error, changes),
        };
        let change = match self.known.see(object.metadata(), true) {
            News::Nothing => return,
            News::Added => Change::Added(object),
            News::Modified => Change::Modified(object),
            News::Replaced => {
                changes.push_back(gone(ObjectKey::of(&object)));
                Change::Added(object)
            }
        };
        changes.push_back(Ok(change));
    }

    fn undecodable(&mut self, error: Error, changes: &mut Changes<K>) {
        if let Some(object) = error.object() {
            if !self.is_ours(object) {
                return;
            }
            match self.known.see(object, false) {
                News::Nothing => return,
                News::Replaced => changes.push_back(gone(object.into())),
                News::Added | News::Modified => {}
            }
        }
        tracing::warn!(target: "k8s_api", %error, "an object is passed over");
        changes.push_back(Ok(Change::Undecodable(error)));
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

    /// Restores the namespace, name, uid and version afterwards, whatever the transform did to them.
    fn run_transform(transform: &Transform<K>, mut object: K) -> Result<K, Error> {
        let before = object.clone();
        let mut identity = ObjectMeta::default();
        copy_identity(object.metadata(), &mut identity);
        let metadata = object.metadata();
        // A cache needs these to follow the deletion of an object whose transform has panicked.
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
